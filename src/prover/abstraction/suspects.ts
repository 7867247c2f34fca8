import { addTo, groupBy, nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { causeKey, movesLike } from "../causes.ts";
import type { Aim } from "../guided/attempt.ts";
import { type PlayStep, routeOf, stepsTo } from "../guided/play-tree.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Loss } from "../problem.ts";
import { hasSlot } from "../static/liveness.ts";
import type { Decision } from "../stepper.ts";
import type { Abstraction } from "./abstraction.ts";
import type { Edge, Vertex } from "./and-or-graph.ts";
import { slotsOfItem } from "./precision.ts";

/** A report with more causes than this would not be read. */
const MOST_SUSPECTS = 12;

/** Finds where an abstraction says that a player may be lost, and sets real play to get there. */
export class Suspects {
  readonly #abstraction: Abstraction;
  readonly #knowledge: Knowledge;
  readonly #toGoal: Int32Array;

  constructor(abstraction: Abstraction, knowledge: Knowledge, goals: readonly Vertex[]) {
    this.#abstraction = abstraction;
    this.#knowledge = knowledge;
    this.#toGoal = abstraction.graph.distancesTo(goals);
  }

  /** No guess can lead from here to a goal, so every real state that it stands for is lost. */
  isLost(vertex: Vertex | undefined): boolean {
    return vertex !== undefined && this.#toGoal[vertex.index] === NONE;
  }

  /** Gives an aim for each cause of a step from a state that may win to one that cannot. */
  aims(): Map<string, Aim> {
    const abstraction = this.#abstraction;
    const { flow } = abstraction.problem;
    const toWait = abstraction.graph.distancesTo(abstraction.states.filter((vertex) => abstraction.waits(vertex)));
    const leadsToLoss = ({ target }: Edge): boolean =>
      target.state === NONE ? target.edges.some(leadsToLoss) : this.isLost(target) && toWait[target.index] !== NONE;
    const brinks = new Map<string, Vertex[]>();
    for (const vertex of abstraction.states.filter((each) => !this.isLost(each))) {
      for (const { move } of vertex.edges.filter(leadsToLoss))
        addTo(brinks, causeKey(flow, abstraction.nodeOf(vertex), move), vertex);
    }
    return new Map([...brinks].slice(0, MOST_SUSPECTS).map(([cause, states]) => [cause, this.#aimFor(cause, states)]));
  }

  #aimFor(cause: string, brink: readonly Vertex[]): Aim {
    const [abstraction, knowledge] = [this.#abstraction, this.#knowledge];
    const { flow } = abstraction.problem;
    const distances = abstraction.graph.distancesTo(brink);
    const lost = new WeakSet<PlayStep>();
    return {
      near: abstraction.nodeOf(nth(brink, 0)),
      dropsThings: abstraction.precision.located !== 0n,
      isOver: () => knowledge.someLosses.has(cause) || knowledge.losses !== undefined,
      estimate: () => (node, run) => {
        const vertex = abstraction.find(node, run.state);
        if (this.isLost(vertex)) return 0;
        const distance = vertex ? nth(distances, vertex.index) : distances.length;
        return distance === NONE ? Number.POSITIVE_INFINITY : distance + 1;
      },
      notice: (step, run) => {
        if (!this.isLost(abstraction.find(step.node, run.state))) return;
        lost.add(step);
        const first = flow.waits[step.node] ? stepsTo(step).find((each) => lost.has(each)) : undefined;
        if (!first?.decision) return;
        const { node, move } = first.decision;
        knowledge.addLoss(causeKey(flow, node, move), {
          route: routeOf(first),
          mayBeSafe: this.#safetyOf(first.decision),
        });
      },
    };
  }

  /** Of a slot that is not tracked exactly, any value may be one with which the move is safe. */
  #safetyOf(decision: Decision): Loss["mayBeSafe"] {
    const abstraction = this.#abstraction;
    const { flow, live } = abstraction.problem;
    if (!flow.waits[decision.node]) return undefined;
    let survivors: Vertex[] | undefined;
    const findSurvivors = (): Vertex[] => {
      const alike = groupBy(movesLike(flow, decision), ({ node }) => node);
      return abstraction.states.filter((vertex) =>
        alike.get(abstraction.nodeOf(vertex))?.some(({ move }) => {
          const edge = vertex.edges.find((each) => each.move === move);
          // A move that changes nothing has no edge.
          return edge ? !this.isLost(edge.target) : !this.isLost(vertex) && abstraction.mayAllow(vertex, move);
        }),
      );
    };
    return (region) => {
      survivors ??= findSurvivors();
      return survivors.some((vertex) => {
        const exact = nth(live, abstraction.load(vertex)) & abstraction.precision.tracked;
        const { state } = abstraction.run;
        const owned = abstraction.items.filter(({ heldSlot }) => nth(state, heldSlot) > 0).flatMap(slotsOfItem);
        return [...region].every(
          ([slot, { min, max }]) =>
            !hasSlot(exact, slot) || owned.includes(slot) || (nth(state, slot) >= min && nth(state, slot) <= max),
        );
      });
    };
  }
}
