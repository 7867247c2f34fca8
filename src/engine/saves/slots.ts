import type { Notice } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { printableJson } from "../../core/printable.ts";
import { type SaveData, SaveError, SLOT_NAMES, type SlotName } from "../../core/save-data.ts";
import { fill } from "../../core/words/words.ts";
import type { SaveStore } from "./store.ts";
import { validateSave } from "./validate.ts";

/** `resume` is where the terminal and browser players keep the exact line on which the player stopped. */
export type StoredSlot = SlotName | "resume";

/** Saves made by the game's original engine, converted. Throws a SaveError for one that is damaged. */
export type OriginalSaves = (slot: SlotName) => SaveData | undefined;

/** A slot as a menu shows it. It is empty when it has neither a save nor a problem. */
export interface SlotSummary {
  readonly slot: StoredSlot;
  readonly name: string;
  readonly save?: SaveData;
  /** Why it cannot be loaded. */
  readonly problem?: string;
}

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export class SaveSlots {
  readonly #game: Game;
  readonly #store: SaveStore;
  readonly #originals: OriginalSaves | undefined;

  constructor(game: Game, store: SaveStore, originals?: OriginalSaves) {
    this.#game = game;
    this.#store = store;
    this.#originals = originals;
  }

  nameOf(slot: StoredSlot): string {
    const { words } = this.#game;
    if (slot === "resume") return words.resumeSlotName;
    return slot === "auto" ? words.autoSlotName : fill(words.slotName, { number: slot });
  }

  /** Undefined for an empty slot. Throws a SaveError for one that cannot be loaded. */
  read(slot: StoredSlot): SaveData | undefined {
    let text: string | undefined;
    try {
      text = this.#store.read(slot);
    } catch (error) {
      throw new SaveError(fill(this.#game.words.readFailed, { cause: causeOf(error) }));
    }
    if (text !== undefined) return validateSave(text, this.#game);
    return slot === "resume" ? undefined : this.#originals?.(slot);
  }

  /** Returns warnings for the player. Throws a SaveError if nothing was written. */
  write(slot: StoredSlot, save: SaveData): Notice[] {
    try {
      const warnings = this.#setAsideIfUnreadable(slot);
      this.#store.write(slot, `${printableJson(save, 2)}\n`);
      return warnings;
    } catch (error) {
      throw new SaveError(fill(this.#game.words.writeFailed, { cause: causeOf(error) }));
    }
  }

  /** For a game that has ended. A failure only leaves an old resume point behind, so it is not reported. */
  forget(slot: StoredSlot): void {
    try {
      this.#setAsideIfUnreadable(slot);
      this.#store.remove(slot);
    } catch {}
  }

  forgetResumePoint(): void {
    this.forget("resume");
  }

  summarise(slot: StoredSlot): SlotSummary {
    const name = this.nameOf(slot);
    try {
      return { slot, name, save: this.read(slot) };
    } catch (error) {
      if (error instanceof SaveError) return { slot, name, problem: error.message };
      throw error;
    }
  }

  /** The three manual slots, then the auto slot. */
  list(): SlotSummary[] {
    return SLOT_NAMES.map((slot) => this.summarise(slot));
  }

  /** What "Continue" loads: the most recent save that can be loaded. */
  newest(): StoredSlot | undefined {
    const savedAt = ({ save }: SlotSummary): number => Date.parse(save?.savedAt ?? "") || 0;
    const loadable = [this.summarise("resume"), ...this.list()].filter(({ save }) => save);
    return loadable.sort((a, b) => savedAt(b) - savedAt(a))[0]?.slot;
  }

  #setAsideIfUnreadable(slot: StoredSlot): Notice[] {
    const old = this.#store.read(slot);
    if (old === undefined) return [];
    try {
      validateSave(old, this.#game);
      return [];
    } catch {
      const name = `${slot}-kept-${fingerprint(old)}`;
      this.#store.copy(slot, name);
      return [{ text: fill(this.#game.words.saveSetAside, { name }), tone: "warning" }];
    }
  }
}
