import { countOf } from "../../core/count-of.ts";
import { fill } from "../../core/words/words.ts";
import type { Atlas } from "../../tools/map/atlas.ts";
import type { FindingKind } from "../../tools/map/findings.ts";
import type { Status } from "../protocol.ts";

interface Headline {
  readonly text: string;
  readonly tone: "good" | "busy" | "doubt" | "bad";
}

/** A `{kind}` stands for the kind of place that the finding is about. */
const FAULTS: readonly (readonly [FindingKind, noun: string])[] = [
  ["trap", "trap"],
  ["error", "failing move"],
  ["ending", "unreachable ending"],
  ["unwinnable", "unwinnable {kind}"],
];

/** Gives the state of the game in a few words. `atlas` is given only if it is that of the latest draft. */
export function verdictOn(status: Status | undefined, atlas: Atlas | undefined): Headline {
  if (!status) return { text: "wend dev has stopped", tone: "bad" };
  if (status.isReading) return { text: "Proving", tone: "busy" };
  if (status.failure !== undefined) return { text: "Cannot read the game", tone: "bad" };
  if (status.errors > 0) return { text: countOf(status.errors, "error"), tone: "bad" };
  const faults = FAULTS.flatMap(([kind, noun]) => {
    const found = atlas?.findings.filter((finding) => finding.kind === kind) ?? [];
    const place = atlas?.entries[found[0]?.places[0] ?? -1];
    return found.length > 0 ? countOf(found.length, fill(noun, { kind: place?.kind ?? "place" })) : [];
  });
  if (faults.length > 0) return { text: faults.join(", "), tone: "bad" };
  if (status.isProving || !atlas) return { text: "Proving", tone: "busy" };
  if (!atlas.isComplete) return { text: "No fault found, not all proved", tone: "doubt" };
  if (atlas.findings.length > 0) return { text: "No traps, but unplayed parts", tone: "doubt" };
  return { text: "Proved: no traps", tone: "good" };
}
