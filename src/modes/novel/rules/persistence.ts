import type { Frame } from "../../../core/frame.ts";
import type { Game } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import type { Run } from "../../../core/run.ts";
import { isRecord, type SavedValue } from "../../../core/save-data.ts";
import { novelIn } from "../../../core/stage.ts";
import type { SaveStore } from "../../../core/store.ts";
import { noteIllustration } from "../../../engine/saves/gallery.ts";
import { savedValue, valueToday } from "../../../engine/saves/names.ts";
import { readVersioned, writeVersioned } from "../../../engine/saves/versioned.ts";
import { stageOf } from "./stage.ts";

const ENTRY = "persistent";

function valuesIn(store: SaveStore): Record<string, unknown> {
  const { values } = readVersioned(store, ENTRY);
  return isRecord(values) ? values : {};
}

export function persistentName({ slots }: Game, slot: number): string {
  const { kind, owner, id } = nth(slots, slot);
  return [kind, owner, id].filter(Boolean).join(" ");
}

export function recall(run: Run, store: SaveStore): void {
  const { game } = run;
  const values = valuesIn(store);
  for (const { slot, beganSlot } of novelIn(game).persistent) {
    const value = valueToday(game, slot, values[persistentName(game, slot)] as SavedValue);
    if (value !== undefined) for (const each of [slot, beganSlot]) run.set(each, value);
  }
}

/**
 * An ending stores only what its own play has changed. So a player who goes back to an old save for another ending
 * keeps what the first one earned, and one who undoes an ending and reaches it again earns nothing twice.
 */
export function keep(run: Run, { ending }: Frame, store: SaveStore): void {
  const { game } = run;
  const { persistent } = novelIn(game);
  const { illustration } = stageOf(run);
  if (illustration !== undefined) noteIllustration(store, illustration);
  if (ending === null || persistent.length === 0) return;
  const values = valuesIn(store);
  for (const { slot, beganSlot } of persistent) {
    const name = persistentName(game, slot);
    if (run.get(slot) !== run.get(beganSlot) || (!(name in values) && run.get(slot) !== nth(game.slots, slot).initial))
      values[name] = savedValue(game, slot, run.get(slot));
  }
  writeVersioned(store, ENTRY, { values });
}
