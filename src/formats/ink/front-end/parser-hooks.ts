import { memoised } from "../../../core/lists.ts";
import type { Inkjs, Parser } from "./inkjs.ts";

export type ErrorListener = (parser: Parser, message: string, line: number, isWarning: boolean) => void;

let listener: ErrorListener | undefined;

/** The parser makes its methods anew for each file, so one is wrapped as it is assigned. */
function wrap<Method>(prototype: Parser, name: string, wrapper: (parser: Parser, method: Method) => Method): void {
  Object.defineProperty(prototype, name, {
    set(this: Parser, method: Method) {
      Object.defineProperty(this, name, { value: wrapper(this, method), writable: true });
    },
  });
}

/** As in ink's own compilers, a block comment with nothing at all in it is text. */
const COMMENT = /\/\/[^\r\n]*|\/\*(?!\*\/|$)[\s\S]*?(?:\*\/|$)/g;

/** Keeps each line where it was. */
export const withoutComments = (text: string): string =>
  text.replaceAll("\r\n", "\n").replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ""));

const hook = memoised(({ InkParser }: Inkjs) => {
  const { prototype } = InkParser;
  // A fifth of its time would go on parsing each file for comments, and listing every letter that a name may have.
  prototype.PreProcessInputString = withoutComments;
  const alphabets = InkParser.ListAllCharacterRanges();
  const has = (letter: string): boolean =>
    /\w/.test(letter) ||
    alphabets.some(({ start, end, _excludes }) => letter >= start && letter <= end && !_excludes.has(letter));
  Object.defineProperty(prototype, "identifierCharSet", { value: { set: { has } } });
  // Its own messages have no column.
  wrap<(message: string, index: number, line: number, isWarning: boolean) => void>(
    prototype,
    "OnStringParserError",
    (parser, method) => (message, index, line, isWarning) =>
      listener ? listener(parser, message, line + 1, isWarning) : method(message, index, line, isWarning),
  );
  // It throws at a number such as `20.`, which ink allows, for want of any digit after the point.
  wrap<() => number | null>(prototype, "ParseFloat", (parser, method) => () => {
    const start = parser.index;
    const number = method();
    return Number.isNaN(number) ? Number(parser._chars.slice(start, parser.index).join("")) : number;
  });
  return true;
});

/** Runs inkjs's parser with its faults mended, and tells the listener of each error. */
export function withHooks<T>(inkjs: Inkjs, onError: ErrorListener, parse: () => T): T {
  hook(inkjs);
  listener = onError;
  try {
    return parse();
  } finally {
    listener = undefined;
  }
}
