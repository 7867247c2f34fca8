import type { Effect } from "../../core/effects.ts";
import { rollsDice, slotsRead } from "../../core/expression.ts";
import { entriesOf, type Game } from "../../core/game.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { addTo, nth } from "../../core/lists.ts";
import type { StoryNode } from "../../core/nodes.ts";
import { exitsOf } from "../../engine/step.ts";

/** Each round can expose more, as where one test on wording lies inside another. Few stories need more than three. */
const MOST_ROUNDS = 10;

/**
 * Gives a game that goes the same ways, without what only decides its words: tests whose arms do nothing and meet
 * again, and changes that no other test depends on. Every node keeps its index. None of `kept` is passed over.
 */
export function sliced(game: Game, kept: readonly number[]): Game {
  const landmarks = new Set([...kept, ...game.places.flatMap(entriesOf)]);
  let { nodes } = game;
  for (let round = 0, hasChanged = true; hasChanged && round < MOST_ROUNDS; round++) {
    const before = nodes;
    nodes = withoutIdleBranches(withoutIdleEffects({ ...game, nodes }), landmarks);
    hasChanged = nodes.some((node, index) => node !== before[index]);
  }
  return { ...game, nodes };
}

function withoutIdleEffects(game: Game): StoryNode[] {
  const tested = game.triggers.flatMap(({ condition }) => slotsRead(condition));
  const sources = new Map<number, number[]>();
  for (const node of game.nodes) {
    for (const { condition, effects, uses = [] } of exitsOf(game, node)) {
      slotsRead(condition, tested).push(...uses);
      const lucky = effects.filter(({ value }) => rollsDice(value));
      for (const { slot, value } of effects) for (const read of slotsRead(value)) addTo(sources, slot, read);
      // A witness fixes a node's luck whole or not at all.
      for (const { slot } of lucky) for (const other of lucky) addTo(sources, slot, other.slot);
      if (node.kind !== "effects") for (const { slot } of lucky) tested.push(slot);
    }
  }
  const wanted = reachableFrom(tested, (slot) => sources.get(slot));
  const matters = ({ slot }: Effect): boolean => wanted.has(slot);
  return game.nodes.map((node) =>
    node.kind === "effects" && !node.effects.every(matters) ? { ...node, effects: node.effects.filter(matters) } : node,
  );
}

function withoutIdleBranches(nodes: StoryNode[], landmarks: ReadonlySet<number>): StoryNode[] {
  const beyond = new Map<number, number>();
  /** Gives the first node from this one on that does something. A loop of idle nodes stops at any of them. */
  const firstBusy = (start: number): number => {
    const passed = new Set<number>();
    let index = start;
    for (
      let node = nth(nodes, index);
      isIdle(node) && !landmarks.has(index) && !passed.has(index);
      node = nth(nodes, index)
    ) {
      passed.add(index);
      index = beyond.get(index) ?? node.next;
    }
    for (const each of passed) beyond.set(each, index);
    return index;
  };
  // The inner branches of a line are mostly laid later, and each that goes may free the one round it.
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nth(nodes, index);
    if (
      node.kind !== "branch" ||
      node.arms.some(({ chance, condition }) => chance !== undefined || rollsDice(condition))
    )
      continue;
    const next = firstBusy(node.next);
    if (node.arms.every((arm) => firstBusy(arm.next) === next))
      nodes[index] = { kind: "effects", place: node.place, effects: [], next: node.next };
  }
  return nodes;
}

export const isIdle = (node: StoryNode): node is StoryNode & { readonly next: number } =>
  node.kind === "aside" || (node.kind === "effects" && node.effects.length === 0);
