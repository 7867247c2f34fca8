import { LARGEST_AMOUNT } from "../../../compiler/builder.ts";
import { assign, type Effect, increase, quietly } from "../../../core/effects.ts";
import {
  allOf,
  anyOf,
  binary,
  type Expression,
  equals,
  isAboveZero,
  not,
  slotValue,
} from "../../../core/expression.ts";
import { getOrInsert } from "../../../core/lists.ts";
import { NONE, type SlotTraits } from "../../../core/state.ts";
import { isCounted } from "../../../formats/script/cast.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { AT_HOME, isIn, MOVED, NOWHERE } from "../rules/positions.ts";
import type { ThingPosition } from "../rules/world.ts";
import { type Movable, StartingPlaces } from "./starting-places.ts";

const OF_ITEM: SlotTraits = { isPresence: true, ofItem: true };
const LYING: SlotTraits = { ...OF_ITEM, valueNames: ["nowhere", "where it began", "put down"] };
const PILE: SlotTraits = { ...OF_ITEM, isAmount: true };
const MARKS = { taken: OF_ITEM, equipped: { ...OF_ITEM, worth: "prize", adjective: "equipped" } } as const;
/** These are by the slot's owner. */
const WHERE = {
  player: { placeKind: "room", isPresence: true, followsRoute: true },
  character: { placeKind: "room", isPresence: true },
  item: { placeKind: "room", ...OF_ITEM },
} as const;

/** Keeps the slots that say where everything is, and notes where each thing can come to be. */
export class Whereabouts {
  readonly hasRooms: boolean;
  /** These are the slots of each single item that is, or may come to be, in a room. */
  readonly itemSlots = new Map<Definition<"item">, { readonly lyingSlot: number; readonly whereSlot: number }>();
  /** A mode that can take the player out of the rooms adds the test that it has not. */
  readonly presenceTests: Expression[] = [];
  readonly start: StartingPlaces;
  readonly #compiler: Compiler;
  /** These are the places that something can be in without being carried there. NONE stands for every room. */
  readonly #destinations = new Map<Movable, Set<number>>();

  constructor(compiler: Compiler) {
    this.#compiler = compiler;
    this.start = new StartingPlaces(compiler);
    this.hasRooms = this.start.rooms.size > 0;
    for (const [place, things] of this.start.counts) for (const thing of things.keys()) this.allow(thing, place);
  }

  get roomSlot(): number {
    return this.#placeSlot("player", "room", NONE);
  }

  get isInRoom(): Expression {
    return allOf(binary("!=", slotValue(this.roomSlot), NONE), ...this.presenceTests);
  }

  /** This list is for what is needed once in each room. */
  get places(): number[] {
    this.#compiler.script.builder.spend(this.start.rooms.size);
    return [...this.start.rooms.keys()];
  }

  markSlot(kind: keyof typeof MARKS, item: Definition<"item">): number {
    const initial = Number(kind === "equipped" && item.get("worn") === true);
    return this.#compiler.script.builder.sharedSlot({
      kind,
      traits: MARKS[kind],
      id: item.id,
      min: 0,
      max: 1,
      initial,
    });
  }

  isItem(thing: Movable): thing is Definition<"item"> {
    return this.#compiler.script.tables.item.get(thing.id) === thing;
  }

  isCounted(thing: Movable): boolean {
    return this.isItem(thing) && isCounted(thing);
  }

  isEquipped(item: Definition<"item">): Expression {
    return allOf(slotValue(this.markSlot("equipped", item)), isAboveZero(this.#compiler.cast.heldSlot(item)));
  }

  /** This is right only once every action has been read. */
  destinationsOf(thing: Movable): readonly number[] {
    return [...(this.#destinations.get(thing) ?? [])];
  }

  /** A counted item gets a pile in each of the places. */
  positionOf(thing: Movable, places: readonly number[]): ThingPosition {
    if (!this.isItem(thing)) return { whereSlot: this.characterSlot(thing) };
    if (!isCounted(thing)) return { ...this.slotsOf(thing), home: this.start.homes.get(thing) };
    return { piles: Object.fromEntries(places.map((place) => [place, { slot: this.pileSlot(thing, place) }])) };
  }

  isIn(thing: Movable, place: number): Expression {
    return isIn(this.positionOf(thing, [place]), place);
  }

  /** Tests that a thing lies in the player's room, or that a character is there. */
  isHere(thing: Movable): Expression {
    const room = slotValue(this.roomSlot);
    if (!this.isItem(thing))
      return allOf(binary("==", slotValue(this.characterSlot(thing)), room), binary("!=", room, NONE));
    if (isCounted(thing))
      return anyOf(this.places.map((place) => allOf(equals(this.roomSlot, place), this.isIn(thing, place))));
    const { lyingSlot, whereSlot } = this.slotsOf(thing);
    return allOf(isAboveZero(lyingSlot), binary("==", slotValue(whereSlot), room));
  }

  pileSlot(item: Definition<"item">, place: number): number {
    const [{ id }, owner] = [item, this.start.idOf(place)];
    const initial = this.start.counts.get(place)?.get(item) ?? 0;
    return this.#compiler.script.builder.sharedSlot({
      kind: "pile",
      traits: PILE,
      owner,
      id,
      min: 0,
      max: LARGEST_AMOUNT,
      initial,
    });
  }

  /** Without a place, it is put in the player's room. A counted item gains so many there. */
  put(thing: Movable, place?: Expression, count: Expression = 1): Effect[] {
    this.allow(thing, typeof place === "number" ? place : NONE);
    return this.moving(thing, place ?? slotValue(this.roomSlot), count);
  }

  /** Works like `put`, for a thing that the player carries there. */
  moving(thing: Movable, place: Expression, count: Expression = 1): Effect[] {
    if (!this.isItem(thing)) return [assign(this.characterSlot(thing), place)];
    if (!this.isCounted(thing))
      return [assign(this.slotsOf(thing).lyingSlot, MOVED), assign(this.slotsOf(thing).whereSlot, place)];
    if (typeof place === "number") return [increase(this.pileSlot(thing, place), count)];
    return this.places.map((each) =>
      increase(this.pileSlot(thing, each), binary("*", count, binary("==", place, each))),
    );
  }

  /** A character lets go of an item where they stand, if they have it. */
  letGo(character: Definition<"character">, held: number, item: Definition<"item">): Effect[] {
    const [room, count] = [slotValue(this.characterSlot(character)), slotValue(held)];
    if (isCounted(item)) return [...this.put(item, room, count), quietly(assign(held, 0))];
    const unlessEmptyHanded = ({ slot, value }: Effect): Effect =>
      assign(slot, binary("+", binary("*", count, value), binary("*", not(count), slotValue(slot))));
    // Where it lies comes first, since laying it down takes it from whoever holds it.
    return this.put(item, room).map(unlessEmptyHanded).reverse();
  }

  remove(thing: Movable): Effect[] {
    if (!this.isItem(thing)) return [assign(this.characterSlot(thing), NONE)];
    if (this.isCounted(thing))
      return [
        this.#compiler.cast.heldSlot(thing),
        ...[...this.places, ...this.start.holders.values()].map((place) => this.pileSlot(thing, place)),
      ].map((slot) => assign(slot, 0));
    // Laying it down first takes it from whoever holds it: see one-place.ts.
    const { lyingSlot: lying } = this.slotsOf(thing);
    return [assign(lying, AT_HOME), assign(lying, NOWHERE)];
  }

  allow(thing: Movable, place: number): void {
    getOrInsert(this.#destinations, thing, () => new Set()).add(place);
  }

  slotsOf(item: Definition<"item">): { readonly lyingSlot: number; readonly whereSlot: number } {
    const home = this.start.homes.get(item);
    const range = { min: NOWHERE, max: MOVED, initial: home === undefined ? NOWHERE : AT_HOME };
    const slots = {
      lyingSlot: this.#compiler.script.builder.sharedSlot({ kind: "lying", traits: LYING, id: item.id, ...range }),
      // If a save names a room that has gone, the item is found at home, or else in the first room.
      whereSlot: this.#placeSlot("item", item.id, home ?? this.start.rooms.keys().next().value ?? NONE),
    };
    this.itemSlots.set(item, slots);
    return slots;
  }

  characterSlot(character: Definition<"character">): number {
    return this.#placeSlot("character", character.id, this.start.homes.get(character) ?? NONE);
  }

  #placeSlot(owner: keyof typeof WHERE, id: string, initial: number): number {
    const { script, links } = this.#compiler;
    return script.builder.sharedSlot({
      kind: "where",
      traits: WHERE[owner],
      owner,
      id,
      min: owner === "item" ? NONE - this.start.holders.size : NONE,
      max: links.placeCount,
      initial,
    });
  }
}
