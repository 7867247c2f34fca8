import { type Problem, problemAt } from "./decoded.ts";

const SAVE_AS_PLAIN_TEXT = 'Open it in the program that made it, and save a copy as "Plain text" in UTF-8.';
const CHECK_FILE = "Check that this is the file you meant. If it is, save it as plain text in UTF-8.";

const SIGNATURES: readonly (readonly [start: string, kind: string, cure: string])[] = [
  ["{\\rtf", "a Rich Text (RTF) document", SAVE_AS_PLAIN_TEXT],
  ["\xd0\xcf\x11\xe0\xa1\xb1", "a Word document or another Office file", SAVE_AS_PLAIN_TEXT],
  ["PK\x03\x04", "a Word document or another zip archive", SAVE_AS_PLAIN_TEXT],
  ["%PDF-", "a PDF document", CHECK_FILE],
  ["\x89PNG", "a PNG picture", CHECK_FILE],
  ["\xff\xd8\xff", "a JPEG picture", CHECK_FILE],
];

const HEAD_BYTES = 4096;
const BINARY_SHARE_OF_CONTROLS = 0.04;

/** Tabs, line and page ends, Ctrl-Z and the escapes of ANSI art do occur in text. */
export const isBinaryControl = (code: number): boolean =>
  code < 9 || (code > 13 && code < 32 && code !== 26 && code !== 27);

export function documentProblem(bytes: Buffer): Problem | undefined {
  const head = bytes.toString("latin1", 0, 8);
  const signature = SIGNATURES.find(([start]) => head.startsWith(start));
  return signature && { problem: `This is ${signature[1]}, not plain text.`, cure: signature[2], line: 1 };
}

export function binaryProblem(bytes: Buffer): Problem | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  const controls = head.filter(isBinaryControl).length;
  if (controls > Math.max(1, head.length * BINARY_SHARE_OF_CONTROLS)) {
    const problem = "This file holds binary data, not plain text.";
    return problemAt(head.toString("latin1"), head.findIndex(isBinaryControl), problem, CHECK_FILE);
  }
  const zero = bytes.indexOf(0);
  return zero < 0 ? undefined : zeroProblem(bytes.toString("latin1", 0, zero), zero);
}

export function zeroProblem(text: string, index: number): Problem {
  const problem = "This line holds a zero byte: the file is damaged, or is not plain text.";
  return problemAt(text, index, problem, "Delete the invisible character, then save the file as UTF-8.");
}
