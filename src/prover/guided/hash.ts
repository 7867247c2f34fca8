/** A hash will do for a guided search, since mistaking one state for another can only make it miss something. */
export const mixed = (hash: number, value: number): number =>
  Math.imul((hash ^ (hash >>> 15)) + value + 1, 0x9e3779b1) >> 1;
