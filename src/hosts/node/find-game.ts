import { readFileSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type FoundGame, gameIn } from "../common/main-file.ts";
import { MemoryFiles } from "../common/memory-files.ts";
import { NotAGameError } from "../common/not-a-game.ts";
import { LARGEST_PROJECT_MB } from "../common/project-folder.ts";
import { unzipProject } from "../common/project-zip.ts";
import { DiskFiles } from "./disk-files.ts";
import { bundledFolder, bundledIds } from "./package-files.ts";
import { errorCode, systemCause } from "./system-errors.ts";

/** Takes a folder, a main file, a zip of a folder, or the name of a bundled game. */
export const findGame = (given: string): FoundGame =>
  /\.zip$/i.test(given) && statOf(given)?.isFile()
    ? gameInZip(given)
    : findOnDisk(given, (folder) => new DiskFiles(folder));

/** An editor's `open` lays unsaved text over the disk. */
export function findOnDisk<F extends DiskFiles>(given: string, open: (folder: string) => F): FoundGame<F> {
  const path = statOf(given) ? given : bundledFolder(given);
  if (path === undefined)
    throw new NotAGameError(`There is no file or folder "${given}". The bundled games are: ${bundledIds()}.`);
  const found = statOf(path)?.isDirectory()
    ? gameIn(open(path), given)
    : gameIn(open(dirname(path)), given, basename(path));
  if (!isInnerFolder(found)) return found;
  const { folder, folderName } = found.files;
  return { ...found, files: open(dirname(folder)).confineLinksIn(folderName), main: `${folderName}/${found.main}` };
}

/**
 * A game that is opened from inside one of its own folders is still the whole game. A book takes its title, and so its
 * saves, from its folder's name, which is never `files`.
 */
function isInnerFolder({ files, main, format, own }: FoundGame): boolean {
  if (main.includes("/")) return false;
  if (format === "gamebook") return files.folderName.toLowerCase() === "files";
  const sibling = own?.siblingOf(files.folderName);
  return sibling !== undefined && statOf(join(files.folder, "..", sibling)) !== undefined;
}

function gameInZip(path: string): FoundGame {
  if ((statOf(path)?.size ?? 0) > LARGEST_PROJECT_MB * 2 ** 20)
    throw new NotAGameError(`"${path}" is over ${LARGEST_PROJECT_MB} MB.`);
  const { name, files } = unzipProject(basename(path), reading(path, () => readFileSync(path)) ?? new Uint8Array());
  return gameIn(new MemoryFiles(files, name, resolve(path)), path);
}

const statOf = (path: string): Stats | undefined => reading(path, () => statSync(path));

/** Gives undefined if nothing is there. */
function reading<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw new NotAGameError(`"${path}" cannot be read: ${systemCause(error)}.`);
  }
}

/** Gives the folder that a diagnostic's `file` is relative to. */
export const gameFolder = (path: string): string => findGame(path).files.folder;
