import { getOrInsert, memoised } from "./lists.ts";
import { VALUE_LIMIT } from "./state.ts";

/** A tag and some names, such as `["at", "inn"]`. It holds no index, so it means the same after an edit. */
export type Tagged = readonly string[];

/** A value that stands by itself. Null is the lack of one. */
export type Constant = string | number | boolean | null | Tagged;

/** A stack that is not empty. Its top and its rest are as a slot would hold them. */
export interface Stack {
  readonly top: number;
  readonly rest: number;
  readonly size: number;
}

export type Value = Constant | Stack;

const FIRST_HANDLE = VALUE_LIMIT + 1;
/** A slot that can hold any value has this range. */
export const ANY_VALUE = { min: -2 * VALUE_LIMIT, max: 2 * VALUE_LIMIT };

export const FIRST_CONSTANTS: readonly Constant[] = [false, true, null];
export const [FALSE, TRUE, VOID] = [FIRST_HANDLE, FIRST_HANDLE + 1, FIRST_HANDLE + 2];
export const EMPTY_STACK = 0;

export const isHandle = (held: number): boolean => held > VALUE_LIMIT || held < -VALUE_LIMIT;
export const indexOfHandle = (handle: number): number => Math.abs(handle) - FIRST_HANDLE;

/**
 * Lets an integer slot hold any value. A whole number within the limit is itself, and anything else is a handle into
 * this table. Equal values have one handle, so equal states are still equal arrays.
 */
export class Heap {
  readonly values: Value[] = [];
  readonly #texts = new Map<string, number>();
  readonly #others = new Map<string, number>();
  /** The stacks, by their rest and then their top. */
  readonly #stacks = new Map<number, Map<number, number>>();

  constructor(constants: readonly Constant[] = FIRST_CONSTANTS) {
    // A release blanks the constants of its drafts, and the others keep their positions.
    constants.forEach((constant, index) => {
      this.intern(constant);
      this.values[index] = constant;
    });
  }

  intern(value: Constant): number {
    if (typeof value === "string") return this.#texts.get(value) ?? this.#keep(this.#texts, value, value);
    if (typeof value === "number" && Number.isInteger(value) && !isHandle(value)) return value | 0;
    const key = JSON.stringify(value);
    const handle = this.#others.get(key) ?? this.#keep(this.#others, key, value);
    // With its sign, a huge number still compares rightly with any within the limit.
    return typeof value === "number" && value < 0 ? -handle : handle;
  }

  get(held: number): Value {
    return isHandle(held) ? (this.values[indexOfHandle(held)] ?? null) : held;
  }

  push(rest: number, top: number): number {
    const tops = this.#stacks.get(rest) ?? getOrInsert(this.#stacks, rest, () => new Map());
    return tops.get(top) ?? this.#keep(tops, top, { top, rest, size: (this.stack(rest)?.size ?? 0) + 1 });
  }

  stack(held: number): Stack | undefined {
    const value = this.get(held) as Stack | null;
    return value?.size ? value : undefined;
  }

  /** Lists a stack from its bottom up. */
  itemsOf(held: number): number[] {
    const items: number[] = [];
    for (let stack = this.stack(held); stack; stack = this.stack(stack.rest)) items.push(stack.top);
    return items.reverse();
  }

  stackOf(items: readonly number[], rest = EMPTY_STACK): number {
    return items.reduce((stack, item) => this.push(stack, item), rest);
  }

  #keep<Key>(handles: Map<Key, number>, key: Key, value: Value): number {
    const handle = FIRST_HANDLE + this.values.push(value) - 1;
    handles.set(key, handle);
    return handle;
  }
}

/** Every play of a game shares one, since a handle means the same whoever made it. */
export const heapOf = memoised((constants: readonly Constant[]) => new Heap(constants));
