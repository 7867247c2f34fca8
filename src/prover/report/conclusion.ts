import { countOf } from "../../core/count-of.ts";
import { printable } from "../../core/printable.ts";
import type { Proof, Undecided, Upgrade } from "../proof.ts";

/** This is what was asked of the prover: an ending to aim for, and the name of a save to start from. */
export interface ProofTarget {
  readonly goal?: string;
  readonly from?: string;
  /** Unreachable parts and dead options are faults too. */
  readonly strict?: boolean;
}

const STOPS: Record<Undecided["cause"], string> = {
  time: "Time ran out: try a longer --time.",
  memory: "Memory ran out: try a larger --memory.",
  interrupt: "The search was interrupted.",
  loop: "A loop that never waits for the player may run past the engine's limit, and the search cannot follow it.",
  host: "A host program drives this story: where play goes depends on an external function that has no fallback.",
  answer: "A test looks inside a typed answer, so no few answers stand for them all. Compare whole answers, with ==.",
  replay: "A finding could not be replayed, so it is not claimed.",
};

const LONG_PLAY = "One may be, if its play is too long for the save to remember how it began.";

/** With a goal, no other ending counts. From a save, an ending that the player has left behind is no fault. */
export function faultsIn(proof: Proof, { goal, from, strict }: ProofTarget): string[] {
  const { endings, traps, errors, unreachable, deadOptions, since } = proof;
  const counts = ({ id }: { id: string }): boolean => (goal === undefined ? from === undefined : id === goal);
  const lost = endings.filter((ending) => ending.verdict === "unreachable" && counts(ending));
  const trapped = goal === undefined ? countOf(traps.length, "trap") : `${countOf(traps.length, "point")} of no return`;
  const isStrict = strict && from === undefined;
  const parts = unreachable.filter((id) => !lost.some((ending) => ending.id === id));
  return [
    ...(lost.length > 0 ? [countOf(lost.length, "unreachable ending")] : []),
    ...(traps.length > 0 ? [trapped] : []),
    ...(errors.length > 0 ? [`${countOf(errors.length, "error")} in play`] : []),
    ...(isStrict && parts.length > 0 ? [countOf(parts.length, "unreachable part")] : []),
    ...(isStrict && deadOptions.length > 0 ? [countOf(deadOptions.length, "dead option")] : []),
    ...(since?.stranded.length ? [countOf(since.stranded.length, "stranded save")] : []),
  ];
}

export function conclusion(
  { undecided, endings, traps, errors, since }: Proof,
  faults: readonly string[],
  { goal, from }: ProofTarget,
): string {
  const lines = faults.length > 0 ? [`Found ${faults.join(", ")}.`] : [];
  const counted = endings.filter(({ id }) => goal === undefined || id === goal);
  if (from !== undefined && counted.some(({ verdict }) => verdict === "reachable"))
    lines.push("This save can still be finished.");
  if (from !== undefined && counted.every(({ verdict }) => verdict === "unreachable"))
    lines.push("This save cannot be finished.");
  // A refused move keeps its luck, so an error can strand a player for whom other luck would have done.
  if (traps.length + errors.length === 0 && !undecided?.traps && !undecided?.errors) {
    const claim = goal === undefined ? "a player can never get stuck" : `"${printable(goal)}" can always be reached`;
    lines.push(`Proved: ${claim}.`);
  }
  if (undecided) {
    const { cause, places, options } = undecided;
    const open = [
      ...(places > 0 ? [`whether ${countOf(places, "part")} of the story can be reached`] : []),
      ...(options > 0 ? [`whether ${countOf(options, "option")} can be chosen`] : []),
      ...(undecided.traps ? ["whether a player can get stuck"] : []),
      ...(undecided.errors ? ["whether play can meet an error"] : []),
    ];
    lines.push(
      STOPS[cause],
      ...open.map((question) => `Unknown: ${question}.`),
      ...progressIn(undecided, errors.length > 0),
    );
  }
  return [...lines, ...conclusionOn(since)].join("\n");
}

function progressIn({ cause, reached, costliest = [], errors }: Undecided, hasErrors: boolean): string[] {
  if (!reached || (cause !== "time" && cause !== "memory")) return [];
  const within = `${countOf(reached.places, "part")} and ${countOf(reached.options, "option")} are within reach`;
  const costs = costliest.map(({ name, values }) =>
    values === undefined ? name : `${printable(name)} (${countOf(values, "value")})`,
  );
  return [
    `Shown all the same: ${within}${errors ? "" : `, and play meets no ${hasErrors ? "other " : ""}error`}.`,
    ...(costs.length > 0 ? [`The search grew most with ${costs.join(", ")}.`] : []),
  ];
}

function conclusionOn(since: Upgrade | undefined): string[] {
  if (since?.verdict === "safe") return ["Proved: no save of the old version is stranded."];
  if (!since?.cause) return [];
  const stop = since.cause === "long play" ? LONG_PLAY : STOPS[since.cause];
  return [`Unknown: whether a save of the old version can be stranded. ${countOf(since.saves, "save")} tried. ${stop}`];
}

/** In a game that is one mode alone, each ending is the win of one of its places, which go by the mode's name. */
export function conclusionOfWins({ endings, undecided, since }: Proof, noun: string): string {
  const lost = endings.filter(({ verdict }) => verdict === "unreachable").length;
  const lines = lost > 0 ? [`Found ${countOf(lost, noun)} that cannot be won.`] : [];
  if (undecided) lines.push(STOPS[undecided.cause], `Unknown: whether ${countOf(undecided.places, noun)} can be won.`);
  if (lines.length === 0) lines.push(`Proved: ${endings.length === 1 ? "the" : "every"} ${noun} can be won.`);
  return [...lines, ...conclusionOn(since)].join("\n");
}
