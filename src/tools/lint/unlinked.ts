import type { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../compiler/reading.ts";
import { entriesOf, type Game, isDialogueOrModule } from "../../core/game.ts";
import { linkReader } from "../../engine/step.ts";
import { Linked, rootsOf } from "./linked.ts";

/** Reports what no chain of links leads to, whatever the conditions. A lost chain is reported once, at its head. */
export function reportUnlinked({ game, sources }: Reading, diagnostics: Diagnostics): void {
  const linked = new Linked(game);
  linked.spread(rootsOf(game));
  const parts = [...game.events.map((event) => ({ ...event, kind: "event" })), ...game.places];
  const isLinked = (part: (typeof parts)[number]): boolean => entriesOf(part).some((entry) => linked.has(entry));
  // Stories in ink include whole libraries of functions, and use a few.
  const lost = parts.filter((part) => part.kind !== "function" && !isLinked(part));
  if (lost.length === 0) return;

  const lostByEntry = new Map(lost.map((part) => [part.entry, part]));
  const targets = new Set(game.nodes.flatMap(linkReader(game)).map(({ to }) => to));
  // Parts that only lead round in a circle have no head, so they come last.
  const headsFirst = lost.toSorted((a, b) => Number(targets.has(a.entry)) - Number(targets.has(b.entry)));
  for (const part of headsFirst) {
    if (isLinked(part)) continue;
    const { kind, id, entry, origin } = part;
    const [, ...followers] = linked.spread([entry]).flatMap((node) => lostByEntry.get(node) ?? []);
    // An event and the place that it starts often share an id.
    const ids = [...new Set(followers.map((each) => each.id))];
    const named = ids.slice(0, 3).map((each) => `"${each}"`);
    const more = ids.length > named.length ? ` and ${ids.length - named.length} more` : "";
    const tail = named.length > 0 ? `, nor to what follows it: ${named.join(", ")}${more}` : "";
    const message = `Nothing leads from the start to ${kind} "${id}"${tail}`;
    const advice = (isOpening(game, entry) && adviceOnStart(game, kind)) || "Link to it, or remove it.";
    diagnostics.report("unlinked", { span: () => sources.locate(origin) }, message, advice);
  }
}

/** The first dialogue or event, where the writer may well expect play to start. */
const isOpening = ({ places: [place], events: [event] }: Game, entry: number): boolean =>
  (place?.kind === "dialogue" && place.entry === entry) || event?.entry === entry;

/** A story that gains a mode's first place begins there, unless something is called "start". */
function adviceOnStart({ places, start }: Game, kind: string): string | undefined {
  const first = places.find(({ entry }) => entry === start);
  if (!first || isDialogueOrModule(first)) return undefined;
  return `Play starts in ${first.kind} "${first.id}". To start here instead, call this ${kind} "start". Or else link to it.`;
}
