import { nth } from "../../core/lists.ts";
import type { GuidedSearch } from "../guided/guided-search.ts";
import type { Knowledge } from "../knowledge.ts";
import { LOST_FROM_START } from "../problem.ts";
import type { SlotSet } from "../static/liveness.ts";
import type { Abstraction } from "./abstraction.ts";
import type { Vertex } from "./and-or-graph.ts";
import { Attractor } from "./attractor.ts";
import type { Doubts } from "./doubts.ts";
import { retrievalIn } from "./retrieval.ts";
import { Suspects } from "./suspects.ts";

/** Real play looks at this many nodes at which the player may have no move, and for this many ways to be so at each. */
const MOST_STUCK_SOUGHT = 12;
const MOST_WAYS_TO_BE_STUCK = 4;

/** Asks of one abstraction whether the player can always finish, and sets real play to look where they may not. */
export class TrapInquiry {
  readonly #abstraction: Abstraction;
  readonly #guided: GuidedSearch;
  readonly #goals: readonly Vertex[];
  readonly #findRetrievable: () => SlotSet;
  readonly #sought = new Set<number>();

  constructor(abstraction: Abstraction, knowledge: Knowledge, guided: GuidedSearch) {
    const start = nth(abstraction.states, 0);
    this.#abstraction = abstraction;
    this.#guided = guided;
    this.#goals = abstraction.states.filter((vertex) => abstraction.problem.isGoal(abstraction.nodeOf(vertex)));
    this.#findRetrievable = retrievalIn(abstraction, this.#goals);
    const suspects = new Suspects(abstraction, knowledge, this.#goals);
    if (suspects.isLost(start) && (abstraction.waits(start) || abstraction.fault.edgesIn.length === 0))
      knowledge.losses ??= LOST_FROM_START;
    for (const aim of suspects.aims().values()) guided.pursue(aim);
  }

  /** No move may run past the engine's limit. It can be paused and called again. */
  canAlwaysFinish(doubts: Doubts): boolean {
    const abstraction = this.#abstraction;
    const attractor = new Attractor(abstraction, this.#goals, this.#findRetrievable());
    let isProved = true;
    for (const component of abstraction.graph.components) {
      const unsure = attractor.settle(component);
      if (!unsure.some((vertex) => abstraction.waits(vertex))) continue;
      isProved = false;
      doubts.addRegion(unsure, attractor);
      for (const vertex of unsure) this.#seekStuck(vertex);
      // What leads here is then judged by itself, so that one round finds every doubt.
      attractor.grant(unsure);
    }
    return isProved;
  }

  #seekStuck(vertex: Vertex): void {
    const abstraction = this.#abstraction;
    const node = abstraction.nodeOf(vertex);
    if (!abstraction.waits(vertex) || this.#sought.has(node) || this.#sought.size >= MOST_STUCK_SOUGHT) return;
    const moves = [...new Array(abstraction.problem.flow.moveCounts[node]).keys()];
    if (moves.length === 0) return;
    let ways = 0;
    abstraction.allowsOneOf(vertex, moves, 0n, (test) => {
      this.#sought.add(node);
      this.#guided.pursueStuck(node, test);
      return ++ways < MOST_WAYS_TO_BE_STUCK;
    });
  }
}
