import { type Diagnostic, Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import { normalisePath } from "../../compiler/files.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Frame } from "../../core/frame.ts";
import type { Game as CompiledGame } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import type { SaveData } from "../../core/save-data.ts";
import type { SaveStore } from "../../core/store.ts";
import { claimStore } from "../../engine/saves/claim.ts";
import type { FolderFiles } from "./folder-files.ts";
import type { HostValue } from "./host-values.ts";
import { HostedPlay, type HostSetup } from "./hosted-play.ts";
import { gameIn } from "./main-file.ts";
import { MemoryFiles } from "./memory-files.ts";
import { NotAGameError } from "./not-a-game.ts";
import { withLibraries } from "./platform.ts";
import { unwrapped } from "./project-folder.ts";
import { type Loaded, readGame } from "./read-game.ts";
import { languageMeant, languagesOf, translationsOf } from "./translations.ts";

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
  readonly files: FolderFiles;
}

const details = new WeakMap<Game, GameDetails>();

export interface GivenFiles {
  /** Holds each file's text or bytes, by its path from the game's folder. */
  readonly files: Readonly<Record<string, string | Uint8Array | ArrayBuffer>>;
  /** This stands for the folder's name, which is the title of a game that gives none. */
  readonly name?: string;
}

export function resultOf({ reading, files, diagnostics }: Loaded): LoadResult {
  if (reading) details.set(reading.game, { ...reading, files });
  return { game: reading?.game, diagnostics };
}

export async function loadFiles({ files, name = "game" }: GivenFiles): Promise<LoadResult> {
  const contents = Object.entries(files).map(([given, content]): [string, string | Uint8Array] => {
    const path = normalisePath(given);
    if (!path) throw new NotAGameError(`"${given}" is not a path inside the game's folder.`);
    if (typeof content === "string" || ArrayBuffer.isView(content)) return [path, content];
    if (content?.byteLength === undefined) throw new TypeError(`Give "${given}" as a string or as bytes.`);
    return [path, new Uint8Array(content)];
  });
  const folder = unwrapped({ name, files: new Map(contents) });
  return withLibraries(() => {
    const loaded = readGame(gameIn(new MemoryFiles(folder.files, folder.name), folder.name));
    // A player may switch language at any moment, and play cannot wait for a library.
    if (loaded.reading) translationsOf({ ...loaded.reading, files: loaded.files }).all(new Diagnostics());
    return resultOf(loaded);
  });
}

export function detailsOf(game: Game): GameDetails {
  const found = details.get(game);
  if (!found) throw new TypeError("Expected a game from loadGame. If it gave none, its diagnostics say why.");
  return found;
}

/** This playthrough also has the views, backlog and slot lists that Wend's own players draw. */
export function startHostedPlay(
  loaded: Game,
  { language, ...options }: Omit<PlayOptions, "saves">,
  storeFor?: (id: string) => SaveStore,
): HostedPlay {
  const details = detailsOf(loaded);
  const { game, files, originalSaves } = details;
  const languages = languagesOf(details);
  const first = language === undefined ? undefined : languages.get(languageMeant(language, languages))?.();
  const store = storeFor && claimStore(game, fingerprint(files.folder), storeFor);
  return new HostedPlay(first ?? game, { ...options, store, languages, originals: originalSaves });
}
