import { max, sum } from "d3-array";
import type { Abstraction } from "./abstraction.ts";
import type { Vertex } from "./and-or-graph.ts";
import { Attractor } from "./attractor.ts";
/**
 * Gives a part of an abstraction in which one move may pass more nodes than the engine allows, by going round for ever
 * or otherwise. Without one, luck can always bring a move to an end in time, and so can it on any way to a goal.
 */
export function findLongMove(abstraction: Abstraction): readonly Vertex[] | undefined {
  const { graph, problem, stepLengths, states, fault } = abstraction;
  if (!problem.flow.hasSilentLoop) return undefined;
  const toWait = new Attractor(abstraction, [fault, ...states.filter((vertex) => abstraction.waits(vertex))], 0n);
  const longest = new Float64Array(graph.vertices.length);
  for (const component of abstraction.stretches) {
    const unsure = toWait.settle(component);
    if (unsure.length > 0) return unsure;
    // A way out of a loop need not pass any of its states twice.
    const onward = component.flatMap(({ edges }) => edges).filter(({ target }) => !abstraction.waits(target));
    const length =
      sum(component, ({ state }) => stepLengths[state]) + (max(onward, ({ target }) => longest[target.index]) ?? 0);
    if (length > problem.flow.passLimit) return component;
    for (const { index } of component) longest[index] = length;
  }
  return undefined;
}
