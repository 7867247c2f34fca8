import { capitalised } from "../../core/capitalised.ts";
import { nth } from "../../core/lists.ts";
import type { Witness } from "../../prover/proof.ts";
import type { Atlas, AtlasEntry } from "../../tools/map/atlas.ts";
import { FINDING_NAMES, type Finding } from "../../tools/map/findings.ts";
import { type MapLine, nameOf, SIGNS, signedLabel } from "../../tools/map/graph.ts";
import { KEY_CELL, keyHeight, keyMarkup } from "../../tools/map/key.ts";
import { button, type Child, element, pagedList } from "./dom.ts";
import type { SearchMatch } from "./search.ts";

/** Moves the map to a vertex. `open` also puts its lines in the sheet. */
export interface MapControl {
  look(vertex: number): void;
  open(vertex: number): void;
  readonly studio?: StudioHooks;
}

/** The side sheet shows one of these. */
export type Subject = "overview" | "matches" | { readonly vertex: number };

/** In the studio, the map steers the game and the tabs through this. */
export interface StudioHooks {
  /** This is called before the viewer fills the sheet. */
  onSheet(subject: Subject): void;
  replay(name: string, witness: Witness): void;
  /** Takes the editor to a `file:line`. A glance leaves a small screen on the map. */
  showSource(where: string, isGlance?: boolean): void;
  /** Jumps to a line, or else to the start of a place. */
  jump(vertex: number, node?: number): void;
  /** Gives the witness of an ending, or of winning a place. */
  witnessOf(vertex: number): Witness | undefined;
}

/** Gives an item, with a button beside it if there is a witness to replay. */
function withReplay(item: Node, name: string, witness: Witness | undefined, { studio }: MapControl): Node {
  if (!studio || !witness) return item;
  const replay = button("act", () => studio.replay(name, witness), "Replay");
  replay.ariaLabel = `Replay: ${name}`;
  return element("div", "with-act", item, replay);
}

function keyElement(key: Atlas["key"]): Node {
  const holder = element("div", "");
  const size = `width="${2 * KEY_CELL.width}" height="${keyHeight(2, key)}"`;
  holder.innerHTML = `<svg class="key" role="img" aria-label="Key to the map" ${size}>${keyMarkup(2, key)}</svg>`;
  return holder;
}

/** With `canLook`, a click on a finding moves the map to its first place. In the studio it goes to its line too. */
function findingList(findings: readonly Finding[], { entries }: Atlas, map: MapControl, canLook: boolean): Node {
  return pagedList(
    findings,
    ({ kind, title, reason, places: [place], witness, where = entries[place ?? -1]?.where }) => {
      const style = `item finding is-${kind}`;
      const words = [
        element("small", "kind", FINDING_NAMES[kind]),
        element("b", "", title),
        element("span", "", reason),
      ];
      const show = (): void => {
        if (canLook && place !== undefined) map.look(place);
        if (where) map.studio?.showSource(where);
      };
      const item = where && (canLook || map.studio) ? button(style, show) : element("div", style);
      item.append(...words);
      return withReplay(item, title, witness, map);
    },
  );
}

export function overviewSheet(atlas: Atlas, map: MapControl): Child[] {
  const { summary, isComplete, findings, entries, key } = atlas;
  const endings = entries.flatMap(({ id, ending }, vertex) => (ending ? [{ ...ending, id, vertex }] : []));
  const signs = { reachable: "■", unreachable: "×", unknown: "?" };
  return [
    element("h2", "", "Findings"),
    element("p", isComplete ? "summary" : "summary unfinished", summary),
    findingList(findings, atlas, map, true),
    endings.length > 0 && element("h2", "", "Endings"),
    pagedList(endings, ({ id, title, verdict, vertex }) => {
      const words = [`${signs[verdict]} ${title || id}`, element("small", "", verdict)];
      const item = button("item brief", () => map.look(vertex), ...words);
      return withReplay(item, title || id, map.studio?.witnessOf(vertex), map);
    }),
    element("h2", "", "Key"),
    keyElement(key),
  ];
}

export function resultsSheet({ entries }: Atlas, matches: SearchMatch[], current: number, map: MapControl): Child[] {
  const count = `${matches.length.toLocaleString("en")} ${matches.length === 1 ? "match" : "matches"}`;
  const heading = element("h2", "", current < 0 ? count : `${current + 1} of ${count}`);
  heading.role = "status";
  const item = ({ vertex, excerpt }: SearchMatch, index: number): Node =>
    button(
      index === current ? "item result current" : "item result",
      () => map.open(vertex),
      element("b", "", nameOf(nth(entries, vertex))),
      element("span", "", excerpt),
    );
  return [heading, pagedList(matches, item, Math.max(current, 0))];
}

export interface Details {
  readonly title: string;
  readonly vertices: readonly number[];
  readonly current: number;
  readonly findings: readonly Finding[];
  /** These vertices lead here. */
  readonly sources: readonly number[];
}

export function detailsSheet(atlas: Atlas, details: Details, map: MapControl): Child[] {
  const { entries, language } = atlas;
  const { title, vertices, current, findings, sources } = details;
  const { arrows } = nth(entries, nth(vertices, vertices.length - 1));
  const linkTo = (vertex: number, label = ""): Node =>
    button("item brief", () => map.open(vertex), nameOf(nth(entries, vertex)), element("small", "", label));
  const passages = pagedList(
    vertices,
    (vertex) => passageOf(nth(entries, vertex), vertex, vertex === current && vertex !== vertices[0], map),
    vertices.indexOf(current),
  );
  passages.lang = language;
  return [
    element("h2", "", title),
    findingList(findings, atlas, map, false),
    passages,
    arrows.length > 0 && element("h2", "", "Leads to"),
    pagedList(arrows, (arrow) => linkTo(arrow.to, signedLabel(arrow))),
    sources.length > 0 && element("h2", "", "Comes from"),
    pagedList(sources, (vertex) => linkTo(vertex)),
  ];
}

function lineOf({ speaker, text, node }: MapLine, vertex: number, studio: StudioHooks | undefined): Node {
  const words = [speaker && element("b", "", `${speaker}: `), text];
  if (!studio || node === undefined) return element("p", "", ...words);
  const line = button("jump", () => studio.jump(vertex, node), element("span", "", ...words));
  line.title = "Play from this line";
  line.dataset.node = `${node}`;
  return line;
}

function actsOf(entry: AtlasEntry, vertex: number, studio: StudioHooks): Node | undefined {
  if (entry.note) return undefined;
  const [witness, name] = [studio.witnessOf(vertex), `${capitalised(entry.kind)} ${entry.id}`];
  return element(
    "div",
    "acts",
    button("act", () => studio.jump(vertex), "Play from here"),
    witness && !entry.ending && button("act", () => studio.replay(name, witness), "Replay the win"),
  );
}

function passageOf(entry: AtlasEntry, vertex: number, isCurrent: boolean, { studio }: MapControl): Node {
  const { id, note, where, lines, options, ending, hub, scenes } = entry;
  const source = element("code", "", nameOf(entry) === id ? where : `${id} · ${where}`);
  const starters = hub ? [...hub.characters, ...hub.items] : [];
  return element(
    "section",
    isCurrent ? "passage current" : "passage",
    studio && actsOf(entry, vertex, studio),
    element("h3", "", nameOf(entry), studio ? button("link", () => studio.showSource(where), source) : source),
    scenes && element("p", "option", `Scene: ${scenes.join(", ")}`),
    note && element("p", "", note),
    starters.length > 0 && element("p", "option", `At the start: ${starters.join(", ")}`),
    pagedList(lines, (line) => lineOf(line, vertex, studio)),
    pagedList(options, ({ text, mark }, index) =>
      element("p", `option is-${mark ?? "open"}`, `${index + 1}. ${mark ? SIGNS[mark] : ""}${text}`),
    ),
    ending && element("p", "option", `■ ${ending.title || "The end"}`),
  );
}
