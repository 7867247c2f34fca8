import type { Bounds } from "../../core/bounds.ts";
import type { Expression } from "../../core/expression.ts";
import { binary } from "../../core/expression.ts";

/** This is beyond every value. */
const FAR = 2 ** 31 - 1;

/** A test that holds just when a term lies inside some bounds, or just when it lies outside them. */
export interface Comparison extends Bounds {
  readonly term: Expression;
  readonly holdsInside: boolean;
}

const MIRRORED: Record<string, string> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!=" };

export const isConnective = (test: Expression): boolean =>
  typeof test === "number" || test.op === "and" || test.op === "or" || test.op === "not";

/** Any test that is no comparison is its own term, and holds unless that is zero. */
export function asComparison(test: Expression): Comparison {
  if (typeof test === "number" || !("left" in test) || !(test.op in MIRRORED))
    return { term: test, min: 0, max: 0, holdsInside: false };
  const { left, right } = test;
  const [op, term, value] =
    typeof right === "number"
      ? [test.op, left, right]
      : typeof left === "number"
        ? [MIRRORED[test.op], right, left]
        : [test.op, binary("-", left, right), 0];
  if (op === "==" || op === "!=") return { term, min: value, max: value, holdsInside: op === "==" };
  if (op === ">=" || op === "<") return { term, min: value, max: FAR, holdsInside: op === ">=" };
  return { term, min: -FAR, max: value, holdsInside: op === "<=" };
}

/** Gives the slot, if the expression is nothing but its value. */
export const slotOf = (expression: Expression): number | undefined =>
  typeof expression === "object" && expression.op === "slot" ? expression.slot : undefined;

/** The tests that `and`, `or` and `not` join. */
export function atomsOf(condition: Expression | undefined): Expression[] {
  if (condition === undefined || typeof condition === "number") return [];
  if (condition.op === "not") return atomsOf(condition.operand);
  if (condition.op === "and" || condition.op === "or") return [...atomsOf(condition.left), ...atomsOf(condition.right)];
  return [condition];
}

/** Cuts a term's values into the runs on which a comparison gives one answer. */
export function piecesOf({ min, max }: Bounds, comparison: Bounds): Bounds[] {
  return [
    { min, max: Math.min(max, comparison.min - 1) },
    { min: Math.max(min, comparison.min), max: Math.min(max, comparison.max) },
    { min: Math.max(min, comparison.max + 1), max },
  ].filter((piece) => piece.min <= piece.max);
}
