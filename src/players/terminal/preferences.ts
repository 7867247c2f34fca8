import type { SaveStore } from "../../core/store.ts";
import { readVersioned, writeVersioned } from "../../engine/saves/versioned.ts";

/** What a player has set in the terminal, kept beside the game's saves. */
export class Preferences {
  timedChoices: boolean;
  language: string | undefined;
  readonly #store: SaveStore;

  constructor(store: SaveStore) {
    const { timedChoices, language } = readVersioned(store, "settings");
    this.#store = store;
    this.timedChoices = timedChoices !== false;
    this.language = typeof language === "string" ? language : undefined;
  }

  change(changes: Partial<Pick<Preferences, "timedChoices" | "language">>): void {
    writeVersioned(this.#store, "settings", Object.assign(this, changes));
  }
}
