import { isDialogueOrModule } from "../../core/game.ts";
import { findComponents } from "../../core/graphs.ts";
import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import type { Arrow, StoryGraph, Vertex } from "./graph.ts";

/** Vertices that can only follow one another. They are drawn as one box. */
export interface Chain {
  readonly vertices: readonly number[];
  readonly group: number;
  /** The arrows of its last vertex. Each still leads to a vertex, which is the first of its chain. */
  readonly arrows: readonly Arrow[];
}

export interface Chains {
  /** A chain comes before those that it leads to, unless they lead back to it. */
  readonly chains: readonly Chain[];
  /** It gives each vertex's chain. */
  readonly chainOf: readonly number[];
}

export function collapseChains(graph: StoryGraph): Chains {
  const { vertices } = graph;
  const arrivals = vertices.map(() => 0);
  for (const { to } of vertices.flatMap(({ arrows }) => arrows)) arrivals[to] = nth(arrivals, to) + 1;

  const chains: Chain[] = [];
  const chainOf = vertices.map(() => NONE);
  const followerOf = (vertex: Vertex): number => {
    const [arrow, other] = vertex.arrows;
    if (!arrow || other || arrow.label || arrow.mark || arrivals[arrow.to] !== 1) return NONE;
    return chainOf[arrow.to] === NONE && canJoin(vertex, nth(vertices, arrow.to)) ? arrow.to : NONE;
  };
  for (const first of storyOrder(graph, arrivals)) {
    if (chainOf[first] !== NONE) continue;
    const members: number[] = [];
    for (let next = first; next !== NONE; next = followerOf(nth(vertices, next))) {
      chainOf[next] = chains.length;
      members.push(next);
    }
    const { group, arrows } = nth(vertices, nth(members, members.length - 1));
    chains.push({ vertices: members, group, arrows });
  }
  return { chains, chainOf };
}

const standsAlone = ({ kind, ending, returns, back, options }: Vertex): boolean =>
  !isDialogueOrModule({ kind }) ||
  back !== undefined ||
  ending !== undefined ||
  returns ||
  options.some(({ mark }) => mark);

const canJoin = (one: Vertex, next: Vertex): boolean =>
  one.group === next.group && one.mark === next.mark && !next.isHead && !standsAlone(one) && !standsAlone(next);

/** Gives the reverse postorder from the start, then from whatever nothing leads to, then from the rest. */
function storyOrder({ vertices, start }: StoryGraph, arrivals: readonly number[]): number[] {
  const all = [...vertices.keys()];
  const roots = [...(start === NONE ? [] : [start]), ...all.filter((vertex) => arrivals[vertex] === 0), ...all];
  const { trees, finished } = findComponents(all.length, roots, (from) =>
    nth(vertices, from).arrows.map(({ to }) => to),
  );
  return trees.flatMap((tree) => tree.sort((one, other) => nth(finished, other) - nth(finished, one)));
}
