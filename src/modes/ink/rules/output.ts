import { CALL, CAPTURE, END_TAG, GLUE, RETURN, TAG } from "../../../core/ink.ts";

const isMark = (item: string): boolean => item >= GLUE && item <= CAPTURE && item.length === 1;
export const isWords = (item: string): boolean => !isMark(item) && /[^ \t\n]/.test(item);
/** Glue and the end of a line do not reach back past one of these. */
const isFence = (item: string): boolean => item === TAG || item === END_TAG || item === CAPTURE || isWords(item);

/** Adds text or a mark to a story's output so far, by ink's rules for glue, line ends and functions. */
export function write(items: string[], token: string): void {
  if (token === RETURN) endFunction(items);
  else if (token === GLUE) glue(items);
  else if (isMark(token)) items.push(token);
  else if (token.length > 1 && token.includes("\n")) {
    // Only at either end of a string does a line end count as one.
    const [, head, body = "", tail] = /^([ \t]*\n)?([\s\S]*?)(\n[ \t]*)?$/.exec(token) ?? [];
    for (const piece of [head && "\n", body, tail && "\n"]) if (piece) writeText(items, piece);
  } else writeText(items, token);
}

function writeText(items: string[], text: string): void {
  const start = items.lastIndexOf(CAPTURE) + 1;
  const isJoining = items.includes(GLUE, start) || items.includes(CALL, start);
  if (text === "\n" && (isJoining || items.length === 0 || lineEndIn(items) >= 0)) return;
  if (isJoining && isWords(text)) {
    // As in ink's own runtimes, glue that a tag follows is never used up.
    const fence = Math.max(start, items.lastIndexOf(TAG), items.lastIndexOf(END_TAG));
    removeFrom(items, 0, (item, index) => item === CALL || (item === GLUE && index >= fence));
  }
  items.push(text);
}

/** Finds the line end in the white space with which the items finish. */
export const lineEndIn = (items: readonly string[]): number => items.indexOf("\n", items.findLastIndex(isFence) + 1);

function glue(items: string[]): void {
  const end = lineEndIn(items);
  if (end >= 0) removeFrom(items, end, (item) => !isMark(item));
  items.push(GLUE);
}

function endFunction(items: string[]): void {
  const start = items.findLastIndex((item) => item === CALL || isWords(item));
  removeFrom(items, Math.max(start, 0), (item) => item === CALL || !(isMark(item) || isWords(item)));
}

function removeFrom(items: string[], start: number, isUnwanted: (item: string, index: number) => boolean): void {
  let kept = start;
  for (let index = start; index < items.length; index++) {
    const item = items[index] as string;
    if (!isUnwanted(item, index)) items[kept++] = item;
  }
  items.length = kept;
}

/** Joins the items, with only the marks that set tags apart. */
export const joined = (items: readonly string[]): string =>
  items.reduce((text, item) => (isMark(item) && item !== TAG && item !== END_TAG ? text : text + item), "");
