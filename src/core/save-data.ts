import type { Cue, Line } from "./frame.ts";

export const SAVE_FORMAT = "wend-save";
export const SAVE_VERSION = 2;

export const SLOT_NAMES = ["1", "2", "3", "auto"] as const;
export type SlotName = (typeof SLOT_NAMES)[number];

/** A number, the id of a place, or any other value as JSON. */
export type SavedValue = number | string;

/** A saved game, as it is written in JSON. It names things by the author's ids alone: see docs/saves.md. */
export interface SaveData {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly game: string;
  /** ISO 8601. */
  readonly savedAt?: string;
  /** Menus show this. */
  readonly preview?: { readonly scene?: string; readonly speaker?: string; readonly text: string };
  /** What it shows is in this translation. All that it knows its place by is in the language of the source. */
  readonly language?: string;
  readonly event?: string;
  /** Without it, play enters `event`. */
  readonly at?: string;
  /** What kind of place that is, unless it is a dialogue or a module. */
  readonly kind?: string;
  /** Which of the place's lines is showing. Without it, play enters the place from its start. */
  readonly line?: SavedLine;
  /** At a node that needs the same wording, this is a fingerprint of it. */
  readonly map?: string;
  /** The scene and the track (empty for silence), where they are not the event's own. */
  readonly scene?: string;
  readonly music?: string;
  /** Text and ASCII art that were shown above the line. */
  readonly aside?: { readonly text: string; readonly cues?: readonly Cue[]; readonly picture?: string };
  /** The line that was showing, where play had put it together. */
  readonly said?: Line;
  /** Values are listed by kind of slot, then by owner where slots of that kind have one, then by id. */
  readonly state: Readonly<Record<string, Readonly<Record<string, SavedValue | Readonly<Record<string, SavedValue>>>>>>;
  /** What the parser remembers: "it", the command for "again", and an open question. */
  readonly memory?: Readonly<Record<string, string>>;
  /** The random generator's state. */
  readonly luck?: readonly number[];
  /** The original engines' saves have none, and nor do those that a walkthrough starts from. */
  readonly history?: SavedHistory;
}

/** The latest moves. Making them again brings back undo and the backlog, and carries the play over an edit. */
export interface SavedHistory {
  /** A fingerprint of the `state` that the steps lead to. */
  readonly leadsTo: string;
  /** The steps refer to these three lists by index. */
  readonly slots: readonly (ValueName & { readonly initial: SavedValue })[];
  readonly points: readonly SavedPoint[];
  /** Each has its slot, a fingerprint of what it does, and how many such effects the whole game had. */
  readonly effects: readonly (readonly [slot: number, fingerprint: string, count: number])[];
  /** These are the point and the parser's memory before the first step, unless that step starts the game. */
  readonly start?: number;
  readonly memory?: Readonly<Record<string, string>>;
  readonly steps: readonly SavedStep[];
}

/** What a save calls one value of the state. */
export interface ValueName {
  readonly kind: string;
  readonly owner?: string;
  readonly id: string;
}

/** A node at which play waited. */
export interface SavedPoint {
  readonly at: string;
  readonly kind?: string;
  /** Its position among the lines of its place, and how many those were. */
  readonly index: number;
  readonly count: number;
  /** Fingerprints of its wording, and of each option's. */
  readonly wording: string;
  readonly options?: readonly string[];
}

/** One input and what came of it. With neither `option` nor `input`, the player continued. */
export interface SavedStep {
  readonly to: number;
  readonly option?: number;
  readonly input?: string;
  /** How many moves the input made, unless that is one. */
  readonly moves?: number;
  /** The outcomes of chance, and the generator's state before them. */
  readonly rolls?: readonly number[];
  readonly luck?: readonly number[];
  /** Each slot that it changed, with the value before. */
  readonly was?: readonly (readonly [slot: number, value: SavedValue])[];
  readonly effects?: readonly number[];
}

export interface SavedLine {
  /** It counts from 0. The wording is tried first, since an edit may have moved the line. */
  readonly index: number;
  /** The wording of the line and of its neighbours. */
  readonly before?: string;
  readonly text?: string;
  readonly after?: string;
}

/** A save that cannot be read or written. The message is for the player. */
export class SaveError extends Error {}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
