import { nth } from "../../../../core/lists.ts";
import { isSamePhrase, type Phrase } from "../../../../engine/typed/phrases.ts";
import type { Thing } from "../world.ts";

const LINKS = new Set(["of", "and", "with", "in", "on", "to", "for", "de", "d", "del", "du", "von"]);

function isPluralOf(plural: string, word: string): boolean {
  if (plural.length <= word.length || plural[0] !== word[0]) return false;
  return [`${word}s`, `${word}es`, `${word}x`, word.replace(/y$/, "ies").replace(/fe?$/, "ves")].includes(plural);
}

/** A word and its regular plural are the same word. */
const isSameWord = (first: string, second: string): boolean =>
  first === second || isPluralOf(first, second) || isPluralOf(second, first);

export const hasAll = (words: Phrase, wanted: Phrase): boolean =>
  wanted.every((word) => words.some((own) => isSameWord(own, word)));

type Match = (thing: Pick<Thing, "names">, words: Phrase) => boolean;

const byOwnName: Match = ({ names: [own] }, words) => own !== undefined && isSamePhrase(own, words);
const byAlias: Match = ({ names }, words) => names.some((name) => name.join("") === words.join(""));
/** "Key" is the iron key before it is the key rack. */
const byLastWord: Match = ({ names }, words) =>
  names.some((name) => hasAll(name, words) && hasAll(words, name.slice(-1)));
/** "Of" alone is not the bottle of ink. */
const byAnyWords: Match = ({ names }, words) => words.some((word) => !LINKS.has(word)) && hasAll(names.flat(), words);

/** Gives those of some things that the words fit best: none, one, or several that they do not tell apart. */
export function bestNamed(things: readonly Thing[], among: readonly number[], words: Phrase): number[] {
  const those = (matches: Match): number[] => among.filter((index) => matches(nth(things, index), words));
  const isSolid = (index: number): boolean => nth(things, index).kind !== "scenery";
  for (const matches of words.length > 0 ? [byOwnName, byAlias, byLastWord, byAnyWords] : []) {
    const found = those(matches);
    // "Iron key" has the alias "key", and "brass key" only the word: both are keys.
    const alike = matches === byAlias && found.some(isSolid) ? those(byLastWord).filter(isSolid) : [];
    if (found.length > 0) return [...new Set([...found, ...alike])];
  }
  return [];
}
