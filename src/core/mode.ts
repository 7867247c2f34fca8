import type { Direction } from "./direction.ts";
import type { Effect } from "./effects.ts";
import type { Expression } from "./expression.ts";
import type { Description, Frame, FrameDraft, Report } from "./frame.ts";
import type { Game, Origin } from "./game.ts";
import type { Prompt, WaitingNode } from "./nodes.ts";
import type { Operations } from "./operations.ts";
import type { Run } from "./run.ts";
import type { ValueName } from "./save-data.ts";
import type { SaveStore } from "./store.ts";
import type { WordList, Words } from "./words/words.ts";

/**
 * One kind of play, as the engine needs it. The layers above add their own parts to this interface, and a host hands
 * them its list of modes: see docs/adding-a-kind-of-play.md.
 */
export interface Mode {
  /** A frame reports it as `mode`. */
  readonly name: string;
  /** There is one entry for each kind of node that it waits at. */
  readonly rules: readonly Rules<WaitingNode>[];
  /** These are its own words in English, for a translator. A player has them from the game. */
  readonly words?: WordList;
  /** Its games' expressions can apply these. */
  readonly operations?: Operations;
  /** Takes the place of the engine's walk from a move to the next wait, in play. A search does not use it. */
  arrive?(run: Run, target: number): void;
  /** Adds its own fields to every frame of a game that uses it. */
  extendFrame?(run: Run, frame: FrameDraft): void;
  /** Gives its own fields of every view, from the line and the directions on the way to it. */
  extendView?(run: Run, line: Description, directions?: readonly Direction[]): ModeView & Partial<Description>;
  /** It is called in play, once a step has come to rest. What it changes is part of that step, and no search sees it. */
  afterStep?(run: Run, report: Report): void;
  /** These give a new game what earlier plays have left in the store, and put there what a step has to leave. */
  recall?(run: Run, store: SaveStore): void;
  keep?(run: Run, frame: Frame, store: SaveStore): void;
  /** Gives the words for a text's part that names this mode. */
  tell?(run: Run, subject: number): string;
  /** Reads a command about what the player holds, for a mode that is built on this one. */
  readUse?(run: Run, words: readonly string[]): Use | undefined;
  /** Turns a line into a command for the whole play, such as `:undo`, if it is one. */
  commandIn?(game: Game, frame: Frame, input: string): string | undefined;
  /** These say whether quitting now writes the auto slot, and whether ending now erases it. */
  savesOnQuit?(run: Run): boolean;
  erasesOnEnding?(run: Run): boolean;
  /** A player is told when a save holds a slot of one of these kinds that the game no longer has. */
  readonly missedKinds?: readonly string[];
  /** Mends the state that a save has just been loaded into, where an edit has left it inconsistent. */
  afterLoad?(run: Run, saved: LoadedState): void;
}

/** What each mode keeps about a whole game, by the mode's name. A mode adds its own entry to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: Modes extend it.
export interface ModeData {}

declare module "./game.ts" {
  interface GameData {
    readonly modeData: ModeData;
  }

  interface Game {
    /** These are the modes that it uses, dialogue first. */
    readonly modes: readonly Mode[];
    readonly operations: Operations;
  }
}

/** What only Wend's own players draw. A mode adds its own fields to this interface. */
export interface ModeView {
  /** It names where the player is, in place of the scene's name. */
  readonly heading?: string;
}

/** A verb, and each held thing that the words after it may name. A verb that only reports has an answer. */
export interface Use {
  readonly verb: string;
  readonly things: readonly { readonly thing: number; readonly command: string }[];
  readonly isNamed: boolean;
  readonly answer?: string;
}

export interface LoadedState {
  /** The slots that the save holds a value for. */
  readonly values: ReadonlyMap<number, number>;
  slotOf(name: ValueName): number | undefined;
}

/**
 * The rules of one kind of waiting node. A move is an input as a small integer, so that a search needs no strings.
 * Only `apply` may change state or use chance. Whatever decides where play goes is asked through `Run.test`, which
 * the prover answers for many states at once.
 */
export interface Rules<N extends WaitingNode | Prompt> {
  readonly kind: string;
  /** Moves run from 0 to one less than this. None at all means that the game is over. */
  moveCount(node: N): number;
  allows(run: Run, node: N, move: number): boolean;
  /** Makes an allowed move, and returns the node that it leads to. */
  apply(run: Run, node: N, move: number): number;
  /**
   * What a line of input means. Throws a Refusal if it means nothing now. It may change `memory`. `refused` is the line
   * before, if that was refused.
   */
  parse(run: Run, node: N, input: string, memory: Memory, refused?: string): Order;
  /** Says whether the rest of a line is dropped on arriving here. It always is on arriving in another mode. */
  endsLine?(node: N): boolean;
  /** The line of input that means an allowed move. */
  spell(run: Run, node: N, move: number): string;
  describe(run: Run, node: N): Description;
  /** A frame need not pay for this, so it is apart from `describe`. */
  view?(run: Run, node: N): ModeView;
  /** What a player who has just loaded a save needs to read first, where the last answer does not set the scene. */
  recap?(run: Run, node: N): string;
  /** Every way out that any state could take, with all that it reads and writes. */
  exits(node: N, game: Game): Exit[];
  /**
   * Serves a pass that only follows links, where all nodes of the kind share so many exits that listing them for each
   * would be slow. The shared ones are asked for once.
   */
  outline?(node: N, game: Game, withShared: boolean): Exit[];
  /** What the player types for a move, where that is no option's text. */
  label?(node: N, game: Game, move: number): string | undefined;
  /** The author's own words or map, by which a save knows the node. The default is its text. */
  wording?(node: N): string;
  /** With this, a save made here means nothing once the wording has changed. It gives what the player is told then. */
  changedNotice?(words: Words): string;
}

/** What a mode keeps from one input to the next, such as what "it" is. It never changes what a move does. */
export type Memory = Record<string, string>;

/** An allowed move, or an answer that changes nothing, or neither. `rest` is input still to be parsed after it. */
export interface Order {
  readonly move?: number;
  /** The move is made this often, for as long as it is allowed. */
  readonly times?: number;
  /** A line that means the same, which is recorded in place of the one typed. */
  readonly spelling?: string;
  readonly answer?: string;
  readonly rest?: string;
}

/** One way out of a node, as static analysis sees it. */
export interface Exit {
  readonly to: number;
  /** The move that takes it, out of a waiting node. */
  readonly move?: number;
  /** It is never taken while this is false. */
  readonly condition?: Expression;
  readonly effects: readonly Effect[];
  /** Slots that it reads and writes in ways that no expression describes. */
  readonly uses?: readonly number[];
  /** It only puts something down in this place. That seldom leads anywhere, so a search for a way on may pass it over. */
  readonly litteredPlace?: number;
  readonly origin?: Origin;
}
