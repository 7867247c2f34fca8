import { nth } from "../../core/lists.ts";
import type { Abstraction } from "./abstraction.ts";
import type { Edge, Vertex } from "./and-or-graph.ts";
/**
 * Gives a part of an abstraction in which one move may pass more nodes than the engine allows, by going round for ever
 * or otherwise. Without one, no real move does so.
 */
export function findLongMove(abstraction: Abstraction): readonly Vertex[] | undefined {
  const { graph, problem, stepLengths } = abstraction;
  if (!problem.flow.hasSilentLoop) return undefined;
  const isWithinMove = ({ target }: Edge): boolean => !abstraction.waits(target);
  const longest = new Float64Array(graph.vertices.length);
  for (const component of graph.componentsOf(graph.vertices, isWithinMove)) {
    const vertex = nth(component, 0);
    const onward = vertex.edges.filter(isWithinMove).map(({ target }) => target);
    const length =
      onward.reduce((most, { index }) => Math.max(most, nth(longest, index)), 0) + (stepLengths[vertex.state] ?? 0);
    if (component.length > 1 || onward.includes(vertex) || length > problem.flow.passLimit) return component;
    longest[vertex.index] = length;
  }
  return undefined;
}
