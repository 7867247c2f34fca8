import { evaluate } from "../../../core/expression.ts";
import { type Constant, FALSE, type Tagged, TRUE, type Value, VOID } from "../../../core/heap.ts";
import { CAPTURE } from "../../../core/ink.ts";
import { eager, type Operations } from "../../../core/operations.ts";
import type { Operation, Run } from "../../../core/run.ts";
import { ARITHMETIC, checkedLength, listsIn, textOf } from "./arithmetic.ts";
import { joined, write } from "./output.ts";
import { error, is, isTrue, itemsOf, kindOf } from "./values.ts";

/** Luck picks among this many at most, so a wider range is drawn in several goes. */
const WIDEST_PICK = 1000;

/** Makes an operation of a function of values. An error among them is its result. */
const onValues =
  (operate: (run: Run, ...values: Value[]) => Constant): Operation =>
  (run, operands) => {
    const values = operands.map((operand) => run.heap.get(evaluate(operand, run)));
    return run.heap.intern((values.find((value) => is("error", value)) as Constant) ?? operate(run, ...values));
  };

const asList = (value: Value = null, operate: (list: Tagged) => Constant): Constant =>
  is("list", value) ? operate(value) : error(`a list is needed, not ${kindOf(value)}`);

/** Gives a number below `count`. After SEED_RANDOM, there is a seed that decides it. */
function draw({ chance }: Run, count: number, seed: Value = 0): number {
  if (seed) return (Math.imul(Number(seed) ^ (Number(seed) >>> 15), 0x2c1b3c6d) >>> 4) % count;
  if (count <= WIDEST_PICK) return count > 1 ? chance.pick(new Array<number>(count).fill(1)) : 0;
  let drawn = 0;
  for (let range = 1; range < count * WIDEST_PICK; range *= WIDEST_PICK)
    drawn = (drawn * WIDEST_PICK + chance.pick(new Array<number>(WIDEST_PICK).fill(1))) % count;
  return drawn;
}

/** The output of the strings under way is a tag, then its items. */
const itemsIn = (output: Value = 0): string[] => (Array.isArray(output) ? output.slice(1) : []);
const asOutput = (items: string[]): Constant => (items.length > 0 ? ["output", ...items] : 0);

export const OPERATIONS: Operations = {
  ...ARITHMETIC,
  /** These turn a value into a test, and back. */
  test: eager(({ heap }, held) => Number(isTrue(heap.get(held)))),
  truth: eager((_, test) => (test ? TRUE : FALSE)),
  failed: eager(({ heap }, held) => Number(is("error", heap.get(held)))),
  condition: onValues((_, value = null) =>
    is("->", value) ? error("a divert target is not true or false") : isTrue(value),
  ),
  /** After a key come pairs of a case and its result, and then the result for any other key. */
  switch(run, operands) {
    const key = evaluate(operands[0] ?? 0, run);
    const found = operands.findIndex((operand, index) => index % 2 === 1 && operand === key);
    return evaluate(operands[found + 1 || operands.length - 1] ?? operands.at(-1) ?? 0, run);
  },
  join: onValues((run, ...values) => checkedLength(values.map((value) => textOf(run, value)).join(""))),

  /** A variable that is given an empty list keeps the origins of the list that it had. */
  assign: onValues((run, old = null, value = null) =>
    is("list", old) && is("list", value) && !isTrue(value) ? listsIn(run).make([], old) : (value as Constant),
  ),
  listInt: onValues((run, origin, number = null) =>
    typeof number === "number"
      ? listsIn(run).make(listsIn(run).numbered(`${origin}`, number))
      : error(`a number is needed, not ${kindOf(number)}`),
  ),
  LIST_RANGE: onValues((run, value, from = 0, to = 0) => asList(value, (list) => listsIn(run).range(list, from, to))),

  /** No seed is zero, which stands for none. */
  seed: onValues((_, seed) => ((Math.imul(Number(seed), 1_103_515_245) + 12_345) & 0x1fffffff) + 1),
  RANDOM: onValues((run, least, most, seed) => {
    const count = Number.isInteger(least) && Number.isInteger(most) ? Number(most) - Number(least) + 1 : 0;
    if (count < 1 || count > 2 ** 40) return error("RANDOM needs two whole numbers, with the lower first");
    return Number(least) + draw(run, count, seed);
  }),
  LIST_RANDOM: onValues((run, value, seed) =>
    asList(value, (list) => {
      const items = itemsOf(list);
      return listsIn(run).make(items.splice(draw(run, items.length, seed), 1));
    }),
  ),
  /** Picks one of a shuffle's wordings that is not in the stack of those dealt. */
  deal: eager((run, dealt, count, seed) => {
    const used = run.heap.itemsOf(dealt);
    const left = [...new Array(count).keys()].filter((index) => !used.includes(index));
    return left[draw(run, left.length, seed)] ?? 0;
  }),

  /** Writes to the strings under way, if there are any. */
  write: onValues((run, output, ...tokens) => {
    const items = itemsIn(output);
    for (const token of tokens) if (token === CAPTURE || items.length > 0) write(items, textOf(run, token));
    return asOutput(items);
  }),
  /** These give the innermost string, and what is left without it. */
  captured: onValues((_, output) => checkedLength(joined(itemsIn(output).slice(itemsIn(output).lastIndexOf(CAPTURE))))),
  uncaptured: onValues((_, output) => asOutput(itemsIn(output).slice(0, itemsIn(output).lastIndexOf(CAPTURE)))),

  /** These two give an offer: the first of a choice, and the first of all. */
  offer: eager(
    ({ heap }, offers, label) => heap.itemsOf(offers).find((offer) => heap.stack(offer)?.top === label) ?? 0,
  ),
  bottom: eager(({ heap }, stack) => heap.itemsOf(stack)[0] ?? 0),
  /** Changes the item that has so many under it. */
  poke: eager(({ heap }, stack, position, value) =>
    heap.stackOf(heap.itemsOf(stack).map((item, index) => (index === position ? value : item))),
  ),

  /** A host that binds EXTERNAL functions gives its own two in place of these. */
  isBound: () => 0,
  external: () => VOID,
};

declare module "../../../core/game.ts" {
  interface Game {
    readonly hasExternals?: boolean;
  }
}
