import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { placeAt, type WaysOut } from "./links.ts";

export interface Grouping {
  /** The first is the group in which the game starts. */
  readonly titles: readonly string[];
  /** By place. */
  readonly groupOf: readonly number[];
  /** The place at which each group is entered. */
  readonly heads: ReadonlySet<number>;
}

const SHARED = "Shared dialogues";
const STRAYS = "Outside any event";

/** A place belongs to the event that reaches it in the fewest links, unless it is only ever called. */
export function groupByEvent(game: Game, ways: readonly WaysOut[]): Grouping {
  const eventsAt = new Map<number, string[]>([[placeAt(game, game.start), []]]);
  for (const { id, entry } of game.events) {
    const head = placeAt(game, entry);
    eventsAt.set(head, [...(eventsAt.get(head) ?? []), id]);
  }
  eventsAt.delete(NONE);
  const hasEvents = game.events.length > 0;
  const titles = Array.from(eventsAt.values(), (ids) => ids.join(", ") || (hasEvents ? "Before any event" : game.name));

  const groupOf = game.places.map(() => NONE);
  const spread = (seeds: readonly (readonly [place: number, group: number])[]): void => {
    const found: number[] = [];
    const claim = (place: number, group: number): void => {
      if (groupOf[place] !== NONE) return;
      groupOf[place] = group;
      found.push(place);
    };
    for (const [place, group] of seeds) claim(place, group);
    for (const place of found) {
      for (const { to, isCall } of nth(ways, place).links) if (!isCall) claim(to, nth(groupOf, place));
    }
  };
  const extraGroup = (title: string): number =>
    titles.includes(title) ? titles.indexOf(title) : titles.push(title) - 1;

  spread(Array.from(eventsAt.keys(), (head, group) => [head, group]));
  for (let called = callersOf(ways, groupOf); called.size > 0; called = callersOf(ways, groupOf)) {
    spread(
      Array.from(called, ([place, [only = 0, other]]) => [place, other === undefined ? only : extraGroup(SHARED)]),
    );
  }
  return {
    titles,
    groupOf: groupOf.map((group) => (group !== NONE ? group : hasEvents ? extraGroup(STRAYS) : 0)),
    heads: new Set(eventsAt.keys()),
  };
}

/** For each place that has no group yet, the groups that call it. */
function callersOf(ways: readonly WaysOut[], groupOf: readonly number[]): Map<number, Set<number>> {
  const callers = new Map<number, Set<number>>();
  groupOf.forEach((group, place) => {
    for (const { to, isCall } of nth(ways, place).links) {
      if (isCall && group !== NONE && groupOf[to] === NONE)
        callers.set(to, (callers.get(to) ?? new Set<number>()).add(group));
    }
  });
  return callers;
}
