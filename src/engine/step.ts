import type { Game } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { Exit } from "../core/mode.ts";
import { isWaiting, type StoryNode, type WaitingNode } from "../core/nodes.ts";
import { PlayFault, type Run } from "../core/run.ts";
import { NODE_SLOT } from "../core/state.ts";
import { rulesOf } from "./modes.ts";
import { pass, passingExits } from "./passing.ts";
import { fireTrigger } from "./triggers.ts";

/** How many nodes one step may pass, beyond the number that the game has, before it counts as endless. */
const LOOP_ALLOWANCE = 100_000;

export const passLimit = ({ nodes, loopAllowance = LOOP_ALLOWANCE }: Game): number => nodes.length + loopAllowance;

export const currentNode = (run: Run): StoryNode => nth(run.game.nodes, run.get(NODE_SLOT));

export const isEnding = (game: Game, node: StoryNode): boolean =>
  isWaiting(node) && rulesOf(game, node).moveCount(node) === 0;

export const exitsOf = (game: Game, node: StoryNode): Exit[] =>
  isWaiting(node) ? rulesOf(game, node).exits(node, game) : passingExits(node);

/** Gives each node's exits for one pass over a game's links. Exits that many nodes share come with the first alone. */
export function linkReader(game: Game): (node: StoryNode) => Exit[] {
  const kindsMet = new Set<string>();
  return (node) => {
    if (!isWaiting(node)) return passingExits(node);
    const rules = rulesOf(game, node);
    if (!rules.outline) return rules.exits(node, game);
    const withShared = !kindsMet.has(node.kind);
    kindsMet.add(node.kind);
    return rules.outline(node, game, withShared);
  };
}

/** Makes an allowed move, then tests the triggers. Returns the node that play goes to. */
export function leave(run: Run, node: WaitingNode, move: number): number {
  const next = rulesOf(run.game, node).apply(run, node, move);
  return fireTrigger(run) ?? next;
}

/** Is told of each node that is run on the way, and its next. It returns true to stop there. */
export type PassWatcher = (from: number, to: number) => unknown;

/** Goes to a node, and on until play has to wait for the player. */
export function arrive(run: Run, target: number, onPass?: PassWatcher): void {
  const index = passFrom(run, target, onPass);
  const node = nth(run.game.nodes, index);
  if (!isWaiting(node)) throw node.kind === "fault" ? new PlayFault(node.message) : endlessLoop(run, index);
  run.set(NODE_SLOT, index);
}

/** This is the walk under `arrive`, which a search shares. It also stops at a fault, or at the limit on loops. */
export function passFrom(run: Run, target: number, onPass?: PassWatcher): number {
  const { nodes } = run.game;
  let index = target;
  let node = nth(nodes, index);
  for (let left = passLimit(run.game); left > 0 && !isWaiting(node) && node.kind !== "fault"; left--) {
    const from = index;
    index = pass(run, node);
    if (onPass?.(from, index) === true) break;
    node = nth(nodes, index);
  }
  return index;
}

/** Follows the loop a little further, to name the places on it. */
function endlessLoop(run: Run, from: number): PlayFault {
  const places = new Set<number>();
  let node = nth(run.game.nodes, from);
  for (let left = 200; left > 0 && !isWaiting(node); left--) {
    places.add(node.place);
    node = nth(run.game.nodes, pass(run, node));
  }
  return new PlayFault(`The game goes round a loop that never waits for the player: ${loopName(run.game, places)}.`);
}

export function loopName(game: Game, places: Iterable<number>): string {
  const ids = [...places].sort((a, b) => a - b).flatMap((place) => game.places[place]?.id ?? []);
  const named = ids.slice(0, 6).map((id) => `"${id}"`);
  return ids.length > named.length ? `${named.join(", ")} and more` : named.join(", ");
}
