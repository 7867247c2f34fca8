import type { Game } from "../../core/game.ts";
import { type Constant, EMPTY_STACK, heapOf, indexOfHandle, isHandle } from "../../core/heap.ts";
import { isText, listOf } from "../../core/json.ts";
import { isRecord, type SavedValue } from "../../core/save-data.ts";

/** A value with one of these tags names a part of the game: a call or a choice, a place to go to, or a variable. */
const NAMING_TAGS = ["at", "->", "ref"];
/** A game nests its stacks only a few deep. */
const DEEPEST = 8;

/**
 * A save writes the value that a handle stands for, as JSON. Each of several offers holds much the same stack of calls,
 * so a stack may lie `on` one that has been written: the items of all stacks are numbered as they are finished.
 */
export function writeValue({ constants }: Game, value: number): SavedValue {
  const heap = heapOf(constants);
  const written = new Map<number, number>();
  let count = 0;
  const asData = (held: number): unknown => {
    if (!heap.stack(held)) return heap.get(held);
    const cells: number[] = [];
    let rest = held;
    for (; heap.stack(rest) && !written.has(rest); rest = heap.stack(rest)?.rest ?? 0) cells.push(rest);
    const stack = cells.reverse().map((cell) => {
      const item = asData(heap.stack(cell)?.top ?? 0);
      written.set(cell, count++);
      return item;
    });
    return { stack, on: written.get(rest) };
  };
  return isHandle(value) ? JSON.stringify(asData(value)) : value;
}

/** Gives undefined if the data is no value, or names something that the game no longer has. */
export function readValue(game: Game, data: unknown, cells: number[] = [], depth = 0): number | undefined {
  const heap = heapOf(game.constants);
  if (isRecord(data)) {
    if (!Array.isArray(data.stack) || depth > DEEPEST) return undefined;
    let stack = cells[Number(data.on)] ?? EMPTY_STACK;
    for (const item of data.stack) {
      const top = readValue(game, item, cells, depth + 1);
      if (top === undefined) return undefined;
      stack = heap.push(stack, top);
      cells.push(stack);
    }
    return stack;
  }
  if (data === undefined || (Array.isArray(data) && !listOf(isText)(data))) return undefined;
  const held = heap.intern(data as Constant);
  const isGone = Array.isArray(data) && NAMING_TAGS.includes(data[0]) && indexOfHandle(held) >= game.constants.length;
  return isGone ? undefined : held;
}
