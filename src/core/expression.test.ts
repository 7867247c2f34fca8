import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOf } from "./bounds.ts";
import { binary, calculate, evaluate, not, slotValue } from "./expression.ts";
import { Run } from "./run.ts";
import { VALUE_LIMIT } from "./state.ts";

const OPERATORS = ["==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%", "min", "max", "and", "or"];

test.each([
  ["/", 7, 2, 3],
  ["/", -7, 2, -3],
  ["/", 7, 0, 0],
  ["/", -1, 2, 0],
  ["%", -7, 3, -1],
  ["%", 7, 0, 0],
  ["*", -5, 0, 0],
  ["*", VALUE_LIMIT, -VALUE_LIMIT, -VALUE_LIMIT],
  ["+", VALUE_LIMIT, 1, VALUE_LIMIT],
])("%s of %i and %i is %i", (op, left, right, result) => {
  expect(calculate(op, left, right)).toBe(result);
});

test("an expression's value always lies within its bounds", () => {
  const number = fc.oneof(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -VALUE_LIMIT, max: VALUE_LIMIT }));
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(number, fc.nat(2).map(slotValue)),
      tie("expression").map(not),
      fc.tuple(fc.constantFrom(...OPERATORS), tie("expression"), tie("expression")).map((parts) => binary(...parts)),
    ),
  }));
  const slot = fc.tuple(number, number, number).map((three) => three.sort((a, b) => a - b));
  const property = fc.property(expression, fc.tuple(slot, slot, slot), (tested, slots) => {
    const value = evaluate(
      tested,
      new Run(
        { constants: [] },
        {},
        Int32Array.from(slots, ([, value]) => value),
      ),
    );
    const { min, max } = boundsOf(tested, (index) => ({ min: slots[index][0], max: slots[index][2] }));
    return Number.isInteger(value) && min <= value && value <= max;
  });
  fc.assert(property, { seed: 1, numRuns: 20_000 });
});
