import { printable, printableJson } from "../../../core/printable.ts";
import { load } from "../../node/load.ts";
import { EXIT } from "../exit.ts";
import { annotateDiagnostics, type Formatted } from "../github.ts";
import { encodingNotes, printDiagnostics } from "../print-diagnostics.ts";

export async function run(
  path: string,
  { json, strict, format }: Formatted & { json?: boolean; strict?: boolean },
): Promise<number> {
  const { reading, files, diagnostics } = load(path, undefined, true);
  if (json) {
    const encodings = Array.from(files.encodings, ([file, encoding]) => ({ file, encoding }));
    process.stdout.write(`${printableJson({ diagnostics, ...(encodings.length > 0 && { encodings }) })}\n`);
  } else if (format === "github") annotateDiagnostics(diagnostics, path);
  else {
    for (const note of encodingNotes(files)) process.stdout.write(`${printable(note)}\n`);
    if (diagnostics.length === 0) process.stdout.write("No problems found.\n");
    else printDiagnostics(diagnostics, path, process.stdout);
  }
  return !reading || (strict && diagnostics.length > 0) ? EXIT.faults : EXIT.fine;
}
