import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";

/** A package can resolve its own name, whether this module runs from `src` or from `dist`. */
const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve("wend/package.json"));

/** Gives the absolute path of something that ships with Wend. */
export const packagePath = (...parts: string[]): string => join(PACKAGE_FOLDER, ...parts);

const readJson = <T>(...parts: string[]): T => JSON.parse(readFileSync(packagePath(...parts), "utf8"));

export const packageVersion = (): string => readJson<{ version: string }>("package.json").version;

/** Each is a folder of templates/, with the file in it that says what to change first. The first is the default. */
export const templates = (): (BundledGame & { readonly firstToOpen: string })[] => readJson("templates", "index.json");

interface BundledGame {
  /** This is what to type after `wend`. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

/** They come in the order of the menu. */
export const bundledGames = (): BundledGame[] => readJson("examples", "index.json");

/** Lists what can be typed in place of a game's path. */
export const bundledIds = (): string => Array.from(bundledGames(), ({ id }) => id).join(", ");

export function bundledFolder(id: string): string | undefined {
  const folders = readdirSync(packagePath("examples"), { withFileTypes: true });
  return folders.some((entry) => entry.isDirectory() && entry.name === id) ? packagePath("examples", id) : undefined;
}

/** Gives the files of a template or a bundled game, by their paths from its folder. */
export function filesOfPackage(...parts: string[]): Map<string, Buffer> {
  const paths = readdirSync(packagePath(...parts), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(packagePath(...parts, path)).isFile());
  return new Map(paths.sort().map((path) => [path, readFileSync(packagePath(...parts, path))]));
}
