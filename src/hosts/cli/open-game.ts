import type { Code } from "../../compiler/diagnostics/codes.ts";
import { Diagnostics, isError, mayStopPlay } from "../../compiler/diagnostics/diagnostics.ts";
import type { Game } from "../../core/game.ts";
import { detailsOf, type GameDetails } from "../common/library.ts";
import { translationsOf } from "../common/translations.ts";
import { UsageError } from "../common/usage-error.ts";
import { DiskFiles } from "../node/disk-files.ts";
import { findGame } from "../node/find-game.ts";
import { loadGame } from "../node/library.ts";

/** Loads a game for a command, or gives nothing. What stops it, and the warnings named, are printed as by `check`. */
export async function openGame(path: string, warnings: readonly Code[] = []): Promise<GameDetails | undefined> {
  const { game, diagnostics } = await loadGame(path);
  const shown = diagnostics.filter(
    (each) => (!game && mayStopPlay(each)) || warnings.some((code) => code === each.code),
  );
  if (shown.length > 0) {
    const { printDiagnostics } = await import("./print-diagnostics.ts");
    printDiagnostics(shown, path);
  }
  return game && detailsOf(game);
}

/** Gives a game in each of its other languages, or nothing if one of their files cannot be read. */
export async function openTranslations(
  details: GameDetails,
  path: string,
  warnings: readonly Code[] = [],
): Promise<Game[] | undefined> {
  const found = new Diagnostics();
  const games = translationsOf(details).all(found);
  const shown = found.sorted.filter((each) => isError(each) || warnings.some((code) => code === each.code));
  if (shown.length > 0) (await import("./print-diagnostics.ts")).printDiagnostics(shown, path);
  return shown.some(isError) ? undefined : games;
}

/** Stops a command that would write among a game's files. */
export function refuseZip(path: string): void {
  if (!(findGame(path).files instanceof DiskFiles))
    throw new UsageError(`This command writes in the game's folder, and "${path}" is a zip. Unzip it first.`);
}
