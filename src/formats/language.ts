import type { Game } from "../core/game.ts";
import { english } from "../core/words/english.ts";
import { englishBrowser } from "../core/words/english-browser.ts";
import { traditionalChinese } from "../core/words/traditional-chinese.ts";
import type { Words } from "../core/words/words.ts";

export const ENGLISH: Words = { ...english, ...englishBrowser };

export type Language = Pick<Game, "language" | "wordsLanguage" | "words">;

/** For a language that the game names. Throws a RangeError if it is not a language tag. */
export function chosenLanguage(tag: string): Language {
  const locale = new Intl.Locale(tag.replace("_", "-"));
  const language = locale.toString();
  if (locale.language === "zh")
    return { language, wordsLanguage: "zh-Hant", words: { ...ENGLISH, ...traditionalChinese } };
  return { language, wordsLanguage: "en", words: ENGLISH };
}

/** For a game that names none. Browsers need the tag to pick CJK letter forms and line breaks; the words stay English. */
export function guessedLanguage(text: string): Language {
  const sample = text.slice(0, 50_000);
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const [han, kana, hangul] = [count(/\p{sc=Han}/gu), count(/[\p{sc=Hira}\p{sc=Kana}]/gu), count(/\p{sc=Hang}/gu)];
  let language = count(/[这们说个来时为会对没]/g) > count(/[這們說個來時為會對沒]/g) ? "zh-Hans" : "zh-Hant";
  if (kana * 5 > han) language = "ja";
  if (hangul > han + kana) language = "ko";
  // Keys and ids are in Latin letters whatever the story's language, so a small share decides.
  if ((han + kana + hangul) * 50 <= sample.length) language = "en";
  return { language, wordsLanguage: "en", words: ENGLISH };
}
