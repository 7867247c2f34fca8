import { type Bounds, exactly } from "../core/bounds.ts";
import type { Game } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import { clamp, type State } from "../core/state.ts";
import type { Budget } from "./budget.ts";
import { simplified } from "./hints.ts";
import { withCallsApart } from "./static/call-sites.ts";
import { Flow } from "./static/flow.ts";
import { findLiveSlots, type SlotSet, slotSet } from "./static/liveness.ts";
import type { Configuration, Route, Visited } from "./stepper.ts";

export interface Problem {
  readonly flow: Flow;
  /** The flow's game may be a simplified copy of this one. */
  readonly original: Game;
  readonly start: Configuration;
  readonly live: readonly SlotSet[];
  /** Says whether a node is an ending that counts as finishing the game. */
  readonly isGoal: (node: number) => boolean;
  readonly budget: Budget;
}

/** Without reductions, every slot counts as live. It throws Spent if the budget runs out. */
export function problemOf(
  original: Game,
  start: Configuration,
  budget: Budget,
  goal?: string,
  reductions = true,
): Problem {
  const game = reductions ? simplified(original, start.state) : original;
  const whole = new Flow(game, start.node, budget, reductions);
  const apart = reductions ? withCallsApart(whole, budget) : whole.game;
  const flow = apart === whole.game ? whole : new Flow(apart, start.node, budget, reductions);
  const everySlot = (): SlotSet => slotSet(game.slots.flatMap(({ kind }, slot) => (kind === "position" ? [] : slot)));
  const live = reductions ? findLiveSlots(flow, budget) : new Array<SlotSet>(game.nodes.length).fill(everySlot());
  const isGoal = (node: number): boolean =>
    flow.isEnding(node) && (goal === undefined || game.places[nth(game.nodes, node).place]?.id === goal);
  const state = withinRanges(flow.game, start.state);
  return { flow, original, start: { ...start, state }, live, isGoal, budget };
}

/** A search may have cut a counter's range short, where more would make no difference. */
export const withinRanges = ({ slots }: Game, state: State): State =>
  state.map((value, slot) => clamp(value, nth(slots, slot).min, nth(slots, slot).max));

/** It knows ways that play really can go. */
export interface Finder {
  readonly met: Visited;
  routeToEnding(node: number): Route | undefined;
  /** The engine refuses the last move of each through a fault, whatever luck follows that of the route. */
  routesToFaults(): Iterable<Route>;
  /** Each stops within a silent loop that uses chance, where ordinary luck may take too long to get out. */
  routesIntoLoops(): Iterable<Route>;
}

/** It has followed every way that play can go, and perhaps some that it cannot. What it has not met never happens. */
export interface OverApproximation {
  readonly met: Visited;
  /** The bounds hold every value that the slot has at any of the nodes. There are none if it was not tracked. */
  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined;
}

/** The states in which each of these slots keeps to its bounds. */
export type Region = ReadonlyMap<number, Bounds>;

export const regionOf = (state: State, slots: readonly number[]): Map<number, Bounds> =>
  new Map(slots.map((slot) => [slot, exactly(nth(state, slot))]));

export interface Loss {
  /** Its last step leads to where no goal can be reached. With no steps, that is so from the start. */
  readonly route: Route;
  /** It is false only if it is proved that the same move, in the same place, loses the game in all of a region. */
  readonly mayBeSafe?: (region: Region) => boolean;
}

/** There is one loss for each cause. Each is worked out on demand, since a route can be long. */
export type Losses = readonly (() => Loss)[];

export const LOST_FROM_START: Losses = [() => ({ route: [] })];

/** Follows every way to play, exactly. */
export interface ExactSearch extends Finder, OverApproximation {
  /** How many states at waiting nodes it has met. */
  readonly stateCount: number;
  /** Each of these three can be paused and called again. The first two may throw Overrun. */
  explore(): void;
  /** Makes sure that the ways to a goal keep to the engine's limit on loops, and finds the loops with no way out. */
  checkLoops(): void;
  findLosses(): Losses;
}
