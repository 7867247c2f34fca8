import { capitalised } from "./capitalised.ts";
/** Finds the language that best suits a reader, whose own are given in order of preference. */
export function closestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  // A reader of one Chinese script is not served by the other, but any Portuguese is better than none.
  const baseOf = (tag: string): string => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  return wanted
    .map((tag) => offered.find((each) => each === tag) ?? offered.find((each) => baseOf(each) === baseOf(tag)))
    .find(Boolean);
}

/** Gives a language's name as its own speakers write it. */
export const nameOfLanguage = (tag: string): string =>
  capitalised(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
