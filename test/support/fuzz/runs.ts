import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const { FUZZ_RUNS = 1, FUZZ_SEED = 1 } = process.env;

/** What the properties that fast-check runs take from the environment. */
export const trialOf = (runs) => ({ seed: Number(FUZZ_SEED), numRuns: Math.ceil(runs * FUZZ_RUNS) });

/** Runs seeded cases, and returns their distinct outcomes. One that throws gives its error and the input that it noted. */
export function fuzz(runs, attempt) {
  const { seed, numRuns } = trialOf(runs);
  const outcomes = new Map();
  const random = xoroshiro128plus(seed);
  const below = (limit) => uniformInt(random, 0, Math.max(0, limit - 1));
  for (let run = 0; run < numRuns; run++) {
    let noted = "";
    const note = (input, source = "") => {
      noted = `${source}\n${input}`;
      return input;
    };
    try {
      const outcome = attempt(below, note);
      outcomes.set(outcome, outcome);
    } catch (error) {
      const thrownAt = error.stack
        .match(/^ +at .*/gm)
        .slice(0, 2)
        .join();
      if (!outcomes.has(thrownAt)) outcomes.set(thrownAt, `${error.stack}\nCase ${run}, from ${noted}`);
    }
  }
  return [...outcomes.values()].sort();
}
