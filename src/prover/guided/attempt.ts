import FlatQueue from "flatqueue";
import { increment } from "../../core/lists.ts";
import type { Run } from "../../core/run.ts";
import type { State } from "../../core/state.ts";
import { Luck } from "../../engine/luck.ts";
import type { MemoryBudget } from "../budget.ts";
import type { Problem } from "../problem.ts";
import type { Estimate, Taste } from "./estimates.ts";
import { mixed } from "./hash.ts";
import { makeChanges, type PlayStep, type PlayTree, stepsTo } from "./play-tree.ts";

/** Something that a guided search is to bring about. */
export interface Aim {
  /** Play has met this node, and the way that it came there is the first thing to try. */
  readonly near: number;
  /** Dropping things is left out of a search, unless its aim says so. */
  readonly dropsThings?: boolean;
  estimate(taste: Taste): Estimate;
  isOver(): boolean;
  /** It is told of each step, while the run holds its state. */
  notice?(step: PlayStep, run: Run): void;
}

interface Candidate {
  readonly step: PlayStep;
  /** This is a step before it, and the state after that one. */
  readonly base?: { readonly step: PlayStep; readonly state: State };
}

/** The first attempt gives up after so many states with no better estimate, and each later one lasts longer. */
const PATIENCE = 300;
const FIRST_WIDTH = 8;
/** A layer of a beam has at most this many states with the same node and estimate, so that it stays varied. */
const MOST_ALIKE = 2;
/** Of two states with the same estimate, the one that has spent less comes first. */
const TIE_BREAK = 1e-13;
const SLOTS_PER_UNIT_OF_WORK = 200;
const BYTES_A_CANDIDATE = 300;

/**
 * Attempts alternate. A greedy best-first search starts from the known way, and suits a map or a puzzle. A beam search
 * starts afresh and keeps the best few states after each choice, which suits numbers that build up over a whole game.
 */
export function attempt(
  problem: Problem,
  tree: PlayTree,
  aim: Aim,
  { round, variant }: { round: number; variant: number },
  memory: MemoryBudget,
): void {
  const { run } = tree;
  const isBeam = round % 2 === 1;
  const width = isBeam ? FIRST_WIDTH * 2 ** (round - 1) : 1;
  const patience = isBeam ? PATIENCE * width : PATIENCE * 2 ** round;
  const luck = new Luck(mixed(round, variant));
  const estimate = aim.estimate({
    weigh: () => (round < 4 && variant < 2 ? 1 : 2 ** (luck.pick([1, 1, 1, 1, 1]) - 2)),
    valuesMargin: isBeam && round !== 3,
  });
  const seen = new Set<number>();
  let queue = new FlatQueue<Candidate>();
  let [best, left] = [Number.POSITIVE_INFINITY, patience];
  let base: Candidate["base"];

  const consider = (step: PlayStep, isPassing = false): void => {
    aim.notice?.(step, run);
    if (isPassing) return;
    const value = estimate(step.node, run);
    if (value === Number.POSITIVE_INFINITY) return;
    const key = mixed(mixed(mixed(step.signature, step.node), tree.context), hashOf(value));
    if (seen.size === seen.add(key).size) return;
    if (value < best) [best, left] = [value, patience];
    queue.push({ step, base }, value + step.cost * TIE_BREAK);
  };
  tree.retrace((!isBeam && tree.landmarks.get(aim.near)) || tree.root, consider);
  for (const step of isBeam ? [] : tree.adopted) tree.retrace(step, consider);

  while (left > 0 && queue.length > 0 && !aim.isOver()) {
    memory.expect(seen.size * BYTES_A_CANDIDATE + (isBeam ? width : seen.size / 4) * run.state.byteLength);
    const layer = bestOf(queue, width);
    if (isBeam) queue = new FlatQueue();
    for (const { step, base: from } of layer) {
      problem.budget.spend(2 + run.state.length / SLOTS_PER_UNIT_OF_WORK);
      if (from) {
        run.state.set(from.state);
        for (const each of stepsTo(step, from.step)) makeChanges(each, run.state);
      } else tree.retrace(step);
      base = { step, state: run.state.slice() };
      tree.expand(step, consider, aim.dropsThings);
      left--;
    }
  }
}

const FLOAT = new Float64Array(1);
const HALVES = new Int32Array(FLOAT.buffer);

function hashOf(value: number): number {
  FLOAT[0] = value;
  return mixed(HALVES[0] as number, HALVES[1] as number);
}

function bestOf(queue: FlatQueue<Candidate>, width: number): Candidate[] {
  if (width === 1) return [queue.pop() as Candidate];
  const [best, counts] = [[] as Candidate[], new Map<number, number>()];
  while (best.length < width && queue.length > 0) {
    const [value, candidate] = [Math.fround(queue.peekValue() as number), queue.pop() as Candidate];
    if (increment(counts, mixed(hashOf(value), candidate.step.node)) <= MOST_ALIKE) best.push(candidate);
  }
  return best;
}
