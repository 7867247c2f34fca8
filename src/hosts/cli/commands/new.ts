import { realpathSync } from "node:fs";
import { basename, join, normalize, resolve } from "node:path";
import { printable } from "../../../core/printable.ts";
import { titleFor } from "../../common/template.ts";
import { UsageError } from "../../common/usage-error.ts";
import { templates } from "../../node/package-files.ts";
import { EXIT, writingTo } from "../exit.ts";
import { createFiles } from "../new/create-files.ts";
import { clashesIn, gameFileIn, whatIsAt } from "../new/obstacles.ts";
import { type NewFiles, templateFiles } from "../new/template-files.ts";
import { pathForShell } from "../shell-word.ts";

export async function run(given: string, { template }: { readonly template: string }): Promise<number> {
  if (given === "") throw new UsageError("Name a folder for the game, or . for this one.");
  // Without a slash at its end, a link is seen as a link.
  const folder = join(normalize(given), ".").replace(/(?<=[^:/\\])\/$/, "");
  process.stdout.write(printable(writingTo(folder, () => startGame(folder, template))));
  return EXIT.fine;
}

/** Returns what to tell the author. */
function startGame(folder: string, kind: string): string {
  const found = whatIsAt(folder);
  if (found === "file" || found === "broken link") throw refusal(`"${folder}" is a ${found}, not a folder.`);
  const name = basename(found === "folder" ? realpathSync(folder) : resolve(folder));
  if (kind === "gamebook" && name.toLowerCase() === "files")
    throw refusal('A gamebook in a folder called "files" is read as part of the folder above.');
  const title = titleFor(name);
  const files = templateFiles(kind, title);
  if (found === "folder") refuseClashes(folder, files);
  createFiles(folder, files);
  return advice(folder, name, title, kind);
}

function refuseClashes(folder: string, files: NewFiles): void {
  const clashes = clashesIn(folder, files.keys()).map((path) => `"${path}"`);
  if (clashes.length > 0) throw refusal(`${clashes.join(", ")} ${clashes.length > 1 ? "are" : "is"} already there.`);
  const game = gameFileIn(folder);
  if (game !== undefined) throw refusal(`"${folder}" already holds a game, in ${game}.`);
}

const refusal = (cause: string): UsageError => new UsageError(`${cause} Nothing was written. Name another folder.`);

function advice(folder: string, name: string, title: string, kind: string): string {
  const game = pathForShell(folder);
  const steps = [
    ["Write, with the game and its map open in a browser", `dev ${game}`],
    ["Play in this terminal", `play ${game}`],
    ["Find traps, and endings that cannot be reached", `prove ${game}`],
    ["Replay its walkthrough", `test ${game}`],
    ["Publish", `build ${game} --out ${pathForShell(`${name || "game"}.zip`)}`],
  ];
  const first = templates().find(({ id }) => id === kind)?.firstToOpen ?? "";
  return [
    `Made ${title}. Open ${join(folder, first)}, which says what to change first.`,
    "",
    ...steps.flatMap(([purpose, command]) => [`${purpose}:`, `  wend ${command}`]),
    "",
  ].join("\n");
}
