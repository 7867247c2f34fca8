import { type Stats, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { OwnFormat } from "../../compiler/reading.ts";
import { readGamebook } from "../../formats/gamebook/read-gamebook.ts";
import type { ScriptFormat } from "../../formats/script/read-script.ts";
import { DiskFiles } from "./disk-files.ts";
import { MODES, SCRIPTS } from "./modes.ts";
import { NotAGameError } from "./not-a-game.ts";
import { bundledFolder, bundledIds } from "./package-files.ts";
import { errorCode, systemCause } from "./system-errors.ts";

const MODULES = "modules.txt";

export const OWN_FORMATS = MODES.flatMap((mode) => mode.format ?? []);

/** Opens a folder. An editor's opener lays unsaved text over the disk. */
type Opener<F> = (folder: string) => F;
export const onDisk: Opener<DiskFiles> = (folder) => new DiskFiles(folder);

export interface FoundGame<F extends DiskFiles = DiskFiles> {
  readonly files: F;
  readonly main: string;
  readonly read: ScriptFormat["read"];
}

export function findGame<F extends DiskFiles>(given: string, open: Opener<F>): FoundGame<F> {
  const path = statOf(given) ? given : bundledFolder(given);
  if (path === undefined)
    throw new NotAGameError(`There is no file or folder "${given}". The bundled games are: ${bundledIds()}.`);
  if (!statOf(path)?.isDirectory()) {
    if (/\.toml$/i.test(path)) return { files: open(dirname(path)), main: basename(path), read: SCRIPTS.read };
    if (basename(path).toLowerCase() === MODULES) return gamebookIn(open(dirname(path)), basename(path), open);
    const own = inOwnFormat(open(dirname(path)), open, (format, files) => format.atFile(files, basename(path)));
    if (own) return own;
    throw new NotAGameError(
      `"${given}" is not a game. Give its folder, its script.toml, its ${MODULES}, its .ink file or a map.`,
    );
  }
  const files = open(path);
  const script = files.list("").find((name) => name.toLowerCase() === "script.toml");
  if (script !== undefined) return { files, main: script, read: SCRIPTS.read };
  for (const lookup of [files.find(MODULES), files.find(`files/${MODULES}`)]) {
    if ("found" in lookup) return gamebookIn(files, lookup.found, open);
  }
  const own = inOwnFormat(files, open, (format) => format.inFolder(files));
  if (own) return own;
  // Notepad adds .txt behind a name unless told not to.
  const near = files.list("").find((name) => /\.toml(\.txt)?$/i.test(name));
  const hint = near ? ` If "${near}" is the script, rename it.` : "";
  throw new NotAGameError(`"${given}" has no script.toml, no ${MODULES}, no .ink file and no numbered maps.${hint}`);
}

/** A book takes its title, and so its saves, from its folder's name. That is never `files`, however it is opened. */
function gamebookIn<F extends DiskFiles>(files: F, main: string, open: Opener<F>): FoundGame<F> {
  const isInside = files.folderName.toLowerCase() === "files" && !main.includes("/");
  return { files, main, read: readGamebook, ...(isInside && fromAbove(files, main, open)) };
}

/** A game that is opened from inside one of its own folders is still the whole game. */
function inOwnFormat<F extends DiskFiles>(
  files: F,
  open: Opener<F>,
  find: (format: OwnFormat, files: F) => ReturnType<OwnFormat["inFolder"]>,
): FoundGame<F> | undefined {
  for (const format of OWN_FORMATS) {
    const found = find(format, files);
    if (!found) continue;
    if ("doubt" in found) throw new NotAGameError(`"${files.folderName}" ${found.doubt}`);
    const sibling = found.main.includes("/") ? undefined : format.siblingOf(files.folderName);
    const isInside = sibling !== undefined && statOf(join(files.folder, "..", sibling));
    return { files, ...found, ...(isInside && fromAbove(files, found.main, open)) };
  }
  return undefined;
}

function fromAbove<F extends DiskFiles>(
  { folder, folderName }: F,
  main: string,
  open: Opener<F>,
): Pick<FoundGame<F>, "files" | "main"> {
  return { files: open(dirname(folder)).confineLinksIn(folderName), main: `${folderName}/${main}` };
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw new NotAGameError(`"${path}" cannot be read: ${systemCause(error)}.`);
  }
}

/** Gives the folder that a diagnostic's `file` is relative to. */
export const gameFolder = (path: string): string => findGame(path, onDisk).files.folder;
