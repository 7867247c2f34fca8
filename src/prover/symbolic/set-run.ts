import type { Bounds } from "../../core/bounds.ts";
import type { Expression } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { Run } from "../../core/run.ts";
import { asComparison, isConnective, slotOf } from "../static/comparisons.ts";
import { hasSlot, type SlotSet, slotsIn } from "../static/liveness.ts";
import type { Trail } from "../trail.ts";
import { NOTHING, type StateSet } from "./diagram-store.ts";
import type { StateSets } from "./sets.ts";

/** What one way through a step does to a set of states. */
export type SetChange =
  | { readonly kind: "keep" | "drop"; readonly states: StateSet }
  | { readonly kind: "add" | "assign"; readonly slot: number; readonly value: number };

/**
 * Runs the engine's own step on a whole set of states at once. Where the rules ask something on which the states
 * disagree, the run forks, and each fork goes on with the states that give its answer.
 */
export class SetRun extends Run {
  changes: SetChange[] = [];
  readonly #sets: StateSets;
  readonly #trail: Trail;
  #states: StateSet = NOTHING;
  #live: SlotSet = 0n;
  /** Live slots that have been read or written, and so have one value in `state`. True if written. */
  readonly #known = new Map<number, boolean>();
  /** Each fork runs the step again from its start, and asks for the same values again. */
  readonly #recentValues = new Map<string, Bounds[]>();

  constructor(game: Game, sets: StateSets, trail: Trail) {
    super(game, trail);
    this.#sets = sets;
    this.#trail = trail;
  }

  /** The states must constrain each of the live slots, and no other. */
  begin(states: StateSet, live: SlotSet): void {
    this.#states = states;
    this.#live = live;
    this.#known.clear();
    this.changes = [];
  }

  /** The states that the step has led to, with only the slots that are live there. */
  end(live: SlotSet): StateSet {
    const sets = this.#sets;
    let states = this.#states;
    if (live !== this.#live)
      for (const slot of sets.topDown(slotsIn(this.#live & ~live))) states = sets.forget(states, slot);
    for (const [slot, isWritten] of this.#known) {
      if (!isWritten || !hasSlot(live, slot)) continue;
      const value = super.get(slot);
      const assigned = sets.intersect(sets.forget(states, slot), sets.interval(slot, value, value));
      if (assigned !== states) this.changes.push({ kind: "assign", slot, value });
      states = assigned;
    }
    return states;
  }

  override get(slot: number): number {
    if (!this.#isOpen(slot)) return super.get(slot);
    const values = this.#valuesOf(slot);
    const count = values.reduce((total, { min, max }) => total + max - min + 1, 0);
    let value = count === 1 ? 0 : this.#trail.fork(count);
    for (const { min, max } of values) {
      if (value <= max - min) {
        value += min;
        break;
      }
      value -= max - min + 1;
    }
    if (count > 1) this.#narrow("keep", this.#sets.interval(slot, value, value));
    super.set(slot, value);
    this.#known.set(slot, false);
    return value;
  }

  override set(slot: number, value: number): void {
    super.set(slot, value);
    this.#known.set(slot, true);
  }

  override add(slot: number, change: number): void {
    if (this.#isOpen(slot)) {
      this.#states = this.#sets.shift(this.#states, slot, change);
      this.changes.push({ kind: "add", slot, value: change });
    } else super.add(slot, change);
  }

  override test(condition: Expression): boolean {
    if (isConnective(condition)) return super.test(condition);
    const comparison = asComparison(condition);
    const slot = slotOf(comparison.term);
    if (slot === undefined || !this.#isOpen(slot)) return super.test(condition);
    // A comparison with a number splits the states in two, where reading the slot would split them by value.
    const range = this.#sets.interval(slot, comparison.min, comparison.max);
    const inside = this.#sets.intersect(this.#states, range);
    let isInside = inside !== NOTHING;
    if (isInside && inside !== this.#states) {
      isInside = this.#trail.fork(2) === 0;
      this.#narrow(isInside ? "keep" : "drop", range);
    }
    return isInside === comparison.holdsInside;
  }

  #isOpen(slot: number): boolean {
    return !this.#known.has(slot) && hasSlot(this.#live, slot);
  }

  #narrow(kind: "keep" | "drop", states: StateSet): void {
    this.#states =
      kind === "keep" ? this.#sets.intersect(this.#states, states) : this.#sets.subtract(this.#states, states);
    this.changes.push({ kind, states });
  }

  #valuesOf(slot: number): Bounds[] {
    const key = `${this.#states} ${slot}`;
    const values = this.#recentValues.get(key) ?? this.#sets.valuesOf(this.#states, slot);
    if (this.#recentValues.size > 1000) this.#recentValues.clear();
    this.#recentValues.set(key, values);
    return values;
  }
}

/** The states that these changes take into a set. Right for the states that the step was run on, and for no others. */
export function statesBefore(sets: StateSets, changes: readonly SetChange[], after: StateSet): StateSet {
  return changes.reduceRight((states, change) => {
    if ("states" in change)
      return change.kind === "keep" ? sets.intersect(states, change.states) : sets.subtract(states, change.states);
    const { kind, slot, value } = change;
    return kind === "add"
      ? sets.unshift(states, slot, value)
      : sets.forget(sets.intersect(states, sets.interval(slot, value, value)), slot);
  }, after);
}
