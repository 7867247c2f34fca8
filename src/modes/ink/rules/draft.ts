import { evaluate } from "../../../core/expression.ts";
import type { Line } from "../../../core/frame.ts";
import { shownAs } from "../../../core/game.ts";
import { BARRIER, END_TAG, FLUSH, type InkData, TAG, type Token } from "../../../core/ink.ts";
import type { Run } from "../../../core/run.ts";
import { textOf } from "./arithmetic.ts";
import { readLine, type Speakers } from "./line.ts";
import { isWords, joined, lineEndIn, write } from "./output.ts";

/** The drafts that a story remembers may hold this many pieces between them. */
const MOST_PIECES_KEPT = 200_000;

/** What has been written of a line. Most lines are written the same way each time, so a draft remembers what follows it. */
export class Draft {
  readonly items: string[];
  /** These are the nodes whose words it has. */
  readonly passed: readonly number[];
  hasWords = false;
  /** This many of the items make a line that has ended, unless glue follows. It is zero while none has. */
  end = 0;
  /** It was the latest node that ended the line. */
  hasJustEnded = false;
  readonly #shared: { readonly speakers: Speakers; space: number };
  #isInTag = false;
  /** It can be found again from the blank one, so it is worth remembering what follows it. */
  #isKept: boolean;
  #line: Line | undefined;
  #after: Map<number, Draft | null> | undefined;

  private constructor(
    shared: { readonly speakers: Speakers; space: number },
    items: string[],
    passed: readonly number[],
  ) {
    this.#shared = shared;
    this.items = items;
    this.passed = passed;
    this.#isKept = passed.length === 0;
  }

  static blank({ speakers }: InkData): Draft {
    return new Draft({ speakers: new Map(speakers), space: MOST_PIECES_KEPT }, [], []);
  }

  get line(): Line {
    this.#line ??= readLine(joined(this.items), this.#shared.speakers);
    return this.#line;
  }

  /** Adds a node's output. It gives null on coming to something that belongs to the next line. */
  with(node: number, tokens: readonly Token[], run: Run): Draft | null {
    const known = this.#after?.get(node);
    if (known !== undefined) return known;
    const draft = new Draft(this.#shared, [...this.items], [...this.passed, node]);
    [draft.hasWords, draft.end, draft.#isInTag] = [this.hasWords, this.end, this.#isInTag];
    const next = tokens.every((token) => draft.#write(token, run)) ? draft : null;
    const isFixed = tokens.every((token) => typeof token === "string" && token !== BARRIER);
    if (isFixed && this.#isKept && this.#shared.space > 0) {
      this.#shared.space -= draft.passed.length + draft.items.length;
      draft.#isKept = true;
      this.#after ??= new Map();
      this.#after.set(node, next);
    }
    return next;
  }

  #write(token: Token, run: Run): boolean {
    const { items } = this;
    if (token === BARRIER) return !(this.end && run.game.hasExternals);
    const text = typeof token === "string" ? token : shownAs(run.game, textOf(run, run.heap.get(evaluate(token, run))));
    if (text === TAG || text === END_TAG) this.#isInTag = text === TAG;
    else if (text !== FLUSH && !this.#isInTag && isWords(text)) {
      if (this.end) return false;
      this.hasWords = true;
    }
    if (text === FLUSH) items.push("\n");
    else write(items, text);
    if (items[this.end - 1] !== "\n") this.end = 0;
    if (!this.end && this.hasWords && (token === "\n" || token === FLUSH)) {
      this.end = lineEndIn(items) + 1;
      this.hasJustEnded = this.end > 0;
    }
    return true;
  }
}
