import type { Game, Origin } from "../../core/game.ts";
import { groupBy, nth } from "../../core/lists.ts";
import { type BranchNode, goesBack, type Option } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { exitsOf } from "../../engine/step.ts";
import { type Link, mapHintsFor, type WaysOut } from "./hints.ts";
import { isLine, wordsOfOption } from "./lines.ts";

/** This is how a branch picks a link. With no chance and no condition, it is what happens when no arm applies. */
interface Turn {
  readonly chance?: number;
  readonly hasCondition: boolean;
  readonly origin?: Origin;
}

/** It holds a node or a place, with the last choice and the last branch on the way there. */
interface Arrival {
  readonly to: number;
  readonly option?: Option;
  readonly turn?: Turn;
}

/** Gives the place that a node belongs to, or that an event's nodes lead to, or NONE. */
export function placeAt(game: Game, start: number): number {
  const found = new Set([start]);
  for (const index of found) {
    const node = nth(game.nodes, index);
    if (node.place !== NONE) return node.place;
    for (const { to } of exitsOf(game, node)) found.add(to);
  }
  return NONE;
}

const isHub = (game: Game, place: number): boolean => mapHintsFor(game, game.places[place]?.kind).hasHubs === true;

const leadsToHubs = (game: Game, { arms }: BranchNode): boolean =>
  arms.some(({ next }) => isHub(game, nth(game.nodes, next).place));

/** For each place that makes a call, gives the node at which it goes on afterwards. Only a return leads there. */
export function resumingNodes(game: Game): Map<number, number> {
  const { nodes, places } = game;
  const returns = nodes.filter(goesBack).filter((node) => !leadsToHubs(game, node));
  const resumes = new Map<number, number>();
  for (const { next } of returns.flatMap(({ arms }) => arms)) {
    const { place } = nth(nodes, next);
    if (places[place] && places[place].entry !== next) resumes.set(place, next);
  }
  return resumes;
}

/** Follows a place's nodes from one of them until they leave it. */
export function waysOutFrom(game: Game, place: number, start: number): WaysOut {
  const { nodes, places } = game;
  if (goesBack(nth(nodes, start))) return { links: [], returns: true };
  const arrivals: Arrival[] = [];
  let returns = false;
  let backAfter: string[] | undefined;
  const seen = new Set<string>();
  const pending = onwardFrom(game, { to: start }).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const key = `${next.to} ${next.option?.origin} ${next.turn && Object.values(next.turn)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const node = nth(nodes, next.to);
    const hasLeft = node.place !== NONE && (node.place !== place || next.to === nth(places, place).entry);
    if (hasLeft) arrivals.push({ ...next, to: node.place });
    else if (goesBack(node) && leadsToHubs(game, node)) backAfter = [];
    else if (goesBack(node)) returns = true;
    else if (!mapHintsFor(game, node.kind).hasHubs)
      for (const each of onwardFrom(game, next).reverse()) pending.push(each);
  }
  // At a hub, the other arms of a branch stay there, so a lone turn is not idle.
  return { links: (isHub(game, place) ? arrivals : withoutIdleTurns(arrivals)).map(linkOf), returns, backAfter };
}

function linkOf({ to, option, turn }: Arrival): Link {
  const test = turn?.hasCondition ? "if" : "else";
  const turnWords = turn && (turn.chance === undefined ? test : `${turn.chance}%`);
  const label = [turnWords, option && wordsOfOption(option)].filter(Boolean).join(" · ");
  const hasCondition = option?.condition !== undefined || turn?.hasCondition === true;
  return { to, label, hasCondition, option, origin: turn?.origin };
}

function onwardFrom(game: Game, { to: from, option, turn }: Arrival): Arrival[] {
  const node = nth(game.nodes, from);
  if (node.kind === "branch" && node.testsTriggers) return [{ to: node.next, option, turn }];
  const turns = node.kind === "branch" ? turnsOf(node) : [];
  // A line starts afresh: a branch before it chose words, more often than not, rather than a way out.
  return exitsOf(game, node).map(({ to, move }, index) =>
    isLine(game, node)
      ? { to, option: node.options[move ?? NONE] ?? option }
      : { to, option, turn: turns[index] ?? turn },
  );
}

/** Gives them in the order of the branch's exits. */
function turnsOf({ arms }: BranchNode): Turn[] {
  let left = 100;
  const isOneRoll = arms.every(({ chance, condition }) => chance !== undefined && condition === undefined);
  const turns = arms.map(({ chance, condition, origin }): Turn => {
    const share = isOneRoll ? Math.min(chance ?? 0, left) : chance;
    left -= share ?? 0;
    return { chance: share, hasCondition: condition !== undefined && condition !== 1, origin };
  });
  return [...turns, { chance: isOneRoll ? left : undefined, hasCondition: false }];
}

/** Drops a branch whose arms all arrive at the same place, and the empty remainder of a roll that adds up to 100. */
function withoutIdleTurns(links: readonly Arrival[]): Arrival[] {
  return [...groupBy(links, ({ option }) => option)].flatMap(([option, all]) => {
    const fellows = all.filter((link) => link.turn?.chance !== 0 || all.find(({ to }) => to === link.to) === link);
    const { to } = nth(fellows, 0);
    return fellows.every((link) => link.to === to) ? [{ to, option }] : fellows;
  });
}
