import { isError } from "../formats/diagnostics/diagnostics.ts";
import { type Game, loadGame } from "../node/library.ts";
import { gameFolder } from "../node/load.ts";

/** Loads a game for a command that needs it sound. If it has errors, prints them as `check` does and gives nothing. */
export async function openGame(path: string): Promise<Game | undefined> {
  const { game, diagnostics } = await loadGame(path);
  if (!game) {
    const { coloursFor, formatDiagnostics } = await import("./print-diagnostics.ts");
    process.stderr.write(formatDiagnostics(diagnostics.filter(isError), gameFolder(path), coloursFor(process.stderr)));
  }
  return game;
}
