/** This puts `insert` in place of a stretch of a text. */
export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Gives the one change that makes a text into another, from their first difference to their last. */
export function changeBetween(before: string, after: string): Change {
  const shortest = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < shortest && before[from] === after[from]) from++;
  while (from + kept < shortest && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Gives a text with the changes of two editors, or undefined if they have changed the same line. */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  if (base === theirs || mine === theirs) return mine;
  if (base === mine) return theirs;
  const [one, other] = [changeBetween(base, mine), changeBetween(base, theirs)];
  const [first, second] = one.from < other.from ? [one, other] : [other, one];
  const between = base.slice(first.to, second.from);
  if (!between.includes("\n")) return undefined;
  return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}
