import type { Spot } from "./diagnostics/source-file.ts";

/** Something that a player reads, as its author wrote it. */
export interface Message {
  readonly text: string;
  readonly spot?: Spot;
  /** These are the ids of who says it and of where. */
  readonly speaker?: string;
  readonly place?: string;
  /** It is one of the players' own words, and this is its key. */
  readonly key?: string;
  /** It says what else a translator should know. */
  readonly note?: string;
}

/** A game is read with one of these to give it another language, or to list its messages. */
export interface Translator {
  readonly language: string;
  /** These take the place of the players' own words. */
  readonly words: Readonly<Record<string, string>>;
  /** A translation has the same values and tests in it as its message. Without one, the message stands. */
  translate(message: Message): string | undefined;
  /** Says that the translation which it gave makes no sense. */
  reject(message: Message, cause: string): void;
}
