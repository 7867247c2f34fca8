import { attempt } from "./attempt.ts";
import { capitalised } from "./capitalised.ts";
import type { Game, GameData } from "./game.ts";

/** Finds the language that best suits a reader, whose own are given in order of preference. */
export function closestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  // A reader of one Chinese script is not served by the other, but any Portuguese is better than none.
  const baseOf = (tag: string): string => {
    // A browser on a system with no locale gives "C", which is no language tag.
    const locale = attempt(() => new Intl.Locale(tag).maximize());
    return locale ? `${locale.language}-${locale.script}` : tag;
  };
  return wanted
    .map((tag) => offered.find((each) => each === tag) ?? offered.find((each) => baseOf(each) === baseOf(tag)))
    .find(Boolean);
}

/** Gives a language's name as its own speakers write it. */
export const nameOfLanguage = (tag: string): string =>
  capitalised(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);

/** Makes a game of a translation's data. */
export function asTranslation(data: GameData, source: Game): Game {
  const glossary = new Map(Object.entries(data.glossary ?? {}));
  const reword = (text: string, isComposed = false): string => {
    if (!isComposed || text === "") return glossary.get(text) ?? text;
    // Each stretch takes the longest entry that ends with a word, and what has none stays.
    const pieces = text.match(/\p{Lu}?\p{Ll}+|./gsu) ?? [];
    const stretch = (count: number): string => pieces.slice(0, count).join("");
    const count = pieces.findLastIndex((_, index) => glossary.has(stretch(index + 1))) + 1 || 1;
    return reword(stretch(count)) + reword(text.slice(stretch(count).length), true);
  };
  return { ...source, ...data, source, reword };
}
