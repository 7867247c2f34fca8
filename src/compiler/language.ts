import type { Game } from "../core/game.ts";
import { english } from "../core/words/english.ts";
import type { WordList, Words } from "../core/words/words.ts";
import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import type { Spot } from "./diagnostics/source-file.ts";
import type { GameFiles } from "./files.ts";

export type Language = Pick<Game, "language" | "wordsLanguage" | "words">;

/** Gives the tag that a game names in its usual form, or reports that it is no language tag. */
export function namedLanguage(written: string, spot: Spot, diagnostics: Diagnostics): string | undefined {
  const tag = languageTag(written);
  const advice = 'Write one such as "en", "fr" or "zh-TW".';
  if (!tag) diagnostics.report("bad-value", spot, `"${written}" is not a language tag`, advice);
  return tag;
}

export function languageTag(written: string): string | undefined {
  try {
    // Intl would take a word such as "Chinese" for the tag of some unknown language.
    return /^[a-z]{2,3}([-_]|$)/i.test(written) ? `${new Intl.Locale(written.replaceAll("_", "-"))}` : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the players' own words, with those of some modes, in a language or else in English. */
export function wordsIn(language: string, files: GameFiles, ofModes: readonly WordList[] = []): Language {
  const locale = new Intl.Locale(language);
  const tag = locale.language === "zh" ? `zh-${locale.maximize().script}` : locale.language;
  const translated = tag === "en" ? undefined : files.playersWords(tag);
  const all = Object.entries<string>(Object.assign({}, english, ...ofModes));
  const words = Object.fromEntries(all.map(([key, wording]) => [key, translated?.get(key) ?? wording]));
  // A game lacks the words of the modes that it cannot have, but it makes no text of theirs.
  return { language, wordsLanguage: translated ? tag : "en", words: words as unknown as Words };
}

/** Browsers need a tag for CJK letter forms and line breaks, even if the game names none. The words then stay English. */
export function languageOf(
  named: string | undefined,
  text: string,
  files: GameFiles,
  ofModes?: readonly WordList[],
): Language {
  return { ...wordsIn(named ?? "en", files, ofModes), language: named ?? guessedLanguage(text) };
}

function guessedLanguage(text: string): string {
  const sample = text.slice(0, 50_000);
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const [han, kana, hangul] = [count(/\p{sc=Han}/gu), count(/[\p{sc=Hira}\p{sc=Kana}]/gu), count(/\p{sc=Hang}/gu)];
  // Keys and ids are in Latin letters whatever the story's language, so a small share decides.
  if ((han + kana + hangul) * 50 <= sample.length) return "en";
  if (hangul > han + kana) return "ko";
  if (kana * 5 > han) return "ja";
  return count(/[这们说个来时为会对没]/g) > count(/[這們說個來時為會對沒]/g) ? "zh-Hans" : "zh-Hant";
}
