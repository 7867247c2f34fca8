import type { Expression } from "../core/expression.ts";
import type { Game } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { StoryNode, WaitingNode } from "../core/nodes.ts";
import type { SaveData } from "../core/save-data.ts";
import type { State } from "../core/state.ts";
import { modeOf } from "../engine/modes.ts";
import type { Proof } from "./proof.ts";
import type { SolvedNodes, Solver } from "./solver.ts";
import { sliced } from "./static/slicing.ts";

/** A search scores play in achievements, and all of a player's health is worth this many. */
export const WORTH_OF_HEALTH = 3;

/** The player can put such an item down in any of its mode's places. */
export type Portable = SingleItem | Stock;

/** A counted item has a pile in each place. No test but its own moves' looks at those, and no action empties one. */
export interface Stock {
  readonly heldSlot: number;
  /** These are the slots, by place. */
  readonly piles: ReadonlyMap<number, number>;
}

export interface SingleItem {
  readonly heldSlot: number;
  /** While this slot has the value `putDown`, the item lies in the place that `whereSlot` holds. */
  readonly lyingSlot: number;
  readonly putDown: number;
  readonly whereSlot: number;
}

/** A mode tells the prover how to search its games well. Verdicts rest only on the last nine of these. */
export interface ProverHints {
  /** Its games have too many states to list, so a best-first search goes ahead of the others. */
  readonly isWide?: boolean;
  /** Nearly every question about its games depends on one chain of puzzles, which is then tracked from the start. */
  readonly hasPuzzles?: boolean;
  /** Its moves are rounds of luck, so a loss is blamed on the place, and not on one of them. */
  readonly isLuck?: boolean;
  /** Changes what the best-first search takes one more in a slot to be worth. */
  weigh?(game: Game, worth: Map<number, number>): void;
  /** Each step up in one of these slots is an achievement. */
  clockSlots?(game: Game): readonly number[];
  /** These change with every turn, so a search that plays does not take a change in them for progress. */
  timerSlots?(game: Game): number[];
  /** The player can turn these on and off at will, so a search that plays tries them one at a time first. */
  toggleSlots?(game: Game): number[];
  /** These slots change many times over, which costs least at the top of a diagram. */
  busySlots?(game: Game): readonly number[];
  /**
   * With this, the mode's nodes are hubs: detours that come back to one are no way out of it. It gives advice
   * on a hub for which the author has written no way out at all.
   */
  adviceOnHub?(node: WaitingNode): string | undefined;
  /** A move that is litter puts one of these down, and it can then be picked up where it lies. */
  portables?(game: Game): readonly Portable[];
  /** Gives a game that goes the same ways from a state with less to search, in which every node keeps its index. */
  simplified?(game: Game, from: State): Game;
  /** Play may run through such a node without waiting, so a witness has as many empty lines as play asks for. */
  isReadThrough?(node: StoryNode): boolean;
  /** A search follows just one of the many things that such a value can be. */
  readonly unknowable?: { readonly cause: "host" | "answer"; is(value: Expression): boolean };
  /** A new game takes these slots over from the ending before it. */
  carriedSlots?(game: Game): readonly number[];
  /** Gives the words that its parser knows. While they stay the same, a typed line means what it did. */
  vocabularyOf?(game: Game): unknown;
  readonly solver?: Solver;
  /** It gives the proof of a game that is this mode alone. */
  readonly alone?: {
    endings(game: Game): string[];
    prove(game: Game, solved: SolvedNodes, goal?: string, from?: SaveData): Proof;
  };
}

declare module "../core/mode.ts" {
  interface Mode {
    readonly prover?: ProverHints;
  }
}

export const hintsIn = ({ modes }: Game): ProverHints[] => modes.flatMap(({ prover }) => prover ?? []);

/** Gives the copy of a game that the searches use. */
export function simplified(game: Game, from: State): Game {
  const simpler = hintsIn(game).reduce((each, hints) => hints.simplified?.(each, from) ?? each, game);
  return simpler === game ? game : sliced(simpler, []);
}

export const hintsAt = (game: Game, node: number): ProverHints => modeOf(game, nth(game.nodes, node)).prover ?? {};

export const timersIn = (game: Game): Set<number> =>
  new Set(hintsIn(game).flatMap((hints) => hints.timerSlots?.(game) ?? []));
