import { addTo } from "../../core/lists.ts";
import { pluralCategories } from "../../core/words/plurals.ts";

/** Writes a language's rule for whole numbers as gettext's header has it. Every such rule repeats from 100 on. */
export function pluralForms(language: string): string {
  const [categories, rules] = [pluralCategories(language), new Intl.PluralRules(language)];
  const formOf = (count: number): number => categories.indexOf(rules.select(count));
  const last = categories.length - 1;
  const [exceptions, remainders] = [new Map<number, string[]>(), new Map<number, string[]>()];
  for (let count = 0; count < 100; count++) {
    if (formOf(count) !== formOf(count + 100)) addTo(exceptions, formOf(count), `n==${count}`);
    if (formOf(count + 100) !== last) addTo(remainders, formOf(count + 100), `n%100==${count}`);
  }
  const cases = [...exceptions, ...remainders].map(([form, tests]) => `${tests.join(" || ")} ? ${form} : `);
  return `nplurals=${categories.length}; plural=(${cases.join("")}${last});`;
}
