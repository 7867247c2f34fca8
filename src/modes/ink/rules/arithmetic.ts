import { evaluate } from "../../../core/expression.ts";
import { type Constant, FALSE, isHandle, TRUE, type Value } from "../../../core/heap.ts";
import type { InkData } from "../../../core/ink.ts";
import type { Operations } from "../../../core/operations.ts";
import type { Operation, Run } from "../../../core/run.ts";
import { type Lists, listsOf } from "./lists.ts";
import { error, is, isFloat, isTrue, kindOf, numberOf, numberText } from "./values.ts";

export const LONGEST_STRING = 1_000_000;

export const dataIn = ({ game }: Run): InkData => game.modeData.ink as InkData;
export const listsIn = (run: Run): Lists => listsOf(dataIn(run));

/** The last argument says whether either number is a float. */
const ON_NUMBERS: Readonly<Record<string, (x: number, y: number, areFloats?: boolean) => number | boolean>> = {
  "+": (x, y) => x + y,
  "-": (x, y) => x - y,
  "*": (x, y) => x * y,
  "/": (x, y, areFloats) => (areFloats ? x / y : Math.floor(x / y)),
  "%": (x, y) => x % y,
  "==": (x, y) => x === y,
  "!=": (x, y) => x !== y,
  "<": (x, y) => x < y,
  "<=": (x, y) => x <= y,
  ">": (x, y) => x > y,
  ">=": (x, y) => x >= y,
  "&&": (x, y) => x !== 0 && y !== 0,
  "||": (x, y) => x !== 0 || y !== 0,
  "!": (x) => x === 0,
  _: (x) => -x,
  MIN: (x, y) => Math.min(x, y),
  MAX: (x, y) => Math.max(x, y),
  POW: Math.pow,
  FLOOR: Math.floor,
  CEILING: Math.ceil,
  INT: Math.floor,
  FLOAT: Number,
};
const ON_OTHERS = ["?", "!?", "^", "LIST_MIN", "LIST_MAX", "LIST_ALL", "LIST_COUNT", "LIST_VALUE", "LIST_INVERT"];

export function textOf(run: Run, value: Value): string {
  if (typeof value === "string" || typeof value === "boolean") return `${value}`;
  const number = numberOf(value);
  if (number !== undefined) return numberText(number);
  if (is("list", value)) return listsIn(run).text(value);
  return Array.isArray(value) ? `${value[1]}` : "";
}

export const checkedLength = (text: string): Constant =>
  text.length > LONGEST_STRING ? error(`a string may have ${LONGEST_STRING} characters at most`) : text;

function onNumbers(name: string, x: number, y: number | undefined, areFloats: boolean): Constant | undefined {
  const result = ON_NUMBERS[name]?.(x, y ?? 0, areFloats);
  if (y === 0 && (name === "/" || name === "%")) return error("it divides by zero");
  if (result === undefined || (typeof result === "boolean" && y !== undefined)) return result;
  if (Number.isNaN(result)) return error("the result is not a number");
  const number = Math.max(-Number.MAX_VALUE, Math.min(Number(result), Number.MAX_VALUE));
  // As in inkjs, a whole result of two floats is an integer, and that of one stays a float.
  const isWholeFloat = y === undefined && number % 1 === 0 && (name === "FLOAT" || (areFloats && name !== "INT"));
  if (isWholeFloat) return ["float", `${number}`];
  return typeof result === "boolean" ? result : number;
}

function onValues(run: Run, name: string, left: Value, right: Value | undefined): Constant | undefined {
  const [x, y] = [numberOf(left), right === undefined ? undefined : numberOf(right)];
  if (x !== undefined && (y !== undefined || right === undefined))
    return onNumbers(name, x, y, isFloat(left) || isFloat(right ?? 0));
  if (left === null || right === null) return undefined;
  if (right !== undefined && (name === "&&" || name === "||") && (is("list", left) || is("list", right)))
    return onNumbers(name, Number(isTrue(left)), Number(isTrue(right)), false);
  if (is("list", left)) return listsIn(run).calculate(name, left, right);
  if (right === undefined) return undefined;
  const areTexts = (x !== undefined || typeof left === "string") && (y !== undefined || typeof right === "string");
  if (!areTexts && !(is("->", left) && is("->", right))) return undefined;
  const [first, second] = [textOf(run, left), textOf(run, right)];
  if (name === "==" || name === "!=") return (first === second) === (name === "==");
  if (areTexts && (name === "?" || name === "!?")) return first.includes(second) === (name === "?");
  return areTexts && name === "+" ? checkedLength(first + second) : undefined;
}

function native(name: string): Operation {
  const onIntegers = name === "FLOAT" ? undefined : ON_NUMBERS[name];
  return (run, operands) => {
    const { heap } = run;
    const first = evaluate(operands[0] ?? 0, run);
    const second = evaluate(operands[1] ?? 0, run);
    // Nearly all of a story's sums are on small integers.
    const quick = isHandle(first) || isHandle(second) ? undefined : onIntegers?.(first, second);
    if (typeof quick === "boolean") return quick ? TRUE : FALSE;
    if (Number.isFinite(quick)) return heap.intern(quick as number);
    const [left, right] = [heap.get(first), operands.length > 1 ? heap.get(second) : undefined];
    if (is("error", left)) return first;
    if (is("error", right ?? 0)) return second;
    const kinds = (): string => (right === undefined ? kindOf(left) : `${kindOf(left)} and ${kindOf(right)}`);
    return heap.intern(
      onValues(run, name, left, right) ?? error(`${name.replace(/^_/, "-")} cannot be used on ${kinds()}`),
    );
  };
}

/** These are ink's operators and built-in functions, by the names that its compiled stories give them. */
export const ARITHMETIC: Operations = Object.fromEntries(
  [...Object.keys(ON_NUMBERS), ...ON_OTHERS].map((name) => [name, native(name)]),
);
