import type { Passage } from "../../../../core/frame.ts";
import { emphasisIn } from "../../../shared/emphasis.ts";
import { Typewriter } from "../../../shared/typewriter.ts";
import { theme } from "../../drawing/theme.ts";
import { type Line, span } from "../../text/line.ts";
import { type WrappedRow, wrap } from "../../text/wrap.ts";

/** One passage is typed out a boxful at a time. It is wrapped whole first, so no word moves as it appears. */
export class Pager {
  readonly #passage: Passage;
  readonly #letterDelay: number;
  #rows: WrappedRow[] = [];
  #width: number | undefined;
  #height = 1;
  /** This is an index in the passage that is on the page shown. Unlike a page number, it holds through a resize. */
  #bookmark: number;
  /** How much of the passage has appeared. */
  #revealed: number;
  /** Gives how much has appeared at a time. */
  #typing: ((now: number) => number) | undefined;

  /** A passage that `wasRead` opens complete, at its last page. */
  constructor({ text, cues }: Passage, letterDelay: number, wasRead = false) {
    this.#passage = { text: text.trimEnd(), cues };
    this.#letterDelay = letterDelay;
    this.#revealed = wasRead ? this.#passage.text.length : 0;
    this.#bookmark = this.#revealed;
  }

  get isTyping(): boolean {
    return this.#revealed < this.#pageEnd;
  }

  get page(): number {
    const row = this.#rows.findLastIndex(({ start }) => start <= this.#bookmark);
    return Math.floor(Math.max(0, row) / this.#height);
  }

  get pageCount(): number {
    return Math.ceil(this.#rows.length / this.#height);
  }

  /** The last page is showing, all of it. */
  get isFinished(): boolean {
    return !this.isTyping && this.page >= this.pageCount - 1;
  }

  /** How many rows the whole passage takes at a width. */
  measure(width: number): number {
    if (width !== this.#width) {
      this.#rows = wrap(this.#passage.text, width);
      this.#width = width;
      this.#typing = undefined;
    }
    return this.#rows.length;
  }

  /** Gives the rows of the current page, as far as they have appeared at the time `now`. */
  read(width: number, height: number, now: number): Line[] {
    this.measure(width);
    if (Math.max(1, height) !== this.#height) this.#typing = undefined;
    this.#height = Math.max(1, height);
    if (this.isTyping) {
      this.#typing ??= this.#startTyping(now);
      this.#revealed = this.#typing(now);
    }
    const first = this.page * this.#height;
    const rows = this.#rows.slice(first, first + this.#height);
    return rows.map(({ text, start }) =>
      emphasisIn(this.#passage, start, Math.min(start + text.length, this.#revealed)).map(
        ({ text: piece, ...emphasis }) => span(piece, { ...theme.text, ...emphasis }),
      ),
    );
  }

  completePage(): void {
    this.#revealed = Math.max(this.#revealed, this.#pageEnd);
  }

  turn(direction: 1 | -1): void {
    this.#bookmark = this.#rows[(this.page + direction) * this.#height]?.start ?? this.#bookmark;
    this.#typing = undefined;
  }

  get #pageEnd(): number {
    return this.#rows[(this.page + 1) * this.#height]?.start ?? this.#passage.text.length;
  }

  #startTyping(startedAt: number): (now: number) => number {
    const [from, to] = [this.#revealed, this.#pageEnd];
    // A speed set on an earlier page still holds, but its pauses are over.
    const cues = this.#passage.cues
      .filter(({ at }) => at < to)
      .map((cue) => (cue.at < from ? { at: 0, speed: cue.speed } : { ...cue, at: cue.at - from }));
    const typewriter = new Typewriter({ text: this.#passage.text.slice(from, to), cues }, this.#letterDelay);
    return (now) => from + typewriter.shownAt(now - startedAt);
  }
}
