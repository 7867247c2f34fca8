import type { Bounds } from "../../core/bounds.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { groupBy, nth } from "../../core/lists.ts";
import { type MemoryBudget, Overrun } from "../budget.ts";
import { causeKey, movesLike } from "../causes.ts";
import { type ExactSearch, LOST_FROM_START, type Loss, type Losses, type Problem } from "../problem.ts";
import { hasSlot, slotsIn } from "../static/liveness.ts";
import { type Decision, type Route, Visited } from "../stepper.ts";
import { Edges } from "./edges.ts";
import { StateTree } from "./state-tree.ts";

/** How many states to try again, to learn which of their moves lose the game. One is enough for a verdict. */
const MOST_STATES_BLAMED = 200_000;
/** How many states to compare with one in which a move is fatal, to learn what makes it so. */
const MOST_STATES_COMPARED = 50_000;
/** Ordinary luck is tried from this many of a loop's states. */
const TRIALS_A_LOOP = 8;

/** Searches breadth first, one state at a time. Its routes are the shortest, however odd the rules are. */
export class ExplicitSearch extends StateTree implements ExactSearch {
  stateCount = 0;
  readonly #problem: Problem;
  readonly #edges: Edges;
  /** States within a move from which no luck leads to where play waits again. */
  #endless: number[] = [];
  #statesByNode: Map<number, number[]> | undefined;

  constructor(problem: Problem, memory: MemoryBudget) {
    // A move that meets no chance is then run whole, and is refused exactly when the engine would refuse it.
    const counted = problem.flow.besideSilentLoops();
    const cutPoints = problem.flow.cutPoints(({ kind }, node) => kind === "branch" && !counted.has(node));
    super(problem, cutPoints, memory);
    this.#problem = problem;
    this.#edges = new Edges(memory);
  }

  explore(): void {
    const edges = this.#edges;
    const { waits, hasSilentLoop } = this.#problem.flow;
    const addEdge = (next: number): void =>
      hasSilentLoop ? edges.addWithLength(next, this.stepLength) : edges.add(next);
    for (let id = edges.expanded; id < this.table.size; id++) {
      edges.open();
      this.expand(id, addEdge);
      edges.close();
      this.stateCount += waits[this.table.nodeOf(id)] as number;
    }
    if (this.overruns.size > 0) throw new Overrun();
  }

  /** Gives what has been met, and all that links lead to from the states that are still to be expanded. */
  outlook(): Visited | undefined {
    const { flow } = this.#problem;
    if (this.overruns.size > 0) return undefined;
    const starts = new Set(flow.game.triggers.map(({ next }) => next));
    for (let id = this.#edges.expanded; id < this.table.size; id++) starts.add(this.table.nodeOf(id));
    const outlook = new Visited(flow);
    outlook.nodes.set(this.met.nodes);
    outlook.moves.set(this.met.moves);
    for (const node of reachableFrom(starts, (each) => flow.targets(each))) {
      outlook.nodes[node] = 1;
      outlook.moves.fill(1, flow.moveId(node, 0), flow.moveId(node + 1, 0));
    }
    return outlook;
  }

  checkLoops(): void {
    const { flow, isGoal } = this.#problem;
    const { table } = this;
    if (!flow.hasSilentLoop) return;
    const waits = (id: number): boolean => flow.waits[table.nodeOf(id)] === 1;
    const spread = this.#edges.backwardSpreader(table.size);
    const canWait = spread(waits);
    this.#endless = [...flow.luckyLoops].flatMap((node) => this.#statesAt(node).find((id) => !canWait[id]) ?? []);
    this.met.hasFault ||= this.#endless.length > 0;

    // For each state, the nodes that its way to a goal passes before it next waits.
    const ahead = new Int32Array(table.size);
    spread(
      (id) => isGoal(table.nodeOf(id)),
      (source, target, isFirst) => {
        const passed = this.#edges.lengthOf(source, target) + (ahead[target] as number);
        if (passed > flow.passLimit) throw new Overrun();
        if (isFirst && !waits(source)) ahead[source] = passed;
      },
    );
  }

  override *routesToFaults(): Generator<Route> {
    yield* super.routesToFaults();
    for (const id of this.#endless) yield this.routeTo(id);
  }

  override *routesIntoLoops(): Generator<Route> {
    for (const node of this.#problem.flow.luckyLoops) {
      const states = this.#statesAt(node);
      const stride = Math.ceil(states.length / TRIALS_A_LOOP);
      for (let index = 0; index < states.length; index += stride) yield this.routeTo(nth(states, index));
    }
  }

  /** It is sound before the search is over too: a state that lacks some steps has the benefit of the doubt. */
  findLosses(): Losses {
    const edges = this.#edges;
    const { flow, isGoal } = this.#problem;
    const { expanded } = edges;
    const isWon = (id: number): boolean =>
      id >= expanded || isGoal(this.table.nodeOf(id)) || (flow.hasSilentLoop && this.overruns.has(id));
    // Without a loop every play stops, and without a dead end it stops at a win.
    if (!flow.mayLoop && !this.#hasDeadEnd(isWon)) return [];
    const spread = edges.backwardSpreader(this.table.size);
    const canWin = spread(isWon);
    if (!canWin.includes(0)) return [];
    // A step that never comes to wait again is refused, and so leaves the player where they were.
    const canWait = spread((id) => flow.waits[this.table.nodeOf(id)] === 1);
    const isLost = (id: number): boolean => canWin[id] === 0 && canWait[id] === 1;
    if (isLost(0)) return LOST_FROM_START;

    const fatal = new Map<string, { id: number; decision: Decision }>();
    for (let id = 0, blamed = 0; id < expanded && blamed < MOST_STATES_BLAMED; id++) {
      if (!canWin[id] || !edges.targetsOf(id).some(isLost)) continue;
      blamed++;
      const node = this.table.nodeOf(id);
      this.expand(id, (next, move) => {
        const key = isLost(next) ? causeKey(flow, node, move) : undefined;
        if (key !== undefined && !fatal.has(key)) fatal.set(key, { id, decision: this.decision(node, move) });
      });
    }
    const isWhole = expanded === this.table.size && this.overruns.size === 0;
    return Array.from(fatal.values(), ({ id, decision }) => () => ({
      route: [...this.routeTo(id), decision],
      mayBeSafe: isWhole && flow.waits[decision.node] ? this.#safetyOf(decision, canWin) : undefined,
    }));
  }

  /** Gathers the live values of each state in which a move leaves the game winnable. */
  #safetyOf(decision: Decision, canWin: Uint8Array): Loss["mayBeSafe"] {
    const { flow, live } = this.#problem;
    const survivors: { columns: Map<number, number>; rows: number[][] }[] = [];
    for (const { node, move } of movesLike(flow, decision)) {
      const states = this.#statesAt(node).filter((id) => canWin[id]);
      if (states.length > MOST_STATES_COMPARED) return undefined;
      const slots = slotsIn(nth(live, node));
      const rows: number[][] = [];
      const isMove = (each: number): boolean => each === move;
      for (const id of states) {
        const targets: number[] = [];
        this.expand(id, (next) => targets.push(next), isMove);
        if (targets.some((next) => canWin[next])) rows.push(slots.map((slot) => this.run.get(slot)));
      }
      survivors.push({ columns: new Map(slots.map((slot, column) => [slot, column])), rows });
    }
    return (region) =>
      survivors.some(({ columns, rows }) => {
        const tests = [...region].flatMap(([slot, bounds]) => {
          const column = columns.get(slot);
          return column === undefined ? [] : { column, ...bounds };
        });
        return rows.some((row) =>
          tests.every(({ column, min, max }) => nth(row, column) >= min && nth(row, column) <= max),
        );
      });
  }

  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined {
    const { table, run } = this;
    if (!nodes.every((node) => this.cutPoints[node] && hasSlot(nth(this.#problem.live, node), slot))) return undefined;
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
    const { table } = this;
    this.#statesByNode ??= groupBy(new Array(table.size).keys(), (id) => table.nodeOf(id));
    return this.#statesByNode.get(node) ?? [];
  }

  #hasDeadEnd(isWon: (id: number) => boolean): boolean {
    for (let id = 0; id < this.#edges.expanded; id++) if (this.#edges.isDeadEnd(id) && !isWon(id)) return true;
    return false;
  }
}
