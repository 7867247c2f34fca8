import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { stringify } from "smol-toml";
import { deriveGameId, titleFrom } from "../../../compiler/builder.ts";
import { oneLine } from "../../../tools/map/text-fit.ts";
import { packagePath } from "../../node/package-files.ts";

/** Holds texts by their paths from the game's folder, with `/` between the parts. */
export type NewFiles = ReadonlyMap<string, string>;

/** A title is on one line, is never blank, and has no doubled brace. */
export function titleFor(folderName: string): string {
  return (oneLine(titleFrom(folderName)) || oneLine(folderName) || "Untitled").replace(/([{}])\1+/g, "$1");
}

export function templateFiles(kind: string, title: string): NewFiles {
  const folder = packagePath("templates", kind);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  return new Map(paths.map((path) => [path, retitled(path, readFileSync(join(folder, path), "utf8"), title)]));
}

/** A game of any other files has nowhere to write a title, and is called after its folder. */
function retitled(path: string, text: string, title: string): string {
  // With an id of its own, a game shares no saves even with another of the same name, and keeps them under a new one.
  const id = deriveGameId(title, randomUUID());
  // Replacing by a function keeps a `$` in the title from being read as a pattern.
  if (path === "modules.txt" || path === "story.ink")
    return text.replace(/^# title: .*\n# id: .*/, () => `# title: ${title}\n# id: ${id}`);
  if (path !== "script.toml") return text;
  return text
    .replace(/^id = "[^"]*"/m, () => stringify({ id }).trim())
    .replace(/^name = .*/m, () => stringify({ name: title }).trim());
}
