import { type Expression, rollsDice, slotsRead } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { reachableFrom } from "../../../core/graphs.ts";
import { nth } from "../../../core/lists.ts";
import type { Exit } from "../../../core/mode.ts";
import { isWaiting, type StoryNode } from "../../../core/nodes.ts";
import type { Slot } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";

/** Gives the nodes that can be run as a turn ends, and those at which play then waits. */
export function nodesOfTurns(game: Game): Set<number> {
  return reachableFrom(
    game.nodes.flatMap((node) => (node.kind === "room" ? (node.turnEnd ?? []) : [])),
    (index) => {
      const node = nth(game.nodes, index);
      if (isWaiting(node)) return [];
      return node.kind === "branch" && node.testsTriggers ? [node.next] : exitsOf(game, node).map(({ to }) => to);
    },
  );
}

/** Says whether a slot holds the room of someone who keeps to a route. */
export const isWalkersRoom = (slots: readonly Slot[], { kind, owner, id }: Slot): boolean =>
  kind === "where" && owner === "character" && slots.some((each) => each.kind === "stop" && each.id === id);

export const leadsAway = (game: Game, turnNodes: ReadonlySet<number>): boolean =>
  [...turnNodes].some((index) => {
    const place = game.places[nth(game.nodes, index).place];
    return place?.kind !== "room" || place.entry === index;
  });

/** Gives a game in which no time passes, if only its words depend on time. */
export function withoutIdleTime(game: Game): Game {
  const acted = game.slots.findIndex(({ kind }) => kind === "acted");
  if (acted < 0 || !isIdle(game)) return game;
  // On the way into each room, one branch ends the turn of a command that led away. It goes on to where a turn's end does.
  const endsTurn = (node: StoryNode): boolean =>
    node.kind === "branch" && node.arms.some(({ condition }) => slotsRead(condition).includes(acted));
  const rests = new Map(
    game.nodes.flatMap((node) => (node.kind === "branch" && endsTurn(node) ? [[node.place, node.next]] : [])),
  );
  const timeless = (node: StoryNode): StoryNode => {
    if (node.kind === "room") return { ...node, turnEnd: rests.get(node.place) };
    return node.kind === "branch" && endsTurn(node) ? { ...node, arms: [] } : node;
  };
  return { ...game, nodes: game.nodes.map(timeless) };
}

function isIdle(game: Game): boolean {
  const turnNodes = nodesOfTurns(game);
  if (leadsAway(game, turnNodes)) return false;
  const isOfTurn = (node: StoryNode, index: number): boolean =>
    turnNodes.has(index) && !isWaiting(node) && !(node.kind === "branch" && node.testsTriggers);
  const exits = game.nodes.filter(isOfTurn).flatMap((node) => exitsOf(game, node));
  const written = new Set(exits.flatMap(({ effects }) => effects.map(({ slot }) => slot)));
  const sumsIn = ({ condition, effects }: Exit): (Expression | undefined)[] => [
    condition,
    ...effects.map(({ value }) => value),
  ];
  const readsTime = (exit: Exit): boolean =>
    [...(exit.uses ?? []), ...sumsIn(exit).flatMap((sum) => slotsRead(sum))].some((slot) => written.has(slot));
  // A witness must fix every roll that the real game makes.
  return (
    !exits.flatMap(sumsIn).some(rollsDice) &&
    !game.triggers.some(({ condition }) => readsTime({ to: 0, condition, effects: [] })) &&
    !game.nodes.some((node, index) => !isOfTurn(node, index) && exitsOf(game, node).some(readsTime))
  );
}
