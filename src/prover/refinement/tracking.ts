import { slotsRead } from "../../core/expression.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import { hintsIn } from "../hints.ts";
import type { Problem } from "../problem.ts";
import { type SlotSet, slotSet, withSources } from "../static/liveness.ts";

/** What every question tracks from the start. */
export function firstTracked(problem: Problem): SlotSet {
  const { flow } = problem;
  // Guessing where a call returns to would lead nowhere, and a guess in a loop that is run whole would fork every turn.
  const cutPoints = flow.cutPoints(() => true);
  const readInLoops = flow.exits.flatMap((exits, node) =>
    cutPoints[node] ? [] : exits.flatMap(({ condition, effects }) => [condition, ...effects.map(({ value }) => value)]),
  );
  const inLoops = readInLoops.flatMap((expression) => slotsRead(expression));
  const bookkeeping = flow.game.slots.flatMap(({ kind }, slot) =>
    ["back", "stack", "spent"].includes(kind) ? slot : [],
  );
  // What never changes costs nothing to track.
  const written = new Set(flow.exits.flat().flatMap(({ effects }) => effects.map(({ slot }) => slot)));
  const constants = [...flow.game.slots.keys()].filter((slot) => !written.has(slot));
  const puzzle = hintsIn(flow.game).some(({ hasPuzzles }) => hasPuzzles) ? puzzleSlots(problem) : [];
  return withSources(flow, slotSet([...new Set([...inLoops, ...bookkeeping, ...constants, ...puzzle])]));
}

/** Amounts are no part of a puzzle, and nor is the place in which a moved item lies. */
function isPuzzlePiece({ traits, min, max }: Slot): boolean {
  return traits.placeKind ? !traits.ofItem : !traits.isAmount && max - min <= 2;
}

/**
 * In a world, nearly every question depends on the same chain of puzzles: what guards a way on, and what guards a
 * change to any of that. Treasure, weapons and food are not part of it.
 */
function puzzleSlots({ flow }: Problem): Set<number> {
  const { slots, triggers } = flow.game;
  const piecesIn = (read: readonly number[] = []): number[] => read.filter((slot) => isPuzzlePiece(nth(slots, slot)));
  const tested = triggers.flatMap(({ condition }) => slotsRead(condition));
  const guards = new Map<number, number[]>();
  for (const node of flow.order) {
    for (const { to, condition, effects } of flow.exits[node] ?? []) {
      if (to !== node) slotsRead(condition, tested);
      else for (const { slot } of effects) guards.set(slot, slotsRead(condition, guards.get(slot)));
    }
  }
  return reachableFrom(piecesIn(tested), (slot) => piecesIn(guards.get(slot)));
}
