import { assign, type Effect, increase, quietly } from "../../../core/effects.ts";
import {
  allOf,
  binary,
  type Expression,
  equals,
  isAboveZero,
  negative,
  not,
  slotValue,
} from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import type { Text } from "../../../core/text.ts";
import { fill } from "../../../core/words/words.ts";
import { countedText, fillText } from "../../../formats/script/descriptions.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { sentenceOn, stowedIn } from "../rules/listing.ts";
import { isOpen, MOVED } from "../rules/positions.ts";
import type { Thing } from "../rules/world.ts";
import type { WrittenRule } from "./authored-rules.ts";
import { answer, type ItemContext } from "./state-rules.ts";

/** A place in which a counted item has a pile: a room, or else a holder. */
export interface PilePlace {
  readonly place: number;
  readonly isLit?: Expression;
  readonly holder?: { readonly index: number; readonly thing: Thing };
}

/** These keep a key with the player while something that they have locked with it stays locked. */
export function keepingRules(
  { compiler, states, index }: ItemContext,
  locks: readonly [Definition<"item">, Thing][],
): WrittenRule[] {
  return locks.map(([lock, thing]) => ({
    ...answer(
      ["drop", "put"],
      index,
      sentenceOn(compiler.words.keepsKey, thing),
      slotValue(states.slot(lock, "relocked")),
    ),
    spares: [],
  }));
}

/** Taking and dropping a single item is the same in every room. */
export function carryingOne(context: ItemContext): WrittenRule[] {
  const { compiler, whereabouts, item, index, thing } = context;
  const { words, cast } = compiler;
  const [held, named] = [cast.heldSlot(item), { thing: thing.name }];
  const taking = [quietly(assign(held, 1)), ...pointsFor(context)];
  const dropping = [quietly(assign(held, 0)), ...whereabouts.put(item)];
  const take: WrittenRule = { ...answer(["get"], index, fill(words.taken, named)), effects: taking, carrying: "get" };
  // A lamp that is put down unlit in the dark would otherwise be lost for good.
  const isPutDown = (): Expression => equals(whereabouts.slotsOf(item).lyingSlot, MOVED);
  return [
    take,
    ...(item.has("light") && item.has("switch") ? [{ ...take, condition: isPutDown(), isByFeel: true }] : []),
    { ...answer(["drop"], index, fill(words.dropped, named)), effects: dropping, carrying: "drop" },
  ];
}

export function stowingOne(
  { compiler, whereabouts, item, index, thing }: ItemContext,
  { place, holder }: PilePlace,
): WrittenRule[] {
  if (!holder) return [];
  const { words, cast } = compiler;
  const says = sentenceOn(stowedIn(words, holder.thing), thing, { holder: holder.thing.definite });
  const effects = [quietly(assign(cast.heldSlot(item), 0)), ...whereabouts.moving(item, place)];
  return [{ ...answer(["put"], index, says, isOpen(holder.thing)), target: holder.index, effects, carrying: "drop" }];
}

/** A counted item moves between the player and one pile, all at once or one at a time. */
export function carryingPile(context: ItemContext, { place, isLit = 1, holder }: PilePlace): WrittenRule[] {
  const { compiler, whereabouts, item, index, thing } = context;
  const { words, cast, script } = compiler;
  const [held, scoring] = [cast.heldSlot(item), pointsFor(context)];
  const [pile, amount] = [whereabouts.pileSlot(item, place), script.builder.scratchSlot];
  const isWithinReach = holder ? isOpen(holder.thing) : 1;
  const isThere = allOf(isLit, isWithinReach, isAboveZero(pile));
  const spaceIn = (slot: number): Expression => binary("-", nth(script.builder.slots, slot).max, slotValue(slot));
  const all = (from: number, to: number): Effect[] =>
    [
      assign(amount, binary("min", slotValue(from), spaceIn(to))),
      increase(from, negative(slotValue(amount))),
      increase(to, slotValue(amount)),
    ].map(quietly);
  const one = (from: number, to: number): Effect[] => [increase(from, -1), increase(to, 1)].map(quietly);
  const moved = { thing: countedText(words, thing.name, amount), holder: holder?.thing.definite ?? "" };
  const canTake = allOf(isThere, binary("<", slotValue(held), nth(script.builder.slots, held).max));
  const rule = (verb: string, says: Text, condition: Expression, effects: Effect[] = []): WrittenRule => ({
    ...answer([verb], index, says, condition),
    target: holder?.index,
    effects,
    carrying: verb === "get" ? "get" : "drop",
  });
  const [leaving, left] = holder ? ["put", stowedIn(words, holder.thing)] : ["drop", words.dropped];
  return [
    rule("get", fillText(words.taken, moved), canTake, [...all(pile, held), ...scoring]),
    rule("get", words.cannotCarryMore, isThere),
    rule(leaving, fillText(left, moved), isWithinReach, all(held, pile)),
    { ...rule("get", "", canTake, [...one(pile, held), ...scoring]), isOneOf: true, takesNoTime: true },
    { ...rule(leaving, "", isWithinReach, one(held, pile)), isOneOf: true, takesNoTime: true },
  ];
}

function pointsFor({ compiler, whereabouts, item }: ItemContext): Effect[] {
  const [points, score] = [item.get("points"), compiler.cast.player.statusSlots.get("score")];
  if (points === undefined || score === undefined) return [];
  const taken = whereabouts.markSlot("taken", item);
  return [increase(score, binary("*", points, not(slotValue(taken)))), assign(taken, 1)];
}
