/** A wording with plurals is a language, the form to fall back on, then each plural category and its form, between these. */
export const PLURAL_MARK = "\0";

const IN_GETTEXT_ORDER = ["zero", "one", "two", "few", "many", "other"] as const;
/** Every rule for whole numbers shows all its cases below this, but for the one that some languages have for millions. */
const COUNTS_TRIED = 200;

/** Gives the plural categories that a gettext file has a form for, in its order. */
export function pluralCategories(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  const met = new Set(Array.from({ length: COUNTS_TRIED }, (_, count) => rules.select(count)));
  return IN_GETTEXT_ORDER.filter((category) => met.has(category));
}

/** Makes one wording, for `fill`, of a language's forms in gettext's order. */
export function withPlurals(language: string, forms: readonly string[]): string {
  const last = forms.at(-1) ?? "";
  if (forms.length < 2) return last;
  const pairs = pluralCategories(language).flatMap((category, index) => [category, forms[index] ?? last]);
  return [language, last, ...pairs].join(PLURAL_MARK);
}

/** English needs no table of rules, which is slow to load. */
export const plural = (one: string, other: string): string => ["en", other, "one", one].join(PLURAL_MARK);

/** Gives the two forms of what `plural` made, or the only form of any other wording. */
export function englishForms(wording: string): [one: string, other?: string] {
  const [, other, , one] = wording.split(PLURAL_MARK);
  return one === undefined ? [wording] : [one, other];
}
