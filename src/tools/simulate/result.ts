import type { Origin } from "../../core/game.ts";

/** What `wend simulate --json` prints. A share runs from 0 to 1, and is of all plays unless it says otherwise. */
export interface SimulationResult {
  /** The plays that were made, which are fewer than were asked for after an interruption. */
  readonly runs: number;
  readonly interrupted?: true;
  readonly seed: number;
  readonly bot: BotName;
  /** The ending that was asked for, or that `careful` picked. */
  readonly goal?: string;
  /** Every ending of the game, in the order written, reached or not. */
  readonly endings: readonly EndingShare[];
  /** Plays that got stuck, met a fault or went on too long. */
  readonly unfinished: number;
  readonly length: PlayLength;
  /** What stopped the plays, commonest first. */
  readonly causes: readonly Cause[];
  readonly statuses: readonly StatusOverTime[];
  readonly rare: RareContent;
  readonly exact?: ExactOdds;
  /** With `--set`, this is the changed game, played with the same seed, bot and goal. */
  readonly changed?: ChangedGame;
}

export type BotName = "random" | "careful";

export type Plan = Pick<SimulationResult, "seed" | "bot" | "goal">;

/** Gives `file:line`. */
export type SourceOf = (origin: Origin) => string;

export interface Share {
  readonly count: number;
  readonly share: number;
}

export interface EndingShare extends Share {
  readonly id: string;
  /** It may be empty. */
  readonly title: string;
  /** Wilson's 95% interval for the share. */
  readonly interval: readonly [low: number, high: number];
}

/** It counts the plays that reached an ending, or that won if the unit is ticks. With none, all is 0 or empty. */
export interface PlayLength {
  /** It is also the unit of time for the statuses. */
  readonly unit: "days" | "moves" | "ticks";
  readonly mean: number;
  readonly standardDeviation: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
  /** Bins of one width with no gaps. Both bounds are inclusive. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

export interface Cause extends Share {
  /** `stuck` had no allowed move, `fault` met an error in the game, and `too-long` was given up. */
  readonly kind: "ending" | "stuck" | "fault" | "too-long";
  readonly ending?: string;
  /** The id of the place that led there, or at which play stopped. */
  readonly at: string;
  /** The test, the option or the fault, in words. May be empty. */
  readonly detail: string;
  /** It says where that was written, as `file:line`. */
  readonly source?: string;
  /** Where a choice picked the ending, this was the last test before it to rule one out. */
  readonly after?: Pick<Cause, "at" | "detail" | "source">;
}

export interface StatusOverTime {
  readonly id: string;
  readonly name: string;
  /** They are in order of time, but not evenly spaced: a long play is sampled more thinly. */
  readonly points: readonly StatusPoint[];
}

export interface StatusPoint {
  readonly time: number;
  /** How many plays lasted this long. The other figures are of those. */
  readonly plays: number;
  readonly mean: number;
  /** The band: one standard deviation each way, within the lowest and highest values seen. */
  readonly low: number;
  readonly high: number;
}

/** Whatever fewer than `threshold` of the plays met, rarest first. */
export interface RareContent {
  readonly threshold: number;
  readonly places: readonly RarePart[];
  /** Options and cards are listed only where some play came to their place or deck. */
  readonly options: readonly RarePart[];
  readonly cards: readonly RarePart[];
}

/** `count` is of the plays that met it at least once. */
export interface RarePart extends Share {
  /** The id of the place, which for a card is where it is drawn. */
  readonly at: string;
  /** An option or a card has one, counted from 1. */
  readonly position?: number;
  /** It may be empty. */
  readonly text: string;
  readonly source?: string;
}

export interface ExactOdds {
  readonly states: number;
  /** These are the odds for a player who picks evenly among the allowed moves. */
  readonly random: readonly { readonly id: string; readonly probability: number }[];
  readonly unfinished: number;
  readonly best?: { readonly goal: string; readonly probability: number };
}

export interface ChangedGame {
  /** Values are spelled as JSON. `from` is absent for a key that the script left to its default. */
  readonly settings: readonly { readonly key: string; readonly from?: string; readonly to: string }[];
  readonly result: SimulationResult;
}
