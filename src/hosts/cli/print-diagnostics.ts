import { join, relative } from "node:path";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { type Diagnostic, isError } from "../../compiler/diagnostics/diagnostics.ts";
import type { Colours } from "../../core/colour.ts";
import { countOf } from "../../core/count-of.ts";
import type { Span } from "../../core/game.ts";
import { printable } from "../../core/printable.ts";
import type { FolderFiles } from "../common/folder-files.ts";
import { gameFolder } from "../node/find-game.ts";

export function coloursFor(stream: NodeJS.WriteStream): Colours {
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(stream.isTTY === true && !NO_COLOR && TERM !== "dumb");
}

export const pathFromHere = (file: string, folder: string): string => relative(process.cwd(), join(folder, file));

/** Gives `file:line:column`, with a path that opens from the current folder. */
export function positionOf({ file, line, column }: Pick<Span, "file" | "line" | "column">, folder: string): string {
  return printable(`${pathFromHere(file, folder)}:${line}:${column}`);
}

/** A detected encoding is a guess, which only the author can confirm. */
export const encodingNotes = ({ encodings }: FolderFiles): string[] =>
  Array.from(encodings, ([file, encoding]) => `Read ${file} as ${encoding}, since it is not UTF-8.`);

export function printDiagnostics(
  diagnostics: readonly Diagnostic[],
  gamePath: string,
  stream: NodeJS.WriteStream = process.stderr,
): void {
  stream.write(formatDiagnostics(diagnostics, gameFolder(gamePath), coloursFor(stream)));
}

/** Gives each diagnostic with its source line, a caret and a suggestion, then how many there are. */
export function formatDiagnostics(
  diagnostics: readonly Diagnostic[],
  folder: string,
  colours: Colours,
  summary = tallyOf(diagnostics),
): string {
  return [...diagnostics.map((diagnostic) => formatOne(diagnostic, folder, colours)), `${summary}\n`].join("\n");
}

function tallyOf(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(isError).length;
  return `${countOf(errors, "error")}, ${countOf(diagnostics.length - errors, "warning")}`;
}

function formatOne(diagnostic: Diagnostic, folder: string, { bold, red, yellow, cyan, dim }: Colours): string {
  const { severity, code, message, suggestion, line, column, length, source, sourceColumn } = diagnostic;
  const tint = severity === "error" ? red : yellow;
  const margin = " ".repeat(String(line).length);
  const characters = [...printable(source)];
  const start = column - sourceColumn;
  const widthOf = (from: number, to: number): number => stringWidth(characters.slice(from, to).join(""));
  const caret = " ".repeat(widthOf(0, start)) + tint("^".repeat(Math.max(1, widthOf(start, start + length))));
  return [
    `${bold(tint(`${severity}[${code}]`))}: ${bold(printable(message))}`,
    `${margin}${dim("-->")} ${positionOf(diagnostic, folder)}`,
    ...(source === "" ? [] : [`${dim(`${line} |`)} ${characters.join("")}`, `${dim(`${margin} |`)} ${caret}`]),
    `${dim(`${margin} =`)} ${cyan("help")}: ${printable(suggestion)}`,
    "",
  ].join("\n");
}
