/** For indexes that were resolved at load: a miss is a bug in Wend, not in the game. */
export function nth<T>(list: ArrayLike<T>, index: number): T {
  const value = list[index];
  if (value === undefined) throw new RangeError(`No entry at index ${index}`);
  return value;
}
