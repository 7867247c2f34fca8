import type { Bounds } from "../../core/bounds.ts";
import type { Room } from "../search/budget.ts";
import type { ExactSearch, Losses, Problem } from "../search/problem.ts";
import type { Coverage, Route } from "../search/stepper.ts";
import { ANYTHING, type StateSet } from "./diagram-store.ts";
import { LostStates } from "./losses.ts";
import { type Path, Reach } from "./reach.ts";

/** Searches whole sets of states at once, so choices that do not depend on each other do not multiply. */
export class SymbolicSearch implements ExactSearch {
  readonly #reach: Reach;
  #lost: LostStates | undefined;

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
    this.#lost ??= new LostStates(this.#reach);
    if (this.#lost.fill().includesStart) return { count: 1, routes: () => [[]] };
    const fatal = this.#lost.fatalSteps();
    const routeThrough = this.#routeThrough.bind(this);
    return {
      count: fatal.size,
      *routes() {
        for (const [first] of fatal.values()) if (first) yield routeThrough(first.path, first.states);
      },
    };
  }

  #routeThrough(path: Path, states: StateSet): Route {
    return [...this.#reach.routeTo(path.node, states), path];
  }
}
