import type { Game } from "../../../core/game.ts";
import { goesBack, isWaiting, type Option, type StoryNode } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import type { Text } from "../../../core/text.ts";
import { modeOf } from "../../../engine/modes.ts";
import type { Reach } from "./reach.ts";

const LEFT_OUT: StoryNode = { kind: "fault", place: NONE, message: "This part is not in the release." };

/** A node with no word of what can never be there. Options keep their positions, since saves count them. */
export function releasedNode(game: Game, node: StoryNode, index: number, reach: Reach): StoryNode {
  if (!reach.linked.has(index)) return LEFT_OUT;
  if (node.kind === "aside") return { ...node, text: releasedText(node.text, reach) };
  if (goesBack(node)) return { ...node, arms: node.arms.filter(({ next }) => reach.linked.has(next)) };
  if (!isWaiting(node)) return node;
  const blanked = (option: Option): Option =>
    isOffered(option, reach) ? option : { ...option, text: "", hidden: true, effects: [], next: index };
  const plain =
    "options" in node ? { ...node, text: releasedText(node.text, reach), options: node.options.map(blanked) } : node;
  return modeOf(game, node).release?.node?.(plain, reach, game) ?? plain;
}

export const isOffered = (option: Option | undefined, reach: Reach): boolean =>
  !option?.generated || reach.mayHold(option.condition);

/** Drops the entries of its lists that can never be shown. Saves know a line by the rest of its words. */
export function releasedText(text: Text, reach: Reach): Text {
  if (typeof text === "string") return text;
  return text.map((part) => {
    if (typeof part === "string") return part;
    if (part.kind === "if") return { ...part, yes: releasedText(part.yes, reach), no: releasedText(part.no, reach) };
    return part.kind === "list"
      ? { ...part, entries: part.entries.filter((each) => reach.mayHold(each.condition)) }
      : part;
  });
}
