import type { Game } from "../../core/game.ts";
import { addTo } from "../../core/lists.ts";

/** A proof names places by id alone, and places of different kinds may share one. */
export interface Namesakes {
  /** Every place with one of these ids. */
  called(ids: readonly string[]): number[];
  readonly unreachable: ReadonlySet<number>;
}

/** A proof lists an id once for each unreachable place, so a shared one is certain only if it is there for all. */
export function namesakesOf({ places }: Game, unreachableIds: readonly string[]): Namesakes {
  const byId = new Map<string, number[]>();
  places.forEach(({ id }, place) => {
    addTo(byId, id, place);
  });
  const mentions = new Map<string, number>();
  for (const id of unreachableIds) mentions.set(id, (mentions.get(id) ?? 0) + 1);
  const called = (ids: readonly string[]): number[] => [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
  const certain = [...mentions].flatMap(([id, count]) => (count >= called([id]).length ? id : []));
  return { called, unreachable: new Set(called(certain)) };
}
