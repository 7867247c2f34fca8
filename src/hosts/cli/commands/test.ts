import { printableJson } from "../../../core/printable.ts";
import { formatReport } from "../../../tools/walkthrough/print-report.ts";
import { type TestReport, testGame } from "../../../tools/walkthrough/report.ts";
import { detailsOf } from "../../common/library.ts";
import { loadGame } from "../../node/library.ts";
import { EXIT } from "../exit.ts";
import { type Annotation, annotateDiagnostics, type Formatted, printAnnotations } from "../github.ts";
import { coloursFor, printDiagnostics } from "../print-diagnostics.ts";
import { findWalkthroughs, pathTo } from "../walkthrough/find-files.ts";

export interface TestFlags extends Formatted {
  readonly json?: boolean;
}

export async function run(path: string, named: readonly string[], { json, format }: TestFlags): Promise<number> {
  const { game, diagnostics } = await loadGame(path);
  if (!game) {
    if (json) process.stdout.write(`${printableJson({ passed: false, walkthroughs: [], diagnostics })}\n`);
    else if (format === "github") annotateDiagnostics(diagnostics, path);
    else printDiagnostics(diagnostics, path);
    return EXIT.faults;
  }
  const details = detailsOf(game);
  const report = testGame(details, findWalkthroughs(path, details.files, named), (file) => pathTo(details.files, file));
  const { passed, walkthroughs, coverage } = report;
  if (json) process.stdout.write(`${printableJson({ passed, walkthroughs, coverage })}\n`);
  else if (format === "github") printAnnotations(annotationsOf(report));
  else process.stdout.write(formatReport(report, coloursFor(process.stdout)));
  return passed ? EXIT.fine : EXIT.faults;
}

function annotationsOf({ walkthroughs }: TestReport): Annotation[] {
  const failures = walkthroughs.flatMap(({ file, failures }) =>
    failures.map(({ line, message, expected, found, suggestion }): Annotation => {
      const notes = [message, expected && `Expected: ${expected}`, found && `Found: ${found}`, suggestion];
      return { severity: "error", title: "Walkthrough failed", message: notes.filter(Boolean).join("\n"), file, line };
    }),
  );
  const passed = walkthroughs.filter((each) => each.passed).length;
  return [
    ...failures,
    { severity: "notice", title: "wend test", message: `${passed} passed, ${walkthroughs.length - passed} failed` },
  ];
}
