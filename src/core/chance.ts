/** The one source of luck. Play answers from a seeded generator; a search tries every answer. */
export interface Chance {
  /** Returns the index of one of the weights. Weights are integers, and at least one is above zero. */
  pick(weights: readonly number[]): number;
}

const diceWeights = new Map<number, readonly number[]>();

/** A number from 1 to `sides`. */
export function rollDie(chance: Chance, sides: number): number {
  let weights = diceWeights.get(sides);
  if (!weights) {
    weights = new Array<number>(sides).fill(1);
    diceWeights.set(sides, weights);
  }
  return chance.pick(weights) + 1;
}
