import { countOf } from "../../../core/count-of.ts";
import { printable, printableJson } from "../../../core/printable.ts";
import type { SourcePosition } from "../../../prover/proof.ts";
import type { ProofProgress } from "../../../prover/prove.ts";
import { conclusion, conclusionOfWins, faultsIn } from "../../../prover/report/conclusion.ts";
import { proofSections } from "../../../prover/report/print-proof.ts";
import { gameFolder } from "../../node/find-game.ts";
import { EXIT } from "../exit.ts";
import { printAnnotations } from "../github.ts";
import { coloursFor, positionOf } from "../print-diagnostics.ts";
import { progressMeter } from "../progress.ts";
import { annotationsOf } from "../prove/annotations.ts";
import { type ProveRequest, proveInWorker } from "../prove/in-worker.ts";
import { removeOldTraps, writeWitnesses } from "../prove/witness-files.ts";
import { checkWritable } from "../sealed-file.ts";

export interface ProveFlags extends ProveRequest {
  readonly json?: boolean;
}

export async function run(path: string, flags: ProveFlags): Promise<number> {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  if (flags.out !== undefined) checkWritable(flags.out);
  const meter = progressMeter();
  const showProgress = ({ states, endingsReached, endings }: ProofProgress): void =>
    meter.show(`${statesIn(states)}, ${endingsReached} of ${countOf(endings, "ending")} reached`);
  const result = await proveInWorker(path, flags, showProgress).finally(meter.clear);
  if (!result) return EXIT.faults;

  const { proof, name, soleMode, walkthroughs } = result;
  // Whatever a save has left behind, each place of a game that is one mode alone can still be chosen.
  const target = soleMode ? { ...flags, from: undefined } : flags;
  const faults = faultsIn(proof, target);
  const folder = gameFolder(path);
  const closing = soleMode ? conclusionOfWins(proof, soleMode) : conclusion(proof, faults, flags);
  if (flags.json) process.stdout.write(`${printableJson(proof)}\n`);
  else if (flags.format === "github") {
    const severity = faults.length === 0 && !proof.complete ? "error" : "notice";
    printAnnotations([...annotationsOf(proof, target, folder), { severity, title: "wend prove", message: closing }]);
  } else {
    const colours = coloursFor(process.stdout);
    const setting = { ...target, colours, soleMode, positionOf: (at: SourcePosition) => positionOf(at, folder) };
    const heading = `${colours.bold(printable(name))}: ${statesIn(proof.states)} searched in ${seconds().toFixed(1)} s`;
    process.stdout.write(`${[heading, ...proofSections(proof, setting), closing].join("\n\n")}\n`);
  }
  if (flags.out !== undefined) {
    writeWitnesses(flags.out, walkthroughs);
    const removed = proof.undecided?.traps || proof.undecided?.errors ? 0 : removeOldTraps(flags.out, walkthroughs);
    console.error(`Wrote ${countOf(walkthroughs.length, "walkthrough")} to ${printable(flags.out)}.`);
    if (removed > 0) console.error(`Removed those of ${countOf(removed, "fault")} that it no longer finds.`);
  }
  return faults.length > 0 ? EXIT.faults : proof.complete ? EXIT.fine : EXIT.undecided;
}

const statesIn = (count: number): string =>
  count < 1e15 ? countOf(count, "state") : `${count.toExponential(1)} states`;
