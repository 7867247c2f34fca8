import { findComponents } from "../../../core/graphs.ts";
import { groupBy, nth } from "../../../core/lists.ts";

/** States that can all reach one another. */
export interface Group {
  readonly members: readonly number[];
  /** It is false for a single state that play never comes back to. */
  readonly isLoop: boolean;
}

/** The strongly connected components of a graph, each after all that it leads to. */
export function groupsFromLast(successors: readonly (readonly number[])[]): Group[] {
  const found = findComponents(successors.length, successors.keys(), (state) => nth(successors, state));
  const groups = found.trees.flatMap((tree) =>
    [...groupBy(tree, (state) => found.componentOf[state]).values()].reverse(),
  );
  return groups.map((members) => ({ members, isLoop: found.isOnCycle[nth(members, 0)] === 1 }));
}
