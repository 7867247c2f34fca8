import { type Expression, rollsDice, slotsRead } from "../../core/expression.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { memoised, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import type { Budget } from "../budget.ts";
import { Worklist } from "../worklist.ts";
import { atomsOf } from "./comparisons.ts";
import type { Flow } from "./flow.ts";

/** A set of slots, one bit each. */
export type SlotSet = bigint;

export type Links = Pick<Flow, "game" | "exits" | "waits" | "order" | "rank" | "triggerTest">;

export const EVERY_SLOT: SlotSet = -1n;

export const slotSet = (slots: readonly number[]): SlotSet =>
  slots.reduce((set, slot) => set | (1n << BigInt(slot)), 0n);
export const hasSlot = (set: SlotSet, slot: number): boolean => ((set >> BigInt(slot)) & 1n) === 1n;

export function slotsIn(set: SlotSet): number[] {
  const digits = set.toString(2);
  const slots: number[] = [];
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) slots.push(digits.length - 1 - at);
  return slots.reverse();
}

/**
 * For each node, the slots whose values there can still affect where play goes. States that differ only in other
 * slots behave alike, so a search treats them as one. A test that reads an untracked slot is taken to read nothing.
 */
export function findLiveSlots(
  flow: Links,
  budget: Budget,
  tracked: SlotSet = EVERY_SLOT,
  always: SlotSet = 0n,
): SlotSet[] {
  const { game, triggerTest, order, rank } = flow;
  const live = new Array<SlotSet>(rank.length).fill(0n);
  const testReads = (condition: Expression | undefined): SlotSet =>
    atomsOf(condition).reduce<SlotSet>((reads, atom) => {
      const own = slotSet(slotsRead(atom));
      return (own & tracked) === own ? reads | own : reads;
    }, 0n);

  const before = ({ condition, effects, uses }: Exit, after: SlotSet): SlotSet => {
    let set = uses ? after | slotSet(uses) : after;
    for (const { slot, op, value } of effects.toReversed()) {
      const matters = hasSlot(set, slot);
      if (matters && op === "set") set ^= slotSet([slot]);
      // What an expression with dice reads decides how many it rolls, and a witness must fix exactly those.
      if (typeof value !== "number" && (matters || rollsDice(value))) set |= slotSet(slotsRead(value)) & tracked;
    }
    return condition === undefined ? set : set | testReads(condition);
  };

  const liveAt = (node: number): SlotSet => {
    if (node === triggerTest) {
      return game.triggers.reduce(
        (set, { condition, spentSlot, next }) => set | testReads(condition) | slotSet([spentSlot]) | nth(live, next),
        0n,
      );
    }
    const triggers = flow.waits[node] ? nth(live, triggerTest) : 0n;
    return nth(flow.exits, node).reduce(
      (set, exit) => union(set, before(exit, union(nth(live, exit.to), triggers))),
      0n,
    );
  };

  const dependents = live.map((): number[] => []);
  const work = new Worklist(live.length, (node) => -nth(rank, node));
  for (const node of order) {
    const targets =
      node === triggerTest ? game.triggers.map(({ next }) => next) : nth(flow.exits, node).map(({ to }) => to);
    for (const target of targets) nth(dependents, target).push(node);
    if (flow.waits[node]) nth(dependents, triggerTest).push(node);
    work.add(node);
  }
  work.drain((node) => {
    budget.spend(1 + (flow.exits[node]?.length ?? 0));
    const set = union(liveAt(node), always);
    if (set === live[node]) return;
    live[node] = set;
    for (const dependent of nth(dependents, node)) work.add(dependent);
  });
  return live;
}

/** Returns one of the two where it can, so that a long chain of nodes shares one set in memory. */
export function union(first: SlotSet, second: SlotSet): SlotSet {
  if (first === 0n || first === second) return second;
  return second === 0n ? first : first | second;
}

const sourcesIn = memoised(({ exits }: Flow) => {
  const sources = new Map<number, number[]>();
  for (const { effects } of exits.flat()) {
    for (const { slot, value } of effects)
      if (typeof value !== "number") sources.set(slot, slotsRead(value, sources.get(slot)));
  }
  return sources;
});

/** The slots given, and all whose values can flow into them. */
export const withSources = (flow: Flow, slots: SlotSet): SlotSet =>
  slotSet([...reachableFrom(slotsIn(slots), (slot) => sourcesIn(flow).get(slot))]);
