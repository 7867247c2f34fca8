import type { Game } from "../../core/game.ts";
import { type Heap, heapOf } from "../../core/heap.ts";
import { withoutMarks } from "../../core/ink.ts";
import { nth } from "../../core/lists.ts";
import type { Slot } from "../../core/state.ts";
import { playerOf } from "../../engine/saves/names.ts";

/** A list is its items, each as `list.item`, and a divert target is `-> knot`. */
export type HostValue = number | string | boolean | readonly string[];

export type External = (...values: never[]) => unknown;

export function fromHeap(heap: Heap, held: number): HostValue | undefined {
  const value = heap.get(held);
  if (!Array.isArray(value)) return typeof value === "object" ? undefined : value;
  const [tag, ...names] = value as string[];
  if (tag === "list") return names.filter((name) => name.includes("."));
  return tag === "float" ? Number(names[0]) : `${tag} ${names[0]}`;
}

/** Gives undefined for a value that a story cannot hold. */
export function intoHeap(game: Game, value: unknown): number | undefined {
  const heap = heapOf(game.constants);
  if (typeof value === "string") return heap.intern(withoutMarks(value));
  if (typeof value === "boolean" || Number.isFinite(value)) return heap.intern(value as number | boolean);
  if (!Array.isArray(value)) return undefined;
  const known = game.modeData.ink?.items.map(([name]) => name) ?? [];
  const items = value.map((item) => known.find((name) => name === item || name.endsWith(`.${item}`)));
  return items.includes(undefined) ? undefined : heap.intern(["list", ...known.filter((name) => items.includes(name))]);
}

/** Finds a variable of ink's, or a script's flag, text, or status or item of the player's. */
export function slotCalled(game: Game, name: string): number {
  const player = playerOf(game);
  const isNamed = ({ kind, owner, id }: Slot): boolean =>
    id === name &&
    (["variable", "flag"].includes(kind) || (["status", "inventory"].includes(kind) && owner === player));
  const slot = game.slots.findIndex(isNamed);
  if (slot < 0) throw new RangeError(`The game has no variable "${name}".`);
  return slot;
}

export function valueIn(game: Game, slot: number, held: number): HostValue | undefined {
  return nth(game.slots, slot).kind === "flag" ? held > 0 : fromHeap(heapOf(game.constants), held);
}

const typeOf = (value: unknown): string => {
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  return Array.isArray(value) ? "list" : typeof value === "boolean" ? "bool" : typeof value;
};

/** The story was compiled for the types that it gives each variable itself, so a host keeps to those. */
export function heldFor(game: Game, slot: number, value: HostValue): number {
  const { kind, id, traits, initial } = nth(game.slots, slot);
  const types = traits.types ?? [typeOf(valueIn(game, slot, initial))];
  const type = typeOf(value);
  const held = kind === "flag" ? Number(value) : intoHeap(game, value);
  if (held === undefined) throw new TypeError(`A story cannot hold ${JSON.stringify(value)}.`);
  if (types.includes(type) || (type === "int" && types.includes("float"))) return held;
  throw new TypeError(`"${id}" holds values of the type ${types.join(" or ")}, and this is of the type ${type}.`);
}
