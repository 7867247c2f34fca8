import type { Frame } from "../../../core/frame.ts";
import { fingerprint } from "../../../core/hash.ts";
import { isRecord } from "../../../core/save-data.ts";
import type { SaveStore } from "../../../core/store.ts";
import { readVersioned, writeVersioned } from "../../../engine/saves/versioned.ts";

/** These take about 220 KB, so the record never crowds out the saves. The oldest lines are forgotten first. */
const MOST_LINES = 20_000;
const LONGEST_LINE = 160;

export interface FoundEnding {
  readonly id: string;
  /** These are the last words before the end, and the id of their scene. */
  readonly line: string;
  readonly scene?: string;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isFoundEnding = (value: unknown): value is FoundEnding =>
  isRecord(value) && isText(value.id) && isText(value.line);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

// The wording is part of the mark, so a line that the author has rewritten counts as new.
const markOf = ({ at, text }: Frame): string => fingerprint(`${at}\n${text}`);

/** Records the lines read and the endings found, over all plays of a game. */
export class ReadingRecord {
  readonly endings = new Map<string, FoundEnding>();
  readonly #lines = new Set<string>();
  readonly #store: SaveStore;

  constructor(store: SaveStore) {
    this.#store = store;
    this.#mergeLines();
    this.#mergeEndings();
  }

  hasRead(frame: Frame): boolean {
    return this.#lines.has(markOf(frame));
  }

  markRead(frame: Frame): void {
    if (this.hasRead(frame)) return;
    this.#mergeLines();
    this.#lines.add(markOf(frame));
    writeVersioned(this.#store, "read", { lines: [...this.#lines].slice(-MOST_LINES) });
  }

  markEnding(ending: FoundEnding): void {
    const letters = [...ending.line.trim()];
    const line = letters.length > LONGEST_LINE ? `…${letters.slice(-LONGEST_LINE).join("")}` : letters.join("");
    this.#mergeEndings();
    this.endings.set(ending.id, { ...ending, line });
    writeVersioned(this.#store, "endings", { found: [...this.endings.values()] });
  }

  // Storage is read again before each write, since another tab may have added to it.
  #mergeLines(): void {
    for (const mark of listOf(readVersioned(this.#store, "read").lines).filter(isText)) this.#lines.add(mark);
  }

  #mergeEndings(): void {
    const found = listOf(readVersioned(this.#store, "endings").found).filter(isFoundEnding);
    for (const ending of found) this.endings.set(ending.id, ending);
  }
}
