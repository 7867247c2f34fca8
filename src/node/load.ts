import { type Stats, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { lint } from "../analysis/lint/lint.ts";
import { type Diagnostic, Diagnostics, isError } from "../formats/diagnostics/diagnostics.ts";
import type { Reading } from "../formats/reading.ts";
import { readScript } from "../formats/script/read-script.ts";
import { DiskFiles } from "./disk-files.ts";
import { NotAGameError } from "./not-a-game.ts";
import { bundledFolder, bundledGames } from "./package-files.ts";
import { errorCode, systemCause } from "./system-errors.ts";

export interface Loaded {
  /** Absent when there are errors. */
  readonly reading?: Reading;
  readonly files: DiskFiles;
  readonly diagnostics: Diagnostic[];
}

/** Reads and checks a game, given its folder, its main file or the name of a bundled one. */
export function load(path: string): Loaded {
  const { files, main } = findGame(path);
  const found = new Diagnostics();
  const reading = readScript(files, main, found);
  if (reading) lint(reading, found);
  const diagnostics = found.sorted;
  return { reading: diagnostics.some(isError) ? undefined : reading, files, diagnostics };
}

function findGame(given: string): { files: DiskFiles; main: string } {
  const path = statOf(given) ? given : bundledFolder(given);
  if (path === undefined) {
    const bundled = bundledGames().map(({ id }) => id);
    throw new NotAGameError(`There is no file or folder "${given}". The bundled games are: ${bundled.join(", ")}.`);
  }
  if (!statOf(path)?.isDirectory()) {
    if (!/\.toml$/i.test(path))
      throw new NotAGameError(`"${given}" is not a game. Give its folder, or its script.toml.`);
    return { files: new DiskFiles(dirname(path)), main: basename(path) };
  }
  const files = new DiskFiles(path);
  const main = files.list("").find((name) => name.toLowerCase() === "script.toml");
  if (main !== undefined) return { files, main };
  // Notepad adds .txt behind a name unless told not to.
  const near = files.list("").find((name) => /\.toml(\.txt)?$/i.test(name));
  throw new NotAGameError(`"${given}" has no script.toml.${near ? ` If "${near}" is the script, rename it.` : ""}`);
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw new NotAGameError(`"${path}" cannot be read: ${systemCause(error)}.`);
  }
}

/** The folder that a diagnostic's `file` is relative to. */
export const gameFolder = (path: string): string => findGame(path).files.folder;
