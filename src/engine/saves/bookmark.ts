import type { Game, Place } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import type { SavedLine } from "../../core/save-data.ts";
import type { Slot } from "../../core/state.ts";
import { fixedWording } from "../../core/text.ts";

/** A line's own wording counts for more than both its neighbours together. */
const OWN_WEIGHT = 3;
/** Above the weight of the line after, so that a removed line resumes at what follows it, and not at one already read. */
const BEFORE_WEIGHT = 1.1;
/** Below this, two wordings share no more than any two sentences do. */
const LEAST_LIKENESS = 0.55;

/** Places of different kinds may share an id. Those that are read line by line need no kind in a save. */
export const savedKind = ({ kind }: Place): string | undefined =>
  kind === "dialogue" || kind === "module" ? undefined : kind;

export const holdsPlace = ({ kind, values }: Slot): boolean => (kind === "back" && !values) || kind === "where";

/** The index of a saved place, or NONE. */
export const findPlace = ({ places }: Game, id: unknown, kind: string | undefined): number =>
  places.findIndex((place) => place.id === id && savedKind(place) === kind);

/** A position in a level means something only on the map where it was reached. */
export function mapAt({ nodes }: Game, index: number): string | undefined {
  const node = nodes[index];
  if (node?.kind !== "level") return undefined;
  const { columns, blocks, templates } = node.level;
  return fingerprint(JSON.stringify([columns, blocks, templates]));
}

function wordingAt(game: Game, place: Place, index: number): string | undefined {
  const node = game.nodes[place.stops[index] ?? -1];
  return node?.kind === "line" ? fixedWording(node.text) : undefined;
}

function bookmarkAt(game: Game, place: Place, index: number): SavedLine {
  const [before, text, after] = [index - 1, index, index + 1].map((each) => wordingAt(game, place, each));
  return { index, before, text, after };
}

export const markLine = (game: Game, place: Place, node: number): SavedLine =>
  bookmarkAt(game, place, place.stops.indexOf(node));

/**
 * The node at which a saved line stands today, though lines were inserted, removed or reworded: the one most like
 * it and its neighbours, and of equals the nearest. Undefined if the place no longer waits anywhere.
 */
export function findLine(game: Game, place: Place, saved: SavedLine): number | undefined {
  const ranked = place.stops.map((node, index) => {
    const { before, text, after } = bookmarkAt(game, place, index);
    const score =
      OWN_WEIGHT * likeness(text, saved.text) +
      BEFORE_WEIGHT * likeness(before, saved.before) +
      likeness(after, saved.after);
    return { node, score, distance: Math.abs(index - saved.index) };
  });
  return ranked.sort((a, b) => b.score - a.score || a.distance - b.distance)[0]?.node;
}

/** The share of pairs of letters that two wordings have in common, which needs no spaces between words. */
function likeness(first: string | undefined, second: string | undefined): number {
  if (first === undefined || second === undefined) return 0;
  if (first === second) return 1;
  const pairsOf = (text: string): Set<string> => new Set(Array.from(text, (_, index) => text.slice(index, index + 2)));
  const [ours, theirs] = [pairsOf(first), pairsOf(second)];
  // One more in the divisor keeps anything short of the same wording below 1.
  const share = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size + 1);
  return share < LEAST_LIKENESS ? 0 : share;
}
