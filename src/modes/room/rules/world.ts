import type { Effect } from "../../../core/effects.ts";
import type { Expression } from "../../../core/expression.ts";
import type { GameData, Origin } from "../../../core/game.ts";
import type { NodeBase } from "../../../core/nodes.ts";
import type { Text } from "../../../core/text.ts";
import type { Phrase } from "../../../engine/typed/phrases.ts";
import type { Grammar } from "./grammar.ts";

/** What the rooms of a game share. */
export interface World {
  readonly things: readonly Thing[];
  /** These things can be in any room, so no room lists them unless it is their home. */
  readonly roamers: readonly { readonly thing: number; readonly whereSlot: number; readonly heldSlot?: number }[];
  /** These rules name nothing but roamers, so they are held here once. The moves come first. */
  readonly rules: readonly Rule[];
  /** These containers and supporters can be in any room. */
  readonly holders: readonly number[];
  /** These are the author's own tests for darkness and light, from which each room's is made. */
  readonly lightTests: readonly Expression[];
  /** A slot for a room has this value in its range, but no room has it. */
  readonly elsewhere: number;
  /** Each way to say each verb, longest first. A verb with a `broader` one means that, unless it has a rule itself. */
  readonly verbs: readonly { readonly phrase: Phrase; readonly verb: string; readonly broader?: string }[];
  /** Each way to say the usual directions. */
  readonly directions: readonly { readonly phrase: Phrase; readonly direction: string }[];
  readonly grammar: Grammar;
}

export function worldOf({ modeData: { room: world } }: GameData): World {
  if (!world) throw new TypeError("A room needs a world");
  return world;
}

/** Anything that a command can name. */
export interface Thing {
  readonly id: string;
  readonly kind: "item" | "character" | "scenery" | "topic";
  readonly name: string;
  /** Its name within a sentence, as in "the lamp". */
  readonly definite: string;
  /** Its own name comes first. */
  readonly names: readonly Phrase[];
  readonly description: Text;
  readonly icon?: string;
  readonly isPlural?: boolean;
  /** A room's description does not list it. */
  readonly isUnlisted?: boolean;
  /** If it can be carried, this slot says how many the player holds. */
  readonly heldSlot?: number;
  /** It can be used or given where it lies, even if it can come to be carried. */
  readonly isFixed?: boolean;
  /** Another mode has a use for it, so the player is told to keep it. */
  readonly isKept?: boolean;
  /** A player who opens a lock with it in hand means to use it. */
  readonly isKey?: boolean;
  /** This is the thing that locks it. */
  readonly key?: number;
  /** Scenery and doors have none, since they are always where they are listed. */
  readonly position?: ThingPosition;
  readonly holds?: Holder;
  /** A character can be seen to carry these things, while their slots are above zero. */
  readonly carries?: readonly { readonly thing: number; readonly slot: number }[];
  /** Each test says whether it is in that state. It has only those that it can be in. */
  readonly states?: States;
}

export type States = Partial<Readonly<Record<"open" | "locked" | "on" | "worn" | "inUse", Expression>>>;

/** A container or a supporter is a place of its own, which is in view when the thing is, unless it is shut. */
export interface Holder {
  readonly place: number;
  readonly preposition: "in" | "on";
  /** The author has put these things in it, or has said that they fit. */
  readonly things: readonly number[];
  /** Whatever the player carries fits too. */
  readonly takesAny: boolean;
  /** It can never be carried, so another holder can go in it without either ending up inside itself. */
  readonly isAnchored: boolean;
}

/**
 * These slots say where a thing is. A single item has two, whether it has been moved and where to, so that the prover
 * can keep the first and leave out the second. A counted item has a pile for each place where it can lie.
 */
export type ThingPosition =
  | { readonly whereSlot: number; readonly lyingSlot?: number; readonly home?: number }
  | { readonly piles: Readonly<Record<number, { readonly slot: number }>> };

export interface RoomNode extends NodeBase {
  readonly kind: "room";
  readonly name: string;
  readonly isLit: Expression;
  /** This is all that `look` says. */
  readonly description: Text;
  readonly picture?: string;
  /** A room that is kept off the player's map has none. */
  readonly seenSlot?: number;
  /** This is where it lies on that map. */
  readonly cell: { readonly x: number; readonly y: number; readonly floor: number };
  /** These are the things that can be in view here, apart from the roamers whose home is elsewhere. */
  readonly things: readonly number[];
  /** These are the containers and supporters that can be here, the world's included. */
  readonly holders: readonly number[];
  readonly exits: readonly RoomExit[];
  /** A move that stays in the room leads to this node, where time passes. Without it, play waits again at once. */
  readonly turnEnd?: number;
  /** These rules apply here, and not everywhere. The moves come first. */
  readonly rules: readonly Rule[];
  /** The room's own moves are numbered first, and the world's follow. */
  readonly ownMoves: number;
  readonly moveCount: number;
}

/** This operation says whether the player has asked for rooms to be described on a first visit only. */
export const IS_BRIEF = "isBrief";

export interface RoomExit {
  readonly direction: string;
  /** What the player reads. */
  readonly name: string;
  /** Other words for it, besides the usual ones for its direction. */
  readonly names: readonly Phrase[];
  readonly listedIf: Expression;
  readonly door?: number;
  /** The rooms that it can lead to, as places. */
  readonly leads: readonly { readonly place: number; readonly condition: Expression }[];
}

/** A rule says what a verb does. One that changes nothing only answers, and costs no turn. */
export interface Rule {
  /** Of two rules that the same words find, the one with the lower rank is taken. */
  readonly rank: number;
  readonly verbs: readonly string[];
  readonly thing?: number;
  readonly target?: number;
  /** For the verb `go`, this is an index into the room's exits. */
  readonly exit?: number;
  readonly condition: Expression;
  readonly effects: readonly Effect[];
  readonly says: Text;
  /** Without it, play stays in the room. */
  readonly next?: number;
  /** What Wend does by itself has none. */
  readonly origin?: Origin;
  /** With this, it catches its verbs whatever else the command names, apart from these directions. */
  readonly spares?: readonly string[];
  /** Nothing hints at its verb or its topic until the player has read the word. */
  readonly isSecret?: boolean;
  /** Wend's own rule takes the item from where it lies, or puts it down. */
  readonly carrying?: "get" | "drop";
  /** Wend's own rule moves one of a counted item. */
  readonly isOneOf?: boolean;
  readonly takesNoTime?: boolean;
  /** The player can do it in the dark, since they know where they left the thing. */
  readonly isByFeel?: boolean;
  /** A rule that changes something has this position among the moves of its list. */
  readonly move?: number;
}

/** This is a rule as it applies in one room. Its condition holds all that it needs, the thing being in view included. */
export interface Command extends Rule {
  readonly next: number;
  /** The parser reads its spelling with each of its verbs as these words. Only a move has any. */
  readonly readings: readonly string[];
}

/** A room as a player draws it. Commands in it are lines of input, and give nothing unseen away. */
export interface Surroundings {
  readonly name: string;
  readonly isDark: boolean;
  readonly exits: readonly ExitView[];
  /** What is in view, held and carried things included. */
  readonly things: readonly ThingView[];
  /** These verbs need a thing, and those stand alone. Each list is the same for every thing. */
  readonly verbs: readonly Action[];
  readonly commands: readonly Action[];
  readonly map: Automap;
}

export interface Action {
  readonly label: string;
  readonly command: string;
  /** With this, the command goes on to name a second thing, after this word. */
  readonly joint?: string;
  /** It is offered only once the player has read all the words of one of these. */
  readonly clues?: readonly Phrase[];
}

export interface ExitView extends Action {
  /** These words mean the exit wherever they stand in a description. */
  readonly names: readonly string[];
}

export interface ThingView extends Pick<Thing, "id" | "kind" | "name" | "icon"> {
  readonly isHeld: boolean;
  /** A character carries it. */
  readonly isCarried: boolean;
  /** Its name and aliases, for finding it in a text. */
  readonly names: readonly string[];
  /** These suit what it can be seen to be, so they solve no puzzle. */
  readonly actions: readonly Action[];
}

/** The rooms seen so far, on a grid. No two share a cell. */
export interface Automap {
  readonly rooms: readonly MapRoom[];
  /** Each end is an index into `rooms`. An exit into the unknown has no `to`. */
  readonly links: readonly { readonly from: number; readonly to?: number; readonly direction: string }[];
}

/** East is a greater x, south a greater y, and up a greater floor. */
export interface MapRoom {
  readonly id: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly floor: number;
  readonly isHere: boolean;
}

declare module "../../../core/nodes.ts" {
  interface WaitingNodes {
    readonly room: RoomNode;
  }
}

declare module "../../../core/mode.ts" {
  interface ModeData {
    readonly room?: World;
  }

  interface ModeView {
    readonly surroundings?: Surroundings;
  }
}
