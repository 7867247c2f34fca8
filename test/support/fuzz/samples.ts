import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../../..");
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const namesIn = (folder, recursive = false) => readdirSync(join(ROOT, folder), { recursive }).sort();

/** Pictures and sounds are there by name only. */
const gameIn = (folder) =>
  Object.fromEntries(
    namesIn(folder, true)
      .filter((path) => path.includes("."))
      .map((path) => [path.replaceAll("\\", "/"), /\.(toml|txt|walk|ink)$/.test(path) ? read(folder, path) : ""]),
  );
const gamesIn = (folder) =>
  namesIn(folder)
    .filter((name) => !name.includes("."))
    .map((name) => ({ name: `${folder}/${name}`, files: gameIn(`${folder}/${name}`) }));

const fixtures = namesIn("test/fixtures", true)
  .filter((path) => path.endsWith(".toml"))
  .map((path) => ({ name: path, files: { "script.toml": read("test/fixtures", path) } }));

/** Every bundled game, template and fixture, as its files by path. */
export const SAMPLES = [...gamesIn("examples"), ...gamesIn("templates"), ...fixtures];

export const SCRIPTS = SAMPLES.filter(({ files }) => "script.toml" in files);
export const GAMEBOOKS = SAMPLES.filter(({ files }) => "modules.txt" in files);
export const PACKS = SAMPLES.filter(({ files }) => "maps/1.txt" in files);
export const INK_STORIES = SAMPLES.filter(({ files }) => "story.ink" in files);
