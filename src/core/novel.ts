import type { Direction } from "./direction.ts";
import type { Line } from "./frame.ts";
import type { GameData } from "./game.ts";
import type { ModeView } from "./mode.ts";
import type { Prompt } from "./nodes.ts";

/** How a character looks on stage. */
export interface Actor {
  readonly id: string;
  readonly name: string;
  /** This is the default one. */
  readonly portrait?: string;
  readonly colour?: string;
  readonly alt?: string;
}

export interface Illustration {
  readonly id: string;
  readonly name: string;
  readonly picture?: string;
  readonly alt?: string;
}

export interface NovelData {
  /** It holds who and what is on stage. */
  readonly stageSlot: number;
  readonly actors: readonly Actor[];
  readonly illustrations: readonly Illustration[];
  readonly titleScreen?: { readonly background?: string; readonly music?: string; readonly alt?: string };
  /** Each of these slots outlasts a play, and has another that holds the value which the play began with. */
  readonly persistent: readonly { readonly slot: number; readonly beganSlot: number }[];
}

/**
 * A line that the player answers by typing. Each option's text is an answer: first the empty one, which keeps the
 * value, then so many that the game knows, and then some that stand for all others.
 */
export interface QuestionNode extends Prompt {
  readonly kind: "question";
  readonly answerSlot: number;
  readonly known: number;
}

export interface FigureView extends Actor {
  /** Its middle is at this share of the stage's width. */
  readonly x: number;
  /** Someone else on stage is speaking. */
  readonly isDimmed: boolean;
}

export interface StageView {
  readonly figures: readonly FigureView[];
  readonly illustration?: Illustration;
  readonly ambient?: string;
  /** These are the kinds of the directions on the way to this line. */
  readonly cues: readonly Direction["kind"][];
}

/** A game that has no stage of its own shows only whoever is speaking. */
export const figuresIn = ({ stage, who = "", speaker = "", portrait }: Line & ModeView): readonly FigureView[] =>
  stage?.figures ?? (portrait ? [{ id: who, name: speaker, portrait, x: 0.5, isDimmed: false }] : []);

/** In ink, a choice has its timeout in a tag. */
export const isTimeoutTag = (constant: unknown): boolean => /\ufdd1\s*timeout/i.test(`${constant}`);

export const hasTimedChoices = ({ nodes, constants }: GameData): boolean =>
  nodes.some((node) => node.kind === "line" && node.options.some(({ timeout }) => timeout)) ||
  constants.some(isTimeoutTag);

/** Gives every typed answer that a game can tell from the others. */
export const answersIn = ({ nodes }: GameData): string[] =>
  nodes.flatMap((node) =>
    node.kind === "question" ? node.options.slice(1, node.known + 1).map(({ text }) => `${text}`) : [],
  );

declare module "./nodes.ts" {
  interface WaitingNodes {
    readonly question: QuestionNode;
  }
}

declare module "./mode.ts" {
  interface ModeData {
    readonly novel?: NovelData;
  }

  interface ModeView {
    readonly stage?: StageView;
    /** This is the colour of the speaker's name. */
    readonly colour?: string;
  }
}

declare module "./frame.ts" {
  interface Report {
    /** The player has typed this answer, which the game does not know. */
    typed?: string;
  }
}
