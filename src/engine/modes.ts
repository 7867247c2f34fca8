import type { Mode } from "../core/mode.ts";
import type { StoryNode, WaitingNode } from "../core/nodes.ts";
import { dialogue } from "../modes/dialogue/dialogue.ts";

const MODES: { readonly [Kind in WaitingNode["kind"]]: Mode<Extract<WaitingNode, { kind: Kind }>> } = {
  line: dialogue,
};

export const isWaiting = (node: StoryNode): node is WaitingNode => node.kind in MODES;

export const modeOf = (node: WaitingNode): Mode<WaitingNode> => MODES[node.kind];
