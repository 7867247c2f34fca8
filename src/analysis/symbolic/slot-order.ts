import { slotsRead } from "../../core/expression.ts";
import { nth } from "../../core/lists.ts";
import type { Flow } from "../search/flow.ts";

const MOST_CASES = 3;

/**
 * Diagrams stay small when slots that depend on each other are neighbours. So slots come in the order in which the
 * story first touches them, but one that is first changed behind a test follows the slot that was tested.
 */
export function orderSlots(flow: Flow): number[] {
  const { slots, triggers } = flow.game;
  const followers = new Map<number | undefined, number[]>();
  const isPlaced = new Uint8Array(slots.length);
  const place = (slot: number, leader?: number): void => {
    if (isPlaced[slot]) return;
    isPlaced[slot] = 1;
    if (!followers.get(leader)?.push(slot)) followers.set(leader, [slot]);
  };

  for (const slot of selectors(flow)) place(slot);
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
  return game.slots.flatMap(({ kind }, slot) =>
    kind === "back" || nth(constants, slot).size > MOST_CASES ? slot : [],
  );
}
