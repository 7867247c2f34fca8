import type { Stats } from "node:fs";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { mediaTypeOf } from "../../formats/assets.ts";

/** Editors save in several steps, and "save all" writes many files. */
const MILLISECONDS_OF_QUIET = 40;
const DEEPEST_FOLDER = 8;

const isGameFile = (path: string): boolean => /\.(toml|txt)$/i.test(path) || mediaTypeOf(path) !== undefined;

/** Calls back soon after any file that a game could use has changed. Resolves once it is watching. */
export async function watchGame(
  folder: string,
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<void> {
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
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, MILLISECONDS_OF_QUIET);
  };
  watcher.on("all", (_, path) => isGameFile(path) && changed());
  // chokidar drops a change that comes within 50 ms of another, but its raw events miss none.
  watcher.on("raw", (_, path) => path && isGameFile(path) && changed());
  watcher.on("error", onError);
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
}
