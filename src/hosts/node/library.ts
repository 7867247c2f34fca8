import type { HostedPlay } from "../common/hosted-play.ts";
import {
  type Game,
  type GivenFiles,
  type LoadResult,
  loadFiles,
  type PlayOptions,
  type Playthrough,
  resultOf,
  startHostedPlay,
} from "../common/library.ts";
import { load } from "./load.ts";
import { folderStore } from "./save-folder.ts";

/** Takes a game's files, folder, main file or zip, or a bundled game's name. Rejects with a NotAGameError otherwise. */
export const loadGame = async (source: string | GivenFiles): Promise<LoadResult> =>
  typeof source === "string" ? resultOf(load(source)) : loadFiles(source);

export const startFullPlaythrough = (game: Game, { saves, ...options }: PlayOptions = {}): HostedPlay =>
  startHostedPlay(game, options, saves === undefined ? undefined : (id) => folderStore(saves, id));

export const startPlaythrough: (game: Game, options?: PlayOptions) => Playthrough = startFullPlaythrough;
