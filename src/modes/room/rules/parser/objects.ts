import type { Phrase } from "../../../../engine/typed/phrases.ts";
import type { Scope } from "../scope.ts";
import { type IntentOnThing, ruleFor, type Verb } from "./intents.ts";
import { isMentioned, isName, isPronoun, notFound, numberFor, thingsCalled } from "./nouns.ts";
import { askWhich, Interruption } from "./questions.ts";

export const cutsIn = (scope: Scope, object: Phrase): number[] =>
  object.flatMap((word, index) => (index > 0 && scope.prepositions(word).length > 0 ? index : []));

/** A preposition may be several words, as "out of" and "on top of" are. */
export function afterPreposition(scope: Scope, object: Phrase, cut: number): number {
  const isFiller = (word = ""): boolean => ["of", "top"].includes(word) || scope.prepositions(word).length > 0;
  let start = cut + 1;
  while (start < object.length - 1 && isFiller(object[start]) && !isName(scope, object.slice(start))) start++;
  return start;
}

/** Said of a thing, "look" is "examine". "Move" is "push", unless the thing has a rule for moving it. */
export function verbOnThing(verb: Verb): Verb {
  if (verb.verb === "look") return { ...verb, verb: "examine" };
  const isMove = verb.verb === "go" && verb.said.length === 1 && verb.said[0] === "move";
  return isMove ? { ...verb, verb: "push", narrower: "move" } : verb;
}

/** The things in what follows a verb: one name, or two with a preposition or nothing between them. */
export function intentOf(scope: Scope, { verb, narrower, said }: Verb, object: Phrase): IntentOnThing {
  const isNamed = (from: number, to?: number): boolean => isName(scope, object.slice(from, to));
  const pick = (from: number, to = object.length, role = verb): number =>
    oneThing(scope, role, object.slice(from, to), [[...said, ...object.slice(0, from)], object.slice(to)]);
  const first = (end = object.length): IntentOnThing => {
    const thing = pick(0, end);
    const [word] = numberFor(scope, object[0]) > 0 ? object : scope.bare(object);
    const isPartOfName = scope.thing(thing).names.some((name) => name.includes(word ?? ""));
    return { verb, narrower, thing, count: (!isPartOfName && numberFor(scope, word)) || undefined };
  };
  const cuts = cutsIn(scope, object);
  // In "donne-la à l'horloger", the pronoun would pass for an article.
  if (isNamed(0) && !(cuts[0] === 1 && isPronoun(scope, object.slice(0, 1)))) return first();

  const cut = cuts.find((index) => isNamed(0, index) && isNamed(afterPreposition(scope, object, index))) ?? cuts[0];
  if (cut === undefined) {
    const seam = object.findIndex((_, index) => index > 0 && isNamed(0, index) && isNamed(index));
    return seam < 0 ? first() : { ...first(seam), target: pick(seam, undefined, "") };
  }
  const [intent, joints, start] = [first(cut), scope.prepositions(object[cut]), afterPreposition(scope, object, cut)];
  const second = object.slice(start);
  if (second.length === 0) return intent;
  if (isNamed(start)) return { ...intent, joints, target: pick(start, undefined, "") };
  // Neither the player nor the floor is a thing, and "use potion on me" is "use potion".
  if (scope.is("me", scope.bare(second)))
    return verb === "put" ? { ...intent, verb: "wear", narrower: undefined } : intent;
  const isBackground = isMentioned(scope, second);
  const isPuttingDown =
    verb === "drop" || (verb === "put" && (joints.includes("on") || scope.is("here", scope.bare(second))));
  if (isBackground && isPuttingDown) return { ...intent, verb: "drop", narrower: undefined };
  // In "search desk for clues", the second thing is no part of the action.
  const isAside = joints.includes("for") || joints.includes("about") || (isBackground && verb === "get");
  return isAside ? intent : { ...intent, joints, target: pick(start, undefined, "") };
}

export function oneThing(scope: Scope, verb: string, name: Phrase, gap: [Phrase, Phrase]): number {
  const { words } = scope;
  const found = thingsCalled(scope, name);
  if (found.length === 0) {
    if (scope.is("me", scope.bare(name)))
      throw new Interruption(verb === "examine" ? words.aboutYou : words.nothingHappens);
    if (isMentioned(scope, name)) throw new Interruption(words.onlyScenery);
    throw notFound(scope, name);
  }
  const likely = found.filter((index) => isLikely(scope, verb, index));
  const among = likely.length > 0 ? likely : found;
  if (among.length > 1) throw askWhich(scope, gap, among);
  return among[0] ?? 0;
}

/** Nobody means to take what they hold, to drop what they do not, or to talk to the cook's hat. */
function isLikely(scope: Scope, verb: string, thing: number): boolean {
  const { kind, heldSlot } = scope.thing(thing);
  if (verb === "talk" || verb === "attack") return kind === "character";
  if (verb === "get") return heldSlot !== undefined && !scope.isHeld(thing);
  if (["drop", "put", "give", "show"].includes(verb)) return scope.isHeld(thing);
  // Which door can be opened, or which lamp switched off, is plain to see.
  const rule = ruleFor(scope, { verb, thing });
  return rule?.move !== undefined && rule.origin === undefined;
}
