import type { Span } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";

/** Finding a position can be slow, so readers pass these around and only a diagnostic asks. */
export interface Spot {
  span(): Span;
  /** In a script, these keys lead to it. They tell quickly that it is not near some position. */
  readonly path?: readonly (string | number)[];
}

const CONTEXT = 200;

/** Counts how many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nth(ascending, middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Points at a line of a file whose text is not at hand. */
export const wholeLine = (file: string, line: number): Spot => ({
  span: () => ({ file, line, column: 1, length: 1, source: "", sourceColumn: 1 }),
});

function offsetsAfter(text: string, character: RegExp): number[] {
  const offsets: number[] = [];
  while (character.test(text)) offsets.push(character.lastIndex);
  return offsets;
}

/** A gamebook keeps one for every number in it, and a closure would take three times the space. */
class OffsetSpot implements Spot {
  readonly #file: SourceFile;
  readonly #start: number;
  readonly #end: number;

  constructor(file: SourceFile, start: number, end: number) {
    this.#file = file;
    this.#start = start;
    this.#end = end;
  }

  span(): Span {
    return this.#file.span(this.#start, this.#end);
  }
}

export class SourceFile {
  readonly path: string;
  readonly text: string;
  #lineStarts: number[] | undefined;
  /** Each character that takes two code units ends at one of these offsets. */
  #pairEnds: number[] | undefined;

  constructor(path: string, text: string) {
    this.path = path;
    this.text = text;
  }

  /** Gives the span from one offset to another, cut at the end of its first line. */
  span(start: number, end: number): Span {
    const { text } = this;
    const line = countUpTo(this.#starts, start);
    const [lineStart, lineEnd] = this.lineAt(line);
    const shownStart = Math.max(lineStart, start - CONTEXT);
    const shownEnd = Math.min(lineEnd, start + CONTEXT);
    const column = this.#charactersBetween(lineStart, start) + 1;
    return {
      file: this.path,
      line,
      column,
      length: Math.max(1, this.#charactersBetween(start, Math.min(end, shownEnd))),
      source: text.slice(shownStart, shownEnd),
      sourceColumn: column - this.#charactersBetween(shownStart, start),
    };
  }

  /** Gives the offsets between which a line lies. One beyond the last is empty. */
  lineAt(line: number): [start: number, end: number] {
    const { length } = this.text;
    return [this.#starts[line - 1] ?? length, (this.#starts[line] ?? length + 1) - 1];
  }

  get #starts(): readonly number[] {
    this.#lineStarts ??= [0].concat(offsetsAfter(this.text, /\n/g));
    return this.#lineStarts;
  }

  spot(start: number, end: number): Spot {
    return new OffsetSpot(this, start, end);
  }

  #charactersBetween(from: number, to: number): number {
    this.#pairEnds ??= offsetsAfter(this.text, /[\udc00-\udfff]/g);
    return to - from - (countUpTo(this.#pairEnds, to) - countUpTo(this.#pairEnds, from));
  }
}
