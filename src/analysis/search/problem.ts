import type { Bounds } from "../../core/bounds.ts";
import type { Budget } from "./budget.ts";
import type { Flow } from "./flow.ts";
import type { SlotSet } from "./liveness.ts";
import type { Coverage, Position, Route } from "./stepper.ts";

/** What a search is given. */
export interface Problem {
  readonly flow: Flow;
  readonly start: Position;
  readonly live: readonly SlotSet[];
  /** Whether a node is an ending that counts as finishing the game. */
  readonly isGoal: (node: number) => boolean;
  readonly budget: Budget;
}

/** Knows ways that play really can go. */
export interface Finder {
  readonly met: Coverage;
  routeToEnding(node: number): Route | undefined;
  /** The last step of each is one that the engine refuses through a fault. */
  routesToFaults(): Iterable<Route>;
}

/** Has followed every way that play can go, and perhaps some that it cannot. What it has not met never happens. */
export interface Survey {
  readonly met: Coverage;
  /** Holds every value that the slot has at any of the nodes. Undefined where the survey kept no account of that. */
  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined;
}

/**
 * Routes whose last step leads to where no goal can be reached, one for each cause. A route
 * with no steps says that this is so from the start. They are worked out one by one, since each can be long.
 */
export interface Losses {
  readonly count: number;
  readonly routes: () => Iterable<Route>;
}

/** Follows every way to play, exactly. */
export interface ExactSearch extends Finder, Survey {
  /** How many states at waiting nodes it has met. */
  readonly states: number;
  /** Each of these two can be paused and called again. */
  explore(): void;
  findLosses(): Losses;
}
