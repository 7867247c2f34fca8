import { stringify } from "smol-toml";
import { deriveGameId, titleFrom } from "../../compiler/builder.ts";
import { oneLine } from "../../tools/map/text-fit.ts";
import { newId } from "./new-id.ts";

/** A title is on one line, is never blank, and has no doubled brace. */
export function titleFor(folderName: string): string {
  return (oneLine(titleFrom(folderName)) || oneLine(folderName) || "Untitled").replace(/([{}])\1+/g, "$1");
}

/** A game of any other files has nowhere to write a title, and is called after its folder. */
export function retitled(path: string, text: string, title: string): string {
  // With an id of its own, a game shares no saves even with another of the same name, and keeps them under a new one.
  const id = deriveGameId(title, newId());
  // Replacing by a function keeps a `$` in the title from being read as a pattern.
  if (path === "modules.txt" || path === "story.ink")
    return text.replace(/^# title: .*\n# id: .*/, () => `# title: ${title}\n# id: ${id}`);
  if (path !== "script.toml") return text;
  return text
    .replace(/^id = "[^"]*"/m, () => stringify({ id }).trim())
    .replace(/^name = .*/m, () => stringify({ name: title }).trim());
}
