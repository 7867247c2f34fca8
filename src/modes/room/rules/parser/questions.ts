import { fill } from "../../../../core/words/words.ts";
import { type Phrase, phraseOf, textOf } from "../../../../engine/typed/phrases.ts";
import type { Scope } from "../scope.ts";
import { spellCommand } from "../spelling.ts";
import { jointOf, wordForJoint, wordForVerb } from "../verbs.ts";
import type { Command } from "../world.ts";
import { fullerRules } from "./guesses.ts";
import type { IntentOnThing, Verb } from "./intents.ts";
import { numberFor, ownName, thingsCalled } from "./nouns.ts";

/** In memory, a question is lines: the words before the gap, those after it, and the name of each thing offered. */
const GAP = "\n";
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** Ends the parsing of a command with something to say, which is its message. */
export class Interruption extends Error {}

export function askWhich(scope: Scope, gap: [Phrase, Phrase], among: readonly number[]): Interruption {
  const { words } = scope;
  scope.memory.question = [...gap, ...among.map((index) => ownName(scope, index))].map(textOf).join(GAP);
  const list = among.map((index) => scope.thing(index).name).join(words.listSeparator);
  return new Interruption(fill(words.whichThing, { list }));
}

export function askWhat(scope: Scope, { verb, said }: Verb): Interruption {
  const typed = textOf(said);
  // Most languages give orders in one form of a verb, and ask with another.
  const suitsQuestion = /^(en|zh)/.test(scope.run.game.wordsLanguage) && !/^[a-z]$/.test(typed);
  scope.memory.question = typed + GAP;
  return new Interruption(
    fill(scope.words.whatThing, { verb: suitsQuestion ? typed : wordForVerb(scope.words, verb) }),
  );
}

/** Asks for the thing that a command has left out, which may belong before the one that it named. */
export function askForSecond(scope: Scope, intent: IntentOnThing): Interruption {
  const { words } = scope;
  const { verb, narrower, thing } = intent;
  const rules = fullerRules(scope, intent);
  const isTarget = rules.length > 0 && rules.every(({ target }) => target === thing) && jointOf(verb) !== "with";
  const [said, name, joint] = [narrower ?? verb, textOf(ownName(scope, thing)), jointOf(verb)];
  // With no preposition, "put" suits both a container and a supporter.
  const lead = verb === "put" ? `${said} ${name}` : `${said} ${name} ${joint}`;
  scope.memory.question = isTarget ? `${said}${GAP}${joint} ${name}` : lead + GAP;
  const wording = isTarget ? words.whatFirst : verb === "put" ? words.whereTo : words.whatSecond;
  const values = { verb: wordForVerb(words, verb), joint: wordForJoint(words, joint, verb) };
  return new Interruption(fill(wording, { ...values, thing: scope.thing(thing).definite }));
}

/** Adds a question to an answer. "Yes" then follows the command that it asks about. */
export function offering(scope: Scope, command: Command, answer: string): string {
  const { run, node, words } = scope;
  scope.memory.offer = spellCommand(run.game, node, command);
  const question = fill(words.didYouMean, { word: spellCommand(run.game, node, command, undefined, true) });
  return answer === words.nothingHappens ? question : `${answer} ${question}`;
}

/** The finished command, if the words are an answer. Otherwise they are a new command. */
export function answering(scope: Scope, question: string, words: Phrase): Phrase {
  const [before = [], after = [], ...offered] = question.split(GAP).map(phraseOf);
  const finished = (name: Phrase): Phrase => [...before, ...name, ...after];
  const hasLeadIn = offered.length === 0 && words.length > 1 && scope.prepositions(words[0]).length > 0;
  const answer = scope.bare(words.slice(hasLeadIn ? 1 : 0).filter((word, index) => word !== "one" || index === 0));
  const said = textOf(answer);
  if (offered.length === 0) {
    const [only, other] = thingsCalled(scope, answer, {});
    if (only === undefined) return scope.is("all", answer) ? finished(answer) : words;
    return finished(other === undefined ? ownName(scope, only) : answer);
  }
  // "Les deux" is both.
  const isEach =
    said === "both" || (words.length === 2 && scope.is("them", words[0]) && numberFor(scope, said) === offered.length);
  if (isEach || scope.is("all", answer))
    return offered.flatMap((name, index) => [...(index > 0 ? ["and"] : []), ...finished(name)]);
  const among = offered.flatMap((name) => thingsCalled(scope, name, {}));
  const [only, other] = thingsCalled(scope, answer, {}, among);
  if (only !== undefined) return finished(other === undefined ? ownName(scope, only) : answer);
  const counted = offered[(numberFor(scope, said) || ORDINALS.indexOf(said) + 1) - 1];
  return counted ? finished(counted) : words;
}

/** "Oops lamp" is the line that was refused, with that word in place of the first that was not known. */
export function corrected(scope: Scope, refused: string | undefined, correction: Phrase): string | undefined {
  const { things, verbs, directions, grammar } = scope.world;
  const phrases = [...verbs, ...directions].map(({ phrase }) => phrase);
  const names = [
    ...scope.inSight.flatMap((index) => things[index]?.names ?? []),
    ...scope.node.exits.flatMap((exit) => exit.names),
  ];
  const known = new Set([...phrases, ...names, ...Object.values(grammar).flat()].flat());
  const words = refused?.split(/\s+/) ?? [];
  const wrong = words.findIndex((word) =>
    phraseOf(word).some((part) => !known.has(part) && part !== "," && !/^\d+$/.test(part)),
  );
  const stop = /\p{P}*$/u.exec(words[wrong] ?? "")?.[0];
  return wrong < 0 || correction.length === 0 ? undefined : words.with(wrong, textOf(correction) + stop).join(" ");
}
