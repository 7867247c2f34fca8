import type { Expression } from "./expression.ts";
import type { Line } from "./frame.ts";
import type { Value } from "./heap.ts";
import type { Prompt, StoryNode } from "./nodes.ts";

/** These marks stand among the text in ink's output. They are Unicode's noncharacters, which no story may hold. */
export const GLUE = "\ufdd0";
export const TAG = "\ufdd1";
export const END_TAG = "\ufdd2";
/** White space at either end of what a function says is dropped. */
export const CALL = "\ufdd3";
export const RETURN = "\ufdd4";
/** What follows is gathered into a string, and not shown. */
export const CAPTURE = "\ufdd5";
/** What follows cannot be taken back, so a line that has ended is shown first. */
export const BARRIER = "\ufdd6";
/** The line ends here, whatever glue it has. */
export const FLUSH = "\ufdd7";

export const withoutMarks = (text: string): string => text.replace(/[\ufdd0-\ufdd7]/g, "\ufffd");

/** Gives all the text that some nodes write, and that their values can hold. */
export function wordsOf(nodes: readonly StoryNode[], constants: readonly Value[]): string {
  const tokens = nodes.flatMap((node) => ("output" in node && node.output) || []);
  return [...tokens, ...constants]
    .flat()
    .filter((each) => typeof each === "string")
    .join("\n");
}

/** It is text, a mark, or a value to show. */
export type Token = string | Expression;

/**
 * With options it offers choices, with a `next` it ends a line, and with neither it ends the game. A search waits at
 * every line's end. Play looks past it first, since glue or choices may follow. Its `text` only names it to the tools.
 */
export interface InkNode extends Prompt {
  readonly kind: "ink";
  readonly output: readonly Token[];
  readonly gathered?: Gathered;
}

/** Choices that are gathered one by one, as in threads, are held in slots until play waits. */
export interface Gathered {
  /** An offer is a frame with its choice's label on top. The words of each are in a stack of their own. */
  readonly offersSlot: number;
  readonly wordsSlot: number;
  readonly chosenSlot: number;
  /** A choice may be on offer several times over. Each offer but its first has one of so many further moves. */
  readonly repeats: number;
}

export interface InkData {
  /** Every item of every list, as `list.item`, with its number. */
  readonly items: readonly (readonly [name: string, value: number])[];
  /** Each way to write who speaks, such as `mara` or `mara (wary)`, in small letters. */
  readonly speakers: readonly (readonly [
    label: string,
    speaker: Pick<Line, "speaker" | "who" | "portrait" | "voice">,
  ])[];
  /** The file and line of each node that a loop can go back to. */
  readonly loops: Readonly<Record<number, string>>;
  /** It holds the output of the strings that are being put together, or else 0. */
  readonly captureSlot: number;
  /** It holds the luck that play met while it looked past the end of the line, so that it falls the same way again. */
  readonly foreseenSlot: number;
}

declare module "./nodes.ts" {
  interface WaitingNodes {
    readonly ink: InkNode;
  }

  interface Option {
    /** In ink, this gives its words. For a choice that is gathered, it is the label on each offer of it. */
    readonly shown?: Expression;
  }

  interface AsideNode {
    /** In ink, this is written in place of its text. */
    readonly output?: readonly Token[];
  }

  interface FaultNode {
    /** In ink, this gives the rest of the message. */
    readonly cause?: Expression;
  }
}

declare module "./mode.ts" {
  interface ModeData {
    readonly ink?: InkData;
  }
}
