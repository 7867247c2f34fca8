import { nth } from "../../core/lists.ts";
import { Overrun } from "../budget.ts";
import { Worklist } from "../worklist.ts";
import { ANYTHING, NOTHING, type StateSet } from "./diagram-store.ts";
import type { ForwardReach, Path } from "./forward-reach.ts";

/** The reachable states from which some target states can be reached. */
export class BackwardReach {
  readonly states: Int32Array;
  readonly #reach: ForwardReach;
  readonly #targetsAt: (node: number) => StateSet;
  readonly #work: Worklist;
  readonly #sources = new Map<number, Set<number>>();
  /** From each cut point within a move, no way to the targets passes more nodes than this before it next waits. */
  readonly #ahead = new Map<number, number>();

  constructor(reach: ForwardReach, targetsAt: (node: number) => StateSet) {
    const { order, rank, game } = reach.problem.flow;
    this.#reach = reach;
    this.#targetsAt = targetsAt;
    this.states = new Int32Array(game.nodes.length);
    this.#work = new Worklist(game.nodes.length, (node) => -nth(rank, node));
    for (const node of order) if (reach.states[node]) this.#work.add(node);
  }

  /** It can be paused and called again. */
  fill(): this {
    const reach = this.#reach;
    reach.sets.store.abandon();
    this.#work.drain((node) => {
      reach.problem.budget.spend(2);
      const states = this.#statesAt(node);
      if (states === this.states[node]) return;
      if (reach.problem.flow.hasSilentLoop) this.#measure(node);
      this.states[node] = states;
      for (const source of this.#sources.get(node) ?? []) this.#work.add(source);
    });
    return this;
  }

  /** The reachable states at a node that are not in the backward reachable set. */
  outside(node: number): StateSet {
    return this.#reach.sets.subtract(nth(this.#reach.states, node), nth(this.states, node));
  }

  get holdsAll(): boolean {
    return this.states.every((states, node) => states === this.#reach.states[node]);
  }

  /** It is called as a node gains states, whose ways go on through those that its targets have so far. */
  #measure(node: number): void {
    const reach = this.#reach;
    const { waits, passLimit } = reach.problem.flow;
    let ahead = this.#ahead.get(node) ?? 0;
    for (const { to, length } of reach.pathsFrom(node))
      if (to >= 0 && this.states[to] !== NOTHING) ahead = Math.max(ahead, length + (this.#ahead.get(to) ?? 0));
    if (nth(reach.passed, node) + ahead > passLimit) throw new Overrun();
    if (!waits[node]) this.#ahead.set(node, ahead);
  }

  #statesAt(node: number): StateSet {
    const reach = this.#reach;
    const { sets } = reach;
    const all = nth(reach.states, node);
    let states = sets.union(nth(this.states, node), sets.intersect(all, this.#targetsAt(node)));
    if (states === all) return all;

    for (const path of reach.pathsFrom(node)) {
      if (path.to < 0) continue;
      if (!this.#sources.get(path.to)?.add(node)) this.#sources.set(path.to, new Set([node]));
      if (states !== all) states = sets.union(states, this.#leadingIn(path));
    }
    return states;
  }

  #leadingIn(path: Path): StateSet {
    const inside = nth(this.states, path.to);
    if (inside === NOTHING) return NOTHING;
    return this.#reach.takers(path, inside === this.#reach.states[path.to] ? ANYTHING : inside);
  }
}
