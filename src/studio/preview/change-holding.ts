import type { Game } from "../../core/game.ts";
import type { SaveData, SavedValue } from "../../core/save-data.ts";
import type { Slot } from "../../core/state.ts";

function withValue(state: SaveData["state"], { kind, owner, id }: Slot, value: SavedValue): SaveData["state"] {
  const ofKind = state[kind];
  if (owner === undefined) return { ...state, [kind]: { ...ofKind, [id]: value } };
  return { ...state, [kind]: { ...ofKind, [owner]: { ...(ofKind?.[owner] as object), [id]: value } } };
}

/** A save with one status, item or flag changed. Among rooms, a single item that is given is taken from where it was. */
export function withHolding(save: SaveData, { slots, world }: Game, slot: Slot, value: number): SaveData {
  const isMoved = world !== undefined && slot.kind === "inventory" && slot.max === 1 && value > 0;
  const elsewhere = slots.filter(
    ({ kind, id }) => isMoved && id === slot.id && (kind === "inventory" || kind === "lying"),
  );
  const cleared = elsewhere.reduce((state, each) => withValue(state, each, 0), save.state);
  return { ...save, state: withValue(cleared, slot, value) };
}
