import { assign, type Effect } from "../../../core/effects.ts";
import { anyOf, type Expression, not, slotValue } from "../../../core/expression.ts";
import { isRecord } from "../../../core/save-data.ts";
import type { SlotTraits } from "../../../core/state.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { fail, type Snippet } from "../../../formats/script/language/snippet.ts";
import type { Token, Tokens } from "../../../formats/script/language/tokens.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { States } from "../rules/world.ts";
import type { Whereabouts } from "./whereabouts.ts";

type Item = Definition<"item">;
type StateSlot = "open" | "locked" | "relocked" | "shut" | "on" | "dimmed";

const traitsOf = (adjective: string): SlotTraits => ({ adjective, isWatched: true });
const TRAITS: Record<StateSlot, SlotTraits> = {
  open: traitsOf("open"),
  locked: traitsOf("locked"),
  relocked: { adjective: "locked by the player" },
  shut: { adjective: "shut by the player" },
  on: traitsOf("on"),
  dimmed: { adjective: "switched off by the player" },
};

const NEEDS = {
  open: ["opens and shuts", "open = false"],
  locked: ["locks", 'locked = true, or key = "…"'],
  on: ["switches on and off", 'switch = "off"'],
  worn: ["can be worn", "worn = false"],
} as const;

export const isGear = (item: Item): boolean => item.has("attack") || item.has("armour");

/**
 * Keeps the slots that say whether an item is open, locked or switched on. A lock that the player has turned has a
 * slot of its own. They keep its key for as long as that is set, so a search need not wonder where the key has gone.
 */
export class ItemStates {
  /** These are the items that some exit names as its door. */
  readonly doors = new Set<string>();
  readonly #compiler: Compiler;
  readonly #whereabouts: Whereabouts;

  constructor(compiler: Compiler, whereabouts: Whereabouts) {
    const { tables } = compiler.script;
    this.#compiler = compiler;
    this.#whereabouts = whereabouts;
    for (const room of tables.room.values())
      for (const exit of room.at("exits")?.entries ?? [])
        for (const { value } of exit.elements)
          if (isRecord(value) && typeof value.door === "string") this.doors.add(value.door);
    for (const item of tables.item.values()) {
      if (![undefined, "on", "off"].includes(item.get("switch")))
        item.refuse("switch", "A switch starts on or off", 'Write "on" or "off".');
      if (item.get("open") && item.get("locked"))
        item.refuse("open", "A locked thing cannot start open", "Take away one of the two.");
    }
  }

  has(item: Item, state: keyof typeof NEEDS): boolean {
    if (state === "on") return item.has("switch");
    if (state === "worn") return item.has("worn") || (item.has("armour") && !item.has("attack"));
    const hasLock = item.has("locked") || item.has("key");
    return hasLock || (state === "open" && (item.has("open") || this.doors.has(item.id)));
  }

  slot(item: Item, kind: StateSlot): number {
    const starts = {
      open: item.get("open") === true,
      locked: item.get("locked") ?? !item.get("open"),
      relocked: false,
      shut: false,
      dimmed: false,
      on: item.get("switch") === "on",
    };
    const range = { min: 0, max: 1, initial: Number(starts[kind]) };
    return this.#compiler.script.builder.sharedSlot({ kind, traits: TRAITS[kind], id: item.id, ...range });
  }

  /** Gives the slots that keep it locked. */
  locks(item: Item): number[] {
    if (!this.has(item, "locked")) return [];
    return [this.slot(item, "locked"), ...(item.has("key") ? [this.slot(item, "relocked")] : [])];
  }

  testsOf(item: Item): States | undefined {
    const states: States = {
      ...(this.has(item, "open") && { open: slotValue(this.slot(item, "open")) }),
      ...(this.has(item, "locked") && { locked: anyOf(this.locks(item).map(slotValue)) }),
      ...(this.has(item, "on") && { on: slotValue(this.slot(item, "on")) }),
      ...(this.has(item, "worn") && { worn: this.#whereabouts.isEquipped(item) }),
      ...(isGear(item) && { inUse: this.#whereabouts.isEquipped(item) }),
    };
    return Object.keys(states).length > 0 ? states : undefined;
  }

  /** Reads what follows `box is`. */
  test(tokens: Tokens, subject: Token): Expression {
    const item = this.#compiler.names.defined("item", tokens, subject);
    const isDenied = tokens.accept("not") !== undefined;
    const word =
      tokens.accept("open", "shut", "closed", "locked", "unlocked", "on", "off", "worn") ??
      tokens.unexpected("open, shut, locked, unlocked, on, off or worn");
    const opposite = ({ shut: "open", closed: "open", unlocked: "locked", off: "on" } as const)[word as "off"];
    const state = opposite ?? word;
    this.#need(item, state, tokens.at(subject));
    const test = this.testsOf(item)?.[state] ?? 0;
    return isDenied === (opposite === undefined) ? not(test) : test;
  }

  /** Reads what follows the first word of an action, such as `unlock box` or `switch on lamp`. */
  action(tokens: Tokens, word: "open" | "close" | "lock" | "unlock" | "wear" | "switch"): Effect[] {
    const position = (): string | undefined => (word === "switch" ? tokens.accept("on", "off") : "");
    const before = position();
    const name = tokens.takeName("an item");
    const item = this.#compiler.names.defined("item", tokens, name);
    const isOn = (before ?? position() ?? tokens.unexpected("on or off")) === "on";
    const state = (
      { open: "open", close: "open", lock: "locked", unlock: "locked", wear: "worn", switch: "on" } as const
    )[word];
    this.#need(item, state, tokens.at(name));
    if (word === "switch") return [assign(this.slot(item, "on"), Number(isOn))];
    if (word === "wear")
      return [assign(this.#compiler.cast.heldSlot(item), 1), assign(this.#whereabouts.markSlot("equipped", item), 1)];
    const unlocking = word === "open" || word === "unlock" ? this.locks(item).map((slot) => assign(slot, 0)) : [];
    const locking = word === "lock" ? [assign(this.slot(item, "locked"), 1)] : [];
    return [
      ...unlocking,
      ...locking,
      ...(word === "unlock" ? [] : [assign(this.slot(item, "open"), Number(word === "open"))]),
    ];
  }

  #need(item: Item, state: keyof typeof NEEDS, spot: Snippet): void {
    const [ability, key] = NEEDS[state];
    if (!this.has(item, state))
      fail("bad-expression", spot, `${item.title} is not one that ${ability}`, `Give it ${key}.`);
  }
}
