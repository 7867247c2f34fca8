import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import type { Flow } from "../static/flow.ts";
import { type SlotSet, slotSet, slotsIn } from "../static/liveness.ts";
import type { Abstraction, AbstractStep } from "./abstraction.ts";
import { shortestWaysFrom, type Vertex } from "./and-or-graph.ts";
import type { Attractor } from "./attractor.ts";
import { type Label, PLAIN, unionOf } from "./labels.ts";
import { type Precision, tracking } from "./precision.ts";

/** One part of a game adds at most this many slots in a round, the smallest first. */
const MOST_SLOTS_A_DOUBT = 3;
/** A clock's slot must have values enough to say which way it has moved. */
const LEAST_RANGE_OF_CLOCK = 2;

/** Gathers the guesses that stand in the way of a proof, and gives a precision that knows more about them. */
export class Doubts {
  readonly #abstraction: Abstraction;
  readonly #slots: number[] = [];
  #clocks: SlotSet = 0n;

  constructor(abstraction: Abstraction) {
    this.#abstraction = abstraction;
  }

  get refined(): Precision {
    const { problem, precision } = this.#abstraction;
    const clocks = precision.clocks | this.#clocks;
    return clocks === precision.clocks ? tracking(problem.flow, precision, this.#slots) : { ...precision, clocks };
  }

  /** Blames the guesses on the ways out of a region. If it has none, it may be that play never comes there. */
  addRegion(region: readonly Vertex[], attractor: Attractor): void {
    const { problem, precision } = this.#abstraction;
    const edges = region.flatMap((vertex) => vertex.edges);
    const waysOut = edges.filter((edge) => attractor.isSure[edge.target.index] && attractor.counts(edge));
    const onTheWay = unionOf(new Set(waysOut.map(({ label }) => label)));
    const doubted = doubtedIn(onTheWay) | (onTheWay.present & ~attractor.held);
    if (doubted === 0n) {
      this.addWayTo({ from: region[0] });
      return;
    }
    const inside = new Set(region);
    const { mayFall, mayRise } = unionOf(
      new Set(edges.flatMap(({ target, label }) => (inside.has(target) ? label : []))),
    );
    const changing = doubted & (mayFall | mayRise);
    const fits = (slot: number): boolean => rangeOf(problem.flow, slot) >= LEAST_RANGE_OF_CLOCK;
    this.#clocks |= slotSet(slotsIn(changing & ~precision.clocks & ~precision.tracked).filter(fits));
    this.#add(changing || doubted);
  }

  /** Blames the guesses that keep play within a loop. */
  addLoop(loop: readonly Vertex[]): void {
    const doubted = doubtedIn(unionOf(new Set(loop.flatMap(({ edges }) => edges.map(({ label }) => label)))));
    if (doubted === 0n) this.addWayTo({ from: loop[0] });
    else this.#add(doubted);
  }

  /** Blames the guesses that were made again and again on the way to a state. */
  addRecursion(last: Vertex): void {
    let [once, twice, often] = [0n, 0n, 0n];
    for (
      let edge = last.edgesIn[0];
      edge && edge.target !== this.#abstraction.states[0];
      edge = edge.source.edgesIn[0]
    ) {
      const guessed = edge.target.state === NONE ? 0n : edge.label.guessed;
      [once, twice, often] = [once | guessed, twice | (once & guessed), often | (twice & guessed)];
    }
    this.#add(often);
  }

  /** Blames the last guesses on a shortest way from the start to a step. */
  addWayTo({ from: last, label = PLAIN }: Partial<AbstractStep> = {}): void {
    const { states } = this.#abstraction;
    let doubted = doubtedIn(label);
    const lastEdges = shortestWaysFrom(nth(states, 0));
    for (let edge = last && lastEdges.get(last); edge && doubted === 0n; edge = lastEdges.get(edge.source))
      doubted = doubtedIn(edge.label);
    this.#add(doubted);
  }

  #add(doubted: SlotSet): void {
    const { flow } = this.#abstraction.problem;
    const smallestFirst = slotsIn(doubted).sort((a, b) => rangeOf(flow, a) - rangeOf(flow, b));
    this.#slots.push(...smallestFirst.slice(0, MOST_SLOTS_A_DOUBT));
  }
}

const doubtedIn = ({ guessed, absent }: Label): SlotSet => guessed | absent;
const rangeOf = ({ game }: Flow, slot: number): number => nth(game.slots, slot).max - nth(game.slots, slot).min;
