import type { Diagnostic } from "../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Frame } from "../../core/frame.ts";
import type { Game as CompiledGame } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import type { SaveData } from "../../core/save-data.ts";
import { claimStore } from "../../engine/saves/claim.ts";
import type { DiskFiles } from "./disk-files.ts";
import type { HostValue } from "./host-values.ts";
import { HostedPlay, type HostSetup } from "./hosted-play.ts";
import { load } from "./load.ts";
import { folderStore } from "./save-folder.ts";
import { languageMeant, languagesOf } from "./translations.ts";

/** This game is ready to play. Its other fields are internal, and may change. */
export type Game = Pick<CompiledGame, "id" | "name" | "author">;

export interface LoadResult {
  /** This is undefined when a diagnostic is an error. */
  readonly game: Game | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface PlayOptions extends HostSetup {
  /** The same seed and inputs give the same frames. Without one, luck differs on every play. */
  readonly seed?: number;
  /** The slots go in this folder. Without one they live in memory, and nothing is saved automatically. */
  readonly saves?: string;
  /** Play starts in this one of the game's languages. It throws if the game has no such language. */
  readonly language?: string;
}

export interface Playthrough {
  /** This is the answer to the latest input. */
  readonly frame: Frame;
  /** Takes one line of the input language. A refused one gives a frame with `error`. */
  send(line: string): Frame;
  /** Gives the current moment as data for `JSON.stringify`. */
  save(): SaveData;
  /** Takes what `save` returned, or its JSON text. One that cannot be loaded gives a frame with `error`. */
  restore(save: unknown): Frame;
  /** Gives the value of a variable, a flag, or a status or item of the player's. Throws if there is none. */
  get(name: string): HostValue | undefined;
  /** Changes it, and returns the frame as it then is. Throws if the value is of a type that it never holds. */
  set(name: string, value: HostValue): Frame;
}

/** These details stand behind the public Game. */
export interface GameDetails extends Reading {
  readonly files: DiskFiles;
}

const details = new WeakMap<Game, GameDetails>();

/** Takes a game's folder, its main file, or the name of a bundled game. Rejects with a NotAGameError otherwise. */
export async function loadGame(path: string): Promise<LoadResult> {
  const { reading, files, diagnostics } = load(path);
  if (reading) details.set(reading.game, { ...reading, files });
  return { game: reading?.game, diagnostics };
}

export function detailsOf(game: Game): GameDetails {
  const found = details.get(game);
  if (!found) throw new TypeError("Expected a game from loadGame. If it gave none, its diagnostics say why.");
  return found;
}

/** This playthrough also has the views, backlog and slot lists that Wend's own players draw. */
export function startFullPlaythrough(loaded: Game, { saves, language, ...options }: PlayOptions = {}): HostedPlay {
  const details = detailsOf(loaded);
  const { game, files, originalSaves } = details;
  const languages = languagesOf(details);
  const first = language === undefined ? undefined : languages.get(languageMeant(language, languages))?.();
  const store =
    saves === undefined ? undefined : claimStore(game, fingerprint(files.folder), (id) => folderStore(saves, id));
  return new HostedPlay(first ?? game, { ...options, store, languages, originals: originalSaves });
}

export const startPlaythrough: (game: Game, options?: PlayOptions) => Playthrough = startFullPlaythrough;
