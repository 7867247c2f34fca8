import type { Code } from "../formats/diagnostics/codes.ts";
import { isError } from "../formats/diagnostics/diagnostics.ts";
import { type Game, loadGame } from "../node/library.ts";
import { gameFolder } from "../node/load.ts";

/** Loads a game for a command, or gives nothing. Errors, and the warnings named, are printed as `check` prints them. */
export async function openGame(path: string, warnings: readonly Code[] = []): Promise<Game | undefined> {
  const { game, diagnostics } = await loadGame(path);
  const shown = diagnostics.filter((each) => isError(each) || warnings.some((code) => code === each.code));
  if (shown.length > 0) {
    const { coloursFor, formatDiagnostics } = await import("./print-diagnostics.ts");
    process.stderr.write(formatDiagnostics(shown, gameFolder(path), coloursFor(process.stderr)));
  }
  return game;
}
