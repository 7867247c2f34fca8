import type { Game, Origin } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { BranchNode, Option, StoryNode } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { exitsOf } from "../../engine/step.ts";

/** How a branch picks a link. With no chance and no condition, it is what happens when no arm applies. */
export interface Turn {
  readonly chance?: number;
  readonly hasCondition: boolean;
  readonly origin?: Origin;
}

/** A way that an author made from one place to the start of another. */
export interface Link {
  readonly to: number;
  /** The last choice and the last branch on the way. */
  readonly option?: Option;
  readonly turn?: Turn;
  readonly isCall?: boolean;
}

export interface WaysOut {
  readonly links: readonly Link[];
  /** Play can go back from here to wherever it came from. */
  readonly returns: boolean;
}

type Way = Pick<Link, "option" | "turn">;

/** By place. */
export function findWaysOut(game: Game): WaysOut[] {
  const resumes = resumingNodes(game);
  return game.places.map(({ entry }, place) => {
    const first = walk(game, place, entry);
    const resume = resumes.get(place);
    if (resume === undefined) return first;
    const { links, returns } = walk(game, place, resume);
    return { links: [...first.links.map(({ to }) => ({ to, isCall: true })), ...links], returns };
  });
}

/** The place that a node belongs to, or that an event's nodes lead to. NONE if there is none. */
export function placeAt(game: Game, start: number): number {
  const found = new Set([start]);
  for (const index of found) {
    const node = nth(game.nodes, index);
    if (node.place !== NONE) return node.place;
    for (const { to } of exitsOf(node)) found.add(to);
  }
  return NONE;
}

const goesBack = (node: StoryNode): node is BranchNode => node.kind === "branch" && node.goesBack === true;

/** For each place that makes a call, the node at which it goes on afterwards. Only a return leads there. */
function resumingNodes({ nodes, places }: Game): Map<number, number> {
  const resumes = new Map<number, number>();
  for (const { next } of nodes.filter(goesBack).flatMap(({ arms }) => arms)) {
    const { place } = nth(nodes, next);
    if (place !== NONE && nth(places, place).entry !== next) resumes.set(place, next);
  }
  return resumes;
}

function walk({ nodes, places }: Game, place: number, start: number): WaysOut {
  const links: Link[] = [];
  let returns = false;
  const seen = new Set<string>();
  const pending = waysFrom(nth(nodes, start), {}).reverse();
  if (goesBack(nth(nodes, start))) return { links, returns: true };
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [index, way] = next;
    const key = `${index} ${way.option?.origin} ${way.turn && Object.values(way.turn)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const node = nth(nodes, index);
    const hasLeft = node.place !== NONE && (node.place !== place || index === nth(places, place).entry);
    if (hasLeft) links.push({ to: node.place, ...way });
    else if (goesBack(node)) returns = true;
    else for (const onward of waysFrom(node, way).reverse()) pending.push(onward);
  }
  return { links: withoutIdleTurns(links), returns };
}

function waysFrom(node: StoryNode, way: Way): [node: number, way: Way][] {
  const turns = node.kind === "branch" ? turnsOf(node) : [];
  return exitsOf(node).map(({ to }, index) => {
    // A line starts afresh: a branch before it chose words, more often than not, rather than a way out.
    if (node.kind === "line") return [to, { option: node.options[index] ?? way.option }];
    return [to, { option: way.option, turn: turns[index] ?? way.turn }];
  });
}

/** In the order of the branch's exits. */
function turnsOf({ arms }: BranchNode): Turn[] {
  let left = 100;
  const isOneRoll = arms.every(({ chance, condition }) => chance !== undefined && condition === undefined);
  const turns = arms.map(({ chance, condition, origin }): Turn => {
    const share = isOneRoll ? Math.min(chance ?? 0, left) : chance;
    left -= share ?? 0;
    return { chance: share, hasCondition: condition !== undefined, origin };
  });
  return [...turns, { chance: isOneRoll ? left : undefined, hasCondition: false }];
}

/** Drops a branch whose arms all arrive at the same place, and the empty remainder of a roll that adds up to 100. */
function withoutIdleTurns(links: readonly Link[]): Link[] {
  const byOption = new Map<Option | undefined, Link[]>();
  for (const link of links) {
    const fellows = byOption.get(link.option) ?? [];
    const isRemainder = link.turn?.chance === 0 && fellows.some(({ to }) => to === link.to);
    if (!isRemainder) fellows.push(link);
    byOption.set(link.option, fellows);
  }
  return [...byOption].flatMap(([option, fellows]) => {
    const { to } = nth(fellows, 0);
    return fellows.every((link) => link.to === to) ? [{ to, option }] : fellows;
  });
}
