import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Chance } from "../core/chance.ts";
import { nth } from "../core/lists.ts";
import { Refusal } from "../core/run.ts";

const NO_ROLLS: readonly number[] = [];

/** Chance for play: a seeded generator, unless `:roll` has fixed the next outcomes. */
export class Luck implements Chance {
  /** The outcomes that the next picks must give, in order. */
  fixed: number[] = [];
  #drawn: number[] | undefined;
  #generator: RandomGenerator;
  /** Every move keeps the state before it, and most use no luck, so they share one. */
  #state: readonly number[] | undefined;

  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Without a jump, neighbouring seeds begin with neighbouring numbers.
    generator.jump();
    this.#generator = generator;
  }

  get state(): readonly number[] {
    this.#state ??= this.#generator.getState();
    return this.#state;
  }

  set state(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
    this.#state = undefined;
  }

  /** The outcomes given since this was last called. */
  takeDrawn(): readonly number[] {
    const drawn = this.#drawn ?? NO_ROLLS;
    this.#drawn = undefined;
    return drawn;
  }

  pick(weights: readonly number[]): number {
    const outcome = this.#draw(weights);
    this.#drawn ??= [];
    this.#drawn.push(outcome);
    return outcome;
  }

  #draw(weights: readonly number[]): number {
    const fixed = this.fixed.shift();
    if (fixed !== undefined) {
      if (weights[fixed]) return fixed;
      const possible = [...weights.keys()].filter((index) => weights[index]);
      throw new Refusal(`:roll ${fixed} cannot happen here. The outcomes are ${possible.join(", ")}.`);
    }
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.#state = undefined;
    let left = uniformInt(this.#generator, 0, total - 1);
    let index = 0;
    while (left >= nth(weights, index)) left -= nth(weights, index++);
    return index;
  }
}
