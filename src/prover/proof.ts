import type { Place } from "../core/game.ts";
import type { SaveData } from "../core/save-data.ts";
import type { Spent } from "./budget.ts";

/** Places of different kinds may share an id, and a finding then says which of them it means. */
export type PlaceKind = Place["kind"];

export type Verdict = "reachable" | "unreachable" | "unknown";

/** Input lines which, fed to `play`, arrive at a finding. Each has been replayed on the engine. */
export type Witness = readonly string[];

export interface SourcePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What `wend prove --json` prints: see docs/proving.md. Every list holds only what is proved. */
export interface Proof {
  /** Nothing is unknown, traps and errors included. */
  readonly complete: boolean;
  readonly states: number;
  readonly endings: readonly EndingVerdict[];
  /** The ids of the places that are never entered. */
  readonly unreachable: readonly string[];
  readonly unreachableKinds: readonly PlaceKind[];
  readonly deadOptions: readonly DeadOption[];
  readonly traps: readonly Trap[];
  /** Inputs that the engine refuses through a fault in the game. */
  readonly errors: readonly PlayError[];
  /** The unreachable places again, by what keeps play from them. */
  readonly blockers: readonly Blocker[];
  /** What is left open when `complete` is false. */
  readonly undecided?: Undecided;
  readonly since?: Upgrade;
}

export interface EndingVerdict {
  readonly id: string;
  readonly title?: string;
  readonly verdict: Verdict;
  readonly witness?: Witness;
  /** In a game of ticks alone, this is the length of the shortest win. */
  readonly ticks?: number;
  readonly reason?: string;
}

export interface DeadOption extends SourcePosition {
  readonly at: string;
  /** It counts from 1. */
  readonly option: number;
  readonly text: string;
  readonly reason: string;
}

/** States from which no ending can be reached. Its position is that of the place where the player is stuck. */
export interface Trap extends SourcePosition {
  /** The witness arrives here. */
  readonly at: string;
  readonly kind?: PlaceKind;
  readonly witness: Witness;
  /** What becomes of the player afterwards, and the places where that happens. */
  readonly reason: string;
  readonly stuckAt: readonly string[];
  readonly stuckKinds: readonly PlaceKind[];
  /** It is empty if all is lost from the very start, or if the search stopped before it could blame one step. */
  readonly causes: readonly TrapCause[];
}

/** A choice, or a turn of luck, after which all is lost. */
export interface TrapCause extends SourcePosition {
  readonly at: string;
  readonly kind?: PlaceKind;
  readonly option?: number;
  readonly text?: string;
  readonly luck: boolean;
  /** It is proved to lose the game in every state in which it can be made. Otherwise, it does in that of the witness. */
  readonly always: boolean;
  /** A cause that is not always fatal is proved to be so under this condition, which the witness meets. */
  readonly when?: string;
  readonly witness: Witness;
}

export interface PlayError extends SourcePosition {
  readonly at: string;
  readonly kind?: PlaceKind;
  readonly message: string;
  /** Its last line is the one refused. */
  readonly witness: Witness;
}

export interface Blocker extends SourcePosition {
  /** The way that is never taken, and why. */
  readonly what: string;
  readonly reason: string;
  /** An option's condition was written here. */
  readonly condition?: SourcePosition;
  readonly places: readonly string[];
}

export interface Undecided {
  readonly cause: "time" | "memory" | "interrupt" | "loop" | "replay" | "host" | "answer";
  readonly places: number;
  readonly options: number;
  readonly traps: boolean;
  readonly errors: boolean;
  /** This many parts and options were shown to be within reach all the same. */
  readonly reached?: { readonly places: number; readonly options: number };
  /** These made the search large, the worst first. */
  readonly costliest?: readonly CostlyValue[];
}

export interface CostlyValue {
  readonly name: string;
  /** It was seen to take this many values. An entry that stands for all the flags has no count. */
  readonly values?: number;
}

/** It says what becomes of the saves that a player of an earlier version could hold. */
export interface Upgrade {
  readonly verdict: "safe" | "stranded" | "unknown";
  /** This many saves were made and loaded. None need be if only words have changed. */
  readonly saves: number;
  readonly stranded: readonly StrandedSave[];
  /** It says why the verdict is unknown. */
  readonly cause?: Spent["cause"] | "long play";
}

/** The earlier version can be finished from it, and this one cannot. */
export interface StrandedSave {
  /** In the earlier version, the witness arrives here, and the save is then made. */
  readonly at: string;
  readonly witness: Witness;
  readonly save: SaveData;
  /** This version loads it at this place, unless it refuses to. */
  readonly loadsAt?: string;
}
