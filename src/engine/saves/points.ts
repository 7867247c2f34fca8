import type { Game } from "../../core/game.ts";
import { sourceOf } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { addTo, getOrInsert, memoised, nth } from "../../core/lists.ts";
import { isLine, isWaiting, type StoryNode } from "../../core/nodes.ts";
import type { SavedPoint } from "../../core/save-data.ts";
import { fixedWording } from "../../core/text.ts";
import { rulesAt, rulesOf } from "../modes.ts";
import { findPlace, savedKind } from "./names.ts";

const points = new WeakMap<StoryNode, SavedPoint>();

/** Gives a fingerprint of what a node shows. */
export function wordingOf(game: Game, node: StoryNode): string {
  const own = isWaiting(node) ? rulesOf(game, node).wording?.(node) : undefined;
  return fingerprint(own ?? fixedWording("text" in node ? node.text : ""));
}

/** The words of other nodes are mostly Wend's own, which every game shares. */
export const isAuthored = (game: Game, node: StoryNode): boolean =>
  isLine(node) || rulesAt(game, node)?.wording !== undefined;

export const needsSameWording = (game: Game, index: number): boolean =>
  rulesAt(game, nth(game.nodes, index))?.changedNotice !== undefined;

/** Gives the name that a history has for a waiting node. */
export function pointOf(inAnyLanguage: Game, index: number): SavedPoint {
  const game = sourceOf(inAnyLanguage);
  const node = nth(game.nodes, index);
  const place = game.places[node.place];
  const options = "options" in node && node.options.length > 0 ? node.options : undefined;
  return getOrInsert(points, node, () => ({
    at: place?.id ?? "",
    kind: place && savedKind(place),
    index: place?.stops.indexOf(index) ?? 0,
    count: place?.stops.length ?? 0,
    wording: wordingOf(game, node),
    options: options?.map(({ text }) => fingerprint(fixedWording(text))),
  }));
}

/** Every waiting node of a game, by the fingerprint of its wording. */
export const wordingsOf = memoised((inAnyLanguage: Game): ReadonlyMap<string, readonly number[]> => {
  const game = sourceOf(inAnyLanguage);
  const nodes = new Map<string, number[]>();
  for (const { stops } of game.places)
    for (const stop of stops) addTo(nodes, wordingOf(game, nth(game.nodes, stop)), stop);
  return nodes;
});

const isSamePlace = (ours: SavedPoint, theirs: SavedPoint): boolean =>
  ours.at === theirs.at && ours.kind === theirs.kind;

/** Says whether a node that a replay has come to is what became of a saved point. */
export function standsFor(game: Game, index: number, saved: SavedPoint): boolean {
  const point = pointOf(game, index);
  if (point.kind !== saved.kind) return false;
  if (point.wording === saved.wording && isSamePlace(point, saved)) return !saved.kind || point.index === saved.index;
  const namesakes = wordingsOf(game).get(saved.wording) ?? [];
  const place = findPlace(game, saved.at, saved.kind);
  // A mode's place keeps its id, but a line may move to another dialogue.
  const isStillThere = saved.kind ? place >= 0 : namesakes.some((node) => nth(game.nodes, node).place === place);
  if (point.wording === saved.wording) return !isStillThere && point.index === (saved.kind ? saved.index : point.index);
  const isInItsPosition = isSamePlace(point, saved) && point.index === saved.index && point.count === saved.count;
  return isInItsPosition && (saved.kind ? !needsSameWording(game, index) : !isStillThere && namesakes.length !== 1);
}

/** The node that a saved point is today, if that is sure without walking there. */
export function locate(game: Game, saved: SavedPoint): number | undefined {
  const place = game.places[findPlace(game, saved.at, saved.kind)];
  const stop = place?.stops[saved.index];
  if (stop !== undefined && place?.stops.length === saved.count) {
    // With no other line to be taken for, it may be reworded.
    const isOnlyLine = saved.count === 1 && !needsSameWording(game, stop);
    if (isOnlyLine || pointOf(game, stop).wording === saved.wording) return stop;
  }
  const namesakes = (wordingsOf(game).get(saved.wording) ?? []).filter((node) => standsFor(game, node, saved));
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
