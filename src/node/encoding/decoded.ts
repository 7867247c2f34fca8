import { lineAt } from "./lines.ts";

export interface Problem {
  readonly problem: string;
  readonly cure: string;
  /** The first line with a byte at fault, from 1. */
  readonly line: number;
}

/** `guessed` names the legacy encoding, when the file did not state it. */
export type Decoded = { readonly text: string; readonly guessed?: string } | Problem;

export const SAVE_AS_UTF8 = "Save the file as UTF-8.";
export const RETYPE_LINE = "Retype the damaged characters on this line, then save the file as UTF-8.";

/** What a decoder puts in place of bytes that mean nothing to it. */
export const UNREADABLE = "\ufffd";

export function problemAt(text: string, index: number, problem: string, cure: string): Problem {
  return { problem, cure, line: lineAt(text, index) };
}
