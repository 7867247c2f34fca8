import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { SaveData, SavedValue } from "../../core/save-data.ts";
import { type Slot, valuesToPut } from "../../core/state.ts";

function withValue(state: SaveData["state"], { kind, owner, id }: Slot, value: SavedValue): SaveData["state"] {
  const ofKind = state[kind];
  if (owner === undefined) return { ...state, [kind]: { ...ofKind, [id]: value } };
  return { ...state, [kind]: { ...ofKind, [owner]: { ...(ofKind?.[owner] as object), [id]: value } } };
}

/** Gives a save with one status, item or flag changed. A single item that is given is taken from where it was. */
export function withHolding(save: SaveData, { slots }: Game, slot: Slot, value: SavedValue): SaveData {
  if (typeof value === "string") return { ...save, state: withValue(save.state, slot, value) };
  const changes = valuesToPut(slots, slots.indexOf(slot), value);
  return {
    ...save,
    state: changes.reduce((state, [each, held]) => withValue(state, nth(slots, each), held), save.state),
  };
}
