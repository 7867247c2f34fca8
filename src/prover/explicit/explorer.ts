import FlatQueue from "flatqueue";
import { nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import type { MemoryBudget } from "../budget.ts";
import { mixed } from "../guided/hash.ts";
import { hintsIn, timersIn, WORTH_OF_HEALTH } from "../hints.ts";
import type { Problem } from "../problem.ts";
import { hasSlot, slotsIn } from "../static/liveness.ts";
import { StateTree } from "./state-tree.ts";

/** One of a counted item is worth this many achievements, unless a mode says otherwise. */
const WORTH_OF_SUPPLY = 0.5;
/** Scores are rounded to this many steps an achievement, and within one score, older states come first. */
const STEPS = 32;
const MOST_STATES = 2 ** 30;
const BYTES_PER_STATE = 100;
/** After a goal, this many states are tried for a better score. A story that ends by using things up has none. */
const PATIENCE = 20_000;

/** A move that only lets time pass, or combines toggles that have each been tried, costs this many achievements. */
const COST_OF_IDLING = 2;

/** A situation is a state, leaving aside the player's health and supplies. */
interface Situation {
  readonly whole: number;
  /** These hashes leave aside the time too, and each has the value of one toggle at most. */
  readonly aspects: readonly number[];
}

const isSupply = ({ kind, max }: Slot): boolean => kind === "inventory" && max > 1;

/**
 * Plays like a thorough player with the best of luck: always on from the state in which most has been picked up,
 * opened and beaten, at the least cost in health. It finds the far end of a world, and proves nothing absent.
 */
export class Explorer {
  readonly tree: StateTree;
  readonly #problem: Problem;
  readonly #memory: MemoryBudget;
  readonly #queue = new FlatQueue();
  readonly #scores = new Map([[0, 0]]);
  /** What one more in each slot is worth. */
  readonly #worth = new Map<number, number>();
  /** The best score so far for each hash of a situation. */
  readonly #bestScores = new Map<number, number>();
  readonly #situationSlots = new Map<number, readonly number[]>();
  readonly #clockSlots: ReadonlySet<number>;
  readonly #timers: ReadonlySet<number>;
  readonly #toggles: ReadonlySet<number>;
  #bestScore = 0;
  #statesAtBest = 0;
  #hasEnded = false;
  #hasWon = false;

  constructor(problem: Problem, memory: MemoryBudget) {
    const { flow } = problem;
    const { slots } = flow.game;
    this.#problem = problem;
    this.#memory = memory;
    const cutPoints = flow.cutPoints(() => true);
    this.tree = new StateTree(problem, cutPoints, memory);
    for (const [index, slot] of slots.entries()) if (isSupply(slot)) this.#worth.set(index, WORTH_OF_SUPPLY);
    for (const hints of hintsIn(flow.game)) hints.weigh?.(flow.game, this.#worth);
    this.#clockSlots = new Set(hintsIn(flow.game).flatMap((hints) => hints.clockSlots?.(flow.game) ?? []));
    for (const slot of this.#clockSlots) this.#worth.delete(slot);
    this.#timers = timersIn(flow.game);
    this.#toggles = new Set(hintsIn(flow.game).flatMap((hints) => hints.toggleSlots?.(flow.game) ?? []));
    this.#queue.push(0, 0);
  }

  /** Goes on until it has reached a goal, has nowhere left to go, or has done so much work. */
  explore(work: number): void {
    this.#problem.budget.turn(work, () => this.#goOn());
  }

  #goOn(): void {
    const { tree } = this;
    const { flow } = this.#problem;
    for (let id = this.#queue.peek(); id !== undefined && !this.#hasWon; id = this.#queue.peek()) {
      const from = tree.table.nodeOf(id);
      const before = this.#scores.get(id) ?? 0;
      const found: { next: number; score: number; situation?: Situation }[] = [];
      const note = (next: number): void => {
        if (!this.#scores.has(next))
          found.push({ next, score: before + this.#gain(from), situation: this.#situationAt(tree.table.nodeOf(next)) });
      };
      tree.expand(id, note, (move) => !flow.isLitter(from, move));
      this.#memory.claim(found.length * BYTES_PER_STATE);
      this.#queue.pop();
      for (const { next, score, situation } of found) this.#add(next, Math.round(score * STEPS) / STEPS, situation);
    }
  }

  #add(id: number, gained: number, situation: Situation | undefined): void {
    const isBetter = (hash: number): boolean => gained > (this.#bestScores.get(hash) ?? Number.NEGATIVE_INFINITY);
    if (this.#scores.has(id) || (situation && !isBetter(situation.whole))) return;
    const news = situation?.aspects.filter(isBetter) ?? [];
    if (situation) for (const hash of [situation.whole, ...news]) this.#bestScores.set(hash, gained);
    const score = situation && news.length === 0 ? gained - COST_OF_IDLING : gained;
    const isGoal = this.#problem.isGoal(this.tree.table.nodeOf(id));
    this.#hasEnded ||= isGoal;
    if (score > this.#bestScore) this.#statesAtBest = this.#scores.size;
    // An ending that comes of a defeat is no reason to stop, while the score is still rising.
    this.#hasWon ||= isGoal && score >= this.#bestScore - WORTH_OF_HEALTH / 2;
    this.#hasWon ||= this.#hasEnded && this.#scores.size - this.#statesAtBest > PATIENCE;
    this.#bestScore = Math.max(this.#bestScore, score);
    this.#scores.set(id, score);
    this.#queue.push(id, id - score * STEPS * MOST_STATES);
  }

  /** Scores the changes of the step that the tree is calling back about. Only a live slot's old value is real. */
  #gain(from: number): number {
    const { run } = this.tree;
    const { journal } = run;
    const before = new Map<number, number>();
    for (let entry = journal.length - 2; entry >= 0; entry -= 2)
      before.set(nth(journal, entry), nth(journal, entry + 1));
    let gain = 0;
    for (const [slot, old] of before) {
      if (old === run.get(slot) || !hasSlot(nth(this.#problem.live, from), slot)) continue;
      const { traits, initial } = nth(run.game.slots, slot);
      const worth = this.#clockSlots.has(slot) ? 1 : this.#worth.get(slot);
      if (worth !== undefined) gain += worth * (run.get(slot) - old);
      else if (traits.worth) gain += Number(run.get(slot) !== initial) - Number(old !== initial);
    }
    return gain;
  }

  /** A hash will do: mistaking one situation for another can only make this search miss something. */
  #situationAt(node: number): Situation | undefined {
    const { flow, live } = this.#problem;
    if (!flow.waits[node]) return undefined;
    const slots =
      this.#situationSlots.get(node) ?? slotsIn(nth(live, node)).filter((slot) => (this.#worth.get(slot) ?? 0) <= 0);
    this.#situationSlots.set(node, slots);
    const { run } = this.tree;
    let [whole, core] = [node, node];
    const toggles: number[] = [];
    for (const slot of slots) {
      whole = mixed(whole, run.get(slot));
      if (this.#toggles.has(slot)) toggles.push(2 * slot + run.get(slot));
      else if (!this.#timers.has(slot)) core = mixed(core, run.get(slot));
    }
    return { whole, aspects: [core, ...toggles.map((toggle) => mixed(core, toggle))] };
  }
}
