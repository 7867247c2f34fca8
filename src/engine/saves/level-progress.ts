import type { SaveData } from "../../core/save-data.ts";
import type { SaveSlots } from "./slots.ts";

/** The levels won and the best times, from the auto slot and from the present play, and nothing else of either. */
export function levelProgress(slots: SaveSlots, present: SaveData): SaveData {
  const stored = slots.summarise("auto").save?.state;
  const best = { ...stored?.best };
  for (const [id, ticks] of Object.entries(present.state.best ?? {}))
    best[id] = Math.min(Number(ticks), Number(best[id] ?? ticks));
  return { ...present, luck: undefined, state: { won: { ...stored?.won, ...present.state.won }, best } };
}
