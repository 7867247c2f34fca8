import { findComponents } from "../../core/graphs.ts";
import { groupBy, memoised, nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import type { MemoryBudget } from "../budget.ts";
import type { Label } from "./labels.ts";
/** An edge from a state is a move. It is `maybe` if a guess decides whether it is allowed. */
export type EdgeKind = "sure" | "maybe" | "litter";

export interface Edge {
  readonly source: Vertex;
  readonly target: Vertex;
  readonly label: Label;
  readonly kind: EdgeKind;
  readonly move: number;
}

/** It is an abstract state, or a fork within a step. At a guess every edge must be coped with, and elsewhere any will do. */
export interface Vertex {
  readonly index: number;
  /** A fork has NONE. */
  readonly state: number;
  readonly isGuess: boolean;
  edges: readonly Edge[];
  readonly edgesIn: Edge[];
}

const BYTES_A_VERTEX = 330;
const BYTES_AN_EDGE = 90;

/** The ways that abstract play can go, as a game between the player, who has luck on their side, and the guesses. */
export class AndOrGraph {
  readonly vertices: Vertex[] = [];
  readonly #memory: MemoryBudget;
  #components: Vertex[][] | undefined;

  constructor(memory: MemoryBudget) {
    this.#memory = memory;
  }

  add(state: number, isGuess = false): Vertex {
    this.#memory.claim(BYTES_A_VERTEX);
    const vertex = { index: this.vertices.length, state, isGuess, edges: [], edgesIn: [] };
    this.vertices.push(vertex);
    return vertex;
  }

  link(source: Vertex, edges: readonly Omit<Edge, "source">[]): void {
    this.#memory.claim(edges.length * BYTES_AN_EDGE);
    source.edges = edges.map(({ target, label, kind, move }) => ({ source, target, label, kind, move }));
    for (const edge of source.edges) edge.target.edgesIn.push(edge);
  }

  /** These are its strongly connected components, each after all that it leads to. The graph must be whole. */
  get components(): readonly Vertex[][] {
    this.#components ??= this.componentsOf(this.vertices, () => true);
    return this.#components;
  }

  componentsOf(roots: readonly Vertex[], follows: (edge: Edge) => boolean): Vertex[][] {
    const { vertices } = this;
    const { trees, componentOf } = findComponents(
      vertices.length,
      roots.map(({ index }) => index),
      (index) =>
        nth(vertices, index)
          .edges.filter(follows)
          .map(({ target }) => target.index),
    );
    const order = trees.flatMap((tree) => tree.reverse()).map((index) => nth(vertices, index));
    return [...groupBy(order, ({ index }) => componentOf[index]).values()];
  }

  /** Gives the number of edges from each vertex to the nearest target, however the guesses go, or NONE. */
  distancesTo(targets: readonly Vertex[]): Int32Array {
    const distances = new Int32Array(this.vertices.length).fill(NONE);
    for (const { index } of targets) distances[index] = 0;
    const found = [...targets];
    for (const { index, edgesIn } of found) {
      for (const { source } of edgesIn) {
        if (distances[source.index] !== NONE) continue;
        distances[source.index] = nth(distances, index) + 1;
        found.push(source);
      }
    }
    return distances;
  }
}

/** Gives the last edge of a shortest way to each vertex. The start has none. */
export const shortestWaysFrom = memoised((start: Vertex): Map<Vertex, Edge | undefined> => {
  const lastEdges = new Map<Vertex, Edge | undefined>([[start, undefined]]);
  for (const { edges } of lastEdges.keys())
    for (const edge of edges) if (!lastEdges.has(edge.target)) lastEdges.set(edge.target, edge);
  return lastEdges;
});
