import type { Game } from "../../../core/game.ts";
import type { Portable, ProverHints } from "../../../prover/hints.ts";
import { MOVED } from "../rules/positions.ts";
import type { RoomNode, Rule } from "../rules/world.ts";
import { worldOf } from "../rules/world.ts";
import { StoryLogic } from "./story-logic.ts";
import { tidied } from "./tidy.ts";
import { isWalkersRoom, withoutIdleTime } from "./turns.ts";

const TIMERS = ["fuse", "turns", "stop"];
const TOGGLES = ["equipped", "open", "shut", "on", "dimmed", "relocked"];

export const roomProver: ProverHints = {
  isWide: true,
  hasPuzzles: true,
  simplified: (game, from) => tidied(withoutIdleTime(game), from),
  portables,
  toggleSlots: ({ slots }) => slots.flatMap(({ kind }, index) => (TOGGLES.includes(kind) ? index : [])),
  timerSlots: ({ slots }) =>
    slots.flatMap((slot, index) => (TIMERS.includes(slot.kind) || isWalkersRoom(slots, slot) ? index : [])),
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

function portables(game: Game): Portable[] {
  let logic: StoryLogic | undefined;
  return worldOf(game).things.flatMap(({ id, heldSlot, isFixed, position }, index): Portable | [] => {
    if (heldSlot === undefined || !position) return [];
    if (!("piles" in position)) {
      const { lyingSlot, whereSlot } = position;
      return lyingSlot === undefined ? [] : { heldSlot, lyingSlot, putDown: MOVED, whereSlot };
    }
    // A search does not follow a stock's being picked up again, so nothing may depend on that.
    logic ??= new StoryLogic(game);
    const piles = new Map(Object.entries(position.piles).map(([place, { slot }]) => [Number(place), slot]));
    const slots = [...piles.values()];
    const scores = game.slots.some((slot) => slot.kind === "taken" && slot.id === id);
    const isNoticed =
      logic.reads(slots) || logic.resets(slots) || logic.watches(heldSlot) || logic.hasRule(index, ["get", "drop"]);
    return isFixed || scores || isNoticed ? [] : { heldSlot, piles };
  });
}
