import type { Effect } from "../core/effects.ts";
import type { GameData, Origin, Sources, Span } from "../core/game.ts";
import { fingerprint } from "../core/hash.ts";
import { ANY_VALUE, type Constant, Heap } from "../core/heap.ts";
import { getOrInsert, nth } from "../core/lists.ts";
import type { StoryNode } from "../core/nodes.ts";
import type { ValueName } from "../core/save-data.ts";
import { NONE, type Slot, type SlotTraits, VALUE_LIMIT } from "../core/state.ts";
import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import type { Spot } from "./diagnostics/source-file.ts";
import { SLOT_KINDS } from "./slot-kinds.ts";
import { TooLarge } from "./too-large.ts";

export const MOST_PARTS = 4_000_000;
/** The most of one item that can lie in a place, or be moved at once. */
export const LARGEST_AMOUNT = 1_000_000;
const LOOKS_PER_PART = 32;

const UNFINISHED: StoryNode = { kind: "fault", place: NONE, message: "This part of the game has errors." };

/** A slot of one of the usual kinds need not give its traits. */
type NewSlot = Omit<Slot, "traits" | "rivals"> & Partial<Pick<Slot, "traits">>;

/** Every slot gets the same fields in the same order, since each step reads their ranges, and one shape is fastest. */
export function withTraits({ kind, traits, owner, id, min, max, initial, values, label }: NewSlot): Slot {
  return { kind, traits: traits ?? SLOT_KINDS[kind] ?? {}, owner, id, min, max, initial, values, label };
}

const positionSlot = (id: string): Slot =>
  withTraits({ kind: "position", id, min: NONE, max: VALUE_LIMIT, initial: NONE });

/** Defines the node `at`, and any others that it needs, so that play goes on to `next`. */
export type BuildStep = (at: number, next: number) => void;

/** The builder holds the lists that every format fills as it compiles. */
export class GameBuilder implements Sources {
  #parts = 0;
  readonly nodes: StoryNode[] = [];
  loopAllowance: number | undefined;
  innerPlaces: string[] | undefined;
  /** It gathers the game's constants. */
  readonly heap = new Heap();
  // A new game stands on node 0 until its first step, so that node belongs to no place.
  readonly slots: Slot[] = [
    { ...positionSlot("node"), min: 0, initial: 0 },
    ...["event", "scene", "music"].map(positionSlot),
  ];
  /** A link with an error leads here, so that the rest of the game can still be checked. */
  readonly broken = this.reserve();
  readonly #spots: Spot[] = [];
  readonly #sharedSlots = new Map<string, number>();

  /** Counts what is about to be made. A short text can ask for much: a long passage, shown in many places. */
  spend(parts: number): void {
    this.#parts += parts;
    if (this.#parts <= MOST_PARTS) return;
    throw new TooLarge(
      `A game may come to ${MOST_PARTS} lines, choices and other parts at most`,
      "Split it into several games, or repeat less of it.",
    );
  }

  /** Counts a search through a list, which takes time but little memory. */
  search(entries: number): void {
    this.spend(entries / LOOKS_PER_PART);
  }

  /** Adds a node to be defined later, so that links can lead to it now. */
  reserve(): number {
    return this.add(UNFINISHED);
  }

  add(node: StoryNode): number {
    this.spend(1);
    return this.nodes.push(node) - 1;
  }

  define(index: number, node: StoryNode): void {
    this.nodes[index] = node;
  }

  /** Lays steps end to end, from the node `at` to the node `next`. */
  chain(place: number, steps: readonly BuildStep[], at: number, next: number): void {
    if (steps.length === 0) this.define(at, { kind: "effects", place, effects: [], next });
    let from = at;
    steps.forEach((step, index) => {
      const to = index === steps.length - 1 ? next : this.reserve();
      step(from, to);
      from = to;
    });
  }

  /** Chains the steps from a new node, which it returns. With no steps, that is `next` itself. */
  leadInto(place: number, steps: readonly BuildStep[], next: number): number {
    if (steps.length === 0) return next;
    const at = this.reserve();
    this.chain(place, steps, at, next);
    return at;
  }

  effectsStep(place: number, effects: readonly Effect[]): BuildStep {
    return (at, next) => this.define(at, { kind: "effects", place, effects, next });
  }

  addSlot(slot: NewSlot): number {
    this.spend(1);
    return this.slots.push(withTraits(slot)) - 1;
  }

  /** A slot that is 0 or 1, and starts at 0. */
  addMark(kind: string, id: string, owner?: string, traits?: SlotTraits): number {
    return this.addSlot({ kind, traits, id, owner, min: 0, max: 1, initial: 0 });
  }

  /** Adds a slot when it is first asked for, so that a game has none that it does not need. */
  sharedSlot(slot: NewSlot): number {
    return getOrInsert(this.#sharedSlots, `${slot.kind}\n${slot.owner}\n${slot.id}`, () => this.addSlot(slot));
  }

  sharedMark(kind: string, id: string, traits: SlotTraits): number {
    return this.sharedSlot({ kind, traits, id, min: 0, max: 1, initial: 0 });
  }

  /** Gives a shared slot that holds any value. */
  valueSlot(name: ValueName, initial = 0, types?: readonly string[]): number {
    return this.sharedSlot({
      ...name,
      traits: { ...SLOT_KINDS[name.kind], holdsValues: true, types },
      ...ANY_VALUE,
      initial,
    });
  }

  /** These are a game's lists, as far as they have been filled. */
  get lists(): Pick<GameData, "slots" | "nodes" | "constants" | "loopAllowance" | "innerPlaces"> {
    return {
      slots: this.slots,
      nodes: this.nodes,
      constants: this.heap.values as Constant[],
      loopAllowance: this.loopAllowance,
      innerPlaces: this.innerPlaces,
    };
  }

  get scratchSlot(): number {
    return this.sharedSlot({ kind: "scratch", id: "amount", min: 0, max: LARGEST_AMOUNT, initial: 0 });
  }

  originOf(spot: Spot): Origin {
    this.spend(1);
    return this.#spots.push(spot) - 1;
  }

  locate(origin: Origin): Span {
    return nth(this.#spots, origin).span();
  }
}

/** Gives back an id that an author wrote, or reports that it could not name a folder. */
export function checkedGameId(id: string, spot: Spot, diagnostics: Diagnostics): string | undefined {
  if (/^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_-]{0,59}$/u.test(id)) return id;
  const advice = "Use up to 60 letters, digits, - and _.";
  diagnostics.report("bad-value", spot, "The id must be usable as a folder's name", advice);
  return undefined;
}

/** The id is readable, safe as a file name, and different for games that only share a title. */
export function deriveGameId(name: string, author: string): string {
  const plain = name.slice(0, 10_000).normalize().toLowerCase();
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  const slug = [...words.join("-")].slice(0, 40).join("");
  return `${slug}-${fingerprint(`${name}\n${author}`.normalize())}`;
}

const MINOR_WORD = /(?<= )(And|At|For|In|Of|On|Or|The|To)(?= )/g;

/** Makes "Three Doors" from `three-doors`, for a game that names no title. */
export const titleFrom = (folderName: string): string =>
  folderName
    .replace(/[-_]+/g, " ")
    .replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase())
    .replace(MINOR_WORD, (word) => word.toLowerCase());
