import { clamp } from "../../core/state.ts";
import type { TextPart } from "../../core/text.ts";
import type { BookEntry } from "./entries.ts";
import type { Argument } from "./patterns.ts";

export const LETTER_DELAY = 35;
const SLOWEST = 1 / 64;
const FASTEST = 64;

export interface Page {
  readonly parts: readonly TextPart[];
  /** The picture that a mark on an earlier page has chosen, if any. */
  readonly picture?: Argument;
}

/** Splits a passage at each `#`, and turns its other marks into line breaks and cues. */
export function splitPages(passage: BookEntry): Page[] {
  const pages: Page[] = [];
  let parts: TextPart[] = [];
  let speed = 1;
  let picture: Argument | undefined;
  let nextPicture: Argument | undefined;
  const endPage = (): void => {
    pages.push({ parts: trimmed(parts), picture });
    parts = speed === 1 ? [] : [{ kind: "cue", cue: { speed } }];
    picture = nextPicture;
  };
  for (const { 0: token, index } of passage.body.matchAll(/_\d+|`+|[#/^]|[^#/^`_]+|_/g)) {
    if (token === "#") endPage();
    else if (token.startsWith("`")) parts.push({ kind: "cue", cue: { pause: (token.length * LETTER_DELAY) / speed } });
    else if (token === "/" || token === "^") {
      speed = clamp(token === "/" ? speed / 2 : speed * 2, SLOWEST, FASTEST);
      parts.push({ kind: "cue", cue: { speed } });
    } else if (/^_\d/.test(token)) {
      nextPicture = { text: token, number: Number(token.slice(1)), spot: passage.spot(index, index + token.length) };
    } else parts.push(token.replaceAll("|", "\n"));
  }
  endPage();
  return pages;
}

/** Without the blank lines and spaces at either end, which only served to place text on the original's screen. */
function trimmed(parts: readonly TextPart[]): TextPart[] {
  const hasWords = (part: TextPart): boolean => typeof part === "string" && part.trim() !== "";
  const [first, last] = [parts.findIndex(hasWords), parts.findLastIndex(hasWords)];
  return parts.flatMap((part, index) => {
    if (typeof part !== "string") return part;
    if (index < first || index > last) return [];
    const start = index === first ? part.trimStart() : part;
    return index === last ? start.trimEnd() : start;
  });
}
