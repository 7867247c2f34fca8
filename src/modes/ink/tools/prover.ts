import { type Expression, isApplying } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { findComponents } from "../../../core/graphs.ts";
import { isWaiting, type StoryNode } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";
import type { ProverHints } from "../../../prover/hints.ts";
import { withPlainCounters } from "./counters.ts";

const isLineEnd = (node: StoryNode | undefined): boolean => node?.kind === "ink" && node.next !== NONE;

/** Only a host can bind a function, so a proof is of the story with its fallbacks. */
const isUnbound = (condition: Expression | undefined): boolean => !isApplying(condition, "isBound");

/** Where a line ends makes no difference to where play goes, unless a trigger is tested there or lines go round for ever. */
function withoutLines(game: Game): Game {
  const goesOn = (node: StoryNode | undefined): node is StoryNode =>
    node !== undefined && (!isWaiting(node) || isLineEnd(node));
  const { isOnCycle } = findComponents(game.nodes.length, game.nodes.keys(), (index) => {
    const node = game.nodes[index];
    return goesOn(node) ? exitsOf(game, node).map(({ to }) => to) : [];
  });
  const nodes = game.nodes.map((node, index): StoryNode => {
    if (node.kind === "branch") return { ...node, arms: node.arms.filter(({ condition }) => isUnbound(condition)) };
    const isIdle = node.kind === "ink" && node.next !== NONE && !isOnCycle[index] && game.triggers.length === 0;
    return isIdle ? { kind: "effects", place: node.place, effects: [], next: node.next } : node;
  });
  return { ...game, nodes };
}

export const inkProver: ProverHints = {
  simplified: (game) => withPlainCounters(withoutLines(game)),
  isReadThrough: isLineEnd,
  unknowable: { cause: "host", is: (value) => isApplying(value, "external") },
};
