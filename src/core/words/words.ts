import type { english } from "./english.ts";
import { PLURAL_MARK } from "./plurals.ts";

/** Everything that Wend itself says to a player. A game picks a language and may override any entry. Modes add theirs. */
export interface Words extends Translation<typeof english> {}

export type Translation<English> = Readonly<Record<keyof English, string>>;

/** A mode's own words, in English. */
export type WordList = object;

/** Each wording cut at its gaps, whose names are the odd entries. */
const pieces = new Map<string, string[]>();
/** Some wordings hold an author's words, and a long-lived program may load any number of games. */
const MOST_WORDINGS_KEPT = 2000;

/** Puts values into a wording's `{name}` gaps. Where it has plurals, `count` picks among them. */
export function fill(wording: string, values: Readonly<Record<string, string | number>>): string {
  let cut = pieces.get(wording);
  if (!cut) {
    const [language, ...forms] = wording.split(PLURAL_MARK);
    if (forms.length > 0) {
      const category = new Intl.PluralRules(language).select(Number(values.count));
      return fill(forms[forms.indexOf(category) + 1] as string, values);
    }
    if (pieces.size >= MOST_WORDINGS_KEPT) pieces.clear();
    cut = wording.split(/\{(\w+)\}/);
    pieces.set(wording, cut);
  }
  let text = cut[0] as string;
  for (let gap = 1; gap < cut.length; gap += 2) {
    const name = cut[gap] as string;
    text += `${Object.hasOwn(values, name) ? values[name] : `{${name}}`}${cut[gap + 1]}`;
  }
  return text;
}
