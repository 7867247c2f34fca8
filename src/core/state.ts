import { fingerprint } from "./hash.ts";

/** Everything that changes in play: one integer for each of the game's slots. */
export type State = Int32Array;

/** No value, stored or computed, lies further than this from zero. */
export const VALUE_LIMIT = 1_000_000_000;

/** This stands in place of an index where there is no such node, place, event, scene or track. */
export const NONE = -1;

/** Turns an index among a game's inner places into a slot's value, and back. */
export const innerPlace = (index: number): number => NONE - 1 - index;

/** The slots that every game has. Each holds an index into one of the game's lists, or NONE. */
export const NODE_SLOT = 0;
export const EVENT_SLOT = 1;
export const SCENE_SLOT = 2;
export const MUSIC_SLOT = 3;

/** This names the slot that holds the calls which have not returned, in a game that makes any. */
export const CALL_STACK = { kind: "stack", id: "calls" };

/** What saves and tools need to know of a slot, so that they need not know its kind. */
export interface SlotTraits {
  /** Its value follows from the route that play took, so a replay of a save is always right about it. */
  readonly followsRoute?: boolean;
  /** It holds any value, as the heap encodes it. A save writes the value itself. */
  readonly holdsValues?: boolean;
  /** A variable in ink may hold values of these types, such as `int` and `string`. */
  readonly types?: readonly string[];
  /** Its value is a place of this kind, or NONE. A save writes the place's id. */
  readonly placeKind?: string;
  /** It outlasts a play, and only ever improves: towards the most, or the least above zero. */
  readonly record?: "most" | "least";
  /** To a search, any change to it is progress. A prize is worth keeping as well. */
  readonly worth?: "milestone" | "prize";
  /** The careful bot steers by the tests on it. */
  readonly isWatched?: boolean;
  /** It says where a thing is, or that it has been met, and only effects change it. */
  readonly isPresence?: boolean;
  /** It belongs with the other slots of the item that has its id. */
  readonly ofItem?: boolean;
  /** It is a quantity, however small its range. */
  readonly isAmount?: boolean;
  /** A report says that its subject "is" this while it is above zero, or is one of these for each value. */
  readonly adjective?: string;
  readonly valueNames?: readonly string[];
}

/** Kind, owner and id together name a slot in saves, whatever its index is today. */
export interface Slot {
  /** compiler/slot-kinds.ts lists those that every format has, and a mode may add its own. */
  readonly kind: string;
  readonly traits: SlotTraits;
  /** The character who has the status or item, or the dialogue that has the option. */
  readonly owner?: string;
  readonly id: string;
  readonly min: number;
  readonly max: number;
  readonly initial: number;
  /** If the slot picks among things, saves call its values by these names, from 0 up. */
  readonly values?: readonly string[];
  /** A single item has a slot for each place where it can be. These are all of them, and one at most is above 0. */
  readonly rivals?: readonly number[];
  /** Notices speak of it by this. A slot that the player is never told about has none. */
  readonly label?: SlotLabel;
}

export interface SlotLabel {
  readonly name: string;
  /** A player who has no name is addressed as "you", and has none. */
  readonly ownerName?: string;
  readonly icon?: string;
}

/** What a release calls a slot that no link uses. A save that holds the slot at this value loses nothing there. */
export const leftOutId = (name: { kind: string; owner?: string; id: string }, value: number | string): string =>
  fingerprint(JSON.stringify([name.kind, name.owner, name.id, value]));

export function initialState(slots: readonly Slot[]): State {
  return Int32Array.from(slots, (slot) => slot.initial);
}

/** `min` wins where the limits cross, as they do on a tiny screen. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Gives the values to store, in order, so that a slot holds a value and a single item is in one place at most. */
export function valuesToPut(slots: readonly Slot[], slot: number, value: number): [slot: number, value: number][] {
  const rivals = (value > 0 && slots[slot]?.rivals) || [];
  return [...rivals.map((rival): [number, number] => [rival, 0]), [slot, value]];
}
