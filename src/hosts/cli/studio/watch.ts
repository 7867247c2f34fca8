import { type Stats, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { mediaTypeOf } from "../../../compiler/assets.ts";
import { attempt } from "../../../core/attempt.ts";
import { DEEPEST_FOLDER } from "./edited-folder.ts";

/** Editors save in several steps, and "save all" writes many files. */
const MILLISECONDS_OF_QUIET = 40;
const MILLISECONDS_BETWEEN_LOOKS = 1000;

const isGameFile = (path: string): boolean => /\.(toml|txt|ink|json)$/i.test(path) || mediaTypeOf(path) !== undefined;

/** Calls back soon after any file that a game could use has changed. Resolves once it is watching. */
export async function watchGame(
  folder: string,
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, MILLISECONDS_OF_QUIET);
  };
  let identity = identityOf(folder);
  let watcher = watchFiles(folder, changed, onError);
  // A watcher is tied to the folder that it found, and a checkout or a restore may put another in its place.
  setInterval(() => {
    const latest = identityOf(folder);
    if (latest === identity) return;
    identity = latest;
    if (latest === undefined) return changed();
    void watcher.close();
    watcher = watchFiles(folder, changed, onError).once("ready", changed);
  }, MILLISECONDS_BETWEEN_LOOKS).unref();
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
}

/** It includes the time of birth, since a disk may give a new folder the number of one just removed. */
function identityOf(folder: string): string | undefined {
  const stats = attempt(() => statSync(folder));
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}

function watchFiles(folder: string, changed: () => void, onError: (error: unknown) => void): FSWatcher {
  const isIgnored = (path: string, stats?: Stats): boolean =>
    (stats?.isFile() && !isGameFile(path)) ||
    relative(folder, path)
      .split(sep)
      .some((name) => name.startsWith(".") || name === "node_modules");
  const watcher = watch(folder, {
    ignored: isIgnored,
    ignoreInitial: true,
    followSymlinks: false,
    depth: DEEPEST_FOLDER,
  });
  watcher.on("all", (_, path) => isGameFile(path) && changed());
  // chokidar drops a change that comes within 50 ms of another, but its raw events miss none.
  watcher.on("raw", (_, path) => path && isGameFile(path) && changed());
  return watcher.on("error", onError);
}
