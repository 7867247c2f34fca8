import type { Origin, Place } from "../../core/game.ts";
import type { Verdict } from "../../prover/proof.ts";
import type { BoxPicture, BoxShape, KeyEntry } from "./drawing.ts";
import type { Finding } from "./findings.ts";

export type OptionMark = "dead" | "fatal";

export interface Arrow {
  readonly to: number;
  /** This is an option's words, a command, a chance, or nothing. */
  readonly label: string;
  readonly hasCondition: boolean;
  readonly isCall?: boolean;
  readonly isDefeat?: boolean;
  /** An exit can be a line on a grid. `pointer` is the way that its name points, and `sign` goes on its door. */
  readonly exit?: { readonly pointer?: string; readonly sign: string };
  readonly mark?: OptionMark;
}

export interface MapLine {
  readonly speaker?: string;
  readonly text: string;
  /** Play waits at this node while the line shows. */
  readonly node?: number;
}

/** A hub is a place that play keeps coming back to. What it leads to is drawn in a panel beside it. */
export interface Hub {
  /** The hubs of one floor share a grid. */
  readonly cell?: { readonly x: number; readonly y: number; readonly floor: number };
  /** These name who and what is there at the start. */
  readonly characters: readonly string[];
  readonly items: readonly string[];
}

/** This is what a vertex's box and its sheet show. */
export interface Appearance {
  readonly name?: string;
  readonly lines: readonly MapLine[];
  readonly tag?: string;
  readonly hub?: Hub;
  readonly picture?: BoxPicture;
}

/** A vertex is a place, a trigger, or a shared command. A place has the same index here as in the game. */
export interface Vertex extends Appearance {
  readonly id: string;
  readonly kind: Place["kind"] | "trigger" | "command";
  readonly shape?: BoxShape;
  /** It explains a vertex that is no place. */
  readonly note?: string;
  /** These are the names of the scenes that it shows. */
  readonly scenes?: readonly string[];
  readonly group: number;
  /** Its group is entered here. */
  readonly isHead?: boolean;
  readonly options: readonly { readonly text: string; readonly mark?: OptionMark }[];
  readonly arrows: readonly Arrow[];
  readonly returns?: boolean;
  /** It says in words when play goes back to the player's hub. */
  readonly back?: string;
  readonly ending?: { readonly title: string; readonly verdict: Verdict };
  readonly mark?: "unreachable" | "trap" | "error" | "cause";
  readonly origin: Origin;
}

/** Every form of the map is drawn from this. */
export interface StoryGraph {
  readonly name: string;
  readonly language: string;
  /** These say in words how large the story is, and what the proof found. */
  readonly size: string;
  readonly summary: string;
  readonly isComplete: boolean;
  readonly start: number;
  readonly groups: readonly string[];
  readonly vertices: readonly Vertex[];
  readonly findings: readonly Finding[];
  readonly key: readonly KeyEntry[];
  /** This is the CSS that its pictures need. */
  readonly style: string;
}

export const nameOf = ({ name, id }: Pick<Vertex, "name" | "id">): string => name ?? id;

export const SIGNS = { dead: "× ", fatal: "▲ " } as const;

export const signedLabel = ({ label, hasCondition, mark }: Arrow): string =>
  `${mark ? SIGNS[mark] : ""}${hasCondition ? "◊ " : ""}${label}`;

/** A map of nothing but pictures has no story, and so no start. */
export const hasStory = (vertices: readonly Vertex[]): boolean => vertices.some(({ picture }) => !picture);
