import type { ProverHints } from "../../../prover/hints.ts";
import { MOVED } from "../rules/positions.ts";
import type { RoomNode, Rule } from "../rules/world.ts";
import { worldOf } from "../rules/world.ts";
import { tidied } from "./tidy.ts";

export const roomProver: ProverHints = {
  isWide: true,
  hasPuzzles: true,
  simplified: tidied,
  portables: (game) =>
    worldOf(game).things.flatMap(({ heldSlot, position }) => {
      if (heldSlot === undefined || !position || "piles" in position || position.lyingSlot === undefined) return [];
      return { heldSlot, lyingSlot: position.lyingSlot, putDown: MOVED, whereSlot: position.whereSlot };
    }),
  vocabularyOf(game) {
    const { things, verbs, directions, grammar, rules } = worldOf(game);
    const wordsOf = ({ verbs, thing, target, exit, spares, move }: Rule): unknown => [
      verbs,
      thing,
      target,
      exit,
      spares,
      move,
    ];
    const rooms = game.nodes.flatMap((node) => (node.kind === "room" ? node : []));
    const ofRooms = rooms.map(({ exits, rules }) => [
      exits.map(({ direction, names }) => [direction, names]),
      rules.map(wordsOf),
    ]);
    return [things.map(({ names }) => names), verbs, directions, grammar, rules.map(wordsOf), ofRooms];
  },
  adviceOnHub: ({ exits }: RoomNode) =>
    exits.length === 0 ? "Exits are one-way, so the way back needs one of its own." : undefined,
};
