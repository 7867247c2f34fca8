import type { Expression } from "./expression.ts";
import type { Constant } from "./heap.ts";
import type { Origin, StoryNode } from "./nodes.ts";
import type { Slot } from "./state.ts";
import type { Text } from "./text.ts";
import type { Words } from "./words/words.ts";

/** Plain, immutable data. Ids are resolved to indexes, and asset paths are relative to the game's folder. */
export interface GameData {
  /** Names the game's saves. */
  readonly id: string;
  /** Its id comes from its folder's name, so other games may have it too. */
  readonly isUntitled?: boolean;
  readonly name: string;
  readonly author: string;
  /** The languages of the story and of `words`, as BCP 47 tags. */
  readonly language: string;
  readonly wordsLanguage: string;
  readonly words: Words;
  /** In a translation, this gives what the player reads for a text that the logic holds. */
  readonly glossary?: Readonly<Record<string, string>>;
  readonly theme: Theme;
  /** Milliseconds between letters at the normal text speed. */
  readonly letterDelay: number;
  readonly slots: readonly Slot[];
  /** The handles that its expressions hold stand for these. */
  readonly constants: readonly Constant[];
  readonly nodes: readonly StoryNode[];
  /** One step may pass this many nodes beyond the number that the game has, where that is not the usual. */
  readonly loopAllowance?: number;
  /** A slot for a place can also hold one of these, such as "in box". Their values run down from below NONE. */
  readonly innerPlaces?: readonly string[];
  /** The node at which a new game begins. */
  readonly start: number;
  readonly places: readonly Place[];
  readonly events: readonly StoryEvent[];
  readonly triggers: readonly Trigger[];
  readonly characters: readonly Character[];
  readonly scenes: readonly Scene[];
  readonly tracks: readonly string[];
  /** The player's statuses and items, without the hidden ones, in the order of the panels. */
  readonly statuses: readonly PanelEntry[];
  readonly items: readonly PanelEntry[];
  /** Names the mode that is the whole game. There is then no story to resume, and only records outlast a play. */
  readonly soleMode?: string;
}

/** A game that is ready to play. Modes are written in terms of a Game, so mode.ts adds the fields that hold them. */
export interface Game extends GameData {
  /** A translation has the game as it was written, by whose words a save knows its place. */
  readonly source?: Game;
  /** It looks a text up in the glossary: whole, or for one that was put together, a piece at a time. */
  readonly reword?: (text: string, isComposed?: boolean) => string;
}

export const sourceOf = (game: Game): Game => game.source ?? game;

export const shownAs = ({ reword }: Game, text: string): string => reword?.(text) ?? text;

/** How the game looks in a browser. Colours are `#rrggbb`, and whatever is absent keeps the player's default. */
export interface Theme {
  /** A stage has pictures behind a text box. A book is a page of text. */
  readonly layout: "stage" | "book";
  readonly background?: string;
  readonly panel?: string;
  readonly text?: string;
  readonly accent?: string;
  /** Font families in order of preference, and a font file that comes before them. */
  readonly fonts?: readonly string[];
  readonly fontFile?: string;
}

export type { Origin };

/** A stretch of one line. Lines and columns count from 1; columns and lengths are in Unicode characters. */
export interface Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
  /** The line, or the part of a very long one that starts at `sourceColumn`. */
  readonly source: string;
  readonly sourceColumn: number;
}

/** Tells where each part of a game was written. */
export interface Sources {
  locate(origin: Origin): Span;
}

/** What an author gives an id and a frame reports as `at`. It compiles to one or more nodes. */
export interface Place {
  readonly id: string;
  /** This is `dialogue`, `module`, `knot`, `function` or the name of a mode. */
  readonly kind: string;
  readonly entry: number;
  /** Links from other places may also lead into the middle of it, to these nodes. */
  readonly sideEntries?: readonly number[];
  /** Its nodes that wait for the player, in the order written. */
  readonly stops: readonly number[];
  /** The game ends here if this is present. It is the ending's title, which may be empty. */
  readonly ending?: string;
  /** It ends the game only if no choice is left, so it is no fault if that never happens. */
  readonly mayNeverEnd?: boolean;
  readonly origin: Origin;
}

/** These places are read line by line. Any other has a mode's own moves. */
export const isDialogueOrModule = ({ kind }: { readonly kind: string }): boolean =>
  ["dialogue", "module", "knot", "function"].includes(kind);

export const entriesOf = ({ entry, sideEntries = [] }: Pick<Place, "entry" | "sideEntries">): number[] => [
  entry,
  ...sideEntries,
];

export interface StoryEvent {
  readonly id: string;
  readonly entry: number;
  /** These are the scene and the track that it starts. Each is absent where it keeps the current one. */
  readonly scene?: number;
  readonly music?: number;
  readonly origin: Origin;
}

export interface Trigger {
  readonly id: string;
  readonly condition: Expression;
  readonly spentSlot: number;
  readonly next: number;
  readonly origin: Origin;
}

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly voice?: string;
}

export interface Scene {
  readonly id: string;
  readonly name: string;
  readonly background?: string;
  /** It says what the picture shows, for those who cannot see it. */
  readonly alt?: string;
  /** This sound loops while the scene lasts. */
  readonly ambient?: string;
}

export interface PanelEntry {
  readonly id: string;
  readonly name: string;
  readonly description: Text;
  readonly icon?: string;
  readonly slot: number;
  /** A status that matters only now and then is shown while this holds. */
  readonly shownIf?: Expression;
}
