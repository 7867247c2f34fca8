import FlatQueue from "flatqueue";
import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { type MemoryBudget, Overrun } from "../budget.ts";
import { StateTree } from "../explicit/state-tree.ts";
import { type Problem, withinRanges } from "../problem.ts";
import type { Configuration } from "../stepper.ts";

/** Says of one state after another whether a goal can be reached from it, and remembers what it has learnt. */
export class Winnable {
  readonly problem: Problem;
  readonly #tree: StateTree;
  readonly #distances: Int32Array;
  readonly #verdicts = new Map<number, boolean>();
  readonly #memory: MemoryBudget;

  constructor(problem: Problem, memory: MemoryBudget) {
    const { flow, isGoal } = problem;
    this.problem = problem;
    this.#memory = memory;
    this.#tree = new StateTree(problem, flow.cutPoints(), memory);
    this.#distances = flow.distancesTo(flow.order.filter(isGoal));
  }

  /** Searches best first, by the links to a goal. The node must be one that links lead to from the start. */
  from({ node, state }: Configuration): boolean {
    const { flow, isGoal } = this.problem;
    const { table } = this.#tree;
    const verdicts = this.#verdicts;
    const root = this.#tree.addStart(node, withinRanges(flow.game, state));
    const parents = new Map([[root, NONE]]);
    const queue = new FlatQueue();
    for (let id: number | undefined = root; id !== undefined; id = queue.pop()) {
      const parent: number = id;
      if (verdicts.get(parent) === false) continue;
      if (verdicts.get(parent) || isGoal(table.nodeOf(parent))) {
        for (let each = parent; each !== NONE; each = parents.get(each) ?? NONE) verdicts.set(each, true);
        return true;
      }
      this.#memory.expect(parents.size * BYTES_A_STATE);
      this.#tree.expand(parent, (next) => {
        if (parents.has(next)) return;
        parents.set(next, parent);
        const distance = nth(this.#distances, table.nodeOf(next));
        queue.push(next, verdicts.get(next) ? NONE : distance === NONE ? this.#distances.length : distance);
      });
    }
    if (this.#tree.overruns.size > 0) throw new Overrun();
    for (const id of parents.keys()) verdicts.set(id, false);
    return false;
  }
}

const BYTES_A_STATE = 100;
