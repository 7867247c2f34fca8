import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import { SourceFile, type Spot } from "./diagnostics/source-file.ts";

export type Lookup =
  /** The file's real name, which may differ from the one asked for in letter case or Unicode form. */
  { readonly found: string } | { readonly problem: "missing" | "outside" };

export type FileText =
  { readonly text: string } | { readonly problem: string; readonly cure: string; readonly line: number };

/** A game's folder. Paths are relative to it and use `/`. Nothing outside it can be reached. */
export interface GameFiles {
  readonly folderName: string;
  find(path: string): Lookup;
  /** The names in a folder, or none if it cannot be listed. The game's own folder is "". */
  list(folder: string): readonly string[];
  readText(path: string): FileText;
  /** Undefined if the file cannot be read. */
  readBytes(path: string): Uint8Array | undefined;
}

/** Gives `a/b.png` for `.\a\b.png`, and undefined for a path that leaves the game's folder. */
export function normalisePath(path: string): string | undefined {
  if (/^([/\\]|[a-z][a-z\d+.-]*:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export function readSource(files: GameFiles, path: string, diagnostics: Diagnostics): SourceFile | undefined {
  const read = files.readText(path);
  if ("text" in read) return new SourceFile(path, read.text);
  const spot: Spot = {
    span: () => ({ file: path, line: read.line, column: 1, length: 1, source: "", sourceColumn: 1 }),
  };
  diagnostics.report("bad-encoding", spot, read.problem, read.cure);
  return undefined;
}

export function reportOutside(diagnostics: Diagnostics, spot: Spot, path: string): void {
  diagnostics.report(
    "path-outside-game",
    spot,
    `"${path}" leads outside the game's folder`,
    "Copy the file into the game's folder, and give its path from there.",
  );
}
