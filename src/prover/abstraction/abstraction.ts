import type { Bounds } from "../../core/bounds.ts";
import { allOf, type Expression, holds, rollsDice, slotsRead } from "../../core/expression.ts";
import { getOrInsert, groupBy, memoised, nth } from "../../core/lists.ts";
import type { WaitingNode } from "../../core/nodes.ts";
import { NONE, type State } from "../../core/state.ts";
import { rulesOf } from "../../engine/modes.ts";
import { Budget, type MemoryBudget } from "../budget.ts";
import { StateTable } from "../explicit/state-table.ts";
import type { Portable } from "../hints.ts";
import type { OverApproximation, Problem } from "../problem.ts";
import type { Flow } from "../static/flow.ts";
import { slotsOfReturns, soleWayInto } from "../static/guards.ts";
import { findLiveSlots, hasSlot, type SlotSet, slotSet, slotsIn } from "../static/liveness.ts";
import { FAULT, REFUSED, Stepper, Visited } from "../stepper.ts";
import { AbstractRun, type Fork } from "./abstract-run.ts";
import { AndOrGraph, type Edge, type Vertex } from "./and-or-graph.ts";
import type { Label } from "./labels.ts";
import { ownableIn, type Precision, slotsOfItem } from "./precision.ts";
import { type WorthwhileMove, worthwhileMoves } from "./worthwhile-moves.ts";

/** This is where one way through a step ends. */
interface Leaf {
  readonly forks: readonly Fork[];
  readonly label: Label;
  /** A move that is not allowed has none. */
  readonly target: Vertex | undefined;
}

export interface AbstractStep {
  readonly from: Vertex;
  readonly label: Label;
}

const WORK_A_STEP = 4;
const USUAL_DEPTH = 12;

/**
 * Follows every way to play while knowing only part of the state, one abstract state at a time. Whatever really
 * happens, happens here too. It may throw Untracked.
 */
export class Abstraction implements OverApproximation {
  readonly problem: Problem;
  readonly precision: Precision;
  readonly memory: MemoryBudget;
  readonly met: Visited;
  readonly graph: AndOrGraph;
  readonly run: AbstractRun;
  readonly stepper: Stepper;
  readonly items: readonly Portable[];
  /** These are the vertices of the states, by number. The start is the first. */
  readonly states: Vertex[] = [];
  /** Every step that meets a fault leads here. */
  readonly fault: Vertex;
  /** By state, no step from it passes more nodes than this. */
  readonly stepLengths: number[] = [];
  /** By node entered, and by `Flow.moveId`, this is the first step that does so. */
  readonly waysToNodes = new Map<number, AbstractStep>();
  readonly waysToMoves = new Map<number, AbstractStep>();
  readonly #table: StateTable;
  readonly #movesWorthMaking = new Map<number, readonly WorthwhileMove[]>();
  readonly #stacks: readonly number[];
  #deepest = USUAL_DEPTH;
  #expanded = 0;
  #stretches: Vertex[][] | undefined;
  #stretchOf: Map<Vertex, Vertex[]> | undefined;

  constructor(whole: Problem, precision: Precision, memory: MemoryBudget) {
    const { flow, budget, start } = whole;
    this.items = ownableIn(flow, precision);
    const always = slotSet(this.items.flatMap(slotsOfItem));
    const live = findLiveSlots(flow, budget, precision.tracked | precision.clocks, always);
    this.problem = { ...whole, live };
    this.#stacks = slotsOfReturns(flow).filter((slot) => nth(flow.game.slots, slot).kind === "stack");
    this.precision = precision;
    this.memory = memory;
    this.met = new Visited(flow);
    this.graph = new AndOrGraph(memory);
    this.fault = this.graph.add(NONE);
    this.run = new AbstractRun(flow, precision, memory);
    this.stepper = new Stepper(flow, this.run, cutPointsOf(flow), budget);
    this.#table = new StateTable(flow.game, live, new Budget(), memory);
    this.met.nodes[start.node] = 1;
    this.states.push(this.graph.add(this.#table.add(start.node, this.#abstracted(start.state))));
  }

  /** It can be paused and called again. It stops early at a state whose calls go deeper than any before, and gives it. */
  explore(): Vertex | undefined {
    for (; this.#expanded < this.states.length; this.#expanded++) {
      const vertex = nth(this.states, this.#expanded);
      if (this.#isDeep(vertex)) return vertex;
      this.#expand(vertex);
    }
    return undefined;
  }

  /** These are the components of the graph once it is cut wherever play waits, each after all that it leads to. */
  get stretches(): readonly Vertex[][] {
    const { graph, problem } = this;
    this.#stretches ??= problem.flow.hasSilentLoop
      ? graph.componentsOf(graph.vertices, ({ target }) => !this.waits(target))
      : [];
    return this.#stretches;
  }

  /** Says whether one move can take an edge many times over. */
  isOnSilentLoop({ source, target }: Edge): boolean {
    this.#stretchOf ??= new Map(
      this.stretches.flatMap((stretch) => stretch.map((vertex) => [vertex, stretch] as const)),
    );
    return (
      !this.waits(target) && this.#stretchOf.has(source) && this.#stretchOf.get(source) === this.#stretchOf.get(target)
    );
  }

  nodeOf({ state }: Vertex): number {
    return state === NONE ? NONE : this.#table.nodeOf(state);
  }

  waits(vertex: Vertex): boolean {
    return this.problem.flow.waits[this.nodeOf(vertex)] === 1;
  }

  /** Puts a state in the run, and gives its node. */
  load({ state }: Vertex): number {
    return this.#table.read(state, this.run.state);
  }

  /** Gives an abstract state that stands for a real one, if it can tell which. */
  find(node: number, state: State): Vertex | undefined {
    return this.states[this.#table.add(node, this.#abstracted(state), false)];
  }

  /** Says whether a test holds of the loaded state however its guesses go. The test may take a step. */
  alwaysHolds(test: () => boolean): boolean {
    const { run } = this;
    try {
      do {
        this.problem.budget.spend(WORK_A_STEP);
        run.begin();
        if (!test()) return false;
        run.revert();
      } while (run.trail.advance());
      return true;
    } finally {
      run.revert();
      run.trail.reset();
    }
  }

  /**
   * Says whether one of these moves is allowed in every real state that an abstract one stands for. `onNone` is told how
   * the tests come out where none is, and says whether to go on.
   */
  allowsOneOf(
    vertex: Vertex,
    moves: readonly number[],
    held: SlotSet,
    onNone?: (test: Expression) => boolean,
  ): boolean {
    const { run } = this;
    const { flow, live } = this.problem;
    const index = this.load(vertex);
    const node = nth(run.game.nodes, index) as WaitingNode;
    // A choice is often offered only behind a test that it has something to offer.
    const way = soleWayInto(flow, index);
    const guard = way && !flow.waits[way.node] && !rollsDice(way.exit.condition) ? way.exit.condition : undefined;
    const isStale = (slot: number): boolean =>
      hasSlot(this.precision.tracked, slot) && !hasSlot(nth(live, index), slot);
    const known = slotsRead(guard).some(isStale) ? undefined : guard;
    run.assumed = { held };
    return this.alwaysHolds(() => {
      run.answers = onNone && [];
      const isCovered = moves.some((move) => rulesOf(run.game, node).allows(run, node, move)) || !holds(known, run);
      const { answers = [] } = run;
      run.answers = undefined;
      return isCovered || onNone?.(allOf(...answers)) === true;
    });
  }

  mayAllow(vertex: Vertex, move: number): boolean {
    const { run } = this;
    const node = nth(run.game.nodes, this.load(vertex)) as WaitingNode;
    run.assumed = { held: 0n };
    return !this.alwaysHolds(() => !rulesOf(run.game, node).allows(run, node, move));
  }

  boundsAt(nodes: readonly number[], slot: number): Bounds | undefined {
    const { flow, live } = this.problem;
    const isExact = hasSlot(this.precision.tracked, slot) && !this.items.flatMap(slotsOfItem).includes(slot);
    if (!isExact || !nodes.every((node) => cutPointsOf(flow)[node] && hasSlot(nth(live, node), slot))) return undefined;
    const wanted = new Set(nodes);
    let [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const vertex of this.states.filter((each) => wanted.has(this.nodeOf(each)))) {
      this.load(vertex);
      [min, max] = [Math.min(min, nth(this.run.state, slot)), Math.max(max, nth(this.run.state, slot))];
    }
    return min <= max ? { min, max } : undefined;
  }

  #abstracted(real: State): State {
    const { slots } = this.run.game;
    const { state } = this.run;
    state.set(real);
    for (const slot of slotsIn(this.precision.clocks)) state[slot] = nth(slots, slot).min;
    for (const item of this.items)
      if ("whereSlot" in item && state[item.lyingSlot] !== item.putDown)
        state[item.whereSlot] = nth(slots, item.whereSlot).initial;
    return state;
  }

  /** A guess can keep a loop going that makes a call each time round, and then the states have no end. */
  #isDeep(vertex: Vertex): boolean {
    const { heap, state } = this.run;
    const live = nth(this.problem.live, this.load(vertex));
    const isDeep = this.#stacks.some(
      (slot) => (heap.stack(nth(state, slot))?.size ?? 0) > this.#deepest && hasSlot(live, slot),
    );
    if (isDeep) this.#deepest *= 2;
    return isDeep;
  }

  #expand(vertex: Vertex): void {
    const { flow } = this.problem;
    const node = this.load(vertex);
    const edges: Omit<Edge, "source">[] = [];
    this.run.assumed = { held: 0n };
    for (const { move, unlessOwned } of getOrInsert(this.#movesWorthMaking, node, () => worthwhileMoves(this, node))) {
      if (unlessOwned && this.run.state[unlessOwned.heldSlot] === 1) continue;
      const leaves: Leaf[] = [];
      this.alwaysHolds(() => leaves.push(this.#step(vertex, node, move)) > 0);
      const isMaybe = leaves.some(({ target }) => !target);
      const kind = flow.isLitter(node, move) ? "litter" : isMaybe ? "maybe" : "sure";
      // A move that leaves the player where they were is of use only if it wears something down.
      const isIdle =
        flow.waits[node] &&
        leaves.every(({ target = vertex, label }) => target === vertex && !label.fell && !label.rose);
      const edge = isIdle ? undefined : this.#joined(leaves, 0);
      if (edge) edges.push({ ...edge, kind, move });
    }
    this.graph.link(vertex, edges);
  }

  #step(from: Vertex, node: number, move: number): Leaf {
    const { run, stepper } = this;
    const { flow } = this.problem;
    const to = stepper.step(node, move);
    const { forks, label } = run.trail;
    if (to === REFUSED) return { forks, label, target: undefined };
    const moveId = flow.moveId(node, move);
    if (!this.met.moves[moveId]) this.waysToMoves.set(moveId, { from, label });
    for (const entered of stepper.entered) if (!this.met.nodes[entered]) this.waysToNodes.set(entered, { from, label });
    stepper.cover(this.met, node, move);
    if (to === FAULT) return { forks, label, target: this.fault };
    this.stepLengths[from.state] = Math.max(this.stepLengths[from.state] ?? 0, stepper.passed(node));
    run.end(flow.placeLittered(node, move));
    const state = this.#table.add(to, run.state);
    if (state === this.states.length) this.states.push(this.graph.add(state));
    return { forks, label, target: this.states[state] };
  }

  /** Makes the forks of a move into vertices, and gives the way into the first. The leaves agree up to this depth. */
  #joined(leaves: readonly Leaf[], depth: number): Pick<Edge, "target" | "label"> | undefined {
    const { forks, target, label } = nth(leaves, 0);
    const fork = forks[depth];
    if (!fork) return target && { target, label };
    const ways: Omit<Edge, "source">[] = [];
    for (const group of groupBy(leaves, (leaf) => leaf.forks[depth]?.answer).values()) {
      const way = this.#joined(group, depth + 1);
      if (way && !ways.some((other) => other.target === way.target && other.label === way.label))
        ways.push({ ...way, kind: "sure", move: NONE });
    }
    if (ways.length < 2) return ways[0];
    const vertex = this.graph.add(NONE, fork.isGuess);
    this.graph.link(vertex, ways);
    return { target: vertex, label: fork.label };
  }
}

/** Guesses made before ways meet again would multiply with those made after, so each such node is a cut point too. */
const cutPointsOf = memoised(
  (flow: Flow): Uint8Array =>
    flow
      .cutPoints()
      .map((isCut, node) => Number(isCut || (flow.game.nodes[node]?.kind !== "fault" && !soleWayInto(flow, node)))),
);
