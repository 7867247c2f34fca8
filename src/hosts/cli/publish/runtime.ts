import { readFileSync } from "node:fs";
import type { Game } from "../../../core/game.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import type { GameDetails } from "../../node/library.ts";
import { packagePath } from "../../node/package-files.ts";

/** scripts/build.mjs lists these, smallest first. */
interface Runtime {
  readonly name: string;
  readonly modes: readonly string[];
  readonly hasStagecraft: boolean;
}

export interface Published extends GameDetails {
  readonly inOtherLanguages?: readonly Game[];
}

/** Reads a file of the built pages. */
export const webFile = (...path: string[]): Buffer => readFileSync(packagePath("dist", "web", ...path));

/** Says whether a game is a book in the usual colours, with no pictures, sounds, cast, statuses or items. */
function isOnlyWords(game: Game): boolean {
  const { theme, statuses, items, nodes } = game;
  const isScripted = nodes.some((node) => node.kind === "line" || ("picture" in node && node.picture !== undefined));
  const hasCast = !!game.modeData.ink?.speakers.length;
  const isPlain = theme.layout === "book" && Object.values(theme).filter(Boolean).length === 1;
  return isPlain && !isScripted && !hasCast && statuses.length + items.length + assetsInUse(game).length === 0;
}

/** Gives a file of the smallest runtime that can play a game. */
export function runtimeFile({ game, inOtherLanguages = [] }: Published, file: string): Buffer {
  const runtimes = JSON.parse(webFile("runtimes.json").toString()) as Runtime[];
  const runtime = runtimes.find(
    ({ modes, hasStagecraft }) =>
      (hasStagecraft || (isOnlyWords(game) && inOtherLanguages.length === 0)) &&
      game.modes.every(({ name }) => modes.includes(name)),
  );
  if (!runtime) throw new Error("No browser runtime has every mode of this game.");
  return webFile(runtime.name, file);
}
