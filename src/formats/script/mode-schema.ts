import type { Content, Field, Fields } from "./fields.ts";

/** What a mode adds to the keys and tables that a script may have. */
export interface ModeSchema {
  /** Its own tables, and more keys for any other. `script` is the main file, and `file` is any file. */
  readonly fields: Readonly<Record<string, Fields>>;
  /** It says what each of its own tables is for. */
  readonly about?: Readonly<Record<string, string>>;
  /** These are the tables whose entries are places. An event starts one by the table's name, and so can a new game. */
  readonly places?: Readonly<Record<string, PlaceTable>>;
  /** These are the other keys by which an event starts it. */
  readonly activities?: readonly string[];
  /** Its words in tests and in actions, each with the tables whose ids can follow it. An editor offers them. */
  readonly testWords?: Keywords;
  readonly actionWords?: Keywords;
  /** Its tags that act between lines, each with what follows it. */
  readonly lineTags?: Readonly<Record<string, Content>>;
  /** In a script that has the one table, the player types the names in the others. */
  readonly typedNames?: { readonly with: string; readonly tables: readonly string[] };
  /** It reads the included files whose names match, in a language of its own. */
  readonly includes?: RegExp;
  /** Gives advice on a key that belongs somewhere else among the mode's own. */
  adviceOnKey?(key: string, known: readonly string[]): string | undefined;
  /** Gives the key that leads to each kind of place, where a table of the mode calls these otherwise. */
  linkKeysAt?(path: readonly (string | number)[]): Readonly<Record<string, string>> | undefined;
}

export type Keywords = Readonly<Record<string, readonly string[]>>;

export interface PlaceTable {
  /** With this, a dialogue, an option or a branch can lead to one by the table's name too. */
  readonly link?: Field;
  /** `seen` can ask about one. */
  readonly countsVisits?: boolean;
}

/** Each mode adds `typeof` its `fields` here, under its name, so that reading an entry is typed. */
// biome-ignore lint/suspicious/noEmptyInterface: Modes extend it.
export interface ModeFields {}
