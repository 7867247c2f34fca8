import type { Bounds } from "../../core/bounds.ts";
import { nth } from "../../core/lists.ts";
import type { Room } from "../search/budget.ts";
import type { ExactSearch, Losses, Problem } from "../search/problem.ts";
import type { Coverage, Route } from "../search/stepper.ts";
import { Basin } from "./basin.ts";
import { ANYTHING, NOTHING, type StateSet } from "./diagram-store.ts";
import { type Path, Reach } from "./reach.ts";

export const everyStateWhere =
  (test: (node: number) => boolean): ((node: number) => StateSet) =>
  (node) =>
    test(node) ? ANYTHING : NOTHING;

/** Searches whole sets of states at once, so choices that do not depend on each other do not multiply. */
export class SymbolicSearch implements ExactSearch {
  readonly #reach: Reach;
  #canWin: Basin | undefined;
  #canWait: Basin | undefined;

  constructor(problem: Problem, room: Room) {
    this.#reach = new Reach(problem, room);
  }

  get met(): Coverage {
    return this.#reach.met;
  }

  get states(): number {
    const { sets, states, problem } = this.#reach;
    return Math.min(sets.count(states.filter((_, node) => problem.flow.waits[node])), Number.MAX_VALUE);
  }

  explore(): void {
    this.#reach.explore();
  }

  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined {
    return this.#reach.boundsAt(nodes, slot);
  }

  routeToEnding(node: number): Route | undefined {
    return this.#reach.states[node] ? this.#reach.routeTo(node, ANYTHING) : undefined;
  }

  *routesToFaults(): Generator<Route> {
    for (const path of this.#reach.faults.values()) yield this.#routeThrough(path, this.#reach.takers(path));
  }

  findLosses(): Losses {
    const reach = this.#reach;
    const { flow, start, isGoal } = reach.problem;
    this.#canWin ??= new Basin(reach, everyStateWhere(isGoal));
    const canWin = this.#canWin.fill();
    if (canWin.holdsAll) return { count: 0, routes: () => [] };
    this.#canWait ??= new Basin(
      reach,
      everyStateWhere((node) => flow.waits[node] === 1),
    );
    const canWait = this.#canWait.fill();
    const lostAt = (node: number): StateSet => reach.sets.subtract(nth(canWait.states, node), nth(canWin.states, node));
    const first = reach.sets.only(
      start.state,
      flow.game.slots.map((_, slot) => slot),
    );
    if (reach.sets.intersect(lostAt(start.node), first) !== NOTHING) return { count: 1, routes: () => [[]] };

    const fatal = new Map<number, { path: Path; states: StateSet }>();
    for (const node of flow.order) {
      for (const path of canWin.states[node] ? reach.pathsFrom(node) : []) {
        const key = flow.moveId(node, path.move);
        if (path.to < 0 || fatal.has(key)) continue;
        const states = reach.sets.intersect(nth(canWin.states, node), reach.takers(path, lostAt(path.to)));
        if (states !== NOTHING) fatal.set(key, { path, states });
      }
    }
    const routeThrough = this.#routeThrough.bind(this);
    return {
      count: fatal.size,
      *routes() {
        for (const { path, states } of fatal.values()) yield routeThrough(path, states);
      },
    };
  }

  #routeThrough(path: Path, states: StateSet): Route {
    return [...this.#reach.routeTo(path.node, states), path];
  }
}
