import { closeSync, existsSync, mkdirSync, openSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../../core/attempt.ts";
import type { NewFiles } from "./template-files.ts";

/** Writes all or nothing. Each file is opened exclusively, so even one that has only just appeared is safe. */
export function createFiles(folder: string, files: NewFiles): void {
  const undoings: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path) || dirname(path) === path) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    undoings.push(() => rmdirSync(path));
  };
  try {
    for (const [name, text] of files) {
      const path = join(folder, name);
      makeFolder(dirname(path));
      const descriptor = openSync(path, "wx");
      undoings.push(() => unlinkSync(path));
      try {
        writeFileSync(descriptor, text);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    // A folder that someone else has put a file in stays, and the first failure is the one to report.
    for (const undo of undoings.reverse()) attempt(undo);
    throw error;
  }
}
