import { Run } from "../../core/run.ts";
import type { State } from "../../core/state.ts";
import { MemoryBudget } from "../budget.ts";
import type { Problem } from "../problem.ts";
import { type Decision, FAULT, REFUSED, type Route, Stepper, Visited } from "../stepper.ts";
import { Trail } from "../trail.ts";
import { StateTable } from "./state-table.ts";

/** Real states, each with the one from which it was first reached. The start is state 0. */
export class StateTree {
  readonly table: StateTable;
  readonly run: Run;
  readonly met: Visited;
  readonly cutPoints: Uint8Array;
  /**
   * The states from which a step was left out, since it takes its move past the engine's limit on loops. It does so by
   * the route that the tree keeps, and by another it might not.
   */
  readonly overruns = new Set<number>();
  readonly #stepper: Stepper;
  readonly #trail = new Trail();
  readonly #memory: MemoryBudget;
  #parents: Int32Array = new Int32Array(1);
  /** In a game with a silent loop, this holds for each state the nodes passed since the player's latest move. */
  #passed: Int32Array = new Int32Array(1);
  readonly #firstAt = new Map<number, number>();
  /** A state and a step from it that faults, for each fault. */
  readonly #faults = new Map<number, { id: number; decision: Decision }>();
  /** The state being expanded, its node, and who is told of its steps. */
  #id = 0;
  #from = 0;
  #visit: (next: number, move: number) => void = () => {};

  constructor({ flow, start, live, budget }: Problem, cutPoints: Uint8Array, memory: MemoryBudget) {
    this.table = new StateTable(flow.game, live, budget, memory);
    this.run = new Run(flow.searchedGame, this.#trail, start.state.slice());
    this.met = new Visited(flow);
    this.#stepper = new Stepper(flow, this.run, cutPoints, budget);
    this.cutPoints = cutPoints;
    this.#memory = memory;
    this.met.nodes[start.node] = 1;
    this.#firstAt.set(start.node, this.table.add(start.node, start.state));
  }

  /** Adds a state at a node that waits. It has no route. */
  addStart(node: number, state: State): number {
    const { size } = this.table;
    if (size === this.#parents.length) this.#parents = this.#memory.grow(this.#parents, size + 1);
    if (size >= this.#passed.length) this.#passed = this.#memory.grow(this.#passed, size + 1);
    return this.table.add(node, state);
  }

  /** Calls back with each state that one step leads to, while the run holds it. The callback may not expand another. */
  expand(id: number, visit: (next: number, move: number) => void, isWanted?: (move: number) => boolean): void {
    this.#id = id;
    this.#from = this.table.read(id, this.run.state);
    this.#visit = visit;
    this.#stepper.each(this.#from, this.#trail, this.#arrive, isWanted);
  }

  /** It is made once, since a closure for each state would push the table out of the processor's cache. */
  readonly #arrive = (to: number, move: number): void => {
    if (to === REFUSED) return;
    const { table } = this;
    const stepper = this.#stepper;
    const from = this.#from;
    const { flow } = stepper;
    const passed = flow.hasSilentLoop ? (this.#passed[this.#id] as number) + stepper.passed(from) : 0;
    if (to === FAULT || passed > flow.passLimit) {
      if (to === FAULT) stepper.cover(this.met, from, move);
      else this.overruns.add(this.#id);
      this.met.hasFault = true;
      const key = stepper.faultKey(from);
      if (!this.#faults.has(key)) this.#faults.set(key, { id: this.#id, decision: this.decision(from, move) });
      return;
    }
    const known = table.size;
    if (known === this.#parents.length) this.#parents = this.#memory.grow(this.#parents, known + 1);
    if (flow.hasSilentLoop && known === this.#passed.length) this.#passed = this.#memory.grow(this.#passed, known + 1);
    const next = table.add(to, this.run.state);
    if (next === known) {
      this.#parents[next] = this.#id;
      if (passed > 0 && !flow.waits[to]) this.#passed[next] = passed;
      const isNotable = flow.isEnding(to) || (flow.hasSilentLoop && flow.luckyLoops.has(to));
      if (isNotable && !this.#firstAt.has(to)) this.#firstAt.set(to, next);
    }
    stepper.cover(this.met, from, move);
    this.#visit(next, move);
  };

  /** The step that `expand` is calling back about. */
  decision(node: number, move: number): Decision {
    return { node, move, rolls: [...this.#trail.rolls] };
  }

  /** How many passing nodes that step ran. */
  get stepLength(): number {
    return this.#stepper.passed(this.#from);
  }

  /** Only parents are stored, so each step is found again by trying the parent's. */
  routeTo(id: number): Route {
    const route: Decision[] = [];
    for (let child = id; child !== 0; child = this.#parents[child] as number) {
      const parent = this.#parents[child] as number;
      let found: Decision | undefined;
      this.expand(parent, (next, move) => {
        if (next === child) found ??= this.decision(this.table.nodeOf(parent), move);
      });
      if (!found) throw new Error("A state cannot be reached again from its parent");
      route.push(found);
    }
    return route.reverse();
  }

  routeToEnding(node: number): Route | undefined {
    const id = this.#firstAt.get(node);
    return id === undefined ? undefined : this.routeTo(id);
  }

  /** Call this only when searching is over. */
  *routesToFaults(): Generator<Route> {
    for (const { id, decision } of [...this.#faults.values()]) yield [...this.routeTo(id), decision];
  }

  *routesIntoLoops(): Generator<Route> {
    for (const [node, id] of [...this.#firstAt]) if (this.#stepper.flow.luckyLoops.has(node)) yield this.routeTo(id);
  }
}

/** Searches breadth first for a wanted node, among so many states at most. */
export function routeToNearest(
  problem: Problem,
  isWanted: (node: number) => boolean,
  most = Infinity,
): Route | undefined {
  const tree = new StateTree(problem, problem.flow.cutPoints(), new MemoryBudget());
  for (let id = 0; id < Math.min(tree.table.size, most); id++) {
    if (isWanted(tree.table.nodeOf(id))) return tree.routeTo(id);
    tree.expand(id, () => {});
  }
  return undefined;
}
