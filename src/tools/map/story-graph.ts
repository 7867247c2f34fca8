import type { Reading } from "../../compiler/reading.ts";
import { countOf } from "../../core/count-of.ts";
import type { Game } from "../../core/game.ts";
import { groupBy, nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import type { Proof } from "../../prover/proof.ts";
import type { Wins } from "../../prover/summaries.ts";
import type { Arrow, StoryGraph, Vertex } from "./graph.ts";
import { groupByEvent } from "./groups.ts";
import { type Link, mapHintsFor, type SharedCommand } from "./hints.ts";
import { keyOf } from "./key.ts";
import { optionsOf, wordsOfOption } from "./lines.ts";
import { placeAt } from "./links.ts";
import { type ProofMarks, readProof, summariseProof } from "./marks.ts";
import { readPlaces } from "./places.ts";
import { scenesByPlace } from "./scenes.ts";

const BARE = { shape: "trigger", lines: [], options: [] } as const;
const TRIGGER_NOTE = "Starts its event after any move that makes its condition true.";

export function storyGraph(
  { game: all, sources }: Pick<Reading, "game" | "sources">,
  proof: Proof,
  wins: Wins = new Map(),
): StoryGraph {
  // Functions are sums rather than parts of the story. They come last, so leaving them out moves no other place.
  const reached = new Set(proof.endings.flatMap(({ id, witness }) => (witness ? id : [])));
  const shown = all.places.filter(({ kind }) => kind !== "function");
  const game = {
    ...all,
    places: shown.map((place) =>
      place.mayNeverEnd && !reached.has(place.id) ? { ...place, ending: undefined } : place,
    ),
  };
  const facts = readPlaces(game, wins);
  const { groups, groupOf, heads } = groupByEvent(game, facts);
  const groupCalled = (title: string): number =>
    groups.includes(title) ? groups.lastIndexOf(title) : groups.push(title) - 1;
  const marks = readProof(game, sources, facts, proof);
  const scenes = scenesByPlace(game);

  const places = game.places.map(({ id, kind, ending, origin }, place): Vertex => {
    const { links, backAfter, ...appearance } = nth(facts, place);
    return {
      ...appearance,
      id,
      kind,
      shape: mapHintsFor(game, kind).shape,
      scenes: scenes.has(place) ? [...new Set(scenes.get(place))] : undefined,
      group: nth(groupOf, place),
      isHead: heads.has(place),
      options: optionsOf(game, place).map((each) => ({ text: wordsOfOption(each), mark: marks.ofWay.get(each) })),
      arrows: links.filter(({ shared }) => !shared).map((link) => arrowOf(link, marks)),
      back: backAfter && backWords(game, backAfter),
      ending: ending === undefined ? undefined : { title: ending, verdict: marks.verdicts.get(place) ?? "unknown" },
      mark: marks.ofPlace.get(place),
      origin,
    };
  });
  const triggers = game.triggers.flatMap(({ id, next, origin }): Vertex[] => {
    const to = placeAt(game, next);
    if (to === NONE) return [];
    const arrows = [{ to, label: "when", hasCondition: true }];
    // A grid has no square for anything but a hub.
    const group = nth(facts, to).hub ? groupCalled("Triggers") : nth(groupOf, to);
    return [{ ...BARE, id, kind: "trigger", tag: "TRIGGER", note: TRIGGER_NOTE, group, arrows, origin }];
  });
  const commands = new Map<SharedCommand, Vertex>();
  for (const link of facts.flatMap(({ links }) => links)) {
    const { shared, label, to, origin = nth(game.places, to).origin } = link;
    if (!shared || (commands.has(shared) && !marks.ofWay.has(link))) continue;
    const [group, arrows] = [groupCalled(shared.panel), [arrowOf(link, marks)]];
    commands.set(shared, { ...BARE, ...shared, id: label, kind: "command", group, arrows, origin });
  }

  const whole: StoryGraph = {
    name: game.name,
    language: game.language,
    size: sizeOf(game),
    summary: summariseProof(proof),
    isComplete: proof.complete,
    start: placeAt(game, game.start),
    groups,
    vertices: [...places, ...triggers, ...commands.values()],
    findings: marks.findings,
    key: [],
    style: game.modes.map(({ map }) => map?.style).join(""),
  };
  const graph = mapHintsFor(game, game.soleMode).alone?.(whole, wins) ?? whole;
  return { ...graph, key: keyOf(game, graph.vertices) };
}

function arrowOf(link: Link, marks: ProofMarks): Arrow {
  const { option, origin: _, shared: __, ...arrow } = link;
  return { ...arrow, mark: marks.ofWay.get(link) ?? marks.ofWay.get(option) };
}

function backWords({ modes }: Game, outcomes: readonly string[]): string {
  const mode = modes.find(({ map }) => map?.hasHubs);
  const hub = mode?.map?.noun ?? mode?.name;
  if (outcomes.length === 0) return `↑ back to the player’s ${hub}`;
  return `${outcomes.join(", ")}: ${hub ? `back to the ${hub}` : "returns"}`;
}

function sizeOf(game: Game): string {
  const { places, events } = game;
  const byKind = groupBy(places, ({ kind }) => kind);
  const endings = places.filter(({ ending }) => ending !== undefined);
  return [
    ...Array.from(byKind, ([kind, { length }]) => countOf(length, mapHintsFor(game, kind).noun ?? kind)),
    ...(events.length > 0 ? [countOf(events.length, "event")] : []),
    countOf(endings.length, "ending"),
  ].join(", ");
}
