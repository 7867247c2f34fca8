// This is src/index.ts as a browser gets it: all but paths.
import {
  type Game,
  type GivenFiles,
  type LoadResult,
  loadFiles,
  type PlayOptions,
  type Playthrough,
  startHostedPlay,
} from "../common/library.ts";
import { NotAGameError } from "../common/not-a-game.ts";

export { proveGame } from "../common/prove-game.ts";
export { NotAGameError };

export async function loadGame(source: GivenFiles): Promise<LoadResult> {
  if (typeof source === "string") throw new NotAGameError("A browser has no paths. Give { files } instead.");
  return loadFiles(source);
}

export function startPlaythrough(game: Game, { saves, ...options }: PlayOptions = {}): Playthrough {
  if (saves !== undefined) throw new TypeError("A browser has no folder for saves. Keep what save() gives instead.");
  return startHostedPlay(game, options);
}
