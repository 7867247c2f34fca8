import { printable } from "../../core/printable.ts";
import type { Problem } from "./decoded.ts";
import { decodeAs } from "./iconv.ts";
import { lineAt, unifyLineEnds } from "./lines.ts";
import type { Reading } from "./readings.ts";
import { firstLineNotUtf8 } from "./utf8.ts";

const EXCERPT_LENGTH = 30;

const comment = (encoding: string): string => `"# encoding: ${encoding.toLowerCase()}"`;

export const declareCure = (...encodings: string[]): string =>
  `Save the file as UTF-8, or add the first line ${encodings.map(comment).join(" or ")}.`;

export function unrecognised(bytes: Buffer): Problem {
  return {
    problem: "This line is not UTF-8, and fits no encoding that Wend can recognise.",
    cure: `Save the file as UTF-8, or name its encoding in a first line such as ${comment("Windows-1252")}.`,
    line: firstLineNotUtf8(bytes),
  };
}

export function unconfirmed(bytes: Buffer, { candidate: { encoding } }: Reading): Problem {
  const line = firstLineNotUtf8(bytes);
  const text = linesAs(bytes, encoding)[line - 1] ?? "";
  const reading = excerpt(text, text.search(/[^\0-\x7f]/));
  return {
    problem: `This file is not UTF-8. It may be ${encoding} (${reading}), but that is not a safe guess.`,
    cure: declareCure(encoding),
    line,
  };
}

/** Shows the first place where two readings part, so that the author can pick the right one. */
export function ambiguous(bytes: Buffer, ...readings: [Reading, Reading]): Problem {
  const encodings = readings.map(({ candidate }) => candidate.encoding);
  const texts = encodings.map((encoding) => unifyLineEnds(decodeAs(bytes, encoding)));
  const [first = "", second = ""] = texts;
  let parting = 0;
  while (parting < first.length && first[parting] === second[parting]) parting++;
  const choices = texts.map((text, index) => `${encodings[index]} (${excerpt(text, parting)})`);
  return {
    problem: `This file is not UTF-8, and could be ${choices.join(" or ")}.`,
    cure: declareCure(...encodings),
    line: lineAt(first, parting),
  };
}

const linesAs = (bytes: Buffer, encoding: string): string[] => unifyLineEnds(decodeAs(bytes, encoding)).split("\n");

function excerpt(text: string, index: number): string {
  const start = Math.max(text.lastIndexOf("\n", index) + 1, index - EXCERPT_LENGTH / 2);
  const [line = ""] = text.slice(start, start + EXCERPT_LENGTH).split("\n");
  return `“${printable(line.trim())}”`;
}
