import type { Container, Pointer } from "../story.ts";

/** Gives the containers that a divert counts as visiting: those round its target that it comes to from outside. */
export function visitsOnDivert(from: Container | undefined, { container, index }: Pointer): Container[] {
  const left = new Set<Container>();
  for (let outer = from; outer; outer = outer.parent) left.add(outer);
  const visits: Container[] = [];
  let isAtStart = index === 0;
  for (let outer: Container | undefined = container; outer; outer = outer.parent) {
    if (left.has(outer) && !outer.countsStartOnly) break;
    if (isAtStart || !outer.countsStartOnly) visits.push(outer);
    isAtStart &&= outer.index === 0;
  }
  return visits;
}
