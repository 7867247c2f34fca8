import type { Order } from "../../../../core/mode.ts";
import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import { type Phrase, textOf } from "../../../../engine/typed/phrases.ts";
import type { Scope } from "../scope.ts";
import { REPORTS, STANDING_ALONE, usualVerbs } from "../verbs.ts";
import type { Command, World } from "../world.ts";
import { answerAlone } from "./answers.ts";
import { directionCalled, exitCalled, GOING, go } from "./going.ts";
import { commandFor } from "./guesses.ts";
import { follow, ruleFor, type Verb } from "./intents.ts";
import { isMentioned, isName, ownName } from "./nouns.ts";
import { obey } from "./obey.ts";
import { cutsIn, intentOf, verbOnThing } from "./objects.ts";
import { askWhat, askWhich, offering } from "./questions.ts";
import { empty, forSeveral } from "./several.ts";
import { isSpeech, speak } from "./speech.ts";
import { unknownStart } from "./unknown-words.ts";

const PARTICLES = new Set(
  "up down on off out away over around back clockwise anticlockwise counterclockwise".split(" "),
);
/** What these find in general says nothing about a thing. */
const SENSES = ["look", "listen", "smell"];

const asVerb = ({ verb, broader, phrase }: World["verbs"][number]): Verb => ({
  verb: broader ?? verb,
  narrower: broader && verb,
  said: phrase,
});

/** Reads one command that begins with a verb, a direction or a name. */
export function parseSentence(scope: Scope, typed: Phrase): Order {
  const words = withVerbWhole(scope, typed);
  const found = scope.verbAt(words);
  const rest = words.slice(found?.phrase.length);
  const isWay = directionCalled(scope, words) !== undefined || (scope.is("back", words) && !found);
  const alone = found && rest.length === 0 ? ruleFor(scope, asVerb(found)) : undefined;
  if (alone && !(isWay && alone.spares)) return follow(scope, alone);
  if (isWay) return go(scope, { verb: "go" }, words) ?? {};
  // "Light bulb" and "club" are things, where there is one by that name.
  const isOwnName = scope.inView.some((thing) => textOf(ownName(scope, thing)) === textOf(words));
  const isThing = rest.length > 0 ? isOwnName : found?.broader !== undefined && isName(scope, words);
  if (found && !isThing) return withVerb(scope, asVerb(found), rest);
  if (isName(scope, words)) return withVerb(scope, { verb: "examine", said: ["examine"] }, words);
  throw unknownStart(scope, words);
}

/** "Pick the lamp up" is "pick up the lamp", and "cógelo" is "coge lo". */
export function withVerbWhole(scope: Scope, words: Phrase): Phrase {
  const [first = "", ...others] = words;
  const lengthOf = (each: Phrase): number => scope.verbAt(each)?.phrase.length ?? 0;
  const endsName = isName(scope, others) && !scope.is("articles", others.at(-1));
  const turned = [first, ...others.slice(-1), ...others.slice(0, -1)];
  if (words.length > 2 && lengthOf(turned) > Math.max(lengthOf(words), 1) && !endsName) return turned;
  const { it, them } = scope.world.grammar;
  const stemOf = (pronoun: string): string | undefined => {
    const stem = first.slice(0, -pronoun.length);
    return first.endsWith(pronoun) ? [stem, stem.replace(/se$/, "")].find((each) => lengthOf([each]) > 0) : undefined;
  };
  const pronoun = lengthOf(words) === 0 && first.length > 4 ? [...them, ...it].find(stemOf) : undefined;
  return pronoun ? [stemOf(pronoun) ?? first, pronoun, ...others] : words;
}

export function withVerb(scope: Scope, verb: Verb, rest: Phrase): Order {
  const isLeadIn = (word = ""): boolean => PARTICLES.has(word) || scope.prepositions(word).length > 0;
  // In "sit down" and "look around", the second word is no thing.
  const mayBeWay = GOING.has(verb.verb) || verb.verb === "look";
  const isWay = mayBeWay && (directionCalled(scope, rest) !== undefined || scope.is("back", rest));
  if (rest.length === 0 || (rest.length === 1 && isLeadIn(rest[0]) && !isWay && !isName(scope, rest)))
    return withoutThing(scope, verb);
  if (isSpeech(verb.verb)) return magicWord(scope, verb, rest) ?? speak(scope, verb, rest);

  const book = verb.verb === "look" && rest[0] === "up" ? rest.lastIndexOf("in") : NONE;
  if (book > 0) return withVerb(scope, { verb: "examine", narrower: "read", said: ["read"] }, rest.slice(book + 1));

  let object = rest;
  while (object.length > 1 && (isLeadIn(object[0]) || object[0] === "of") && !isName(scope, object))
    object = object.slice(1);
  if (object.length > 1 && PARTICLES.has(object.at(-1) ?? "") && !isName(scope, object) && !GOING.has(verb.verb))
    object = object.slice(0, -1);
  const meant = verbOnThing(verb);
  const namesThing = isName(scope, object) || cutsIn(scope, object).some((cut) => isName(scope, object.slice(0, cut)));
  const isRuled = namesThing && meant.narrower === "move" && !exitCalled(scope, object);
  const going = GOING.has(verb.verb) && !isRuled ? go(scope, verb, rest, object) : undefined;
  const order =
    going ?? forSeveral(scope, meant, object) ?? (namesThing ? undefined : withOtherWords(scope, verb, object));
  if (order) return order;

  const intent = intentOf(scope, meant, object);
  const isRuledHere = commandFor(scope, intent) !== undefined;
  if (meant.verb === "empty" && !isRuledHere && scope.thing(intent.thing).holds)
    return empty(scope, intent.thing, intent.target);
  const alone = isRuledHere || SENSES.includes(verb.verb) ? undefined : ruleFor(scope, verb);
  return alone ? asIfAlone(scope, alone) : obey(scope, intent);
}

/** "Say xyzzy" is "xyzzy", where that is an author's own word. */
function magicWord(scope: Scope, { verb }: Verb, rest: Phrase): Order | undefined {
  const word = verb === "say" ? scope.verbAt(rest) : undefined;
  if (!word || word.broader || (usualVerbs(scope.words).includes(word.verb) && !["yes", "no"].includes(word.verb)))
    return undefined;
  const rule = word.phrase.length === rest.length ? ruleFor(scope, word) : undefined;
  return rule && follow(scope, rule);
}

/** "Sing a song" gets the answer to "sing". But "jump over the bench" must not leap off the cliff. */
function asIfAlone(scope: Scope, rule: Command): Order {
  if (rule.move === undefined || rule.spares) return follow(scope, rule);
  const { nothingHappens } = scope.words;
  return { answer: rule.isSecret ? nothingHappens : offering(scope, rule, nothingHappens) };
}

/** Gives undefined if the words should have named a thing. */
function withOtherWords(scope: Scope, verb: Verb, object: Phrase): Order | undefined {
  const { words } = scope;
  const isLooking = verb.verb === "look" || verb.verb === "examine";
  const name = scope.bare(object);
  if (isLooking && ["room", "here", "around"].includes(textOf(name)))
    return withoutThing(scope, { verb: "look", said: verb.said });
  if (isLooking && (exitCalled(scope, object)?.exit !== undefined || directionCalled(scope, object)))
    return { answer: scope.isLit ? words.lookThatWay : words.tooDark };
  // "Take inventory", "check score" and "show map".
  const report = scope.verbAt(name);
  const isReport =
    report?.phrase.length === name.length && ["inventory", "score", "map", "exits", "topics"].includes(report.verb);
  if (isReport && (report.verb !== "map" || verb.verb !== "get")) return withoutThing(scope, asVerb(report));
  if (verb.narrower === "leave" && (scope.is("here", name) || isMentioned(scope, name)))
    return go(scope, { verb: "go" }, ["out"]);
  const alone = isLooking && verb.verb === "look" ? undefined : ruleFor(scope, verb);
  if (alone && (!alone.spares || !scope.isLit || isMentioned(scope, name) || STANDING_ALONE.has(verb.verb)))
    return asIfAlone(scope, alone);
  const needsNoThing =
    (REPORTS.has(verb.verb) && !isLooking) || ["wait", "sing", "shout", "pray", "think", "dance"].includes(verb.verb);
  const isSensing = ["listen", "smell"].includes(verb.verb) && isMentioned(scope, name);
  return needsNoThing || isSensing ? withoutThing(scope, verb) : undefined;
}

function withoutThing(scope: Scope, verb: Verb): Order {
  const alone = ruleFor(scope, verb);
  if (alone) return follow(scope, alone);
  if (verb.verb === "go") throw new Refusal(scope.words.whichWay);
  if (isSpeech(verb.verb) && (verb.verb === "talk" || verb.verb === "ask" || verb.verb === "tell"))
    return speak(scope, verb, []);
  const way = verb.verb === "climb" ? ["up"] : verb.verb === "enter" ? ["in"] : [];
  const going = GOING.has(verb.verb) ? go(scope, way.length > 0 ? { verb: "go" } : verb, way) : undefined;
  if (going) return going;
  if (verb.verb === "attack") {
    const foes = scope.people.filter((thing) => ruleFor(scope, { ...verb, thing }));
    const among = foes.length > 0 ? foes : scope.people;
    if (among.length > 1) throw askWhich(scope, [verb.said, []], among);
    if (among[0] !== undefined) return obey(scope, { ...verb, thing: among[0] });
    throw new Refusal(scope.isLit ? scope.words.nobodyHere : scope.words.tooDark);
  }
  const answer = answerAlone(scope, verb.verb);
  if (answer === undefined) throw askWhat(scope, verb);
  return { answer };
}
