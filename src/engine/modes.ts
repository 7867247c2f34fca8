import type { Mode } from "../core/mode.ts";
import type { LineNode, StoryNode, WaitingNode } from "../core/nodes.ts";
// Each comes through a file of its own, which a web runtime that does not need the mode replaces.
import { dialogue } from "./modes/dialogue.ts";
import { fight } from "./modes/fight.ts";
import { level, levelMenu } from "./modes/level.ts";
import { room } from "./modes/room.ts";
import { survival } from "./modes/survival.ts";

/** Asked several times in every step, so these compare: a look-up by a key that varies costs far more. */
export function isWaiting(node: StoryNode): node is WaitingNode {
  const { kind } = node;
  return kind !== "effects" && kind !== "branch" && kind !== "aside" && kind !== "fault";
}

export function modeOf({ kind }: WaitingNode): Mode<WaitingNode> {
  switch (kind) {
    case "line":
      return dialogue as Mode<LineNode>;
    case "room":
      return room;
    case "fight":
      return fight;
    case "survival":
      return survival;
    case "level":
      return level;
    case "levels":
      return levelMenu;
  }
}
