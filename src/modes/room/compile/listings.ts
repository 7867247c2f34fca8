import { type Expression, not } from "../../../core/expression.ts";
import type { Text } from "../../../core/text.ts";
import type { Words } from "../../../core/words/words.ts";
import { choose, together } from "../../../formats/script/descriptions.ts";
import type { RoomNode } from "../rules/world.ts";

/**
 * Gives what entering a room, or looking, shows. `node` is the room's own, whose things are listed as it is shown. The
 * author's description is left out while `isBrief` holds.
 */
export function describeRoom(
  words: Words,
  node: number,
  { name, description, exits, isLit }: Pick<RoomNode, "name" | "description" | "exits" | "isLit">,
  isBrief: Expression = 0,
): Text {
  const entries = exits.map((exit) => ({ condition: exit.listedIf, text: exit.name }));
  const lit = together(name, description === "" ? "" : choose(not(isBrief), together("\n", description), ""), [
    { kind: "told", mode: "room", subject: node },
    { kind: "list", wording: `\n${words.exitList}`, entries },
  ]);
  return choose(isLit, lit, `${words.darkness}\n${words.tooDark}`);
}
