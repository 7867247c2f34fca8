import type { Bounds } from "../../core/bounds.ts";
import { addTo, nth } from "../../core/lists.ts";
import { type MemoryBudget, Overrun } from "../budget.ts";
import { type OverApproximation, type Problem, regionOf } from "../problem.ts";
import { hasSlot, slotsIn } from "../static/liveness.ts";
import { type Decision, FAULT, REFUSED, type Route, Stepper, Visited } from "../stepper.ts";
import { Trail } from "../trail.ts";
import { Worklist } from "../worklist.ts";
import { ANYTHING, NOTHING, type StateSet } from "./diagram-store.ts";
import { type SetChange, SetRun, statesBefore } from "./set-run.ts";
import { StateSets } from "./sets.ts";
import { orderSlots } from "./slot-order.ts";

/** One way through one step, for some of the states that it was run on. */
export interface Path extends Decision {
  /** It is a cut point, or FAULT. */
  readonly to: number;
  readonly source: StateSet;
  readonly result: StateSet;
  readonly changes: readonly SetChange[];
  /** How many passing nodes it runs. */
  readonly length: number;
  /** The nodes entered on the way, where there are any. */
  readonly through?: readonly number[];
}

interface Arrival {
  /** All the states that the node had after this arrival. */
  readonly all: StateSet;
  /** The start has none. */
  readonly path?: Path;
}

/** Rough sizes on the heap, which typed arrays do not show. */
const PATH_BYTES = 300;
const CHANGE_BYTES = 50;
const NODE_BYTES = 60;
const sizeOf = (changes: readonly SetChange[]): number => PATH_BYTES + changes.length * CHANGE_BYTES;
/** A path costs about as much time as this many plain steps. */
const PATH_WORK = 8;

/** The states that play can be in at each node, as sets. */
export class ForwardReach implements OverApproximation {
  readonly problem: Problem;
  readonly sets: StateSets;
  readonly cutPoints: Uint8Array;
  readonly met: Visited;
  readonly states: Int32Array;
  /** No state was brought to a cut point within a move by passing more nodes than this since the move began. */
  readonly passed: Int32Array;
  /** A path that faults, for each fault. */
  readonly faults = new Map<number, Path>();
  readonly #run: SetRun;
  readonly #trail = new Trail();
  readonly #stepper: Stepper;
  readonly #memory: MemoryBudget;
  readonly #expanded: Int32Array;
  readonly #arrivals = new Map<number, Arrival[]>();
  readonly #latestPaths = new Map<number, { source: StateSet; paths: Path[]; bytes: number }>();
  readonly #work: Worklist;

  constructor(problem: Problem, memory: MemoryBudget) {
    const { flow, budget } = problem;
    const { nodes, slots } = flow.game;
    memory.claim(nodes.length * NODE_BYTES);
    this.problem = problem;
    this.#memory = memory;
    this.sets = new StateSets(slots, orderSlots(flow), budget, memory);
    this.cutPoints = flow.cutPoints(() => true);
    this.met = new Visited(flow);
    this.#run = new SetRun(flow.searchedGame, this.sets, this.#trail);
    this.#stepper = new Stepper(flow, this.#run, this.cutPoints, budget);
    this.states = new Int32Array(nodes.length);
    this.passed = new Int32Array(nodes.length);
    this.#expanded = new Int32Array(nodes.length);
    this.#work = new Worklist(nodes.length, (node) => nth(flow.rank, node));
  }

  /** Always takes the earliest node in the story, so that a loop is done with before what follows it is begun. */
  explore(): void {
    const { sets, states } = this;
    const { start, live } = this.problem;
    sets.store.abandon();
    if (states[start.node] === NOTHING)
      this.#arrive(start.node, sets.box(regionOf(start.state, slotsIn(nth(live, start.node)))));
    this.#work.drain((node) => {
      const all = nth(states, node);
      for (const path of this.#pathsOver(node, sets.subtract(all, nth(this.#expanded, node)))) {
        if (path.to >= 0) this.#arrive(path.to, path.result, path);
      }
      this.#expanded[node] = all;
    });
  }

  /** Every way on from the node's states. For when exploring is over. */
  pathsFrom(node: number): readonly Path[] {
    return this.#pathsOver(node, nth(this.states, node));
  }

  /** The states that a path takes into a set, or all that take it. */
  takers(path: Path, into: StateSet = ANYTHING): StateSet {
    return this.sets.intersect(path.source, statesBefore(this.sets, path.changes, into));
  }

  /** Steps back, always by the earliest arrival, which leads to an earlier one still. */
  routeTo(last: number, wanted: StateSet): Route {
    const route: Decision[] = [];
    for (let node = last, states = wanted; ; ) {
      const arrival = firstWhere(
        this.#arrivals.get(node) ?? [],
        ({ all }) => this.sets.intersect(all, states) !== NOTHING,
      );
      if (!arrival) throw new Error("There is no route to states that were never reached");
      const { path } = arrival;
      if (!path) return route.reverse();
      route.push(path);
      [node, states] = [path.node, this.takers(path, states)];
    }
  }

  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined {
    if (!nodes.every((node) => this.cutPoints[node] && hasSlot(nth(this.problem.live, node), slot))) return undefined;
    const distinct = new Set(nodes.map((node) => nth(this.states, node)));
    const values = [...distinct].flatMap((states) => this.sets.valuesOf(states, slot));
    if (values.length === 0) return undefined;
    return values.reduce((a, b) => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) }));
  }

  #arrive(node: number, states: StateSet, path?: Path): void {
    if (path && !this.problem.flow.waits[node])
      this.passed[node] = Math.max(nth(this.passed, node), nth(this.passed, path.node) + path.length);
    const all = this.sets.union(nth(this.states, node), states);
    if (all === this.states[node]) return;
    this.#memory.claim(sizeOf(path?.changes ?? []));
    this.states[node] = all;
    this.met.nodes[node] = 1;
    addTo(this.#arrivals, node, { all, path });
    this.#work.add(node);
  }

  #pathsOver(node: number, source: StateSet): Path[] {
    const latest = this.#latestPaths.get(node);
    if (latest?.source === source) return latest.paths;
    const { live, budget } = this.problem;
    const [run, stepper] = [this.#run, this.#stepper];
    const paths: Path[] = [];
    let bytes = 0;
    run.begin(source, nth(live, node));
    stepper.each(node, this.#trail, (to, move) => {
      budget.spend(PATH_WORK);
      const result = to >= 0 ? run.end(nth(live, to)) : NOTHING;
      const { changes } = run;
      if (to !== REFUSED) {
        bytes += sizeOf(changes);
        this.#memory.expect(bytes);
        const through = stepper.entered.length > (to >= 0 ? 1 : 0) ? [...new Set(stepper.entered)] : undefined;
        const [rolls, length] = [[...this.#trail.rolls], stepper.passed(node)];
        const path = { node, move, rolls, to, source, result, changes, length, through };
        paths.push(path);
        if (to === FAULT && !this.faults.has(stepper.faultKey(node))) this.faults.set(stepper.faultKey(node), path);
      }
      run.begin(source, nth(live, node));
    });
    // Only now, since a pause before this would leave nodes marked that no set has arrived at.
    for (const { to, move, length, through } of paths) {
      if (to >= 0 && nth(this.passed, node) + length > this.problem.flow.passLimit) throw new Overrun();
      if (to === FAULT) this.met.hasFault = true;
      this.met.moves[this.problem.flow.moveId(node, move)] = 1;
      for (const passed of through ?? []) if (passed !== to) this.met.nodes[passed] = 1;
    }
    this.#memory.claim(bytes - (latest?.bytes ?? 0));
    this.#latestPaths.set(node, { source, paths, bytes });
    return paths;
  }
}

/** This is a binary search, so the test, once true of an entry, must be true of all that follow. */
function firstWhere<T>(entries: readonly T[], test: (entry: T) => boolean): T | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(nth(entries, middle))) high = middle;
    else low = middle + 1;
  }
  return entries[low];
}
