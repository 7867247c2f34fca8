import { addTo, nth } from "../../core/lists.ts";
import { type SlotSet, slotSet, slotsIn } from "../static/liveness.ts";
import type { Abstraction } from "./abstraction.ts";
import type { Edge, Vertex } from "./and-or-graph.ts";
import { type Label, unionOf } from "./labels.ts";

/** Play that moves only these slots, and only these ways, cannot go on for ever. */
interface Ranking {
  readonly falling: SlotSet;
  readonly rising: SlotSet;
}

const NO_RANKING: Ranking = { falling: 0n, rising: 0n };
/** Slots that a loop moves both ways are tried singly, up to this many. */
const MOST_TRIED_SINGLY = 6;

/**
 * Finds the vertices from which the player can make sure of reaching a target, however the guesses go, and without
 * putting anything down. It takes the items in `held` to be held whenever they are owned.
 */
export class Attractor {
  readonly isSure: Uint8Array;
  readonly #abstraction: Abstraction;
  readonly held: SlotSet;
  /** By vertex, this is how many more of its edges must lead in. Outside the present pass, it is zero. */
  readonly #needs: Int32Array;

  constructor(abstraction: Abstraction, targets: readonly Vertex[], held: SlotSet) {
    this.#abstraction = abstraction;
    this.held = held;
    this.isSure = new Uint8Array(abstraction.graph.vertices.length);
    this.#needs = new Int32Array(this.isSure.length);
    this.grant(targets);
  }

  grant(vertices: readonly Vertex[]): void {
    for (const { index } of vertices) this.isSure[index] = 1;
  }

  counts({ kind, label }: Edge): boolean {
    return kind !== "litter" && (label.absent === 0n || (label.absent & this.held) === 0n);
  }

  /** Settles a component, after all that it leads to. It gives the vertices that are left unsure. */
  settle(component: readonly Vertex[]): Vertex[] {
    const isUnsure = ({ index }: Vertex): boolean => !this.isSure[index];
    for (let unsure = component.filter(isUnsure); ; unsure = unsure.filter(isUnsure)) {
      if (unsure.length > 0) this.grant(this.#attracted(unsure, NO_RANKING));
      unsure = unsure.filter(isUnsure);
      if (unsure.length === 0) return unsure;
      const worn = this.#wornDown(unsure);
      if (worn.length === 0) return unsure;
      this.grant(worn);
    }
  }

  /** From these the player can always either get out or wear something down and stay among them, so they get out. */
  #wornDown(unsure: readonly Vertex[]): readonly Vertex[] {
    for (const ranking of this.#rankingsFor(unsure)) {
      for (let region = unsure; region.length > 0; ) {
        const kept = this.#attracted(region, ranking);
        if (kept.length === region.length) return kept;
        region = kept;
      }
    }
    return [];
  }

  #rankingsFor(region: readonly Vertex[]): Ranking[] {
    const inside = new Set(region);
    const labels = new Set<Label>();
    for (const { edges } of region) for (const { target, label } of edges) if (inside.has(target)) labels.add(label);
    const { fell, rose, mayFall, mayRise } = unionOf(labels);
    if (!fell && !rose) return [];
    const [falling, rising] = [fell & ~mayRise, rose & ~mayFall];
    const singly = (set: SlotSet): SlotSet[] =>
      slotsIn(set)
        .slice(0, MOST_TRIED_SINGLY)
        .map((slot) => slotSet([slot]));
    const rankings = [
      { falling, rising },
      ...[fell, ...singly(fell & mayRise)].map((more) => ({ falling: falling | more, rising })),
      ...[rose, ...singly(rose & mayFall)].map((more) => ({ falling, rising: rising | more })),
    ];
    return [...new Map(rankings.map((each) => [`${each.falling} ${each.rising}`, each])).values()];
  }

  /** Gives the part of a region that can make sure of a sure vertex, or of progress by the ranking within the region. */
  #attracted(region: readonly Vertex[], { falling, rising }: Ranking): Vertex[] {
    const needs = this.#needs;
    const hasRanking = falling !== 0n || rising !== 0n;
    const keepsRanking = ({ mayRise, mayFall }: Label): boolean =>
      !hasRanking || ((mayRise & falling) === 0n && (mayFall & rising) === 0n);
    // A loop that never waits is cut off by the engine, so there is no time to wear anything down in it.
    const isProgress = (edge: Edge): boolean =>
      hasRanking &&
      ((edge.label.fell & falling) !== 0n || (edge.label.rose & rising) !== 0n) &&
      keepsRanking(edge.label) &&
      !this.#abstraction.isOnSilentLoop(edge);
    const found: Vertex[] = [];
    const [maybes, changed] = [new Map<Vertex, number[]>(), new Set<Vertex>()];
    const use = ({ source, kind, move }: Edge): void => {
      if (needs[source.index] === 0) return;
      if (kind === "maybe") addTo(maybes, source, move);
      if (kind === "maybe") changed.add(source);
      else if (--(needs[source.index] as number) === 0) found.push(source);
    };

    const ready: Edge[] = [];
    for (const { index, isGuess, edges } of region)
      needs[index] = isGuess ? edges.reduce((count, edge) => count + Number(this.counts(edge)), 0) || 1 : 1;
    for (const { edges } of region) {
      for (const edge of edges) {
        const { index } = edge.target;
        if ((this.isSure[index] || (needs[index] && isProgress(edge))) && this.counts(edge)) ready.push(edge);
      }
    }
    for (const edge of ready) use(edge);
    for (let next = 0; next < found.length || changed.size > 0; ) {
      for (; next < found.length; next++) {
        for (const edge of nth(found, next).edgesIn)
          if (needs[edge.source.index] && this.counts(edge) && keepsRanking(edge.label) && !isProgress(edge)) use(edge);
      }
      // Moves that are each in doubt may be certain between them. That costs more to find out, so it comes last.
      for (const vertex of changed) {
        changed.delete(vertex);
        if (!needs[vertex.index] || !this.#abstraction.allowsOneOf(vertex, maybes.get(vertex) ?? [], this.held))
          continue;
        needs[vertex.index] = 0;
        found.push(vertex);
        break;
      }
    }
    for (const { index } of region) needs[index] = 0;
    this.#abstraction.problem.budget.spend(region.length);
    return found;
  }
}
