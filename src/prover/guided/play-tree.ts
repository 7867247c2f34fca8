import { getOrInsert, nth } from "../../core/lists.ts";
import { Run } from "../../core/run.ts";
import type { State } from "../../core/state.ts";
import type { MemoryBudget } from "../budget.ts";
import { Budget } from "../budget.ts";
import { timersIn } from "../hints.ts";
import type { Finder, Problem } from "../problem.ts";
import { slotsOfReturns } from "../static/guards.ts";
import { slotsIn } from "../static/liveness.ts";
import { type Decision, FAULT, REFUSED, type Route, Stepper, Visited } from "../stepper.ts";
import { Trail } from "../trail.ts";
import { mixed } from "./hash.ts";
/** One step of real play. A state is found again by making the changes of all the steps before it. */
export interface PlayStep {
  readonly parent?: PlayStep;
  readonly decision?: Decision;
  /** It leads to this cut point. */
  readonly node: number;
  /** Each change as a pair: the slot, then its new value. */
  readonly changes: readonly number[];
  /** This is a hash of the latest changes that mattered. A search takes steps that differ in it for different. */
  readonly signature: number;
  /** It counts the changes that mattered since the start. Play that has spent least leaves most ways open. */
  readonly cost: number;
  /** It counts the nodes passed since the player's latest move. */
  readonly passed: number;
}

const BYTES_A_STEP = 250;
/** Lines that follow each other are taken in one go, up to this many. */
const MOST_LINES = 100;
const NO_NUMBERS: readonly number[] = [];

/** Takes steps for real, and keeps one that came to each node, with those before it. */
export class PlayTree implements Finder {
  readonly met: Visited;
  readonly run: Run;
  readonly root: PlayStep;
  /** By node, this is the cheapest step that has led to it, or the last before one that passed it. */
  readonly landmarks = new Map<number, PlayStep>();
  /** Play has been left with no move at each of these nodes. */
  readonly stuck = new Set<number>();
  /** These end the routes that other searches have found to endings. */
  readonly adopted: PlayStep[] = [];
  /** It is told of each node as it is first met. */
  onMet: (node: number) => void = () => {};
  onStuck: (step: PlayStep) => void = () => {};
  readonly #problem: Problem;
  readonly #memory: MemoryBudget;
  readonly #trail = new Trail();
  readonly #stepper: Stepper;
  readonly #faults = new Map<number, Route>();
  readonly #kept = new WeakSet<PlayStep>();
  /** The player can only continue from these nodes, and no luck comes of it. */
  readonly #isForced: Uint8Array;
  readonly #matters: Uint8Array;
  /** These say where play has come from, and where it will go back to. */
  readonly #contextSlots: number[];

  constructor(problem: Problem, memory: MemoryBudget) {
    const { flow, start, budget, live } = problem;
    const { slots } = flow.game;
    this.#problem = problem;
    this.#memory = memory;
    this.met = new Visited(flow);
    this.run = new Run(flow.searchedGame, this.#trail, start.state.slice());
    this.#stepper = new Stepper(flow, this.run, flow.cutPoints(), budget);
    this.#isForced = flow.waits.map((waits, node) => {
      const [exit] = nth(flow.exits, node);
      return Number(waits && flow.moveCounts[node] === 1 && exit?.effects.length === 0 && exit.condition === undefined);
    });
    const everLive = slotsIn([...new Set(live)].reduce((all, set) => all | set, 0n));
    this.#contextSlots = slotsOfReturns(flow);
    this.#matters = new Uint8Array(slots.length);
    const idle = new Set([...this.#contextSlots, ...timersIn(flow.game)]);
    for (const slot of everLive) this.#matters[slot] = Number(!idle.has(slot));
    this.root = { node: start.node, changes: NO_NUMBERS, signature: 0, cost: 0, passed: 0 };
  }

  begin(): void {
    this.#meet(this.root.node, this.root);
  }

  /** This is a hash of what the run's state says of where play goes back to. */
  get context(): number {
    let hash = 0;
    for (const slot of this.#contextSlots) hash = mixed(hash, this.run.get(slot));
    return hash;
  }

  /** Calls back with each step from the start to this one, while the run holds its state. */
  retrace(last: PlayStep, visit?: (step: PlayStep) => void): void {
    const steps = stepsTo(last);
    this.#problem.budget.spend(steps.length / (visit ? 2 : 10));
    this.run.state.set(this.#problem.start.state);
    for (const step of steps) {
      makeChanges(step, this.run.state);
      visit?.(step);
    }
  }

  /**
   * The run must hold the state after `from`. This calls back with each step on from there, while the run holds its
   * state, and says whether the step ends at a line that is then gone past.
   */
  expand(from: PlayStep, visit: (step: PlayStep, isPassing: boolean) => void, dropsThings = false): void {
    const { flow } = this.#problem;
    let hasMove = false;
    const follow = (to: number, move: number): void => {
      if (to === REFUSED) return;
      const { journal } = this.run;
      let step = this.#arrive(from, move, to, 0, this.#trail.rolls);
      hasMove ||= step !== undefined;
      for (let lines = 0; step; lines++) {
        const isPassing = this.#isForced[step.node] === 1 && lines < MOST_LINES;
        visit(step, isPassing);
        if (!isPassing) return;
        const mark = journal.length;
        const next = this.#stepper.step(step.node, 0);
        // A line that cannot be left is looked at by itself.
        const line: PlayStep = step;
        step = next === REFUSED ? undefined : this.#arrive(line, 0, next, mark, NO_NUMBERS);
        if (!step) visit(line, false);
      }
    };
    const isWanted = (move: number): boolean => !flow.isLitter(from.node, move);
    this.#stepper.each(from.node, this.#trail, follow, dropsThings ? undefined : isWanted);
    if (hasMove || !flow.waits[from.node] || flow.isEnding(from.node) || this.stuck.has(from.node)) return;
    if (!dropsThings) this.expand(from, () => {}, true);
    else {
      this.stuck.add(from.node);
      this.onStuck(from);
    }
  }

  /** Follows a route that another search has found. That may have had other cut points, so only its moves and luck count. */
  adopt(route: Route): void {
    const { flow } = this.#problem;
    const moves = route.flatMap(({ node, move }) => (flow.waits[node] ? move : [])).reverse();
    const rolls = route.flatMap((decision) => decision.rolls).reverse();
    let drawn: number[] = [];
    const pick = (weights: readonly number[]): number =>
      drawn[drawn.push(rolls.pop() ?? weights.findIndex(Boolean)) - 1] as number;
    const run = new Run(flow.game, { pick }, this.run.state);
    const stepper = new Stepper(flow, run, flow.cutPoints(), new Budget());
    this.retrace(this.root);
    for (let step: PlayStep | undefined = this.root; step && (moves.length > 0 || !flow.waits[step.node]); ) {
      const move: number = (flow.waits[step.node] && moves.pop()) || 0;
      [drawn, run.journal] = [[], []];
      const to = stepper.step(step.node, move);
      step = to === REFUSED ? undefined : this.#arrive(step, move, to, 0, drawn, stepper);
      if (step && flow.isEnding(step.node)) this.adopted.push(step);
    }
  }

  routeToEnding(node: number): Route | undefined {
    const step = this.landmarks.get(node);
    return step && routeOf(step);
  }

  routesToFaults(): Iterable<Route> {
    return this.#faults.values();
  }

  *routesIntoLoops(): Generator<Route> {
    for (const node of this.#problem.flow.luckyLoops) {
      const route = this.routeToEnding(node);
      if (route) yield route;
    }
  }

  /** Makes a step of what the stepper has just done, which the journal holds from `mark` on. */
  #arrive(
    parent: PlayStep,
    move: number,
    to: number,
    mark: number,
    luck: readonly number[],
    stepper = this.#stepper,
  ): PlayStep | undefined {
    const { flow } = this.#problem;
    const { journal, state } = stepper.run;
    const decision = { node: parent.node, move, rolls: luck.length > 0 ? [...luck] : NO_NUMBERS };
    const passed = parent.passed + stepper.passed(parent.node);
    if (to !== FAULT && passed > flow.passLimit) return undefined;
    this.met.moves[flow.moveId(parent.node, move)] = 1;
    for (const node of stepper.entered) if (node !== to && !this.met.nodes[node]) this.#meet(node, parent);
    if (to === FAULT) {
      this.met.hasFault = true;
      getOrInsert(this.#faults, stepper.faultKey(parent.node), () => [...routeOf(parent), decision]);
      return undefined;
    }
    const changes: number[] = [];
    let [signature, cost] = [0, parent.cost];
    for (let entry = mark; entry < journal.length; entry += 2) {
      const slot = journal[entry] as number;
      const value = state[slot] as number;
      if (value === journal[entry + 1]) continue;
      changes.push(slot, value);
      if (!this.#matters[slot]) continue;
      signature = mixed(mixed(signature, slot), value);
      cost++;
    }
    if (cost === parent.cost) signature = parent.signature;
    const step = { parent, decision, node: to, changes, signature, cost, passed: flow.waits[to] ? 0 : passed };
    const known = this.landmarks.get(to);
    if (!known) this.#meet(to, step);
    else if (cost < known.cost && known.node === to) this.#keep(to, step);
    return step;
  }

  #meet(node: number, step: PlayStep): void {
    this.#keep(node, step);
    this.met.nodes[node] = 1;
    this.onMet(node);
  }

  #keep(node: number, step: PlayStep): void {
    for (let each: PlayStep | undefined = step; each && !this.#kept.has(each); each = each.parent) {
      this.#memory.claim(BYTES_A_STEP);
      this.#kept.add(each);
    }
    this.landmarks.set(node, step);
  }
}

export function makeChanges({ changes }: PlayStep, state: State): void {
  for (let entry = 0; entry < changes.length; entry += 2)
    state[changes[entry] as number] = changes[entry + 1] as number;
}

/** Gives the steps up to this one, from the start or from just after another. */
export function stepsTo(last: PlayStep, after?: PlayStep): PlayStep[] {
  const steps: PlayStep[] = [];
  for (let step: PlayStep | undefined = last; step && step !== after; step = step.parent) steps.push(step);
  return steps.reverse();
}

export const routeOf = (last: PlayStep): Route => stepsTo(last).flatMap(({ decision }) => decision ?? []);
