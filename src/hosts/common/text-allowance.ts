import { nth } from "../../core/lists.ts";

export const MAX_TEXT_MB = 128;
export const MAX_TEXT_BYTES = MAX_TEXT_MB * 2 ** 20;

/** A parser makes hundreds of bytes of each of these, so size alone does not bound the memory that a text takes. */
export const MARKS = [
  { characters: "\n", name: "lines", most: 4_000_000 },
  { characters: "\r", name: "lines", most: 4_000_000 },
  { characters: "[{.", name: "opening brackets and full stops", most: 4_000_000 },
  { characters: "=,", name: "equals signs and commas", most: 10_000_000 },
] as const;

/** Tracks what is left of the limits on all of a game's text files together. */
export class TextAllowance {
  readonly #paths = new Set<string>();
  /** Counts how often each byte value has occurred. */
  readonly #counts = new Uint32Array(256);
  #bytes = 0;

  /** Names the limit that this file takes the game past, if any. A file that is read again counts once. */
  take(path: string, bytes: Uint8Array): string | undefined {
    if (!this.#paths.has(path)) {
      this.#paths.add(path);
      this.#bytes += bytes.length;
      const counts = this.#counts;
      for (let index = 0; index < bytes.length; index++) (counts[bytes[index] as number] as number)++;
    }
    if (this.#bytes > MAX_TEXT_BYTES) return `${MAX_TEXT_MB} MB`;
    const passed = MARKS.find(({ characters, most }) => this.#countOf(characters) > most);
    return passed && `${passed.most} ${passed.name}`;
  }

  #countOf(characters: string): number {
    return [...characters].reduce((sum, character) => sum + nth(this.#counts, character.charCodeAt(0)), 0);
  }
}
