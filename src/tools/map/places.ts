import type { Game } from "../../core/game.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { nth } from "../../core/lists.ts";
import type { Text } from "../../core/text.ts";
import { modeCalled } from "../../engine/modes.ts";
import type { Wins } from "../../prover/summaries.ts";
import type { PlaceFacts } from "./hints.ts";
import { linesAtStops, linesOfAsides } from "./lines.ts";
import { resumingNodes, waysOutFrom } from "./links.ts";

/** Gives what each place says and where it leads. */
export function readPlaces(game: Game, wins: Wins): PlaceFacts[] {
  const asides = game.places.map((): Text[] => []);
  for (const node of game.nodes) if (node.kind === "aside") asides[node.place]?.push(node.text);
  const readers = new Map(game.modes.map(({ name, map }) => [map?.kind ?? name, map?.places?.(game, wins)]));
  const resumes = resumingNodes(game);

  const places = game.places.map(({ entry, kind }, place): PlaceFacts => {
    const own = readers.get(kind)?.(place, nth(asides, place));
    if (own) return own;
    const [passed, waiting] = [linesOfAsides(nth(asides, place)), linesAtStops(game, place)];
    // Asides open a dialogue or a module, but a mode's mostly answer its moves.
    const lines = modeCalled(game, kind) && kind !== "dialogue" ? [...waiting, ...passed] : [...passed, ...waiting];
    const first = waysOutFrom(game, place, entry);
    const resume = resumes.get(place);
    if (resume === undefined) return { ...first, lines };
    const calls = first.links.map(({ to }) => ({ to, label: "call", hasCondition: false, isCall: true }));
    const after = waysOutFrom(game, place, resume);
    return { ...after, links: [...calls, ...after.links], lines };
  });

  // One `return` serves for a caller and for a hub, and goes to a caller only where there can be one.
  const calls = places.flatMap(({ links }) => links.filter(({ isCall }) => isCall).map(({ to }) => to));
  const called = reachableFrom(calls, (at) => (nth(places, at).hub ? [] : nth(places, at).links.map(({ to }) => to)));
  return places.map((facts, place) => (facts.backAfter && !called.has(place) ? { ...facts, returns: false } : facts));
}
