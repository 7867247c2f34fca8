import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { TESTS_FOLDER, testsFolderIn, walkthroughsIn } from "../../../compiler/walkthrough-files.ts";
import type { WalkFile } from "../../../tools/walkthrough/report.ts";
import { decodeText } from "../../common/encoding/decode.ts";
import type { FolderFiles } from "../../common/folder-files.ts";
import { MAX_TEXT_BYTES } from "../../common/text-allowance.ts";
import { UsageError } from "../../common/usage-error.ts";
import { errorCode, systemCause } from "../../node/system-errors.ts";
import { pathForShell } from "../shell-word.ts";

/** Gives the shorter way to name a file of the game from the current folder. */
export function pathTo({ folder }: FolderFiles, file: string): string {
  const whole = join(folder, file);
  const route = relative(process.cwd(), whole);
  return route.length < whole.length ? route : whole;
}

/** Reads the files named, or else the game's own. */
export function findWalkthroughs(gamePath: string, files: FolderFiles, named: readonly string[]): WalkFile[] {
  if (named.length > 0) return named.map((file) => readNamed(file, files));
  // Links can give one file several paths.
  const paths = new Map(
    walkthroughsIn(files)
      .toReversed()
      .map((path) => [files.locate(path) ?? path, path]),
  );
  const own = [...paths.values()].sort();
  if (own.length > 0) return own.map((path) => ({ file: pathTo(files, path), content: files.readText(path) }));
  const folder = testsFolderIn(files);
  const first = pathTo(files, `${folder}/first.walk`);
  throw new UsageError(
    `There are no .walk files in "${pathTo(files, folder)}". Record one as you play:\n` +
      `  wend play ${pathForShell(gamePath)} --record ${pathForShell(first)}`,
  );
}

function readNamed(file: string, files: FolderFiles): WalkFile {
  try {
    if (statSync(file).size > MAX_TEXT_BYTES) throw new Error("it is too large to be a walkthrough");
    return { file, content: decodeText(readFileSync(file)) };
  } catch (error) {
    const near = errorCode(error) === "ENOENT" && !isAbsolute(file) ? nearInGame(file, files) : undefined;
    const hint = near === undefined ? "" : ` Did you mean "${pathTo(files, near)}"?`;
    throw new UsageError(`Cannot read "${file}": ${systemCause(error)}.${hint}`);
  }
}

function nearInGame(file: string, files: FolderFiles): string | undefined {
  return [file, `${TESTS_FOLDER}/${file}`, `${TESTS_FOLDER}/${file}.walk`].find((path) => files.locate(path));
}
