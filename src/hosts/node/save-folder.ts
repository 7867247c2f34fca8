import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import envPaths from "env-paths";
import { attempt } from "../../core/attempt.ts";
import type { SaveStore } from "../../core/store.ts";
import { errorCode, systemCause } from "./system-errors.ts";
import { writeWhole } from "./write-whole.ts";

/** Saves go inside the user's data folder, unless `--saves` says otherwise. */
export const defaultSavesFolder = (): string => join(envPaths("wend", { suffix: "" }).data, "saves");

/** Keeps one file for each entry, in a folder of the game's own, made on the first write. */
export function folderStore(savesFolder: string, gameId: string): SaveStore {
  const folder = join(savesFolder, gameId);
  const pathOf = (name: string): string => join(folder, extname(name) ? name : `${name}.json`);
  const explained = <T>(name: string, act: () => T): T => {
    try {
      return act();
    } catch (error) {
      throw new Error(`${systemCause(error)} (${pathOf(name)})`, { cause: error });
    }
  };
  return {
    pathOf,
    read: (name) => explained(name, () => readIfPresent(pathOf(name))),
    write: (name, text) =>
      explained(name, () => {
        mkdirSync(folder, { recursive: true });
        writeWhole(pathOf(name), text);
      }),
    remove: (name) => explained(name, () => rmSync(pathOf(name), { force: true })),
    names: () => (attempt(() => readdirSync(folder)) ?? []).map((file) => file.replace(/\.json$/, "")),
    copy: (name, newName) =>
      explained(newName, () => {
        // Another player may have just kept it and written the slot, so the copy is looked for after the read.
        const bytes = readFileSync(pathOf(name));
        if (!existsSync(pathOf(newName))) writeWhole(pathOf(newName), bytes);
      }),
  };
}

function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}
