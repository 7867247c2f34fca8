import { countOf } from "../../core/count-of.ts";
import { printable } from "../../core/printable.ts";
import type { Proof, Undecided } from "../proof.ts";

/** This is what was asked of the prover: an ending to aim for, and the name of a save to start from. */
export interface ProofTarget {
  readonly goal?: string;
  readonly from?: string;
}

const STOPS: Record<Undecided["cause"], string> = {
  time: "Time ran out: try a longer --time.",
  memory: "Memory ran out: try a larger --memory.",
  interrupt: "The search was interrupted.",
  loop: "A loop that never waits for the player may run past the engine's limit, and the search cannot follow it.",
  host: "A host program drives this story: where play goes depends on an external function that has no fallback.",
  replay: "A finding could not be replayed, so it is not claimed.",
};

/** With a goal, no other ending counts. From a save, an ending that the player has left behind is no fault. */
export function faultsIn({ endings, traps, errors }: Proof, { goal, from }: ProofTarget): string[] {
  const counts = ({ id }: { id: string }): boolean => (goal === undefined ? from === undefined : id === goal);
  const lost = endings.filter((ending) => ending.verdict === "unreachable" && counts(ending));
  const trapped = goal === undefined ? countOf(traps.length, "trap") : `${countOf(traps.length, "point")} of no return`;
  return [
    ...(lost.length > 0 ? [countOf(lost.length, "unreachable ending")] : []),
    ...(traps.length > 0 ? [trapped] : []),
    ...(errors.length > 0 ? [`${countOf(errors.length, "error")} in play`] : []),
  ];
}

export function conclusion(
  { undecided, endings, traps, errors }: Proof,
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
    lines.push(STOPS[cause], ...open.map((question) => `Unknown: ${question}.`));
  }
  return lines.join("\n");
}

/** In a game that is one mode alone, each ending is the win of one of its places, which go by the mode's name. */
export function conclusionOfWins({ endings, undecided }: Proof, noun: string): string {
  const lost = endings.filter(({ verdict }) => verdict === "unreachable").length;
  const lines = lost > 0 ? [`Found ${countOf(lost, noun)} that cannot be won.`] : [];
  if (undecided) lines.push(STOPS[undecided.cause], `Unknown: whether ${countOf(undecided.places, noun)} can be won.`);
  return lines.join("\n") || `Proved: ${endings.length === 1 ? "the" : "every"} ${noun} can be won.`;
}
