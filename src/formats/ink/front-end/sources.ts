import type { SourceFile, Spot } from "../../../compiler/diagnostics/source-file.ts";
import type { DebugMetadata } from "./inkjs.ts";

/** A point in a story's text, whose file and line are known without a search. */
export class Position implements Spot {
  readonly #source: SourceFile;
  readonly #line: number;
  readonly #column: number;
  readonly #word: string | undefined;

  /** With a word, it is that word, wherever it is on the line. */
  constructor(source: SourceFile, line = 1, column = 1, word?: string) {
    this.#source = source;
    this.#line = line;
    this.#column = column;
    this.#word = word;
  }

  get file(): string {
    return this.#source.path;
  }

  /** Gives less than zero if it comes before another in the same file. */
  compare(other: Position): number {
    return this.#source === other.#source ? this.#line - other.#line : 0;
  }

  naming(word: string | undefined): Position {
    return new Position(this.#source, this.#line, this.#column, word);
  }

  span(): ReturnType<Spot["span"]> {
    const [start, end] = this.#source.lineAt(this.#line);
    const line = this.#source.text.slice(start, end).trimEnd();
    const column = Math.max(Math.min(this.#column - 1, line.length), line.search(/\S/));
    const escaped = this.#word?.replace(/[^\p{L}\p{N}_]/gu, ".");
    const words = escaped
      ? [...line.matchAll(new RegExp(`(?<![\\p{L}\\p{N}_])${escaped}(?![\\p{L}\\p{N}_])`, "gu"))]
      : [];
    const word = words.find(({ index }) => index >= column) ?? words[0];
    return word
      ? this.#source.span(start + word.index, start + word.index + word[0].length)
      : this.#source.span(start + column, start + line.length);
  }

  toString(): string {
    return `${this.file}:${this.#line}`;
  }
}

/** The files of one story, by the names that inkjs knows them by. */
export class StoryFiles extends Map<string, SourceFile> {
  positionOf(metadata: DebugMetadata | null | undefined): Position | undefined {
    const source = metadata && this.get(metadata.fileName);
    return source ? new Position(source, metadata.startLineNumber, metadata.startCharacterNumber) : undefined;
  }
}
