import { calculate, type Expression, type Operator } from "./expression.ts";
import { ANY_VALUE } from "./heap.ts";

/** Both ends are included. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

const EITHER: Bounds = { min: 0, max: 1 };
export const exactly = (value: number): Bounds => ({ min: value, max: value });
const spanning = (...values: number[]): Bounds => ({ min: Math.min(...values), max: Math.max(...values) });
const mayBeZero = ({ min, max }: Bounds): boolean => min <= 0 && max >= 0;
const asTest = (bounds: Bounds): Bounds => ({ min: mayBeZero(bounds) ? 0 : 1, max: bounds.min || bounds.max ? 1 : 0 });

/** Holds every value that the expression can take while each slot keeps to its bounds. It may hold more. */
export function boundsOf(expression: Expression, slotBounds: (slot: number) => Bounds): Bounds {
  if (typeof expression === "number") return exactly(expression);
  switch (expression.op) {
    case "slot":
      return slotBounds(expression.slot);
    case "die":
      return { min: 1, max: expression.sides };
    case "apply":
      return ANY_VALUE;
    case "not": {
      const { min, max } = asTest(boundsOf(expression.operand, slotBounds));
      return { min: 1 - max, max: 1 - min };
    }
    default:
      return combine(expression.op, boundsOf(expression.left, slotBounds), boundsOf(expression.right, slotBounds));
  }
}

export function isNeverTrue(condition: Expression, slotBounds: (slot: number) => Bounds): boolean {
  return asTest(boundsOf(condition, slotBounds)).max === 0;
}

function combine(op: Operator, left: Bounds, right: Bounds): Bounds {
  if (op === "and" || op === "or") return combine(op === "and" ? "min" : "max", asTest(left), asTest(right));
  if (left.min === left.max && right.min === right.max) return exactly(calculate(op, left.min, right.min));
  if (op === "==" || op === "!=") {
    const areApart = left.max < right.min || right.max < left.min;
    return areApart ? exactly(Number(op === "!=")) : EITHER;
  }
  const size = Math.max(-left.min, left.max);
  if (op === "%") {
    const largest = Math.min(size, Math.max(-right.min, right.max, 1) - 1);
    return { min: left.min < 0 ? 0 - largest : 0, max: left.max > 0 ? largest : 0 };
  }
  if (op === "/" && mayBeZero(right)) return { min: 0 - size, max: size };
  // What remains is monotonic in each operand, so the extremes lie at the corners.
  return spanning(
    calculate(op, left.min, right.min),
    calculate(op, left.min, right.max),
    calculate(op, left.max, right.min),
    calculate(op, left.max, right.max),
  );
}
