import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { TESTS_FOLDER } from "../../../compiler/walkthrough-files.ts";
import { attempt } from "../../../core/attempt.ts";
import { printable } from "../../../core/printable.ts";
import type { Playthrough } from "../../../engine/playthrough.ts";
import { Recorder } from "../../../tools/walkthrough/recorder.ts";
import { UsageError } from "../../common/usage-error.ts";
import { writeWhole } from "../../node/write-whole.ts";
import { writingTo } from "../exit.ts";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The file is never more than about this many milliseconds old, for the endings that no process can catch. */
const WRITE_DELAY = 1000;

/** Records a play to a new file, however the process ends. Call the result when play is over. */
export function recordToFile(play: Playthrough, path: string): () => void {
  let pending: NodeJS.Timeout | undefined;
  const recorder = new Recorder(play, () => {
    pending ??= setTimeout(writeMeanwhile, WRITE_DELAY).unref();
  });
  create(path, recorder.walkthrough);

  function writeMeanwhile(): void {
    pending = undefined;
    // A message would spoil the screen. The last write reports the failure, if it lasts.
    attempt(() => writeWhole(path, recorder.walkthrough));
  }

  function finish(): void {
    clearTimeout(pending);
    process.off("exit", finishAbruptly);
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
    writingTo(path, () => writeWhole(path, recorder.walkthrough));
    console.error(`Recorded in ${printable(path)}.`);
  }

  function finishAbruptly(): void {
    try {
      finish();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      console.error(`wend: ${printable(error.message)}`);
    }
  }

  function onSignal(signal: NodeJS.Signals): void {
    finishAbruptly();
    // The terminal player listens too, and dies of the signal itself once it has given the screen back.
    if (process.listenerCount(signal) === 0)
      process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
  }

  process.on("exit", finishAbruptly);
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  return finish;
}

function create(path: string, text: string): void {
  writingTo(path, () => {
    if (lstatSync(path, { throwIfNoEntry: false })) {
      throw new UsageError(`"${path}" already exists. Record to a new file, or remove that one first.`);
    }
    // A game has no such folder until its first walkthrough. Any other that is missing is more likely a slip.
    const folder = dirname(path);
    if (basename(folder) === TESTS_FOLDER && !existsSync(folder)) mkdirSync(folder);
    writeFileSync(path, text, { flag: "wx" });
  });
}
