import type { Mode } from "../core/mode.ts";
import type { StoryNode, WaitingNode } from "../core/nodes.ts";
// Each comes through a file of its own, which a web runtime that does not need the mode replaces.
import { dialogue } from "./modes/dialogue.ts";
import { fight } from "./modes/fight.ts";
import { level, levelMenu } from "./modes/level.ts";
import { room } from "./modes/room.ts";
import { survival } from "./modes/survival.ts";

const MODES: { readonly [Kind in WaitingNode["kind"]]: Mode<Extract<WaitingNode, { kind: Kind }>> } = {
  line: dialogue,
  room,
  fight,
  survival,
  level,
  levels: levelMenu,
};

export const isWaiting = (node: StoryNode): node is WaitingNode => node.kind in MODES;

export const modeOf = (node: WaitingNode): Mode<WaitingNode> => MODES[node.kind];
