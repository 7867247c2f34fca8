import { assign } from "../core/effects.ts";
import type { Game } from "../core/game.ts";
import type { BranchNode, StoryNode } from "../core/nodes.ts";
import { NONE } from "../core/state.ts";
import { isEnding } from "../engine/step.ts";
import { hintsIn } from "./hints.ts";

/** This outcome of a fork at an ending starts a new game. The other stays at the ending. */
export const RESTART = 1;

declare module "../core/nodes.ts" {
  interface BranchNode {
    /** It stands in place of an ending, in the prover's copy of a game whose values outlast a play. */
    readonly isEndOfPlay?: boolean;
  }
}

export const carriedSlotsOf = (game: Game): number[] =>
  hintsIn(game).flatMap((hints) => hints.carriedSlots?.(game) ?? []);

export const isEndOfPlay = (node: StoryNode | undefined): boolean =>
  node?.kind === "branch" && node.isEndOfPlay === true;

/**
 * Gives a game in which each ending can lead on to a new play, with only the carried slots kept. The fork is luck and
 * not a choice, since a move would test the triggers, which a real restart does not.
 */
export function withLaterPlays(game: Game): Game {
  const carried = new Set(carriedSlotsOf(game));
  if (carried.size === 0) return game;
  const effects = game.slots.flatMap(({ kind, initial }, slot) =>
    kind === "position" || carried.has(slot) ? [] : assign(slot, initial),
  );
  const added: StoryNode[] = [{ kind: "effects", place: NONE, effects, next: game.start }];
  const nodes = game.nodes.map((node): StoryNode => {
    if (!isEnding(game, node)) return node;
    const ending = game.nodes.length + added.push(node) - 1;
    const arms: BranchNode["arms"] = [ending, game.nodes.length].map((next) => ({ chance: 1, next }));
    return { kind: "branch", place: node.place, arms, weighted: true, isEndOfPlay: true, next: ending };
  });
  return { ...game, nodes: [...nodes, ...added] };
}
