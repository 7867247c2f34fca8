import type { GameFiles } from "../../compiler/files.ts";
import { firstFound } from "../../compiler/files.ts";
import type { OwnFormat } from "../../compiler/reading.ts";
import { readGamebook } from "../../formats/gamebook/read-gamebook.ts";
import type { ScriptFormat } from "../../formats/script/read-script.ts";
import type { FolderFiles } from "./folder-files.ts";
import { MODES, SCRIPTS } from "./modes.ts";
import { NotAGameError } from "./not-a-game.ts";
import { MANIFEST } from "./publish/seals.ts";

const MODULES = "modules.txt";

export const OWN_FORMATS = MODES.flatMap((mode) => mode.format ?? []);

export interface FoundGame<F extends FolderFiles = FolderFiles> {
  readonly files: F;
  readonly main: string;
  readonly read: ScriptFormat["read"];
  readonly format: "script" | "gamebook" | "own";
  readonly own?: OwnFormat;
}

/** Finds the game that starts at a file of a folder, or else the folder's own. `given` is what the user called it. */
export function gameIn<F extends FolderFiles>(files: F, given: string, file?: string): FoundGame<F> {
  const script = file ?? files.list("").find((name) => name.toLowerCase() === "script.toml");
  if (script !== undefined && /\.toml$/i.test(script))
    return { files, main: script, read: SCRIPTS.read, format: "script" };
  const book = file ?? firstFound(files, MODULES, `files/${MODULES}`);
  if (book?.split("/").at(-1)?.toLowerCase() === MODULES)
    return { files, main: book, read: readGamebook, format: "gamebook" };
  for (const own of OWN_FORMATS) {
    const found = file === undefined ? own.inFolder(files) : own.atFile(files, file);
    if (found && "doubt" in found) throw new NotAGameError(`"${files.folderName}" ${found.doubt}`);
    if (found) return { files, ...found, format: "own", own };
  }
  if (file !== undefined)
    throw new NotAGameError(
      `"${given}" is not a game. Give its folder, its script.toml, its ${MODULES}, its .ink file or a map.`,
    );
  throw new NotAGameError(
    `"${given}" has no script.toml, no ${MODULES}, no .ink file and no numbered maps.${hintFor(files)}`,
  );
}

function hintFor(files: GameFiles): string {
  if (files.list("").includes(MANIFEST)) return " It is a release, which does not hold the game's own files.";
  // Notepad adds .txt behind a name unless told not to.
  const near = files.list("").find((name) => /\.toml(\.txt)?$/i.test(name));
  return near ? ` If "${near}" is the script, rename it.` : "";
}
