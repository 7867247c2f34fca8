import { renderText } from "../../../../core/render-text.ts";
import { Refusal } from "../../../../core/run.ts";
import { Speller } from "../../../../core/speller.ts";
import { fill, type Words } from "../../../../core/words/words.ts";
import { type Phrase, phraseOf, startsWith, textOf } from "../../../../engine/typed/phrases.ts";
import type { Scope } from "../scope.ts";
import type { Thing } from "../world.ts";
import { bestNamed, hasAll } from "./names.ts";

const DETERMINERS = new Set(["that", "this", "these", "those", "his", "her", "their", "your", "of", "both"]);
const LONGEST_QUOTE = 40;

export const shortened = (text: string): string =>
  [...text].length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join("")}…` : text;

export const ownName = (scope: Scope, thing: number): Phrase => scope.thing(thing).names[0] ?? [];

/** Gives the number that a word stands for, or zero. */
export const numberFor = ({ world }: Scope, word = ""): number =>
  /^\d+$/.test(word) ? Number(word) : world.grammar.numbers.findIndex((words) => words.includes(word)) + 1;

/** The things among some that the words fit best: none, one, or several that they do not tell apart. */
export function thingsCalled(scope: Scope, phrase: Phrase, memory = scope.memory, among = scope.inSight): number[] {
  const words = scope.bare(phrase);
  const found = bestNamed(scope.world.things, among, words);
  if (found.length > 0) return found;
  const isPersonal = scope.is("him", words);
  if (isPersonal || scope.is("it", words) || scope.is("them", words)) {
    const known = (key?: string): number[] => among.filter((index) => keyOf(scope.thing(index)) === key);
    const people = among.filter((index) => scope.people.includes(index));
    // With nobody here, "her" may be a pet or a ship.
    const readings = isPersonal ? [known(memory.person), people, known(memory.it)] : [known(memory.it)];
    return readings.find(({ length }) => length > 0) ?? [];
  }
  // What comes before a name may be a number, an owner, or a word that the description puts there.
  for (const start of [1, 2, 3].filter((each) => each < words.length)) {
    const [before, named] = [words.slice(0, start), bestNamed(scope.world.things, among, words.slice(start))];
    const addsNothing = (word: string): boolean =>
      DETERMINERS.has(word) ||
      numberFor(scope, word) > 0 ||
      (word.endsWith("s") && bestNamed(scope.world.things, scope.people, [word]).length > 0);
    if (named.length === 0 || before.some((word) => word !== "of" && scope.prepositions(word).length > 0)) continue;
    if (before.every(addsNothing) || isWrittenThus(scope, words, named)) return named;
  }
  return [];
}

export const isName = (scope: Scope, words: Phrase): boolean => thingsCalled(scope, words).length > 0;

/** Makes a thing the one that a pronoun means. */
export function remember(scope: Scope, index: number): void {
  const [thing, { memory }] = [scope.thing(index), scope];
  memory.it = keyOf(thing);
  if (thing.kind === "character") memory.person = keyOf(thing);
  const isSeveral = thing.isPlural || (thing.position !== undefined && "piles" in thing.position);
  if (isSeveral && !memory.them?.split("\n").includes(keyOf(thing))) memory.them = keyOf(thing);
}

export const keyOf = ({ kind, id }: Thing): string => `${kind} ${id}`;

const wordsOn = (scope: Scope, things: readonly number[]): string[] =>
  [scope.node.description, ...things.map((index) => scope.thing(index).description)].flatMap((text) =>
    scope.isLit ? scope.bare(phraseOf(renderText(text, scope.run).text)) : [],
  );

const isWrittenThus = (scope: Scope, words: Phrase, things: readonly number[]): boolean =>
  wordsOn(scope, things).some((_, index, all) => startsWith(all.slice(index, index + words.length), words));

/** Says whether the words, which name no thing, describe a part of the room. What can be carried is no part of it. */
export function isMentioned(scope: Scope, phrase: Phrase): boolean {
  const fixtures = scope.inView.filter((index) => scope.thing(index).heldSlot === undefined);
  const words = scope.bare(phrase);
  return (
    scope.isLit && !isPronoun(scope, words) && (scope.is("here", words) || hasAll(wordsOn(scope, fixtures), words))
  );
}

export const isPronoun = (scope: Scope, words: Phrase): boolean =>
  (["it", "them", "him"] as const).some((pronoun) => scope.is(pronoun, words));

/** Says the same of a word that the game does not know and of a thing that is elsewhere, so that it gives nothing away. */
export function notFound(scope: Scope, phrase: Phrase): Refusal {
  const { words } = scope;
  const name = scope.bare(phrase);
  if (isPronoun(scope, name)) return new Refusal(fill(words.noIt, { word: textOf(name) }));
  const known = scope.inSight.flatMap((index) => scope.thing(index).names.flat());
  const unknown = name.find((word) => !known.includes(word)) ?? "";
  const message = scope.isLit ? fill(words.notInView, { word: shortened(textOf(name)) }) : words.tooDark;
  return new Refusal(withSuggestion(words, message, unknown, known));
}

export function withSuggestion(
  words: Words,
  message: string,
  word: string,
  known: readonly string[],
  otherwise?: string,
): string {
  const nearest = new Speller().nearest(word, known);
  const advice = nearest === undefined || nearest === word ? otherwise : fill(words.didYouMean, { word: nearest });
  return advice === undefined ? message : `${message} ${advice}`;
}
