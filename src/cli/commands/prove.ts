import { countOf } from "../../analysis/count-of.ts";
import type { Proof, Undecided } from "../../analysis/prove/proof.ts";
import type { Progress } from "../../analysis/prove/prove.ts";
import { printable, printableJson } from "../../core/printable.ts";
import { gameFolder } from "../../node/load.ts";
import { EXIT } from "../exit.ts";
import { coloursFor, formatDiagnostics } from "../print-diagnostics.ts";
import { GameHasErrors, type ProveRequest, type ProveResult, proveInWorker } from "../prove/in-worker.ts";
import { ProofPrinter } from "../prove/print-proof.ts";
import { writeWitnesses } from "../prove/witness-files.ts";

export interface ProveFlags extends ProveRequest {
  readonly json?: boolean;
  readonly out?: string;
}

/** In a log, where a line cannot be rewritten. */
const SECONDS_BETWEEN_LINES = 5;

const STOPS: Record<Undecided["cause"], string> = {
  time: "Time ran out: try a longer --time.",
  memory: "Memory ran out: try a larger --memory.",
  interrupt: "The search was interrupted.",
  replay: "A finding could not be replayed, so it is not claimed.",
};

export async function run(path: string, flags: ProveFlags): Promise<number> {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const meter = progressMeter(seconds);
  let result: ProveResult;
  try {
    result = await proveInWorker(path, { ...flags, wantsWalkthroughs: flags.out !== undefined }, meter.show).finally(
      meter.clear,
    );
  } catch (error) {
    if (!(error instanceof GameHasErrors)) throw error;
    process.stderr.write(formatDiagnostics(error.diagnostics, gameFolder(path), coloursFor(process.stderr)));
    return EXIT.faults;
  }

  const { proof, name, isLevels, walkthroughs } = result;
  const faults = faultsIn(proof, flags);
  if (flags.json) process.stdout.write(`${printableJson(proof)}\n`);
  else {
    const colours = coloursFor(process.stdout);
    const setting = {
      folder: gameFolder(path),
      colours,
      goal: flags.goal,
      isFromSave: flags.from !== undefined,
      isLevels,
    };
    const heading = `${colours.bold(printable(name))}: ${statesIn(proof.states)} searched in ${seconds().toFixed(1)} s`;
    const closing = isLevels ? conclusionOfLevels(proof) : conclusion(proof, faults, flags);
    process.stdout.write(`${[heading, ...new ProofPrinter(proof, setting).sections(), closing].join("\n\n")}\n`);
  }
  if (flags.out !== undefined) {
    writeWitnesses(flags.out, walkthroughs);
    console.error(`Wrote ${countOf(walkthroughs.length, "walkthrough")} to ${printable(flags.out)}.`);
  }
  return faults.length > 0 ? EXIT.faults : proof.complete ? EXIT.fine : EXIT.undecided;
}

/** With a goal, no other ending counts. From a save, an ending that the player has left behind is no fault. */
function faultsIn({ endings, traps, errors }: Proof, { goal, from }: ProveFlags): string[] {
  const counts = ({ id }: { id: string }): boolean => (goal === undefined ? from === undefined : id === goal);
  const lost = endings.filter((ending) => ending.verdict === "unreachable" && counts(ending));
  return [
    ...(lost.length > 0 ? [countOf(lost.length, "unreachable ending")] : []),
    ...(traps.length === 0
      ? []
      : [goal === undefined ? countOf(traps.length, "trap") : `${countOf(traps.length, "point")} of no return`]),
    ...(errors.length > 0 ? [`${countOf(errors.length, "error")} in play`] : []),
  ];
}

function conclusion(
  { undecided, endings, traps }: Proof,
  faults: readonly string[],
  { goal, from }: ProveFlags,
): string {
  const lines = faults.length > 0 ? [`Found ${faults.join(", ")}.`] : [];
  const counted = endings.filter(({ id }) => goal === undefined || id === goal);
  if (from !== undefined && counted.some(({ verdict }) => verdict === "reachable"))
    lines.push("This save can still be finished.");
  if (from !== undefined && counted.every(({ verdict }) => verdict === "unreachable"))
    lines.push("This save cannot be finished.");
  if (traps.length === 0 && !undecided?.traps) {
    lines.push(
      goal === undefined
        ? "Proved: a player can never get stuck."
        : `Proved: "${printable(goal)}" can always be reached.`,
    );
  }
  if (undecided) {
    const { cause, places, options } = undecided;
    const open = [
      ...(places > 0 ? [`whether ${countOf(places, "part")} of the story can be reached`] : []),
      ...(options > 0 ? [`whether ${countOf(options, "option")} can be chosen`] : []),
      ...(undecided.traps ? ["whether a player can get stuck"] : []),
    ];
    lines.push(STOPS[cause], ...open.map((question) => `Unknown: ${question}.`));
  }
  return lines.join("\n");
}

function conclusionOfLevels({ endings, undecided }: Proof): string {
  const lost = endings.filter(({ verdict }) => verdict === "unreachable").length;
  const lines = lost > 0 ? [`Found ${countOf(lost, "level")} that cannot be won.`] : [];
  if (undecided)
    lines.push(STOPS[undecided.cause], `Unknown: whether ${countOf(undecided.places, "level")} can be won.`);
  return lines.join("\n") || `Proved: ${endings.length === 1 ? "the" : "every"} level can be won.`;
}

const statesIn = (count: number): string =>
  count < 1e15 ? countOf(count, "state") : `${count.toExponential(1)} states`;

function progressMeter(seconds: () => number): { show: (progress: Progress) => void; clear: () => void } {
  const { stderr } = process;
  let shownAt = 0;
  return {
    show({ states, endingsReached, endings }) {
      if (seconds() < (stderr.isTTY ? 1 : shownAt + SECONDS_BETWEEN_LINES)) return;
      shownAt = seconds();
      const line = `${shownAt.toFixed(0)} s: ${statesIn(states)}, ${endingsReached} of ${countOf(endings, "ending")} reached`;
      stderr.write(stderr.isTTY ? `\r${line}. Ctrl-C stops.\x1b[K` : `${line}\n`);
    },
    clear() {
      if (stderr.isTTY && shownAt > 0) stderr.write("\r\x1b[K");
    },
  };
}
