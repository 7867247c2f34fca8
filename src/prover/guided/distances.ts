import FlatQueue from "flatqueue";
import { holds, slotsRead } from "../../core/expression.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import { goesBack } from "../../core/nodes.ts";
import type { Run } from "../../core/run.ts";
import type { Budget } from "../budget.ts";
import type { Flow } from "../static/flow.ts";
import { mixed } from "./hash.ts";

/** A link that only some calls can follow costs this much, so a distance below it needs no such link. */
export const FAR = 2 ** 20;
/** A call may hold a fight, and a move with a condition may be closed, so a way round either is preferred. */
const COST_OF_CONDITION = 30;
const COST_OF_CALL = 20;
const COST_OF_TRIGGER = 50;
/** The tables that are kept hold this many entries between them. */
const MOST_ENTRIES = 4_000_000;
const WORK_A_NODE = 0.3;

interface Link {
  readonly from: number;
  readonly cost: number;
  readonly entersCall?: boolean;
}

interface Table {
  readonly distances: Float32Array;
  /** By node, this is the target that is nearest to it. */
  readonly nearest?: Int32Array;
}

/** Measures how many links lie between two nodes, whatever their conditions. */
export class Distances {
  readonly #flow: Flow;
  readonly #budget: Budget;
  readonly #linksInto: Link[][];
  readonly #tables = new Map<number, Float32Array>();
  readonly #toReturn: Table;
  /** By a hash of a return and the values that it reads, this is where it leads. */
  readonly #resumes = new Map<number, number>();
  readonly #slotsReadAt = new Map<number, number[]>();

  constructor(flow: Flow, budget: Budget) {
    const { nodes, triggers } = flow.game;
    this.#flow = flow;
    this.#budget = budget;
    this.#linksInto = Array.from({ length: nodes.length + 1 }, () => []);
    const link = (to: number, way: Link): void => void nth(this.#linksInto, to).push(way);
    for (const { next } of triggers) link(next, { from: flow.triggerTest, cost: COST_OF_TRIGGER });
    const returns: number[] = [];
    for (const from of flow.order) {
      const node = nodes[from];
      if (!node) continue;
      const resume = node.kind === "effects" ? node.resume : undefined;
      const way = { from, cost: goesBack(node) ? FAR : 1, entersCall: resume !== undefined };
      for (const { to, condition = 1 } of nth(flow.exits, from).filter((exit) => exit.to !== from))
        link(to, condition !== 1 && flow.waits[from] ? { from, cost: COST_OF_CONDITION } : way);
      if (resume !== undefined) link(resume, { from, cost: COST_OF_CALL });
      if (flow.waits[from] && !flow.isEnding(from)) link(flow.triggerTest, way);
      if (goesBack(node)) returns.push(from);
    }
    this.#toReturn = this.#measure(returns, new Int32Array(nodes.length + 1));
  }

  /** Within a call, it counts the way back to where the run's state says that the call was made. */
  between(node: number, target: number, run: Run): number {
    const distances = this.#tables.get(target) ?? this.#tableTo(target);
    const direct = distances[node] as number;
    const toReturn = this.#toReturn.distances[node] as number;
    if (direct < FAR || toReturn >= FAR) return direct;
    const resume = this.#resumeFrom(this.#toReturn.nearest?.[node] as number, run);
    return Math.min(direct, toReturn + 1 + (distances[resume] as number));
  }

  #resumeFrom(back: number, run: Run): number {
    const exits = nth(this.#flow.exits, back);
    const slots = getOrInsert(this.#slotsReadAt, back, () => [
      ...new Set(exits.flatMap(({ condition }) => slotsRead(condition))),
    ]);
    const key = slots.reduce((hash, slot) => mixed(hash, run.get(slot)), back);
    return getOrInsert(this.#resumes, key, () => exits.find(({ condition }) => holds(condition, run))?.to ?? back);
  }

  #tableTo(target: number): Float32Array {
    const { distances } = this.#measure([target]);
    if (this.#tables.size * distances.length > MOST_ENTRIES) this.#tables.clear();
    this.#tables.set(target, distances);
    this.#budget.spend(distances.length * WORK_A_NODE);
    return distances;
  }

  /** This is Dijkstra's search, backwards. With `nearest` it is for returns, which are never those of a further call. */
  #measure(targets: readonly number[], nearest?: Int32Array): Table {
    const distances = new Float32Array(this.#linksInto.length).fill(Number.POSITIVE_INFINITY);
    const queue = new FlatQueue();
    for (const target of targets) {
      distances[target] = 0;
      if (nearest) nearest[target] = target;
      queue.push(target, 0);
    }
    for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
      for (const { from, cost, entersCall } of this.#linksInto[node] as Link[]) {
        const distance = Math.fround((distances[node] as number) + cost);
        if (distance >= (distances[from] as number) || (nearest && entersCall)) continue;
        distances[from] = distance;
        if (nearest) nearest[from] = nearest[node] as number;
        queue.push(from, distance);
      }
    }
    return { distances, nearest };
  }
}
