import { type Bounds, boundsOf } from "../../core/bounds.ts";
import type { Effect } from "../../core/effects.ts";
import { type Expression, evaluate, rollsDice, slotsRead } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { isHandle } from "../../core/heap.ts";
import { addTo, nth } from "../../core/lists.ts";
import type { Run } from "../../core/run.ts";
import { VALUE_LIMIT } from "../../core/state.ts";
import type { Problem } from "../problem.ts";
import { asComparison, slotOf } from "../static/comparisons.ts";
import { amountAdded } from "../static/counters.ts";
import type { Flow } from "../static/flow.ts";
import { guardOf, leadInTo, type NodeExit } from "../static/guards.ts";
import { Distances, FAR } from "./distances.ts";

/** Says how far a state is from what a search is after. It is zero or more, and infinite where there is no way. */
export type Estimate = (node: number, run: Run) => number;

/** Attempts differ by this. */
export interface Taste {
  /** Gives a weight to each test in turn. */
  weigh(): number;
  /** It prefers a test that is true by a wide margin, since what is true early may not stay so. */
  readonly valuesMargin: boolean;
}

/** A test that more moves than this can help is steered by its value alone. */
const MOST_ACHIEVERS = 4;
const DEEPEST = 3;
/** These keep the parts of an estimate in order: links count least, and a place that has been passed counts most. */
const WEIGHT_OF_LINKS = 0.001;
const WEIGHT_OF_MARGIN = 0.5;
const PASSED_TARGET = 10_000;
const PASSED_ACHIEVER = 1000;

/** It keeps the order of numbers, and brings them all below 1. */
const squashed = (value: number, half: number): number => 1 - half / (value + half);

/** Estimates by how far each test on the way is from true, and by the way to a move that would bring it nearer. */
export class Estimates {
  readonly #flow: Flow;
  readonly #distances: Distances;
  readonly #writers = new Map<number, (NodeExit & { effect: Effect })[]>();
  /** By slot, this is the most that one move adds or takes away. A gap is counted in those. */
  readonly #strides = new Map<number, number>();

  constructor({ flow, budget }: Problem) {
    this.#flow = flow;
    this.#distances = new Distances(flow, budget);
    for (const node of flow.order) {
      for (const exit of flow.exits[node] ?? [])
        for (const effect of exit.litteredPlace === undefined ? exit.effects : [])
          addTo(this.#writers, effect.slot, { node, exit, effect });
    }
    for (const [slot, writers] of this.#writers) {
      const sizes = writers.map(({ effect }) => changeBy(flow.game, effect)).map(({ min, max }) => Math.max(-min, max));
      this.#strides.set(
        slot,
        sizes.reduce((most, size) => (size < VALUE_LIMIT ? Math.max(most, size) : most), 1),
      );
    }
  }

  /** Without a target, any node will do. */
  of(target: number | undefined, test: Expression | undefined, taste: Taste, depth = 0): Estimate {
    const flow = this.#flow;
    const leadIn = target === undefined ? [] : leadInTo(flow, target);
    const tests = [test, ...leadIn.map((way) => guardOf(flow, way))].map((each) =>
      this.#ofTest(each ?? 1, true, taste, depth),
    );
    const nodes = [target, ...leadIn.map(({ node }) => node)];
    return (node, run) => {
      const distance = target === undefined ? 0 : this.#distances.between(node, target, run);
      if (distance === Number.POSITIVE_INFINITY) return distance;
      let sum = WEIGHT_OF_LINKS * squashed(distance % FAR, 100) + PASSED_TARGET * Math.floor(distance / FAR);
      // The tests that play has got past no longer matter.
      for (let index = 0; index < tests.length; index++) {
        sum += (tests[index] as Estimate)(node, run);
        if (nodes[index] === node) break;
      }
      return sum;
    };
  }

  #ofTest(test: Expression, isWanted: boolean, taste: Taste, depth: number): Estimate {
    if (typeof test === "number" || rollsDice(test)) return () => 0;
    if (test.op === "not") return this.#ofTest(test.operand, !isWanted, taste, depth);
    if (test.op === "and" || test.op === "or") {
      const left = this.#ofTest(test.left, isWanted, taste, depth);
      const right = this.#ofTest(test.right, isWanted, taste, depth);
      return (test.op === "and") === isWanted
        ? (node, run) => left(node, run) + right(node, run)
        : (node, run) => Math.min(left(node, run), right(node, run));
    }
    const { term, min, max, holdsInside } = asComparison(test);
    const slots = slotsRead(term);
    const isAmount = slots.every((slot) => !nth(this.#flow.game.slots, slot).traits.placeKind);
    const gapAt = (value: number): number => {
      const outside = Math.max(min - value, value - max, 0);
      const gap = holdsInside === isWanted ? outside : outside ? 0 : Math.min(value - min, max - value) + 1;
      return isAmount && !isHandle(value) ? gap : Math.sign(gap);
    };
    const stride = isAmount ? Math.max(1, ...slots.map((slot) => this.#strides.get(slot) ?? 0)) : 1;
    const weight = taste.weigh();
    const hasMargin = taste.valuesMargin && isAmount && min < max && depth === 0;
    let achievers: Estimate[] | undefined;
    return (node, run) => {
      const value = evaluate(term, run);
      const gap = gapAt(value);
      if (gap === 0) {
        const margin = Math.min(Math.abs(value - min), Math.abs(value - max));
        return hasMargin ? weight * WEIGHT_OF_MARGIN * (1 - squashed(margin, stride)) : 0;
      }
      achievers ??= (depth < DEEPEST ? this.#achieversOf(term, gapAt) : []).map((way) =>
        this.of(way.node, guardOf(this.#flow, way), taste, depth + 1),
      );
      let nearest = achievers.length > 0 ? Number.POSITIVE_INFINITY : 0;
      for (const achiever of achievers) nearest = Math.min(nearest, achiever(node, run));
      const moves = (gap + squashed(nearest, 1)) / stride + (hasMargin ? WEIGHT_OF_MARGIN : 0);
      return weight * moves + (nearest >= PASSED_TARGET ? PASSED_ACHIEVER : 0);
    };
  }

  /** Gives the moves that may bring a test nearer to true, if they are few. */
  #achieversOf(term: Expression, gapAt: (value: number) => number): NodeExit[] {
    const { slots } = this.#flow.game;
    const only = slotOf(term);
    const helps = ({ effect }: { effect: Effect }): boolean => {
      if (only === undefined) return true;
      if (amountAdded(effect) === undefined) return typeof effect.value !== "number" || gapAt(effect.value) === 0;
      const { min, max } = nth(slots, only);
      const change = changeBy(this.#flow.game, effect);
      return (change.max > 0 && gapAt(min) > 0) || (change.min < 0 && gapAt(max) > 0);
    };
    const writers = [...new Set(slotsRead(term))].flatMap((slot) => this.#writers.get(slot) ?? []).filter(helps);
    return writers.length > MOST_ACHIEVERS ? [] : writers;
  }
}

const changeBy = ({ slots }: Game, effect: Effect): Bounds =>
  boundsOf(amountAdded(effect) ?? 0, (slot) => nth(slots, slot));
