import { addTo } from "../../core/lists.ts";
import type { Witness } from "../../prover/proof.ts";
import { oneLine } from "./text-fit.ts";

export type FindingKind = keyof typeof FINDING_NAMES;

/** Something that the proof says, for a list beside the map. */
export interface Finding {
  readonly kind: FindingKind;
  readonly title: string;
  readonly reason: string;
  /** The places that it is about. The first is the one to look at. */
  readonly places: readonly number[];
  readonly witness?: Witness;
  /** This is its file and line, where it has one of its own. */
  readonly where?: string;
}

export const FINDING_NAMES = {
  trap: "▲ Trap",
  cause: "▲ Point of no return",
  error: "▲ Error in play",
  ending: "× Unreachable ending",
  unreachable: "× Unreachable",
  dead: "× Dead option",
  undecided: "? Undecided ending",
  unwinnable: "× Cannot be won",
  unsolved: "? No route found yet",
};

export const noteOf = ({ kind, title, reason }: Finding): string =>
  oneLine(`${FINDING_NAMES[kind]}: ${title}${reason && ` – ${reason}`}`);

/** Gives a way to look up what was found about any of some vertices. */
export function indexFindings(findings: readonly Finding[]): (vertices: readonly number[]) => Finding[] {
  const byPlace = new Map<number, Finding[]>();
  for (const finding of findings) {
    for (const place of finding.places) addTo(byPlace, place, finding);
  }
  return (vertices) => [...new Set(vertices.flatMap((vertex) => byPlace.get(vertex) ?? []))];
}
