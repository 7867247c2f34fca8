import { slotsRead } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { getOrInsert, memoised, nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import { hintsAt, hintsIn, type Portable } from "../hints.ts";
import type { Flow } from "../static/flow.ts";
import { slotsOfReturns } from "../static/guards.ts";
import { hasSlot, type SlotSet, slotSet, withSources } from "../static/liveness.ts";
/** It says what an abstraction knows of a state. Every test on anything else is guessed. */
export interface Precision {
  readonly tracked: SlotSet;
  /** Of each of these it knows only whether it has moved up or down since it was last tested. */
  readonly clocks: SlotSet;
  /** It knows where these tracked items lie. Of any other that has been picked up, it knows only that it is owned. */
  readonly located: SlotSet;
}

export const keyOf = ({ tracked, clocks, located }: Precision): string =>
  [tracked, clocks, located].map((set) => set.toString(32)).join();

export const portablesIn = memoised((game: Game): Portable[] =>
  hintsIn(game).flatMap(({ portables }) => portables?.(game) ?? []),
);

export const slotsOfItem = memoised((item: Portable): number[] =>
  "piles" in item ? [item.heldSlot, ...item.piles.values()] : [item.heldSlot, item.lyingSlot, item.whereSlot],
);

/** Gives the items of which an abstraction knows only that they are owned, once they have been picked up. */
export const ownableIn = ({ game }: Flow, { tracked, located }: Precision): Portable[] =>
  portablesIn(game).filter(({ heldSlot }) => hasSlot(tracked, heldSlot) && !hasSlot(located, heldSlot));

/** Every question starts from this. Guessing where a call returns to would lead nowhere. */
export function firstPrecision(flow: Flow): Precision {
  const { game } = flow;
  const written = new Set(flow.exits.flat().flatMap(({ effects }) => effects.map(({ slot }) => slot)));
  // What never changes costs nothing to track.
  const constants = [...game.slots.keys()].filter((slot) => !written.has(slot));
  const bookkeeping = [...slotsOfReturns(flow), ...game.triggers.map(({ spentSlot }) => spentSlot)];
  const puzzle = hintsIn(game).some(({ hasPuzzles }) => hasPuzzles) ? puzzleSlots(flow) : [];
  return tracking(flow, { tracked: 0n, clocks: 0n, located: 0n }, [...constants, ...bookkeeping, ...puzzle]);
}

/** Tracks these slots too. For an item that is tracked already, that means knowing where it lies. */
export function tracking(flow: Flow, before: Precision, slots: readonly number[]): Precision {
  const hasAny = (set: SlotSet, item: Portable): boolean => slotsOfItem(item).some((slot) => hasSlot(set, slot));
  const asked = slotSet(slots);
  let tracked = before.tracked | asked;
  for (let earlier = -1n; tracked !== earlier; ) {
    earlier = tracked;
    const items = portablesIn(flow.game).filter((item) => hasAny(earlier, item));
    tracked = withSources(
      flow,
      tracked |
        slotSet(items.flatMap((item) => [...slotsOfItem(item), ...(flow.game.slots[item.heldSlot]?.rivals ?? [])])),
    );
  }
  // Knowing where an item lies multiplies the states by the places, so it is the last thing to try, one at a time.
  const item = tracked === before.tracked ? ownableIn(flow, before).find((each) => hasAny(asked, each)) : undefined;
  return { tracked, clocks: before.clocks & ~tracked, located: before.located | slotSet(item ? [item.heldSlot] : []) };
}

/** Amounts are no part of a puzzle. */
const isPuzzlePiece = ({ traits, min, max }: Slot): boolean =>
  traits.placeKind !== undefined || (!traits.isAmount && max - min <= 2);

/**
 * In a world, nearly every question depends on the same chain of puzzles: what guards a way on, and what guards a
 * change to any of that. Treasure, weapons and food are not part of it.
 */
function puzzleSlots(flow: Flow): Set<number> {
  const { slots, triggers } = flow.game;
  const piecesIn = (read: Iterable<number> = []): number[] =>
    [...read].filter((slot) => isPuzzlePiece(nth(slots, slot)));
  const tested = new Set(triggers.flatMap(({ condition }) => slotsRead(condition)));
  const guards = new Map<number, Set<number>>();
  for (const node of flow.order) {
    for (const { to, condition, effects } of flow.waits[node] && hintsAt(flow.game, node).hasPuzzles
      ? nth(flow.exits, node)
      : []) {
      // Time may pass on the way back.
      const stays =
        nth(flow.game.nodes, to).place === nth(flow.game.nodes, node).place && flow.stretchFrom(to).has(node);
      const sets = stays ? effects.map(({ slot }) => getOrInsert(guards, slot, () => new Set<number>())) : [tested];
      for (const read of slotsRead(condition)) for (const set of sets) set.add(read);
    }
  }
  return reachableFrom(piecesIn(tested), (slot) => piecesIn(guards.get(slot)));
}
