import { sep } from "node:path";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostics.ts";
import { printable } from "../../core/printable.ts";
import { gameFolder } from "../node/find-game.ts";
import { pathFromHere } from "./print-diagnostics.ts";

/** GitHub shows one of these beside the line that it names. */
export interface Annotation {
  readonly severity: "error" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
  /** The path opens from the current folder. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Formatted {
  readonly format?: "text" | "github";
}

/** With its line ends escaped, an author's text cannot begin a command of its own. */
export function printAnnotations(annotations: readonly Annotation[]): void {
  const escaped = (text: string, signs: RegExp): string => printable(text).replace(signs, encodeURIComponent);
  for (const { severity, title, message, file, line, column: col } of annotations) {
    const properties = Object.entries({ file: file?.replaceAll(sep, "/"), line, col, title }).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}=${escaped(`${value}`, /[%\r\n:,]/g)}`,
    );
    process.stdout.write(`::${severity} ${properties.join(",")}::${escaped(message, /[%\r\n]/g)}\n`);
  }
}

export function annotateDiagnostics(diagnostics: readonly Diagnostic[], gamePath: string): void {
  const folder = gameFolder(gamePath);
  printAnnotations(
    diagnostics.map(({ severity, code, message, suggestion, file, line, column }) => ({
      severity,
      title: code,
      message: `${message}\n${suggestion}`,
      file: pathFromHere(file, folder),
      line,
      column,
    })),
  );
}
