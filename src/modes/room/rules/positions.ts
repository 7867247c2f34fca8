import { allOf, anyOf, type Expression, equals, isAboveZero } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import type { Run } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import type { Holder, RoomNode, Thing, ThingPosition, World } from "./world.ts";

/** These are the values of a slot that says whether an item lies anywhere. */
export const [NOWHERE, AT_HOME, MOVED] = [0, 1, 2];

/** This is what decides which things can be seen in a room. */
export type Viewpoint = Pick<RoomNode, "place" | "isLit" | "holders">;

export function isIn(position: ThingPosition | undefined, place: number): Expression {
  if (!position) return Number(place > NONE);
  if ("piles" in position) {
    const pile = position.piles[place];
    return pile ? isAboveZero(pile.slot) : 0;
  }
  const { whereSlot, lyingSlot, home } = position;
  if (lyingSlot === undefined) return equals(whereSlot, place);
  return anyOf([
    home === place ? equals(lyingSlot, AT_HOME) : 0,
    allOf(equals(lyingSlot, MOVED), equals(whereSlot, place)),
  ]);
}

export const isHeld = ({ heldSlot }: Thing): Expression => (heldSlot === undefined ? 0 : isAboveZero(heldSlot));

export const isOpen = ({ states }: Thing): Expression => states?.open ?? 1;

export function canHold(holder: Holder | undefined, index: number, { heldSlot, isFixed, holds }: Thing): boolean {
  const isLoose = heldSlot !== undefined && !isFixed && (!holds || holder?.isAnchored === true);
  return holder !== undefined && ((holder.takesAny && isLoose) || holder.things.includes(index));
}

/** Tests that a thing lies in view: in the room, or in or on something that is in view. */
export function liesInView(things: readonly Thing[], index: number, from: Viewpoint): Expression {
  const thing = nth(things, index);
  const inHolders = from.holders.map((each) => {
    const holder = nth(things, each);
    if (!holder.holds || !canHold(holder.holds, index, thing)) return 0;
    return allOf(isInView(things, each, from), isOpen(holder), isIn(thing.position, holder.holds.place));
  });
  return anyOf([allOf(from.isLit, isIn(thing.position, from.place)), ...inHolders]);
}

/** What is held is in view even in the dark. */
export const isInView = (things: readonly Thing[], index: number, from: Viewpoint): Expression =>
  anyOf([isHeld(nth(things, index)), liesInView(things, index, from)]);

export function isCarriedBy({ carries }: Thing, index: number): Expression {
  const carried = carries?.find(({ thing }) => thing === index);
  return carried ? isAboveZero(carried.slot) : 0;
}

/** Gives the things in view, in the order in which they were defined. */
export function thingsInView(run: Run, { things, roamers }: World, room: RoomNode): number[] {
  // A world may have thousands of roamers, and two slots rule out nearly all of them.
  const near = roamers
    .filter(({ whereSlot, heldSlot }) => {
      const where = run.get(whereSlot);
      return where === room.place || where < NONE || (heldSlot !== undefined && run.get(heldSlot) > 0);
    })
    .map(({ thing }) => thing);
  const candidates = [...new Set([...room.things, ...near])].sort((one, other) => one - other);
  return candidates.filter((index) => run.test(isInView(things, index, room)));
}

/** Gives what can be seen in or on a holder, or in a character's hands. */
export function thingsWithin(run: Run, { things }: World, holder: Thing): number[] {
  const { holds, carries = [] } = holder;
  if (!holds) return carries.flatMap(({ thing, slot }) => (run.get(slot) > 0 ? thing : []));
  if (!run.test(isOpen(holder))) return [];
  return things.flatMap(({ position }, index) => (run.test(isIn(position, holds.place)) ? index : []));
}

/** Gives how many of a thing lie in a place. */
export function countIn(run: Run, { position }: Thing, place: number): number {
  const pile = position && "piles" in position ? position.piles[place] : undefined;
  return pile ? run.get(pile.slot) : Number(run.test(isIn(position, place)));
}
