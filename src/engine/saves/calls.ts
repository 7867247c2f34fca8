import type { Game } from "../../core/game.ts";
import { isText, listOf, parseJson } from "../../core/json.ts";
import { nth } from "../../core/lists.ts";
import { CALL_STACK, type Slot } from "../../core/state.ts";
import { readValue } from "./values.ts";

export const isCallSlot = ({ kind, id }: Slot): boolean => kind === CALL_STACK.kind && id === CALL_STACK.id;

/** Reads a stack of dialogues' calls, with the only caller that play can have come through for each that is gone. */
export function mendedCalls(game: Game, saved: unknown, place: number): number | undefined {
  const { nodes, places } = game;
  const idAt = (node: number): string | undefined => places[nth(nodes, node).place]?.id;
  const calls = nodes.flatMap((node, at) =>
    node.kind === "effects" && node.resume !== undefined ? { caller: idAt(at), callee: idAt(node.next) } : [],
  );
  const { stack } = Object(parseJson(`${saved}`)) as { stack: string[][] };
  if (!listOf(listOf(isText))(stack)) return undefined;
  let callee = places[place]?.id;
  for (const frame of stack.toReversed()) {
    if (readValue(game, frame) === undefined) {
      const others = calls.filter(({ caller }) => caller !== callee);
      const direct = others.filter((call) => call.callee === callee);
      const [only, second] = direct.length > 0 ? direct : others;
      if (!only?.caller || second) return undefined;
      frame[1] = only.caller;
    }
    callee = frame[1];
  }
  return readValue(game, { stack });
}
