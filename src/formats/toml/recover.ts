import { parse, TomlError } from "smol-toml";
import type { Code } from "../../compiler/diagnostics/codes.ts";
import { MOST_LISTED } from "../../compiler/diagnostics/diagnostics.ts";
import { lineEnd, type Scan } from "./scan.ts";
import { MAX_NESTING, pathKey, type Section, splitSections } from "./sections.ts";

const MAX_ERRORS_IN_A_TABLE = 12;
/** Each retry parses the whole file, so a huge one gets fewer. */
const MAX_RETRIES = 20;
const CHARACTERS_RETRIED = 50_000_000;
const LONGEST_EXPLAINED = 2000;

interface SyntaxProblem {
  readonly code: Code;
  readonly offset: number;
  readonly message: string;
  readonly suggestion: string;
}

export interface Parsed {
  readonly table: Record<string, unknown>;
  /** This text gave the table. What could not be parsed is blank, so offsets still hold. */
  readonly text: string;
  readonly problems: readonly SyntaxProblem[];
  /** These sections lost a line or more. */
  readonly damaged: readonly Section[];
}

export const UNKNOWN_ESCAPE: [message: string, suggestion: string] = [
  "A backslash starts an unknown escape",
  "Write \\\\ for a backslash.",
];

/** A code fence comes along when an example is copied from a page of Markdown. */
const FENCE = /^\s*```/;

const blank = (text: string): string => text.replace(/[^\n]+/g, ({ length }) => " ".repeat(length));

/** Gives undefined if the text may need mending. */
export function parseAsWritten(text: string): Parsed | undefined {
  const result = attempt(text, false);
  return "table" in result ? { table: result.table, text, problems: [], damaged: [] } : undefined;
}

/** Reads as much as can be read, so that one slip does not hide every other problem. */
export function parseTolerantly(scan: Scan): Parsed {
  const first = attempt(scan.text);
  if ("table" in first) return { table: first.table, text: scan.text, problems: [], damaged: [] };

  const problems: SyntaxProblem[] = [];
  const damaged: Section[] = [];
  const sections = splitSections(scan);
  const seen = new Set<string>();
  const texts = sections.map((section) => {
    const written = scan.text.slice(section.start, section.end);
    if (problems.length >= MOST_LISTED) return blank(written);
    const isRepeat = section.path !== undefined && seen.has(pathKey(section.path));
    if (section.path) seen.add(pathKey(section.path));
    if (isRepeat) problems.push(repeatedTable(section));
    const mended = isRepeat ? blank(written) : mendSection(written, section.start, problems);
    if (mended !== written) damaged.push(section);
    return mended;
  });

  // What is left are clashes between sections that are each fine alone.
  for (let retry = 0; retry < Math.min(MAX_RETRIES, 1 + CHARACTERS_RETRIED / scan.text.length); retry++) {
    const text = texts.join("");
    const result = attempt(text);
    if ("table" in result) return { table: result.table, text, problems, damaged };
    problems.push(result);
    const index = sections.findLastIndex(({ start }) => start <= result.offset);
    damaged.push(...sections.slice(index, index + 1));
    texts[index] = blank(texts[index] ?? "");
  }
  return { table: {}, text: blank(scan.text), problems, damaged: sections };
}

function mendSection(written: string, start: number, problems: SyntaxProblem[]): string {
  let text = written;
  for (let tries = 0; tries < MAX_ERRORS_IN_A_TABLE; tries++) {
    const result = attempt(text);
    if ("table" in result) return text;
    const problem = unclosedText(text) ?? result;
    problems.push({ ...problem, offset: start + problem.offset });
    const from = text.lastIndexOf("\n", problem.offset - 1) + 1;
    if (from === 0 && text.startsWith("[")) break;
    // Only a whole `key = value` on one line can be left out without upsetting the lines after it.
    const line = text.slice(from, lineEnd(text, from));
    const isWhole = /^[^=[{]*=/.test(line) && !/"""|'''|[[{,]\s*$/.test(line);
    if (!isWhole && !FENCE.test(line)) return keepGoodStart(text, from);
    text = text.slice(0, from) + blank(line) + text.slice(from + line.length);
  }
  return blank(text);
}

function keepGoodStart(text: string, faultyLine: number): string {
  const cuts = [faultyLine, text.startsWith("[") ? lineEnd(text, 0) : 0];
  const cut = cuts.find((end) => "table" in attempt(text.slice(0, end))) ?? 0;
  return text.slice(0, cut) + blank(text.slice(cut));
}

/** A long string that swallows a table header was left open, and the parser would blame some later line. */
function unclosedText(text: string): SyntaxProblem | undefined {
  for (const { index, 0: string, 1: quotes } of text.matchAll(/("""|''')[\s\S]*?(?:\1|$)/g)) {
    if (!/\n\[\[?[a-z]+\./.test(string)) continue;
    return {
      code: "bad-toml",
      offset: index,
      message: "This text is never closed",
      suggestion: `End it with ${quotes}.`,
    };
  }
  return undefined;
}

function repeatedTable({ start, path = [] }: Section): SyntaxProblem {
  const message = `[${path.join(".")}] is defined twice`;
  return { code: "duplicate-id", offset: start, message, suggestion: "Give one of the two another id, or merge them." };
}

/** A tolerant attempt takes whole numbers of 64 bits, as BigInts. */
function attempt(text: string, isTolerant = true): { table: Record<string, unknown> } | SyntaxProblem {
  try {
    return { table: parse(text, { maxDepth: MAX_NESTING, integersAsBigInt: isTolerant && "asNeeded" }) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    let lineStart = 0;
    for (let line = 1; line < error.line; line++) lineStart = lineEnd(text, lineStart) + 1;
    const cause = /^Invalid TOML document: (.*)/.exec(error.message)?.[1] ?? "bad syntax";
    const [message, suggestion] = explain(cause, text.slice(lineStart, lineEnd(text, lineStart)));
    return { code: "bad-toml", offset: Math.min(lineStart + error.column - 1, text.length), message, suggestion };
  }
}

function explain(cause: string, line: string): [message: string, suggestion: string] {
  if (FENCE.test(line)) return ["This line is Markdown, not part of the script", "Remove it."];
  const outsideText = line.slice(0, LONGEST_EXPLAINED).replace(/"(\\.|[^"\\])*"/g, "");
  if (/[“”‘’＝［］，「」]/.test(outsideText) && !outsideText.includes('"')) {
    return [
      "TOML does not accept curly quotes or full-width punctuation here",
      'Type plain " = , [ and ] outside text.',
    ];
  }
  if (/^\s*\+\s*[{\w[]/.test(line)) return ["A line cannot start with +", "Remove it. It only marks a line to add."];
  // Each table is parsed alone, so this is the end of one.
  if (cause.includes("value") && line === "") return ["A list above this is not closed", "End that list with ]."];
  if (cause.includes("redefine")) return ["This is defined twice", "Remove or rename one of the two."];
  if (cause.includes("escape")) return UNKNOWN_ESCAPE;
  if (cause.includes("in strings") || cause.includes("unfinished string")) {
    return ["This text is not closed on its line", 'End it with ", or put text of several lines between """ and """.'];
  }
  if (cause.includes("end-of-line")) return ["Something follows the value", 'Write \\" for a quote inside text.'];
  if (/comma|unfinished (array|table)/.test(cause)) {
    return ["A comma or a closing bracket is missing before this", "Put a comma between entries, and end with ] or }."];
  }
  if (cause.includes("key")) {
    return line.trimStart().startsWith("[")
      ? ["This table header cannot be read", 'Write it like [dialogue.my-id], or [dialogue."an id with spaces"].']
      : ["This is not a key and a value", 'Write key = "value", or start the line with # to make it a comment.'];
  }
  return [
    `This is not a TOML value (${cause})`,
    'Put text in quotes, as in name = "Mara". True and false are lower case.',
  ];
}
