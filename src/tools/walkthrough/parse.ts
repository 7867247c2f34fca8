import type { Fault } from "./fault.ts";
import { type Expectation, parseExpectation } from "./parse-expectation.ts";
import { fold } from "./wording.ts";

export const MOST_LINES = 1_000_000;
/** It is in characters. A `:from` line has the limit of a save instead. */
export const LONGEST_STEP = 1_000_000;
const MOST_MALFORMED = 1000;

/** A line of the file, counted from 1. */
export interface SourceLine {
  readonly line: number;
  readonly source: string;
}

export type WalkAction =
  /** `isPadding` marks a blank line with only blank lines after it. */
  | { readonly kind: "send"; readonly input: string; readonly isPadding: boolean }
  | { readonly kind: "skip" }
  | { readonly kind: "choose"; readonly wording: string; readonly typed: string }
  | { readonly kind: "from"; readonly save: string }
  | { readonly kind: "expect"; readonly expectation: Expectation };

export type Instruction = SourceLine & WalkAction;
export type Failure = SourceLine & Fault;

export interface Walkthrough {
  readonly seed?: number;
  readonly steps: readonly Instruction[];
  /** The lines that cannot be read. */
  readonly malformed: readonly Failure[];
}

/** Takes decoded text, with LF line ends. The format is in docs/walkthroughs.md. */
export function parseWalkthrough(text: string): Walkthrough {
  const sources = text.split("\n", MOST_LINES + 2).map((source) => source.trim());
  // The last line feed ends a line, and does not begin another.
  if (text === "" || text.endsWith("\n")) sources.pop();
  if (sources.length > MOST_LINES) {
    const message = `A walkthrough may have ${MOST_LINES} lines at most`;
    return { steps: [], malformed: [{ line: MOST_LINES + 1, source: "", message, suggestion: "Split it up." }] };
  }
  const lastWritten = sources.findLastIndex((source) => source !== "");
  const steps: Instruction[] = [];
  const malformed: Failure[] = [];
  let seed: number | undefined;

  sources.forEach((source, index) => {
    if (source.startsWith("#") || malformed.length === MOST_MALFORMED) return;
    if (source.length > LONGEST_STEP && argumentOf(":from", source) === undefined) {
      malformed.push({ line: index + 1, source: "", message: `A line may have ${LONGEST_STEP} characters at most` });
      return;
    }
    const seedText = argumentOf(":seed", source);
    const read =
      seedText === undefined
        ? parseAction(source, index > lastWritten)
        : parseSeed(seedText, steps.length === 0 && seed === undefined);
    if (typeof read === "number") seed = read;
    else if ("kind" in read) steps.push({ line: index + 1, source, ...read });
    else malformed.push({ line: index + 1, source, ...read });
  });
  return { seed, steps, malformed };
}

function argumentOf(command: string, source: string): string | undefined {
  const rest = source.slice(command.length);
  return source.slice(0, command.length).toLowerCase() === command && !/^\w/.test(rest) ? rest.trim() : undefined;
}

function parseSeed(text: string, isAtTop: boolean): number | Fault {
  if (!/^-?\d+$/.test(text) || !Number.isSafeInteger(Number(text))) {
    return { message: ":seed needs a whole number", suggestion: "Write it like this: :seed 7" };
  }
  if (isAtTop) return Number(text);
  return {
    message: ":seed comes once, at the top",
    suggestion: 'Only comments may stand above it. An empty line counts as "continue".',
  };
}

function parseAction(source: string, isPadding: boolean): WalkAction | Fault {
  if (source === "...") return { kind: "skip" };
  if (source.startsWith("?")) {
    const expectation = parseExpectation(source.slice(1));
    return "kind" in expectation ? { kind: "expect", expectation } : expectation;
  }
  if (source.startsWith(">")) {
    const wording = fold(source.slice(1));
    if (wording !== "") return { kind: "choose", wording, typed: source.slice(1) };
    return { message: '">" needs the text of a choice', suggestion: "Write it like this: > Pay her" };
  }
  const save = argumentOf(":from", source);
  if (save === undefined) return { kind: "send", input: source, isPadding };
  if (save.startsWith("{")) return { kind: "from", save };
  return { message: ":from needs a save", suggestion: "Put the JSON of a save after it, all on this line." };
}
