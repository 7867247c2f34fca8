import type { Memory } from "../../core/mode.ts";
import { isSamePhrase, nameOf, phraseOf, textOf } from "../../core/phrases.ts";
import { Refusal } from "../../core/run.ts";
import { Speller } from "../../core/speller.ts";
import { renderText } from "../../core/text.ts";
import { fill, type Words } from "../../core/words/words.ts";
import type { Phrase, Thing } from "../../core/world.ts";
import type { Scene } from "./scene.ts";

const PRONOUNS = new Set(["it", "them", "him", "her", "that", "它", "他", "她"]);

/** A word and its regular plural are the same word. */
const isSameWord = (first: string, second: string): boolean =>
  first === second || [`${first}s`, `${first}es`].includes(second) || [`${second}s`, `${second}es`].includes(first);

const hasAll = (words: Phrase, wanted: Phrase): boolean =>
  wanted.every((word) => words.some((own) => isSameWord(own, word)));

/** From the best kind of match to the weakest. */
const MATCHES: readonly ((thing: Thing, words: Phrase) => boolean)[] = [
  ({ names: [own] }, words) => own !== undefined && isSamePhrase(own, words),
  ({ names }, words) => names.some((name) => isSamePhrase(name, words)),
  // "key" is the iron key before it is the key rack.
  ({ names }, words) => names.some((name) => hasAll(name, words) && hasAll(words, name.slice(-1))),
  ({ names }, words) => hasAll(names.flat(), words),
];

/** The things among some that the words fit best: none, one, or several that they do not tell apart. */
export function thingsCalled(scene: Scene, phrase: Phrase, memory: Memory, among = scene.inView): number[] {
  const words = nameOf(phrase);
  for (const matches of words.length > 0 ? MATCHES : []) {
    const found = among.filter((index) => matches(scene.thing(index), words));
    // "Iron key" has the alias "key", and "brass key" only the word: both are keys.
    const alike =
      matches === MATCHES[1]
        ? among.filter((index) => MATCHES[2]?.(scene.thing(index), words) && scene.thing(index).kind !== "scenery")
        : [];
    if (found.length > 0)
      return [...new Set([...found, ...(found.some((index) => scene.thing(index).kind !== "scenery") ? alike : [])])];
  }
  return isPronoun(words) ? among.filter((index) => keyOf(scene.thing(index)) === memory.it) : [];
}

export const keyOf = ({ kind, id }: Thing): string => `${kind} ${id}`;

const isPronoun = (words: Phrase): boolean => words.length === 1 && PRONOUNS.has(words[0] ?? "");

/** Whether the words are no thing, but stand in what the player can read here. */
export function isMentioned(scene: Scene, phrase: Phrase): boolean {
  const texts = [scene.node.description, ...scene.inView.map((index) => scene.thing(index).description)];
  const words = nameOf(phrase);
  return (
    scene.isLit &&
    !isPronoun(words) &&
    hasAll(
      texts.flatMap((text) => phraseOf(renderText(text, scene.run).text)),
      words,
    )
  );
}

/** Says the same of a word that the game does not know and of a thing that is elsewhere, so that it gives nothing away. */
export function notFound(scene: Scene, phrase: Phrase): Refusal {
  const { words } = scene.run.game;
  const name = nameOf(phrase);
  if (isPronoun(name)) return new Refusal(fill(words.noIt, { word: textOf(name) }));
  const known = scene.inView.flatMap((index) => scene.thing(index).names.flat());
  const unknown = name.find((word) => !known.includes(word)) ?? "";
  const message = scene.isLit ? fill(words.notInView, { word: textOf(name) }) : words.tooDark;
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
  const advice = nearest === undefined ? otherwise : fill(words.didYouMean, { word: nearest });
  return advice === undefined ? message : `${message} ${advice}`;
}
