import type { Game } from "../../core/game.ts";
import { type Constant, type Heap, heapOf, indexOfHandle, isHandle } from "../../core/heap.ts";
import { isText, listOf } from "../../core/json.ts";
import { isRecord, type SavedValue } from "../../core/save-data.ts";

/** A value with one of these tags names a part of the game: a call or a choice, a place to go to, or a variable. */
const NAMING_TAGS = ["at", "->", "ref"];
/** A game nests its stacks only a few deep. */
const DEEPEST = 8;

const asData = (heap: Heap, held: number): unknown =>
  heap.stack(held) ? { stack: heap.itemsOf(held).map((item) => asData(heap, item)) } : heap.get(held);

/** A save writes the value that a handle stands for, as JSON. */
export const writeValue = ({ constants }: Game, held: number): SavedValue =>
  isHandle(held) ? JSON.stringify(asData(heapOf(constants), held)) : held;

/** Gives undefined if the data is no value, or names something that the game no longer has. */
export function readValue(game: Game, data: unknown, depth = 0): number | undefined {
  const heap = heapOf(game.constants);
  if (isRecord(data)) {
    if (!Array.isArray(data.stack) || depth > DEEPEST) return undefined;
    const items = data.stack.map((item) => readValue(game, item, depth + 1));
    return items.includes(undefined) ? undefined : heap.stackOf(items as number[]);
  }
  if (data === undefined || (Array.isArray(data) && !listOf(isText)(data))) return undefined;
  const held = heap.intern(data as Constant);
  const isGone = Array.isArray(data) && NAMING_TAGS.includes(data[0]) && indexOfHandle(held) >= game.constants.length;
  return isGone ? undefined : held;
}
