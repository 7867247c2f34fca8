import type { Code } from "../../../compiler/diagnostics/codes.ts";
import type { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import { marksAsSpaces } from "../../../compiler/ids.ts";
import { TooLarge } from "../../../compiler/too-large.ts";
import type { TomlValue } from "../../toml/document.ts";

export const MOST_PIECES = 200_000;

/** Part of a string in the script. However often it is cut, it knows where each character was written. */
export class Snippet implements Spot {
  readonly text: string;
  /** It is one token of an expression. */
  isWord = false;
  readonly #source: TomlValue;
  readonly #offset: number;

  constructor(source: TomlValue, text = String(source.value), offset = 0) {
    this.#source = source;
    this.text = text;
    this.#offset = offset;
  }

  get path(): Spot["path"] {
    return this.#source.path;
  }

  slice(from: number, to = this.text.length): Snippet {
    return new Snippet(this.#source, this.text.slice(from, to), this.#offset + from);
  }

  /** Gives other words that stand in the same place. */
  reworded(text: string): Snippet {
    return new Snippet(this.#source, text, this.#offset);
  }

  trim(): Snippet {
    return this.#trimmedAs(this.text);
  }

  /** Trims direction marks as well, since they mean something only in what the player reads. */
  trimMarks(): Snippet {
    return this.#trimmedAs(marksAsSpaces(this.text));
  }

  #trimmedAs(text: string): Snippet {
    const { length } = text.trim();
    if (length === text.length) return this;
    const start = text.length - text.trimStart().length;
    return this.slice(start, start + length);
  }

  /** The trimmed pieces between separators of one character, without the empty ones. A mask hides some separators. */
  split(separator: string | RegExp, masked = this.text): Snippet[] {
    const pieces: Snippet[] = [];
    let start = this.#offset;
    const texts = masked.split(separator, MOST_PIECES + 1);
    if (texts.length > MOST_PIECES)
      throw new TooLarge(`One text may have ${MOST_PIECES} lines or actions at most`, "Split it up.", this);
    for (const text of texts) {
      const own = masked === this.text ? text : this.text.substr(start - this.#offset, text.length);
      const piece = new Snippet(this.#source, own, start).trim();
      if (piece.text !== "") pieces.push(piece);
      start += text.length + 1;
    }
    return pieces;
  }

  span(): ReturnType<Spot["span"]> {
    return this.#source.document.spanInString(this.#source.path, this.#offset, this.#offset + this.text.length);
  }
}

/** Ends the reading of one expression or text. Without a problem, the cause has been reported already. */
export class ParseAbort {
  readonly problem?: { code: Code; spot: Spot; message: string; suggestion: string };

  constructor(problem?: ParseAbort["problem"]) {
    this.problem = problem;
  }
}

export function fail(code: Code, spot: Spot, message: string, suggestion: string): never {
  throw new ParseAbort({ code, spot, message, suggestion });
}

/** Stops the reading if a look-up, which reports its own failure, has found nothing. */
export function orStop<T>(found: T | undefined): T {
  if (found === undefined) throw new ParseAbort();
  return found;
}

/** Gives undefined, after a report, if the reading stops. */
export function reading<T>(diagnostics: Diagnostics, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ParseAbort)) throw error;
    const { problem } = error;
    if (diagnostics.mentions) diagnostics.mentions.isCutShort = true;
    if (problem) diagnostics.report(problem.code, problem.spot, problem.message, problem.suggestion);
    return undefined;
  }
}
