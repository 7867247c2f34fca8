import type { ProverHints } from "../../../prover/hints.ts";
import { worldOf } from "../rules/commands.ts";
import { MOVED } from "../rules/positions.ts";
import type { RoomNode } from "../rules/world.ts";

export const roomProver: ProverHints = {
  isWide: true,
  hasPuzzles: true,
  portables: (game) =>
    worldOf(game).things.flatMap(({ heldSlot, position }) => {
      if (heldSlot === undefined || !position || "piles" in position || position.lyingSlot === undefined) return [];
      return { heldSlot, lyingSlot: position.lyingSlot, putDown: MOVED, whereSlot: position.whereSlot };
    }),
  adviceOnHub: ({ exits }: RoomNode) =>
    exits.length === 0 ? "Exits are one-way, so the way back needs one of its own." : undefined,
};
