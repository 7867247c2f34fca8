import type { Game, Place } from "../../core/game.ts";
import { sourceOf } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { nth } from "../../core/lists.ts";
import { isLine } from "../../core/nodes.ts";
import type { SaveData, SavedLine } from "../../core/save-data.ts";
import { fixedWording } from "../../core/text.ts";
import { likeness } from "./likeness.ts";
import { findPlace } from "./names.ts";
import { needsSameWording, pointOf, wordingsOf } from "./points.ts";

/** A line's own wording counts for more than both its neighbours together. */
const OWN_WEIGHT = 3;
/** Below this, two wordings share no more than any two sentences do. */
const LEAST_LIKENESS = 0.55;

export interface FoundLine {
  readonly node: number;
  /** If this is false, it is only the line that stands nearest to where the saved one was. */
  readonly isSure: boolean;
}

export const mapAt = (game: Game, index: number): string | undefined =>
  needsSameWording(game, index) ? pointOf(game, index).wording : undefined;

function wordingAt(game: Game, place: Place, index: number): string | undefined {
  const node = sourceOf(game).nodes[place.stops[index] ?? -1];
  if (!node || !isLine(node)) return undefined;
  // In ink, choices have no line of their own to be known by.
  return fixedWording(node.text) || (node.kind === "ink" ? node.options.map(({ text }) => text).join(" ") : "");
}

function bookmarkAt(game: Game, place: Place, index: number): SavedLine {
  const [before, text, after] = [index - 1, index, index + 1].map((each) => wordingAt(game, place, each));
  return { index, before, text, after };
}

export const markLine = (game: Game, place: Place, node: number): SavedLine =>
  bookmarkAt(game, place, place.stops.indexOf(node));

/** The node at which a saved line stands today, though lines were inserted, reworded or moved to another dialogue. */
export function findLine(
  game: Game,
  { at, kind, line }: Pick<SaveData, "at" | "kind" | "line">,
): FoundLine | undefined {
  if (!line) return undefined;
  const place = game.places[findPlace(game, at, kind)];
  const near = place && nearestLine(game, place, line);
  if (near?.isSure || line.text === undefined) return near;
  const [moved, ...others] = wordingsOf(game).get(fingerprint(line.text)) ?? [];
  const isMoved = moved !== undefined && others.length === 0 && isLine(nth(game.nodes, moved));
  return isMoved ? { node: moved, isSure: true } : near;
}

/** The line most like the saved one and its neighbours, and of equals the nearest. */
function nearestLine(game: Game, place: Place, saved: SavedLine): FoundLine | undefined {
  const wasAlone = saved.before === undefined && saved.after === undefined;
  const ranked = place.stops.map((node, index) => {
    const line = bookmarkAt(game, place, index);
    const [before = 0, own = 0, after = 0] = (["before", "text", "after"] as const).map((part) =>
      likeness(line[part], saved[part], LEAST_LIKENESS),
    );
    const isReworded = wasAlone ? place.stops.length === 1 : before === 1 && after === 1;
    // A line that is like the saved one, but is word for word its neighbour, is that neighbour.
    const isNeighbour = own < 1 && (line.text === saved.before || line.text === saved.after);
    const isSure = saved.text === undefined || ((own > 0 || isReworded) && !isNeighbour);
    return { node, isSure, score: OWN_WEIGHT * own + before + after, distance: Math.abs(index - saved.index) };
  });
  const [best] = ranked.sort((a, b) => b.score - a.score || a.distance - b.distance);
  if (!best || best.isSure) return best;
  // The line before has been read already, and from there no choice is passed over.
  const read = place.stops.find((_, index) => saved.before && wordingAt(game, place, index) === saved.before);
  return { node: read ?? nth(place.stops, 0), isSure: false };
}
