import type { Order } from "../../../../core/mode.ts";
import { Refusal } from "../../../../core/run.ts";
import { NONE } from "../../../../core/state.ts";
import type { Phrase } from "../../../../engine/typed/phrases.ts";
import { sentenceOn } from "../listing.ts";
import type { Scope } from "../scope.ts";
import { SPEAKING } from "../verbs.ts";
import type { Command } from "../world.ts";
import { follow, ruleFor, type Verb } from "./intents.ts";
import { bestNamed, hasAll } from "./names.ts";
import { isName, ownName, remember, thingsCalled } from "./nouns.ts";
import { cutsIn, oneThing } from "./objects.ts";
import { askWhich, offering } from "./questions.ts";

/** Each way of speaking raises the topics that have these verbs. */
const RAISING: Record<string, string[]> = { ask: ["ask"], tell: ["tell"], say: ["tell"], talk: ["ask", "tell"] };

export const isSpeech = (verb: string): boolean => verb === "talk" || verb === "say" || SPEAKING.has(verb);

/** These are the rules for what a listener can be asked or told about now. */
export const topicRules = (scope: Scope, listener: number): Command[] =>
  scope.filter(
    ({ verbs, thing, target, spares }) =>
      thing === listener && target !== undefined && !spares && verbs.some((verb) => SPEAKING.has(verb)),
  );

/** Lists the topics on offer, if there are any. */
export function topicList(scope: Scope, listener: number): string | undefined {
  const offered = topicRules(scope, listener).filter(({ verbs, isSecret }) => !isSecret && verbs[0] !== "ask for");
  const names = [...new Set(offered.map(({ target = NONE }) => scope.thing(target).name))];
  const list = names.join(scope.words.listSeparator);
  return list ? sentenceOn(scope.words.topicList, scope.thing(listener), { list }) : undefined;
}

/** Reads "ask cook about key", "ask for ladle", "say hello to cook" and their like, with the listener first or last. */
export function speak(scope: Scope, verb: Verb, rest: Phrase): Order {
  const start = scope.prepositions(rest[0]).some((joint) => joint === "to" || joint === "with") ? 1 : 0;
  const isPerson = (words: Phrase): boolean => thingsCalled(scope, words, undefined, scope.people).length > 0;
  const pick = (from: number, to = rest.length): number =>
    oneThing(scope, "talk", rest.slice(from, to), [[...verb.said, ...rest.slice(0, from)], rest.slice(to)]);
  const isSaying = verb.verb === "say" && start === 0;
  const ends = [...rest.keys(), rest.length].filter((end) => end > start).reverse();
  const end = isSaying
    ? undefined
    : ends.find((each) => isPerson(rest.slice(start, each)) && !isLink(scope, rest[each - 1]));
  if (end !== undefined) return address(scope, verb, pick(start, end), rest.slice(end));
  const cut = cutsIn(scope, rest).findLast((each) => isPerson(rest.slice(each + 1)) && !scope.is("about", rest[each]));
  if (cut !== undefined) return address(scope, verb, pick(cut + 1), rest.slice(0, cut), true);

  const namesNobody = isSaying || verb.verb === "ask for" || rest.length === start || isLink(scope, rest[start]);
  if (!namesNobody) {
    // Anything can be spoken to, and may have a rule for it.
    const thingEnd = cutsIn(scope, rest).find((each) => each > start && isName(scope, rest.slice(start, each)));
    const listenerEnd = isName(scope, rest.slice(start))
      ? undefined
      : (thingEnd ?? cutsIn(scope, rest).find((each) => each > start));
    return address(scope, verb, pick(start, listenerEnd), rest.slice(listenerEnd ?? rest.length));
  }
  const subject = rest.slice(start);
  const knowing = scope.people.filter((person) => topicCalled(scope, person, subject) !== undefined);
  const alone = knowing.length === 0 ? ruleFor(scope, verb) : undefined;
  if (alone && (alone.move === undefined || alone.spares)) return follow(scope, alone);
  const [only, other] = knowing.length > 0 ? knowing : scope.people;
  if (only === undefined && isSaying) return { answer: scope.words.noReply };
  if (only === undefined) throw new Refusal(scope.isLit ? scope.words.nobodyHere : scope.words.tooDark);
  const joint = verb.verb === "ask for" ? "for" : "about";
  if (other === undefined) return address(scope, verb, only, subject);
  if (isSaying && knowing.length === 0 && !isGreeting(scope, subject)) return { answer: scope.words.noReply };
  const said = isSaying ? ["say", ...subject, "to"] : verb.verb === "ask for" ? ["ask"] : verb.said;
  const after = isSaying || subject.length === 0 ? [] : isLink(scope, subject[0]) ? subject : [joint, ...subject];
  throw askWhich(scope, [said, after], knowing.length > 0 ? knowing : scope.people);
}

const isLink = (scope: Scope, word: string | undefined): boolean => scope.prepositions(word).length > 0;
const isGreeting = (scope: Scope, words: Phrase): boolean =>
  words.length === 0 || scope.verbAt(words)?.broader === "talk";

function topicCalled(scope: Scope, listener: number, phrase: Phrase, verbs?: readonly string[]): number | undefined {
  const rules = topicRules(scope, listener).filter((rule) => verbs?.some((verb) => rule.verbs.includes(verb)) ?? true);
  const among = [...new Set(rules.map(({ target = NONE }) => target))];
  const words = scope.bare(
    phrase.slice(
      Math.max(
        0,
        phrase.findIndex((word) => !isLink(scope, word)),
      ),
    ),
  );
  const { things } = scope.world;
  const [named] = bestNamed(things, among, words);
  // "Where the key is" holds a topic's name, and "it" may be a thing that has one.
  const isHeld = (names: readonly Phrase[]): boolean => names.some((name) => hasAll(words, name));
  const meant = thingsCalled(scope, words).flatMap((thing) => bestNamed(things, among, ownName(scope, thing)));
  return named ?? meant[0] ?? among.find((topic) => isHeld(scope.thing(topic).names));
}

/** `isLast` says that the listener was named after the subject, as in "demander la clé au garde". */
function address(scope: Scope, { verb, narrower }: Verb, thing: number, subject: Phrase, isLast = false): Order {
  const { words } = scope;
  const listener = scope.thing(thing);
  const asksFor =
    verb === "ask for" || (verb === "ask" && (isLast ? !isLink(scope, subject[0]) : scope.is("for", subject[0])));
  // In "demande-lui la loupe", nothing says whether it is asked about or for.
  const verbs = asksFor
    ? ["ask for"]
    : verb === "ask" && !isLink(scope, subject[0])
      ? ["ask", "ask for"]
      : (RAISING[verb] ?? []);
  const target = topicCalled(scope, thing, subject, verbs);
  remember(scope, thing);
  const [topic] = verbs.flatMap((each) =>
    target === undefined ? [] : (ruleFor(scope, { verb: each, thing, target }) ?? []),
  );
  const raised = topic ?? (asksFor ? ruleFor(scope, { verb: "ask for", thing }) : undefined);
  if (raised) return follow(scope, raised);

  const offered = topicList(scope, thing);
  const hasTopics = scope.commands.some(
    (each) =>
      each.thing === thing && each.target !== undefined && !each.spares && each.verbs.some((one) => SPEAKING.has(one)),
  );
  const isSmallTalk = isGreeting(scope, subject) || (!hasTopics && !asksFor && verb !== "say");
  const talking = ruleFor(scope, { verb: "talk", narrower: narrower ?? verb, thing });
  if (talking && (isSmallTalk || talking.spares)) {
    const order = follow(scope, talking);
    return order.answer === undefined ? order : { answer: [order.answer, offered].filter(Boolean).join("\n") };
  }
  if (isSmallTalk || listener.kind !== "character") return { answer: offered ?? words.noReply };
  const answer = sentenceOn(asksFor ? words.notGiven : words.noTopic, listener);
  const nearest = topicCalled(scope, thing, subject);
  const missed = topicRules(scope, thing).find((rule) => rule.target === nearest);
  return { answer: missed ? offering(scope, missed, answer) : [answer, offered].filter(Boolean).join("\n") };
}

/** "Cook, hello" greets her, "cook, give me the ladle" asks for it, and anything else is asked about. */
export function addressed(scope: Scope, name: Phrase, words: Phrase): Order {
  const verb = scope.verbAt(words);
  const asksFor = verb?.verb === "give";
  const subject = asksFor ? words.slice(verb.phrase.length).filter((word) => !scope.is("me", word)) : words;
  const thing = oneThing(scope, "talk", name, [[], [",", ...words]]);
  return address(scope, { verb: asksFor ? "ask for" : "talk", said: [] }, thing, subject);
}
