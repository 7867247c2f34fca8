import type { Game, Origin } from "../../core/game.ts";
import type { Option } from "../../core/nodes.ts";
import type { Text } from "../../core/text.ts";
import type { Wins } from "../../prover/summaries.ts";
import type { BoxShape, KeyEntry } from "./drawing.ts";
import type { Appearance, Arrow, StoryGraph } from "./graph.ts";

/** A mode tells the map how to draw its places. Without hints, they are drawn as dialogues are. */
export interface MapHints {
  /** Its places are of this kind. The default is the mode's name. */
  readonly kind?: string;
  /** The map calls its places this. The default is the mode's name. */
  readonly noun?: string;
  readonly shape?: BoxShape;
  /** Its places are hubs, so a `return` can go back to one, and a link ends on arriving at one. */
  readonly hasHubs?: boolean;
  /** Gives a reader of its places, which takes the asides of one. The map then reads none of its nodes as a line. */
  places?(game: Game, wins: Wins): (place: number, asides: readonly Text[]) => PlaceFacts;
  /** These explain and style its pictures. */
  readonly key?: readonly KeyEntry[];
  readonly style?: string;
  /** Redraws a game that is this mode alone. */
  alone?(graph: StoryGraph, wins: Wins): StoryGraph;
}

declare module "../../core/mode.ts" {
  interface Mode {
    readonly map?: MapHints;
  }
}

export interface PlaceFacts extends Appearance, WaysOut {
  /** A hub belongs to the panel of this title, and to no event. */
  readonly panel?: string;
  /** A player who is stuck here is so through this place's own fault, and not through a roll on the way. */
  readonly isPrison?: boolean;
}

export interface WaysOut {
  readonly links: readonly Link[];
  /** Play can go back from here to wherever it came from. */
  readonly returns?: boolean;
  /** Play can go back to the player's hub. If that depends on how the place ends, these are the outcomes. */
  readonly backAfter?: readonly string[];
}

/** A link is a way that an author made from one place to the start of another. */
export interface Link extends Omit<Arrow, "mark"> {
  /** A proof blames it by the last choice on the way, or else by where it was written. */
  readonly option?: Option;
  readonly origin?: Origin;
  readonly shared?: SharedCommand;
}

/** The links that have the same one are drawn once, from a box of their own. */
export interface SharedCommand {
  readonly tag: string;
  readonly panel: string;
  readonly note: string;
}

export const mapHintsFor = ({ modes }: Game, kind: string | undefined): MapHints =>
  modes.find(({ name, map }) => (map?.kind ?? name) === kind)?.map ?? {};
