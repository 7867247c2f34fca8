import type { Game, Origin } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Option } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { fixedWording } from "../../core/text.ts";
import type { Reading } from "../../formats/reading.ts";
import type { Proof, Verdict } from "../prove/proof.ts";
import { counted, type Finding, type Marks, optionsOf, readProof, summarise } from "./findings.ts";
import { groupByEvent } from "./groups.ts";
import { findWaysOut, type Link, placeAt } from "./links.ts";

export type OptionMark = "dead" | "fatal";

export interface Arrow {
  readonly to: number;
  /** An option's words, a chance, or nothing. */
  readonly label: string;
  readonly hasCondition: boolean;
  readonly isCall?: boolean;
  readonly mark?: OptionMark;
}

export interface Line {
  readonly speaker?: string;
  readonly text: string;
}

/** A place or a trigger. A place has the same index here as in the game. */
export interface Vertex {
  readonly id: string;
  readonly kind: Place["kind"] | "trigger";
  readonly group: number;
  /** Its group is entered here. */
  readonly isHead: boolean;
  readonly lines: readonly Line[];
  readonly options: readonly { readonly text: string; readonly mark?: OptionMark }[];
  readonly arrows: readonly Arrow[];
  readonly returns: boolean;
  readonly ending?: { readonly title: string; readonly verdict: Verdict };
  readonly mark?: "unreachable" | "trap" | "error" | "cause";
  readonly origin: Origin;
}

/** What every form of the map is drawn from. */
export interface StoryGraph {
  readonly name: string;
  readonly language: string;
  /** How large the story is, and what the proof found, in words. */
  readonly size: string;
  readonly summary: string;
  readonly isComplete: boolean;
  readonly start: number;
  readonly groups: readonly string[];
  readonly vertices: readonly Vertex[];
  readonly findings: readonly Finding[];
}

export function storyGraph({ game, sources }: Pick<Reading, "game" | "sources">, proof: Proof): StoryGraph {
  const ways = findWaysOut(game);
  const { titles, groupOf, heads } = groupByEvent(game, ways);
  const marks = readProof(game, sources, ways, proof);
  const lines = linesByPlace(game);
  const markOf = placeMarker(marks);

  const places = game.places.map(({ id, kind, ending, origin }, place): Vertex => {
    const { links, returns } = nth(ways, place);
    return {
      id,
      kind,
      group: nth(groupOf, place),
      isHead: heads.has(place),
      lines: nth(lines, place),
      options: optionsOf(game, place).map((each) => ({ text: wordsOf(each), mark: optionMark(each, marks) })),
      arrows: links.map((link) => arrowOf(link, marks)),
      returns,
      ending: ending === undefined ? undefined : { title: ending, verdict: marks.verdicts.get(place) ?? "unknown" },
      mark: markOf(place),
      origin,
    };
  });
  const triggers = game.triggers.flatMap(({ id, next, origin }): Vertex[] => {
    const to = placeAt(game, next);
    if (to === NONE) return [];
    const arrows = [{ to, label: "when", hasCondition: true }];
    const group = nth(groupOf, to);
    return [{ id, kind: "trigger", group, isHead: false, lines: [], options: [], arrows, returns: false, origin }];
  });

  return {
    name: game.name,
    language: game.language,
    size: sizeOf(game),
    summary: summarise(proof),
    isComplete: proof.complete,
    start: placeAt(game, game.start),
    groups: titles,
    vertices: [...places, ...triggers],
    findings: marks.findings,
  };
}

function placeMarker({ findings, unreachable, stuck }: Marks): (place: number) => Vertex["mark"] {
  const placesOf = (kind: Finding["kind"]): Set<number> =>
    new Set(findings.flatMap((finding) => (finding.kind === kind ? finding.places : [])));
  const gravestFirst = [
    ["unreachable", unreachable],
    ["trap", stuck],
    ["error", placesOf("error")],
    ["cause", placesOf("cause")],
  ] as const;
  return (place) => gravestFirst.find(([, places]) => places.has(place))?.[0];
}

const wordsOf = (option: Option): string => fixedWording(option.text) || "(otherwise)";

function optionMark(option: Option, { dead, fatal }: Marks): OptionMark | undefined {
  if (dead.has(option)) return "dead";
  return fatal.has(option) ? "fatal" : undefined;
}

function arrowOf(link: Link, marks: Marks): Arrow {
  const { to, option, turn, isCall } = link;
  const test = turn?.hasCondition ? "if" : "else";
  const turnWords = turn && (turn.chance === undefined ? test : `${turn.chance}%`);
  return {
    to,
    label: isCall ? "call" : [turnWords, option && wordsOf(option)].filter(Boolean).join(" · "),
    hasCondition: option?.condition !== undefined || turn?.hasCondition === true,
    isCall,
    mark: marks.fatal.has(link) ? "fatal" : option && optionMark(option, marks),
  };
}

/** A place lists the lines that wait. Its asides, which mostly open it, go before them. */
function linesByPlace({ places, nodes, characters }: Game): Line[][] {
  const shown = places.map((): number[] => []);
  nodes.forEach((node, index) => {
    if (node.kind === "aside") shown[node.place]?.push(index);
  });
  return places.map(({ stops }, place) =>
    [...nth(shown, place), ...stops].flatMap((index): Line[] => {
      const node = nth(nodes, index);
      const text = "text" in node ? fixedWording(node.text).trim() : "";
      const speaker = node.kind === "line" ? characters[node.speaker ?? NONE]?.name : undefined;
      return text ? [{ speaker, text }] : [];
    }),
  );
}

function sizeOf({ places, events }: Game): string {
  const endings = places.filter(({ ending }) => ending !== undefined);
  return [
    counted(places.length, places[0]?.kind ?? "place"),
    ...(events.length > 0 ? [counted(events.length, "event")] : []),
    counted(endings.length, "ending"),
  ].join(", ");
}
