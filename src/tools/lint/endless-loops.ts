import type { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Game } from "../../core/game.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { addTo, memoised, nth } from "../../core/lists.ts";
import { isWaiting, type StoryNode } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { exitsOf, loopName } from "../../engine/step.ts";
import { Linked, rootsOf } from "./linked.ts";

const stops = (node: StoryNode): boolean => isWaiting(node) || node.kind === "fault";

const linkedIn = memoised((game: Game) => {
  const linked = new Linked(game);
  linked.spread(rootsOf(game));
  return linked;
});

/** Reports loops that neither wait nor have any way out. Play itself stops those whose way out is never taken. */
export function reportEndlessLoops({ game, sources }: Reading, diagnostics: Diagnostics): void {
  const { nodes } = game;
  const comesFrom = new Map<number, number[]>();
  const firstExit = new Map<number, number>();
  nodes.forEach((node, index) => {
    if (stops(node)) return;
    for (const { to } of exitsOf(game, node)) {
      if (!firstExit.has(index)) firstExit.set(index, to);
      addTo(comesFrom, to, index);
    }
  });
  const stopping = [...comesFrom.keys()].filter((node) => stops(nth(nodes, node)));
  for (const node of reachableFrom(stopping, (to) => comesFrom.get(to))) firstExit.delete(node);

  // Every node left leads only to others that are left, so walking on from any of them ends in a circle.
  const walked = new Set<number>();
  for (const start of firstExit.keys()) {
    const path: number[] = [];
    let node = start;
    for (; !walked.has(node); node = firstExit.get(node) ?? node) {
      path.push(node);
      walked.add(node);
    }
    if (!path.includes(node)) continue;
    const places = new Set(path.slice(path.indexOf(node)).map((each) => nth(nodes, each).place));
    places.delete(NONE);
    const first = game.places[[...places].reduce((a, b) => Math.min(a, b), game.places.length)];
    if (!first) continue;
    // ink itself allows a loop that nothing leads to, and a story that works there must work here.
    if (first.kind === "knot" && !linkedIn(game).has(node)) continue;
    const message = `Play would go round for ever without waiting for the player: ${loopName(game, places)}`;
    const suggestion = "Give the loop a line to read, or a way out.";
    diagnostics.report("endless-loop", { span: () => sources.locate(first.origin) }, message, suggestion);
  }
}
