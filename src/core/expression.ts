import { type Chance, rollDie } from "./chance.ts";
import { clamp, VALUE_LIMIT } from "./state.ts";

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "min" | "max";
export type Operator = Comparison | Arithmetic | "and" | "or";

/** Every value is an integer. A test gives 1 or 0. */
export type Expression =
  | number
  | { readonly op: "slot"; readonly slot: number }
  | { readonly op: "not"; readonly operand: Expression }
  | { readonly op: "die"; readonly sides: number }
  | { readonly op: Operator; readonly left: Expression; readonly right: Expression }
  | Application;

/** A named operation, whose operands and result may be handles. */
export interface Application {
  readonly op: "apply";
  readonly name: string;
  readonly operands: readonly Expression[];
  readonly usesChance?: boolean;
}

export const apply = (name: string, ...operands: Expression[]): Application => ({ op: "apply", name, operands });
export const isApplying = (expression: Expression | undefined, name: string): boolean =>
  typeof expression === "object" && expression.op === "apply" && expression.name === name;

export const slotValue = (slot: number): Expression => ({ op: "slot", slot });
export const not = (operand: Expression): Expression =>
  typeof operand === "number" ? Number(operand === 0) : { op: "not", operand };
export const binary = (op: Operator, left: Expression, right: Expression): Expression => ({ op, left, right });
export const negative = (operand: Expression): Expression =>
  typeof operand === "number" ? 0 - operand : binary("-", 0, operand);
export const equals = (slot: number, value: number): Expression => binary("==", slotValue(slot), value);
export const isAboveZero = (slot: number): Expression => binary(">", slotValue(slot), 0);

/** This is all that an expression needs of a Run. */
interface Environment {
  readonly chance: Chance;
  get(slot: number): number;
  test(condition: Expression): boolean;
  operate(application: Application): number;
}

export function evaluate(expression: Expression, run: Environment): number {
  if (typeof expression === "number") return expression;
  switch (expression.op) {
    case "slot":
      return run.get(expression.slot);
    case "not":
      return holds(expression.operand, run) ? 0 : 1;
    case "die":
      return rollDie(run.chance, expression.sides);
    case "apply":
      return run.operate(expression);
    case "and":
      return holds(expression.left, run) && holds(expression.right, run) ? 1 : 0;
    case "or":
      return holds(expression.left, run) || holds(expression.right, run) ? 1 : 0;
    default:
      return calculate(expression.op, evaluate(expression.left, run), evaluate(expression.right, run));
  }
}

/** No condition at all counts as true. */
export function holds(condition: Expression | undefined, run: Environment): boolean {
  return condition === undefined || run.test(condition);
}

// `| 0` rounds towards zero and turns -0 into 0.
const bounded = (value: number): number => clamp(value, -VALUE_LIMIT, VALUE_LIMIT) | 0;

/** Defined for every input: results stop at the limit, and dividing by zero gives zero. */
export function calculate(op: Comparison | Arithmetic, left: number, right: number): number {
  switch (op) {
    case "==":
      return Number(left === right);
    case "!=":
      return Number(left !== right);
    case "<":
      return Number(left < right);
    case "<=":
      return Number(left <= right);
    case ">":
      return Number(left > right);
    case ">=":
      return Number(left >= right);
    case "+":
      return bounded(left + right);
    case "-":
      return bounded(left - right);
    case "*":
      return bounded(left * right);
    case "/":
      return right === 0 ? 0 : bounded(left / right);
    case "%":
      return right === 0 ? 0 : bounded(left % right);
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
  }
}

/** Every slot that evaluating it may read, with repeats. */
export function slotsRead(expression: Expression | undefined, found: number[] = []): number[] {
  if (expression === undefined || typeof expression === "number" || expression.op === "die") return found;
  if (expression.op === "slot") found.push(expression.slot);
  else if (expression.op === "not") slotsRead(expression.operand, found);
  else if (expression.op === "apply") for (const operand of expression.operands) slotsRead(operand, found);
  else slotsRead(expression.right, slotsRead(expression.left, found));
  return found;
}

export function rollsDice(expression: Expression | undefined): boolean {
  if (expression === undefined || typeof expression === "number" || expression.op === "slot") return false;
  if (expression.op === "die") return true;
  if (expression.op === "apply") return expression.usesChance === true;
  return expression.op === "not"
    ? rollsDice(expression.operand)
    : rollsDice(expression.left) || rollsDice(expression.right);
}

/** These two leave out whatever is known already, which keeps generated tests short. */
export function allOf(...tests: readonly (Expression | undefined)[]): Expression {
  const open = tests.filter((test): test is Expression => test !== undefined && test !== 1);
  return open.includes(0) ? 0 : joined("and", open, 1);
}

export function anyOf(tests: readonly Expression[]): Expression {
  const open = tests.filter((test) => test !== 0);
  return open.includes(1) ? 1 : joined("or", open, 0);
}

/** It is built in halves, so that thousands of operands do not nest thousands deep. */
export function joined(op: Operator, operands: readonly Expression[], empty: Expression): Expression {
  if (operands.length < 2) return operands[0] ?? empty;
  const half = operands.length >> 1;
  return binary(op, joined(op, operands.slice(0, half), empty), joined(op, operands.slice(half), empty));
}
