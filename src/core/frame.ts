import type { Direction } from "./direction.ts";
import type { Effect } from "./effects.ts";

export type Awaiting = "continue" | "choice" | "command" | "tick" | "text" | "none";

/** What `wend play --json` prints: see docs/command-line.md. */
export interface Frame {
  readonly mode: string;
  readonly at: string;
  readonly awaiting: Awaiting;
  readonly speaker: string | null;
  readonly text: string;
  readonly notices: readonly string[];
  readonly choices: readonly Choice[];
  readonly status: Readonly<Record<string, number>>;
  readonly inventory: Readonly<Record<string, number>>;
  readonly ending: string | null;
  /** A line of ink may have these. */
  readonly tags?: readonly string[];
  /** These are the ids of those on stage, from left to right, where there are any. */
  readonly stage?: readonly string[];
  /** While a text is awaited, an empty line gives this answer. */
  readonly answer?: string;
  /** This is present only for an ending that has a title. */
  readonly endingTitle?: string;
  /** ASCII art to show above the text, where there is any. */
  readonly picture?: string;
  /** In a mode that runs by ticks, these are the position and, once it is over, `win` or the cause of death. */
  readonly player?: readonly [x: number, y: number];
  readonly outcome?: string;
  /** This is present while a mode is counting days. */
  readonly day?: number;
  /** This says why the input was refused, if it was. The state is then unchanged. */
  readonly error?: string;
}

export type FrameDraft = { -readonly [Field in keyof Frame]: Frame[Field] };

export interface Choice {
  readonly text: string;
  readonly enabled: boolean;
  /** A player that keeps time makes this choice after so many seconds. */
  readonly timeout?: number;
  readonly tags?: readonly string[];
}

export interface Notice {
  readonly text: string;
  readonly tone: "gain" | "loss" | "info" | "warning";
  readonly icon?: string;
}

export const warning = (text: string): Notice => ({ text, tone: "warning" });

export interface Passage {
  readonly text: string;
  readonly cues: readonly Cue[];
}

/** Tells a player what to do before the character at index `at`. */
export interface Cue {
  readonly at: number;
  /** Milliseconds to wait, at the normal speed. */
  readonly pause?: number;
  /** From here on, text appears at this multiple of the normal speed. Zero shows it at once. */
  readonly speed?: number;
  /** From here on, each is on at 1 and off at 0. */
  readonly italic?: number;
  readonly bold?: number;
  /** From here on, this reading stands over the text. An empty one ends that. */
  readonly ruby?: string;
}

/** A mode's account of a waiting node. */
export interface Description extends Line, Pick<Frame, "player" | "outcome"> {
  readonly awaiting: Awaiting;
  readonly choices: readonly Choice[];
  readonly sound?: string;
  readonly picture?: string;
}

/** What is said, and by whom. */
export interface Line extends Pick<Frame, "tags"> {
  readonly passage: Passage;
  /** These are the name and the id of the speaker. */
  readonly speaker?: string;
  readonly who?: string;
  readonly portrait?: string;
  readonly voice?: string;
}

/** What play passed on its way to the node that waits. */
export interface Aside {
  readonly passage: Passage;
  readonly picture?: string;
}

/** All that a step has to say, apart from where it ends. */
export interface Report {
  notices: Notice[];
  asides: Aside[];
  /** The step has put this line together on its way, from the words of these nodes, in place of the waiting node's own. */
  line?: Line;
  passed?: readonly number[];
  directions?: readonly Direction[];
  autosave?: boolean;
  /** Why a line of several commands stopped part way. What it had done by then stands. */
  refusal?: string;
  memory?: Record<string, string>;
  /** A save lists these, so that it can tell later whether an edit has moved one. None follows the route. */
  effects?: Effect[];
}
