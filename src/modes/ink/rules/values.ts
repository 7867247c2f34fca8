import type { Constant, Tagged, Value } from "../../../core/heap.ts";

/**
 * Beside numbers, strings, truth and void, ink has these tags. A `float` is one that happens to be whole. A `list` has
 * its items as `list.item` or, if it is empty, the names of the lists that it is drawn from.
 */
type Tag = "float" | "list" | "->" | "error";

export const is = (tag: Tag, value: Value): value is Tagged & { readonly 0: Tag } =>
  Array.isArray(value) && value[0] === tag;

/** An operation gives this in place of throwing, and a test after it leads to a fault. */
export const error = (message: string): Constant => ["error", message];

export const itemsOf = (list: Tagged): string[] => list.filter((name) => name.includes("."));

export function numberOf(value: Value): number | undefined {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return is("float", value) ? Number(value[1]) : undefined;
}

export const isFloat = (value: Value): boolean => is("float", value) || (typeof value === "number" && value % 1 !== 0);

export const isTrue = (value: Value): boolean =>
  is("list", value) ? itemsOf(value).length > 0 : Boolean(numberOf(value) ?? value);

/** ink's floats have single precision, so this is the shortest form that means the same one. */
export function numberText(number: number): string {
  for (let digits = 1; number % 1 !== 0 && digits < 10; digits++) {
    const short = Number(Math.fround(number).toPrecision(digits));
    if (Math.fround(short) === Math.fround(number)) return `${short}`;
  }
  return `${number}`;
}

export function kindOf(value: Value): string {
  if (value === null) return "nothing, as from a function with no return";
  if (numberOf(value) !== undefined) return "a number";
  if (typeof value === "string") return "a string";
  return is("list", value) ? "a list" : "a divert target";
}
