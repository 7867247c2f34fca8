#!/usr/bin/env node

import { CommanderError } from "commander";
import { printable } from "../../core/printable.ts";
import { NotAGameError } from "../common/not-a-game.ts";
import { UsageError } from "../common/usage-error.ts";
import { errorCode, systemCause } from "../node/system-errors.ts";
import { EXIT } from "./exit.ts";
import { runProgram } from "./program.ts";

// A reader that stops early, as `head` does, is no failure.
process.stdout.on("error", (error) => {
  if (errorCode(error) === "EPIPE") process.exit();
  console.error(`wend: cannot write the output: ${systemCause(error)}`);
  process.exit(EXIT.usage);
});
process.stderr.on("error", () => {});

try {
  process.exitCode = await runProgram(process.argv.slice(2));
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  else if (error instanceof UsageError || error instanceof NotAGameError) {
    console.error(`wend: ${printable(error.message)}`);
    process.exitCode = EXIT.usage;
  } else if ((error as NodeJS.ErrnoException | undefined)?.syscall === "uv_cwd") {
    console.error("wend: The current folder has been removed or cannot be read. Change to another.");
    process.exitCode = EXIT.usage;
  } else throw error;
}
