import { entriesOf, type Game } from "../../../core/game.ts";
import { findComponents } from "../../../core/graphs.ts";
import { getOrInsert, groupBy, nth } from "../../../core/lists.ts";
import { goesBack, type Option, type StoryNode } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";
import type { MapLine } from "../../../tools/map/graph.ts";
import type { Link, MapHints, PlaceFacts } from "../../../tools/map/hints.ts";
import { wordsOfOption } from "../../../tools/map/lines.ts";
import { placeAt } from "../../../tools/map/links.ts";

/** Gives the nodes that follow one in its own knot. A call is stepped over, and a thread's choices are the thread's. */
function onwardFrom(game: Game, node: StoryNode): { to: number; option?: Option }[] {
  if (node.kind === "effects" && node.resume !== undefined) return [{ to: node.resume }];
  if (goesBack(node)) return [{ to: node.next }];
  if (node.kind !== "ink" || node.options.length === 0) return exitsOf(game, node);
  return node.options.flatMap((option) =>
    !node.gathered || nth(game.nodes, option.next).place === node.place ? { to: option.next, option } : [],
  );
}

function linksFrom(
  game: Game,
  place: number,
  starts: readonly { to: number; option?: Option }[],
): Omit<PlaceFacts, "lines"> {
  const links = new Map<string, Link>();
  const link = (to: number, label: string, option?: Option, isCall?: boolean): void => {
    if (game.places[to])
      getOrInsert(links, `${to} ${isCall ?? option?.origin}`, () => ({
        to,
        label,
        hasCondition: false,
        option,
        isCall,
      }));
  };
  let returns = false;
  const seen = new Set<string>();
  const pending = starts.toReversed();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { to, option } = next;
    const node = nth(game.nodes, to);
    if (seen.size === seen.add(`${to} ${option?.origin}`).size) continue;
    if (node.place !== place && !goesBack(node)) {
      link(placeAt(game, to), option ? wordsOfOption(option) : "", option);
      continue;
    }
    returns ||= goesBack(node);
    if (node.kind === "effects" && node.resume !== undefined)
      link(calleeOf(game, node.next, place), "call", undefined, true);
    if (node.place !== place) continue;
    for (const onward of onwardFrom(game, node).reverse())
      pending.push({ to: onward.to, option: onward.option ?? option });
  }
  return { links: [...links.values()], returns };
}

/** A call gives the arguments before it leaves its own knot. */
function calleeOf(game: Game, start: number, place: number): number {
  const found = new Set([start]);
  for (const index of found) {
    const node = nth(game.nodes, index);
    if (node.place !== place || (index !== start && index === game.places[place]?.entry))
      return node.place === NONE ? placeAt(game, index) : node.place;
    if (node.kind !== "ink") for (const { to } of exitsOf(game, node)) found.add(to);
  }
  return NONE;
}

/** Reads a knot's words in the order of play, with every wording of a line in that line. */
function linesOf(game: Game, own: readonly number[], starts: readonly number[]): MapLine[] {
  const positions = new Map(own.map((node, position) => [node, position]));
  const within = (nodes: readonly number[]): number[] => nodes.flatMap((node) => positions.get(node) ?? []);
  const { trees } = findComponents(own.length, within(starts), (position) => {
    const node = nth(game.nodes, nth(own, position));
    const onward = within(onwardFrom(game, node).map(({ to }) => to));
    // The way that is visited last is listed first.
    return node.kind === "ink" ? onward.reverse() : onward;
  });
  const lines: MapLine[] = [];
  let pieces: string[] = [];
  for (const index of trees.flat().map((position) => nth(own, position))) {
    const node = nth(game.nodes, index);
    if ((node.kind === "ink" || node.kind === "aside") && node.text) pieces.push(`${node.text}`);
    if (node.kind !== "ink" || pieces.length === 0) continue;
    lines.push({ text: pieces.join(" "), node: index });
    pieces = [];
  }
  return lines;
}

/** A story in ink is mapped by knot and stitch. */
export const inkMap: MapHints = {
  kind: "knot",

  places(game) {
    const nodesOf = groupBy(game.nodes.keys(), (node) => nth(game.nodes, node).place);
    const gathered = game.nodes.flatMap((node) => (node.kind === "ink" && node.gathered ? node.options : []));
    const offersOf = groupBy(gathered, ({ next }) => nth(game.nodes, next).place);
    return (place) => {
      const entries = entriesOf(nth(game.places, place)).map((to) => ({ to }));
      const starts = [...entries, ...(offersOf.get(place) ?? []).map((option) => ({ to: option.next, option }))];
      const lines = linesOf(
        game,
        nodesOf.get(place) ?? [],
        starts.map(({ to }) => to),
      );
      return { ...linksFrom(game, place, starts), lines };
    };
  },
};
