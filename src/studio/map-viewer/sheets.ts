import type { Atlas, AtlasEntry } from "../../analysis/map/atlas.ts";
import type { Finding } from "../../analysis/map/findings.ts";
import { FINDING_NAMES } from "../../analysis/map/notes.ts";
import { nth } from "../../core/lists.ts";
import { button, byId, type Child, element, pagedList } from "./dom.ts";
import type { Match } from "./search.ts";

/** Moves the map to a vertex. `open` also puts its lines in the sheet. */
export interface Guide {
  look(vertex: number): void;
  open(vertex: number): void;
}

const SIGNS = { dead: "× ", fatal: "▲ " } as const;

const nameOf = ({ name, id }: AtlasEntry): string => name ?? id;

const findingWords = ({ kind, title, reason }: Finding): Child[] => [
  element("small", "kind", FINDING_NAMES[kind]),
  element("b", "", title),
  element("span", "", reason),
];

export function overviewSheet({ summary, isComplete, findings, entries }: Atlas, guide: Guide): Child[] {
  const endings = entries.flatMap(({ id, ending }, vertex) => (ending ? [{ ...ending, id, vertex }] : []));
  const signs = { reachable: "■", unreachable: "×", unknown: "?" };
  return [
    element("h2", "", "Findings"),
    element("p", isComplete ? "summary" : "summary unfinished", summary),
    pagedList(findings, (finding) => {
      const [place, style] = [finding.places[0], `item finding is-${finding.kind}`];
      if (place === undefined) return element("div", style, ...findingWords(finding));
      return button(style, () => guide.look(place), ...findingWords(finding));
    }),
    endings.length > 0 && element("h2", "", "Endings"),
    pagedList(endings, ({ id, title, verdict, vertex }) =>
      button("item brief", () => guide.look(vertex), `${signs[verdict]} ${title || id}`, element("small", "", verdict)),
    ),
    element("h2", "", "Key"),
    byId<HTMLTemplateElement>("key").content.cloneNode(true),
  ];
}

export function resultsSheet({ entries }: Atlas, matches: readonly Match[], current: number, guide: Guide): Child[] {
  const count = `${matches.length.toLocaleString("en")} ${matches.length === 1 ? "match" : "matches"}`;
  const heading = element("h2", "", current < 0 ? count : `${current + 1} of ${count}`);
  heading.role = "status";
  const item = ({ vertex, excerpt }: Match, index: number): Node =>
    button(
      index === current ? "item result current" : "item result",
      () => guide.open(vertex),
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
  /** The vertices that lead here. */
  readonly sources: readonly number[];
}

export function detailsSheet({ entries, language }: Atlas, details: Details, guide: Guide): Child[] {
  const { title, vertices, current, findings, sources } = details;
  const { arrows } = nth(entries, nth(vertices, vertices.length - 1));
  const linkTo = (vertex: number, label = ""): Node =>
    button("item brief", () => guide.open(vertex), nameOf(nth(entries, vertex)), element("small", "", label));
  const passages = pagedList(
    vertices,
    (vertex) => passageOf(nth(entries, vertex), vertex === current && vertex !== vertices[0]),
    vertices.indexOf(current),
  );
  passages.lang = language;
  return [
    element("h2", "", title),
    pagedList(findings, (finding) => element("div", `item finding is-${finding.kind}`, ...findingWords(finding))),
    passages,
    arrows.length > 0 && element("h2", "", "Leads to"),
    pagedList(arrows, ({ to, label, hasCondition, mark }) =>
      linkTo(to, `${mark ? SIGNS[mark] : ""}${hasCondition ? "◊ " : ""}${label}`),
    ),
    sources.length > 0 && element("h2", "", "Comes from"),
    pagedList(sources, (vertex) => linkTo(vertex)),
  ];
}

function passageOf(entry: AtlasEntry, isCurrent: boolean): Node {
  const { id, kind, where, lines, options, ending, room } = entry;
  const starters = room ? [...room.characters, ...room.items] : [];
  return element(
    "section",
    isCurrent ? "passage current" : "passage",
    element("h3", "", nameOf(entry), element("code", "", nameOf(entry) === id ? where : `${id} · ${where}`)),
    kind === "command" && element("p", "", "This command works in many rooms, so it is drawn once."),
    starters.length > 0 && element("p", "option", `At the start: ${starters.join(", ")}`),
    kind === "trigger" && element("p", "", "Starts its event after any move that makes its condition true."),
    pagedList(lines, ({ speaker, text }) => element("p", "", speaker && element("b", "", `${speaker}: `), text)),
    pagedList(options, ({ text, mark }, index) =>
      element("p", `option is-${mark ?? "open"}`, `${index + 1}. ${mark ? SIGNS[mark] : ""}${text}`),
    ),
    ending && element("p", "option", `■ ${ending.title || "The end"}`),
  );
}
