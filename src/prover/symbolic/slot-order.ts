import { slotsRead } from "../../core/expression.ts";
import { addTo, groupBy, nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import { hintsIn } from "../hints.ts";
import type { Flow } from "../static/flow.ts";

const MOST_CASES = 3;

/**
 * Diagrams stay small when slots that depend on each other are neighbours. So slots come in the order in which the
 * story first touches them, but one that is first changed behind a test follows the slot that was tested.
 */
export function orderSlots(flow: Flow): number[] {
  const { slots, triggers } = flow.game;
  const followers = new Map<number | undefined, number[]>();
  const isPlaced = new Uint8Array(slots.length);
  const families = groupBy(slots.keys(), (slot) => familyOf(nth(slots, slot)));
  families.delete(undefined);
  const place = (slot: number, leader?: number): void => {
    if (isPlaced[slot]) return;
    isPlaced[slot] = 1;
    addTo(followers, leader, slot);
    const family = families.get(familyOf(nth(slots, slot))) ?? [];
    families.delete(familyOf(nth(slots, slot)));
    for (const kin of family) place(kin, slot);
  };

  for (const slot of [
    ...selectors(flow),
    ...slots.flatMap(({ kind }, index) => (kind === "scratch" ? index : [])),
    ...hintsIn(flow.game).flatMap((hints) => hints.busySlots?.(flow.game) ?? []),
  ])
    place(slot);
  for (const { condition, spentSlot } of triggers)
    for (const slot of slotsRead(condition, []).concat(spentSlot)) place(slot);
  const testedBefore = new Map<number, number | undefined>();
  for (const node of flow.order) {
    const exits = flow.exits[node] ?? [];
    for (const { to, condition, effects } of exits) {
      const tested = slotsRead(condition);
      for (const slot of tested) place(slot);
      const leader = exits.length > 1 ? tested.at(-1) : testedBefore.get(node);
      for (const { slot, value } of effects) {
        const sources = slotsRead(value);
        for (const source of sources) place(source);
        place(slot, sources.findLast((source) => source !== slot) ?? leader);
      }
      // Where ways meet again, the test that parted them no longer says anything.
      testedBefore.set(to, testedBefore.has(to) || nth(flow.rank, to) <= nth(flow.rank, node) ? undefined : leader);
    }
  }
  for (const slot of slots.keys()) place(slot);

  const order: number[] = [];
  const pending = followers.get(undefined)?.toReversed() ?? [];
  for (let slot = pending.pop(); slot !== undefined; slot = pending.pop()) {
    order.push(slot);
    for (const follower of followers.get(slot)?.toReversed() ?? []) pending.push(follower);
  }
  return order;
}

/** Slots that say which of many cases holds, as a call's way back does. Below the slots that they select, they cost dear. */
function selectors({ exits, game }: Flow): number[] {
  const constants = game.slots.map(() => new Set<number>());
  for (const { effects } of exits.flat()) {
    for (const { slot, op, value } of effects)
      if (op === "set" && typeof value === "number") nth(constants, slot).add(value);
  }
  const selects = (slot: Slot, index: number): boolean =>
    slot.kind === "back" ||
    slot.kind === "stack" ||
    (familyOf(slot) === undefined && nth(constants, index).size > MOST_CASES);
  return game.slots.flatMap((slot, index) => (selects(slot, index) ? index : []));
}

/** The slots that say where one item is belong together. */
const familyOf = ({ traits, id }: Slot): string | undefined => (traits.ofItem ? id : undefined);
