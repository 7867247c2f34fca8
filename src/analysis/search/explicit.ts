import type { Bounds } from "../../core/bounds.ts";
import { addTo, nth } from "../../core/lists.ts";
import type { Room } from "./budget.ts";
import { causeKey } from "./causes.ts";
import { hasSlot } from "./liveness.ts";
import type { ExactSearch, Losses, Problem } from "./problem.ts";
import { StateTree } from "./state-tree.ts";
import type { Coverage, Decision, Route } from "./stepper.ts";

/** How many states to try again, to learn which of their moves lose the game. One is enough for a verdict. */
const MOST_STATES_BLAMED = 200_000;

const NO_LOSSES: Losses = { count: 0, routes: () => [] };

/** Breadth first, one state at a time. Its routes are the shortest, and it does not care how odd the rules are. */
export class ExplicitSearch implements ExactSearch {
  states = 0;
  readonly #problem: Problem;
  readonly #tree: StateTree;
  readonly #stations: Uint8Array;
  readonly #room: Room;
  /** The states below this number have been expanded. */
  #expanded = 0;
  #edges: Int32Array = new Int32Array(0);
  #firstEdge: Int32Array = new Int32Array(2);
  #statesByNode: Map<number, number[]> | undefined;

  constructor(problem: Problem, room: Room) {
    this.#problem = problem;
    this.#room = room;
    this.#stations = problem.flow.stations(problem.start.node, ({ kind }) => kind === "branch");
    this.#tree = new StateTree(problem, this.#stations, room);
  }

  get met(): Coverage {
    return this.#tree.met;
  }

  explore(): void {
    const { table } = this.#tree;
    const { waits } = this.#problem.flow;
    let end = 0;
    const addEdge = (next: number): void => {
      if (end === this.#edges.length) this.#edges = this.#growTwice(this.#edges);
      this.#edges[end++] = next;
    };
    for (; this.#expanded < table.size; this.#expanded++) {
      const id = this.#expanded;
      if (id + 1 === this.#firstEdge.length) this.#firstEdge = this.#growTwice(this.#firstEdge);
      end = this.#firstEdge[id] as number;
      this.#tree.expand(id, addEdge);
      this.#firstEdge[id + 1] = end;
      this.states += waits[table.nodeOf(id)] as number;
    }
  }

  routeToEnding(node: number): Route | undefined {
    return this.#tree.routeToEnding(node);
  }

  routesToFaults(): Iterable<Route> {
    return this.#tree.routesToFaults();
  }

  /** Sound before the search is over too: a state that has not been expanded is given the benefit of the doubt. */
  findLosses(): Losses {
    const tree = this.#tree;
    const { flow, isGoal } = this.#problem;
    const isWon = (id: number): boolean => id >= this.#expanded || isGoal(tree.table.nodeOf(id));
    // Without a loop every play stops, and without a dead end it stops at a win.
    if (!flow.mayLoop && !this.#hasDeadEnd(isWon)) return NO_LOSSES;
    const spread = this.#backwardSpreader();
    const canWin = spread(isWon);
    if (!canWin.includes(0)) return NO_LOSSES;
    // A step that never comes to wait again is refused, and so leaves the player where they were.
    const canWait = spread((id) => flow.waits[tree.table.nodeOf(id)] === 1);
    const isLost = (id: number): boolean => canWin[id] === 0 && canWait[id] === 1;
    if (isLost(0)) return { count: 1, routes: () => [[]] };

    const fatal = new Map<string, { id: number; decision: Decision }>();
    for (let id = 0, blamed = 0; id < this.#expanded && blamed < MOST_STATES_BLAMED; id++) {
      if (!canWin[id] || !this.#edges.subarray(this.#firstEdge[id], this.#firstEdge[id + 1]).some(isLost)) continue;
      blamed++;
      const node = tree.table.nodeOf(id);
      tree.expand(id, (next, move) => {
        const key = isLost(next) ? causeKey(flow, node, move) : undefined;
        if (key !== undefined && !fatal.has(key)) fatal.set(key, { id, decision: tree.decision(node, move) });
      });
    }
    return {
      count: fatal.size,
      *routes() {
        for (const { id, decision } of fatal.values()) yield [...tree.routeTo(id), decision];
      },
    };
  }

  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined {
    const { table, run } = this.#tree;
    if (!nodes.every((node) => this.#stations[node] && hasSlot(nth(this.#problem.live, node), slot))) return undefined;
    let [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const node of nodes) {
      for (const id of this.#statesAt(node)) {
        table.read(id, run.state);
        min = Math.min(min, run.get(slot));
        max = Math.max(max, run.get(slot));
      }
    }
    return min <= max ? { min, max } : undefined;
  }

  #statesAt(node: number): readonly number[] {
    const { table } = this.#tree;
    if (!this.#statesByNode) {
      const byNode = new Map<number, number[]>();
      for (let id = 0; id < table.size; id++) addTo(byNode, table.nodeOf(id), id);
      this.#statesByNode = byNode;
    }
    return this.#statesByNode.get(node) ?? [];
  }

  /** Claims as much again, so that there is room to turn the edges round at the end. */
  #growTwice(array: Int32Array): Int32Array {
    const longer = this.#room.grow(array, array.length + 1);
    this.#room.claim(longer.byteLength - array.byteLength);
    return longer;
  }

  /** Whether some state that is not won has no step out of it. */
  #hasDeadEnd(isWon: (id: number) => boolean): boolean {
    const firstEdge = this.#firstEdge;
    for (let id = 0; id < this.#expanded; id++) if (firstEdge[id] === firstEdge[id + 1] && !isWon(id)) return true;
    return false;
  }

  /** Returns a function that marks every state from which one of some others can be reached. */
  #backwardSpreader(): (isSeed: (id: number) => boolean) => Uint8Array {
    const { size } = this.#tree.table;
    const [edges, firstEdge] = [this.#edges.subarray(0, this.#firstEdge[this.#expanded]), this.#firstEdge];
    const firstSource = new Int32Array(size + 1);
    for (let edge = 0; edge < edges.length; edge++) (firstSource[edges[edge] as number] as number)++;
    for (let id = 0; id < size; id++) (firstSource[id + 1] as number) += firstSource[id] as number;
    const sources = new Int32Array(edges.length);
    for (let id = 0; id < this.#expanded; id++) {
      for (let edge = firstEdge[id] as number; edge < (firstEdge[id + 1] as number); edge++) {
        sources[--(firstSource[edges[edge] as number] as number)] = id;
      }
    }

    const pending = new Int32Array(size);
    return (isSeed) => {
      const marked = new Uint8Array(size);
      let count = 0;
      const mark = (id: number): void => {
        if (!marked[id]) pending[count++] = id;
        marked[id] = 1;
      };
      for (let id = 0; id < size; id++) if (isSeed(id)) mark(id);
      while (count > 0) {
        const id = pending[--count] as number;
        for (let at = firstSource[id] as number; at < (firstSource[id + 1] as number); at++)
          mark(sources[at] as number);
      }
      return marked;
    };
  }
}
