import type { Effect } from "../../../core/effects.ts";
import { equals } from "../../../core/expression.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { fail } from "../../../formats/script/language/snippet.ts";
import type { Tokens } from "../../../formats/script/language/tokens.ts";
import type { Movable } from "./starting-places.ts";
import type { ItemStates } from "./states.ts";
import type { Whereabouts } from "./whereabouts.ts";

export const lastOf = (tokens: Tokens, effects: Effect[]): Effect[] =>
  tokens.next.kind === "end" ? effects : tokens.unexpected("nothing more. Put ; between actions");

/** Adds the tests and actions for where things are, and for the states that they are in. */
export function addKeywords(
  { script, names, links, cast }: Compiler,
  whereabouts: Whereabouts,
  states: ItemStates,
): void {
  const { item: items, character: characters, room: rooms } = script.tables;
  const takeRoom = (tokens: Tokens): number => links.placeOf(names.defined("room", tokens, tokens.takeName("a room")));
  const movable = (tokens: Tokens, name = tokens.takeName("an item or a character")): Movable => {
    const isCharacter = !items.has(name.text) && characters.has(name.text);
    return isCharacter ? names.defined("character", tokens, name) : names.defined("item", tokens, name);
  };
  /** After `in` comes a room or a container, and after `on` a supporter. */
  const takePlace = (tokens: Tokens, thing: Movable, preposition: string): number => {
    const { text } = tokens.next;
    if (preposition === "in" && (rooms.has(text) || !items.has(text))) return takeRoom(tokens);
    const name = tokens.takeName("an item");
    const holder = names.defined("item", tokens, name);
    const key = preposition === "in" ? "contains" : "supports";
    if (!whereabouts.isItem(thing))
      fail("bad-expression", tokens.at(name), "A character can only be in a room", "Name a room.");
    const place = holder.has(key) ? whereabouts.start.holders.get(holder) : undefined;
    return (
      place ??
      fail("bad-expression", tokens.at(name), `Nothing can be ${preposition} "${holder.id}"`, `Give it ${key} = [].`)
    );
  };

  names.tests.set("in", (tokens) => equals(whereabouts.roomSlot, takeRoom(tokens)));
  names.tests.set("equipped", (tokens) => whereabouts.isEquipped(names.defined("item", tokens, tokens.take())));
  for (const preposition of ["in", "on"])
    names.relations.set(preposition, (tokens, subject) => {
      const thing = movable(tokens, subject);
      return whereabouts.isIn(thing, takePlace(tokens, thing, preposition));
    });
  names.relations.set("here", (tokens, subject) => whereabouts.isHere(movable(tokens, subject)));
  names.relations.set("is", (tokens, subject) => states.test(tokens, subject));

  names.actions.set("remove", (tokens) => lastOf(tokens, whereabouts.remove(movable(tokens))));
  names.actions.set("put", (tokens) => {
    const thing = movable(tokens);
    const where = tokens.accept("in", "on", "here") ?? tokens.unexpected('"in" or "on" and a place, or "here"');
    return lastOf(tokens, whereabouts.put(thing, where === "here" ? undefined : takePlace(tokens, thing, where)));
  });
  for (const word of ["open", "close", "lock", "unlock", "wear", "switch"] as const)
    if (whereabouts.hasRooms) names.actions.set(word, (tokens) => lastOf(tokens, states.action(tokens, word)));
  names.deeds.set("drops", (tokens, subject) => {
    const character = names.defined("character", tokens, subject);
    const item = names.defined("item", tokens, tokens.takeName("an item"));
    return lastOf(tokens, whereabouts.letGo(character, cast.itemSlot(names.holder(tokens, subject), item), item));
  });
}
