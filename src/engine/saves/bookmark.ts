import type { Game, Place } from "../../core/game.ts";
import type { SavedLine } from "../../core/save-data.ts";

export function markLine(_game: Game, place: Place, node: number): SavedLine {
  return { index: place.stops.indexOf(node) };
}

/** The node at which a saved line stands today. Undefined if the place no longer waits anywhere. */
export function findLine(_game: Game, place: Place, line: SavedLine): number | undefined {
  return place.stops[line.index] ?? place.stops.at(-1);
}
