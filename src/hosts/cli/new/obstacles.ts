import { lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { looseName } from "../../../compiler/files.ts";
import { NotAGameError } from "../../common/not-a-game.ts";
import { findGame } from "../../node/find-game.ts";

/**
 * Whatever in an existing folder stands in the way of these paths. Letter case is ignored on every disk, so that the
 * game can be copied to any other. A link is in the way wherever it leads.
 */
export function clashesIn(folder: string, paths: Iterable<string>): string[] {
  return [...new Set([...paths].flatMap((path) => clashesWith(folder, path.split("/"))))];
}

function clashesWith(folder: string, [first = "", ...rest]: readonly string[]): string[] {
  return readdirSync(folder)
    .filter((name) => looseName(name) === looseName(first))
    .flatMap((name) => {
      const path = join(folder, name);
      const canBeShared = rest.length > 0 && name === first && lstatSync(path).isDirectory();
      return canBeShared ? clashesWith(path, rest) : path;
    });
}

/** Gives the main file of the game that an existing folder holds, if it holds one. */
export function gameFileIn(folder: string): string | undefined {
  try {
    return findGame(folder).main;
  } catch (error) {
    if (error instanceof NotAGameError) return undefined;
    throw error;
  }
}

export function whatIsAt(path: string): "nothing" | "folder" | "file" | "broken link" {
  if (!lstatSync(path, { throwIfNoEntry: false })) return "nothing";
  const target = statSync(path, { throwIfNoEntry: false });
  if (!target) return "broken link";
  return target.isDirectory() ? "folder" : "file";
}
