import { accessSync, constants, lstatSync, readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { sealed } from "../common/publish/seals.ts";
import { UsageError } from "../common/usage-error.ts";
import { writeWhole } from "../node/write-whole.ts";
import { writingTo } from "./exit.ts";

export function refuseToReplace(path: string, why: string): never {
  throw new UsageError(`"${path}" ${why}. Nothing was written: choose another --out, or move it away.`);
}

export const notWrittenBy = (command: string): string =>
  `was not written by wend ${command}, or has been changed since`;

/** Gives "" for what is no plain file, since reading a named pipe would never end, and undefined for nothing at all. */
export function earlierOutput(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  // Git may have changed the line ends, which is no edit.
  return stats && (stats.isFile() ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "");
}

/** Refuses a folder that cannot be written in, or made. */
export function checkWritable(folder: string): void {
  writingTo(folder, () => {
    let nearest = resolve(folder);
    while (!lstatSync(nearest, { throwIfNoEntry: false })) nearest = dirname(nearest);
    // With the separator, a plain file is refused as no folder.
    accessSync(nearest + sep, constants.W_OK);
  });
}

/** Gives the function that writes a file with its digest in a last comment. It replaces only its own untouched work. */
export function sealedFile(path: string, command: string): (content: string) => void {
  const check = (): void => {
    const old = earlierOutput(path);
    if (old !== undefined && old !== sealed(old.slice(0, old.lastIndexOf("\n", old.length - 2) + 1), path, command))
      refuseToReplace(path, notWrittenBy(command));
  };
  // It refuses at once, so that no long search is spent on a file that cannot be written.
  writingTo(path, check);
  writingTo(path, () => accessSync(dirname(path) + sep, constants.W_OK));
  return (content) =>
    writingTo(path, () => {
      check();
      writeWhole(path, sealed(content.endsWith("\n") ? content : `${content}\n`, path, command));
    });
}
