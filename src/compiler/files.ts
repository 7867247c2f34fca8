import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import { SourceFile, type Spot, wholeLine } from "./diagnostics/source-file.ts";
import { TooLarge } from "./too-large.ts";

export type Lookup =
  /** This is the file's real name, which may differ from the one asked for in letter case or Unicode form. */
  { readonly found: string } | { readonly problem: "missing" | "outside" };

export type FileText =
  /** The encoding is given where it is not UTF-8. */
  | { readonly text: string; readonly encoding?: string }
  | {
      readonly problem: string;
      readonly cure: string;
      readonly line: number;
      /** The game as a whole has passed a limit, so no more of it can be read. */
      readonly isFinal?: boolean;
    };

/** Reads part of a file. It gives fewer bytes where the file ends. */
export type BytesAt = (offset: number, length: number) => Uint8Array;

/** These are a game's files. Paths are relative to its folder and use `/`. Nothing outside it can be reached. */
export interface GameFiles {
  readonly folderName: string;
  find(path: string): Lookup;
  /** Gives the names in a folder, or none if it cannot be listed. The game's own folder is "". */
  list(folder: string): readonly string[];
  readText(path: string): FileText;
  /** Gives undefined if the file cannot be read. */
  readBytes(path: string): Uint8Array | undefined;
  /** Lends a file to be read in pieces, or gives undefined if it cannot be read. */
  inspect<T>(path: string, look: (size: number, bytesAt: BytesAt) => T): T | undefined;
  /** Gives Wend's own translation of the players' words, by key, if it has one under this tag. */
  playersWords(tag: string): ReadonlyMap<string, string> | undefined;
}

const ESCAPED = new Map(Object.entries({ "\b": "b", "\t": "t", "\n": "n", "\f": "f", "\r": "r", "\x1b": "e" }));

/** TOML reads the `\b` of `"art\bell.png"` as an escape. No path has such a character, so it was a folder's end. */
export const pathAsTyped = (value: string): string =>
  value.replace(/[^ -\uffff]/g, (control) => (ESCAPED.has(control) ? `\\${ESCAPED.get(control)}` : control));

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

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** Gives the real name of the first of some files that is there. */
export const firstFound = (files: GameFiles, ...paths: string[]): string | undefined =>
  paths.map((path) => files.find(path)).find((lookup) => "found" in lookup)?.found;

export function readSource(files: GameFiles, path: string, diagnostics: Diagnostics): SourceFile | undefined {
  const read = files.readText(path);
  if ("text" in read) return new SourceFile(path, read.text);
  const spot = wholeLine(path, read.line);
  if (read.isFinal) throw new TooLarge(read.problem, read.cure, spot);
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

/** Gives what two names share if some disk would take them for one. */
export const looseName = (name: string): string => name.normalize().toLowerCase();
