import type { GameFiles } from "./files.ts";

export const TESTS_FOLDER = "tests";

export const testsFolderIn = (files: GameFiles): string =>
  files.list("").find((name) => name.toLowerCase() === TESTS_FOLDER) ?? TESTS_FOLDER;

/** The paths of a game's own walkthroughs. */
export function walkthroughsIn(files: GameFiles): string[] {
  const folder = testsFolderIn(files);
  // macOS leaves a ._NAME beside each file on a foreign disk.
  return files.list(folder).flatMap((name) => (/^[^.].*\.walk$/i.test(name) ? `${folder}/${name}` : []));
}
