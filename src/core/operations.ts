import { evaluate } from "./expression.ts";
import { EMPTY_STACK } from "./heap.ts";
import type { Operation, Run } from "./run.ts";

export type Operations = Readonly<Record<string, Operation>>;

/** Makes an operation of a function of the first three operands' values. */
export const eager =
  (operate: (run: Run, first: number, second: number, third: number) => number): Operation =>
  (run, operands) =>
    operate(run, evaluate(operands[0] ?? 0, run), evaluate(operands[1] ?? 0, run), evaluate(operands[2] ?? 0, run));

function drop({ heap }: Run, stack: number, count: number): number {
  let rest = stack;
  for (let left = count; left > 0 && rest !== EMPTY_STACK; left--) rest = heap.stack(rest)?.rest ?? EMPTY_STACK;
  return rest;
}

/** The first operand of each is a stack. */
export const STACK_OPERATIONS: Operations = {
  push(run, operands) {
    let stack = evaluate(operands[0] ?? 0, run);
    for (let index = 1; index < operands.length; index++)
      stack = run.heap.push(stack, evaluate(operands[index] ?? 0, run));
    return stack;
  },
  drop: eager(drop),
  /** Gives the item that lies under so many others. */
  peek: eager((run, stack, depth) => run.heap.stack(drop(run, stack, depth))?.top ?? 0),
  size: eager(({ heap }, stack) => heap.stack(stack)?.size ?? 0),
};
