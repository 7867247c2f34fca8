import { getOrInsert } from "../../core/lists.ts";
import type { MemoryBudget } from "../budget.ts";
import { hasSlot, type SlotSet, slotSet } from "../static/liveness.ts";

/**
 * These can happen to an untracked slot in a step. `fell` and `rose` are certain, and by one at least. `present` and
 * `absent` are said of the held slot of an owned item, which the step takes to be held, or to be lying somewhere.
 */
const HAPPENINGS = ["guessed", "present", "absent", "fell", "rose", "mayFall", "mayRise"] as const;
export type Happening = (typeof HAPPENINGS)[number];

/** For each happening, a label holds the slots that it happened to. */
export type Label = Readonly<Record<Happening, SlotSet>>;

export const PLAIN: Label = { guessed: 0n, present: 0n, absent: 0n, fell: 0n, rose: 0n, mayFall: 0n, mayRise: 0n };

/** Many steps have the same label, so each is made once. */
export class Labels {
  readonly #successors = new Map<Label, Map<number, Label>>();
  readonly #memory: MemoryBudget;

  constructor(memory: MemoryBudget) {
    this.#memory = memory;
  }

  with(label: Label, happening: Happening, slot: number): Label {
    const successors = this.#successors.get(label) ?? getOrInsert(this.#successors, label, () => new Map());
    const key = slot * HAPPENINGS.length + HAPPENINGS.indexOf(happening);
    return (
      successors.get(key) ??
      getOrInsert(successors, key, () => {
        if (hasSlot(label[happening], slot)) return label;
        this.#memory.claim(BYTES_A_LABEL + slot / 8);
        return { ...label, [happening]: label[happening] | slotSet([slot]) };
      })
    );
  }
}

const BYTES_A_LABEL = 400;

export function unionOf(labels: Iterable<Label>): Label {
  const union = { ...PLAIN };
  for (const label of labels) for (const happening of HAPPENINGS) union[happening] |= label[happening];
  return union;
}
