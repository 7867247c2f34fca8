import { countOf } from "../../core/count-of.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import type { Problem } from "../problem.ts";
import type { CostlyValue } from "../proof.ts";
import { type SlotSet, slotsIn } from "../static/liveness.ts";
import type { Configuration } from "../stepper.ts";
import { valueNameOf } from "./wording.ts";

const MOST_NAMED = 5;

/** Gives the author's values that took the most different values in some states, which multiply to make a search large. */
export function costliestValues({ flow, live }: Problem, samples: Iterable<Configuration>): CostlyValue[] {
  const liveAt = new Map<SlotSet, number[]>();
  const values = new Map<number, Set<number>>();
  for (const { node, state } of samples) {
    for (const slot of getOrInsert(liveAt, nth(live, node), () => slotsIn(nth(live, node))))
      getOrInsert(values, slot, () => new Set<number>()).add(nth(state, slot));
  }
  const varying = [...values].flatMap(([slot, { size }]) => {
    const name = size > 1 && valueNameOf(flow.game, slot);
    return name ? { name, values: size } : [];
  });
  // No one flag costs much, and each doubles the cost of the others.
  const marks = varying.filter((each) => each.values === 2);
  const named = varying.filter((each) => each.values > 2 || marks.length === 1).sort((a, b) => b.values - a.values);
  const together = marks.length > 1 ? [{ name: `${countOf(marks.length, "value")} that are on or off` }] : [];
  const dearer = named.filter((each) => Math.log2(each.values) > marks.length);
  return [...dearer, ...together, ...named.slice(dearer.length)].slice(0, MOST_NAMED);
}
