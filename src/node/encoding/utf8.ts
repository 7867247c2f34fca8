import { isUtf8 } from "node:buffer";
import { type Problem, RETYPE_LINE, UNREADABLE } from "./decoded.ts";
import { unifyLineEnds } from "./lines.ts";

// Legacy text forms a valid sequence by accident, but not this many with so few faults between them.
const CONVINCING_CHARACTERS = 8;
const CHARACTERS_PER_FAULT = 4;

/** Recognises a file that is plainly UTF-8 although some of its bytes are not. */
export function damagedUtf8(bytes: Buffer): Problem | undefined {
  const text = bytes.toString("utf8");
  let sound = 0;
  let faults = 0;
  for (const character of text) {
    if (character === UNREADABLE) faults++;
    else if (character > "\x7f") sound++;
  }
  const convincing = sound >= CONVINCING_CHARACTERS && sound >= faults * CHARACTERS_PER_FAULT;
  return convincing || text.startsWith("\ufeff") ? strayBytesProblem(bytes) : undefined;
}

export function strayBytesProblem(bytes: Buffer): Problem {
  return {
    problem: "This file is UTF-8, but this line holds a cut character or text pasted in another encoding.",
    cure: RETYPE_LINE,
    line: firstLineNotUtf8(bytes),
  };
}

export function firstLineNotUtf8(bytes: Buffer): number {
  const lines = unifyLineEnds(bytes.toString("latin1")).split("\n");
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1;
}
