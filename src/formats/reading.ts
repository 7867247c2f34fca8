import type { Game } from "../core/game.ts";
import type { SaveData, SlotName } from "../core/save-data.ts";
import type { Sources } from "./builder.ts";

/** What a format's reader gives. */
export interface Reading {
  readonly game: Game;
  readonly sources: Sources;
  /** Converts a save that the original engine left in the game's folder. Throws a SaveError if it is damaged. */
  readonly originalSaves: (slot: SlotName) => SaveData | undefined;
}
