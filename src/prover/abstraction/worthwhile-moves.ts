import type { Effect } from "../../core/effects.ts";
import type { Game } from "../../core/game.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import { hintsAt, type Portable } from "../hints.ts";
import type { Problem } from "../problem.ts";
import { hasSlot, type SlotSet } from "../static/liveness.ts";
import type { Visited } from "../stepper.ts";
import { type Precision, slotsOfItem } from "./precision.ts";

export interface WorthwhileMove {
  readonly move: number;
  /** It only picks this item up. */
  readonly unlessOwned?: Portable;
}

/** This is as much of an abstraction as choosing its moves needs. */
interface Search {
  readonly problem: Problem;
  readonly precision: Precision;
  readonly items: readonly Portable[];
  readonly met: Visited;
}

/** Where things can be carried, most moves change nothing that is known here. They are taken to be possible, and left at that. */
export function worthwhileMoves(search: Search, node: number): WorthwhileMove[] {
  const {
    problem: { flow },
    precision,
    items,
    met,
  } = search;
  const kept = precision.tracked | precision.clocks;
  const moves = new Map(
    Array.from({ length: nth(flow.moveCounts, node) }, (_, move) => [move, { move } as WorthwhileMove]),
  );
  if (flow.game.triggers.length > 0 || !hintsAt(flow.game, node).portables) return [...moves.values()];
  const idleness = new Map<number, boolean>();
  for (const { to, move = 0, effects, litteredPlace } of nth(flow.exits, node).filter(({ uses }) => !uses)) {
    const isLitter = litteredPlace !== undefined;
    const changes = effects.filter(({ slot }) => hasSlot(kept, slot));
    const item = items.find(({ heldSlot }) => changes.some(({ slot }) => slot === heldSlot));
    const isOnlyCarried = item && changes.every((effect) => carries(flow.game, item, effect, isLitter));
    if (changes.length > 0 && !isOnlyCarried) continue;
    if (!getOrInsert(idleness, to, () => comesBackUnchanged(search, to, node, kept))) continue;
    if (item && !isLitter) moves.set(move, { move, unlessOwned: item });
    else moves.delete(move);
    met.moves[flow.moveId(node, move)] = 1;
  }
  return [...moves.values()];
}

/** Time may pass after a move, and yet touch nothing that is known here. Its nodes are then taken to be met. */
function comesBackUnchanged({ problem: { flow }, met }: Search, from: number, node: number, kept: SlotSet): boolean {
  const stretch = [...flow.stretchFrom(from)];
  const isIdle = (each: number): boolean =>
    flow.waits[each]
      ? each === node
      : nth(flow.game.nodes, each).place === nth(flow.game.nodes, node).place &&
        nth(flow.exits, each).every(({ effects }) => effects.every(({ slot }) => !hasSlot(kept, slot)));
  if (!flow.comesToWait(from) || !stretch.every(isIdle)) return false;
  for (const each of stretch) {
    met.nodes[each] = 1;
    if (!flow.waits[each]) met.moves[flow.moveId(each, 0)] = 1;
  }
  return true;
}

/** Says whether an effect is part of putting an item down, or else of picking it up. */
function carries({ slots }: Game, item: Portable, { slot, value }: Effect, isLitter: boolean): boolean {
  if ("piles" in item) return isLitter && (slotsOfItem(item).includes(slot) || slots[slot]?.kind === "scratch");
  if (slot === item.heldSlot) return isLitter || value === 1;
  return (
    slot === item.whereSlot || (slots[item.heldSlot]?.rivals?.includes(slot) === true && (isLitter || value === 0))
  );
}
