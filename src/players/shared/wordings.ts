import { fill, type Words } from "../../core/words/words.ts";

export const countedName = (
  words: Words,
  { name, count }: { readonly name: string; readonly count: number },
): string => (count > 1 ? fill(words.itemCount, { item: name, count }) : name);

export const nameOfDay = (words: Words, day: number, lastDay: number | undefined): string =>
  lastDay === undefined ? fill(words.dayNumber, { day }) : fill(words.dayOf, { day, days: lastDay });
