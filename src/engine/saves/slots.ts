import { type Notice, warning } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { printableJson } from "../../core/printable.ts";
import { type SaveData, SaveError, SLOT_NAMES, type SlotName } from "../../core/save-data.ts";
import type { SaveStore } from "../../core/store.ts";
import { fill } from "../../core/words/words.ts";
import { validateSave } from "./validate.ts";

/**
 * `resume` is where the terminal and browser players keep the exact line on which the player stopped. `previous` holds
 * the play that a new game or a loaded one has taken the place of.
 */
export type StoredSlot = SlotName | "resume" | "previous" | `slot-${string}`;

/** The limit is in UTF-16 units, and keeps a slot's file name within what every disk allows. */
export const LONGEST_SLOT_NAME = 40;

/** Gives the slot that a player has named. It is safe as a file name, even where letter case is ignored. */
export const slotNamed = (name: string): StoredSlot =>
  `slot-${name.replace(/[^a-z\d]/g, (unit) => `_${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;

export const isNamed = (slot: string): slot is `slot-${string}` => /^slot-\w+$/.test(slot);

/** Saves made by the game's original engine, converted. Throws a SaveError for one that is damaged. */
export type OriginalReader = (slot: SlotName) => SaveData | undefined;

/** A slot as a menu shows it. It is empty when it has neither a save nor a problem. */
export interface SlotSummary {
  readonly slot: StoredSlot;
  readonly name: string;
  readonly save?: SaveData;
  /** Why it cannot be loaded. */
  readonly problem?: string;
}

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The text is indented for a reader, but for the history, which is long and goes on one line. */
export function saveText({ history, ...snapshot }: SaveData): string {
  const text = printableJson(snapshot, 2);
  return history ? `${text.slice(0, -2)},\n  "history": ${printableJson(history)}\n}\n` : `${text}\n`;
}

export class SaveSlots {
  /** It changes with the language. */
  game: Game;
  readonly store: SaveStore;
  /** This text is known to be readable, and checking a long history again would double the cost of a save. */
  #lastWritten: string | undefined;
  readonly #originals: OriginalReader | undefined;

  constructor(game: Game, store: SaveStore, originals?: OriginalReader) {
    this.game = game;
    this.store = store;
    this.#originals = originals;
  }

  nameOf(slot: StoredSlot): string {
    const { words } = this.game;
    if (isNamed(slot))
      return slot.slice("slot-".length).replace(/_(.{4})/g, (_, code) => String.fromCharCode(Number(`0x${code}`)));
    if (slot === "resume") return words.resumeSlotName;
    if (slot === "previous") return words.previousSlotName;
    return slot === "auto" ? words.autoSlotName : fill(words.slotName, { number: slot });
  }

  /** Gives undefined for an empty slot. Throws a SaveError for one that cannot be loaded. */
  read(slot: StoredSlot): SaveData | undefined {
    let text: string | undefined;
    try {
      text = this.store.read(slot);
    } catch (error) {
      throw new SaveError(fill(this.game.words.readFailed, { cause: causeOf(error) }));
    }
    if (text !== undefined) return validateSave(text, this.game);
    return slot === "resume" || slot === "previous" || isNamed(slot) ? undefined : this.#originals?.(slot);
  }

  /** Returns warnings for the player. Throws a SaveError if nothing was written. */
  write(slot: StoredSlot, save: SaveData): Notice[] {
    try {
      const warnings = this.#setAsideIfUnreadable(slot);
      this.#lastWritten = saveText(save);
      this.store.write(slot, this.#lastWritten);
      return warnings;
    } catch (error) {
      throw new SaveError(fill(this.game.words.writeFailed, { cause: causeOf(error) }));
    }
  }

  /** Empties a slot once a game has ended. A failure only leaves an old resume point, so it is not reported. */
  forget(slot: StoredSlot): void {
    try {
      this.#setAsideIfUnreadable(slot);
      this.store.remove(slot);
    } catch {}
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

  /** The three numbered slots, the auto slot, and then those that the player has named. */
  list(): SlotSummary[] {
    return this.#slots.map((slot) => this.summarise(slot));
  }

  get #slots(): StoredSlot[] {
    return [...SLOT_NAMES, ...this.store.names().filter(isNamed).sort()];
  }

  /** What "Continue" loads: the most recent save that can be loaded. */
  newest(): StoredSlot | undefined {
    return this.#newestOf(["resume", ...this.#slots])?.slot;
  }

  /** Where the last play stands: the later of the two saves that Wend makes by itself. */
  lastPlay(): SlotSummary | undefined {
    return this.#newestOf(["resume", "auto"]);
  }

  #newestOf(slots: readonly StoredSlot[]): SlotSummary | undefined {
    const savedAt = ({ save }: SlotSummary): number => Date.parse(save?.savedAt ?? "") || 0;
    const loadable = slots.map((slot) => this.summarise(slot)).filter(({ save }) => save);
    return loadable.sort((a, b) => savedAt(b) - savedAt(a))[0];
  }

  #setAsideIfUnreadable(slot: StoredSlot): Notice[] {
    const old = this.store.read(slot);
    if (old === undefined || old === this.#lastWritten) return [];
    try {
      validateSave(old, this.game);
      return [];
    } catch {
      const name = `${slot}-kept-${fingerprint(old)}`;
      this.store.copy(slot, name);
      return [warning(fill(this.game.words.saveSetAside, { name }))];
    }
  }
}
