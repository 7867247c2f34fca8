import type { Game } from "../../../core/game.ts";
import type { Level } from "../../../core/level.ts";

export const levelsOf = ({ nodes }: Game): Level[] =>
  nodes.flatMap((node) => (node.kind === "level" && node.phase === "running" ? node.level : []));

/** The ids in the order of a pack's menu. A single map and a story have none. */
export const menuOf = ({ nodes }: Game): string[] =>
  nodes.flatMap((node) => (node.kind === "levels" ? node.listings.map(({ id }) => id) : []));
