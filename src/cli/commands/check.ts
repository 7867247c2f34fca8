import { printableJson } from "../../core/printable.ts";
import { loadGame } from "../../node/library.ts";
import { EXIT } from "../exit.ts";
import { printDiagnostics } from "../print-diagnostics.ts";

export interface CheckFlags {
  readonly json?: boolean;
  readonly strict?: boolean;
}

export async function run(path: string, { json, strict }: CheckFlags): Promise<number> {
  const { game, diagnostics } = await loadGame(path);
  if (json) process.stdout.write(`${printableJson({ diagnostics })}\n`);
  else if (diagnostics.length === 0) process.stdout.write("No problems found.\n");
  else printDiagnostics(diagnostics, path, process.stdout);
  return !game || (strict && diagnostics.length > 0) ? EXIT.faults : EXIT.fine;
}
