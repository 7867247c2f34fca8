import type { Game, GameData, Sources } from "../core/game.ts";
import { SAVE_FORMAT, SAVE_VERSION, type SaveData, SaveError, type SlotName } from "../core/save-data.ts";
import { fill } from "../core/words/words.ts";
import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import { wholeLine } from "./diagnostics/source-file.ts";
import type { GameFiles } from "./files.ts";
import { firstFound } from "./files.ts";
import { TooLarge } from "./too-large.ts";
import type { Translator } from "./translator.ts";

/** An original engine's saves are a few lines long, and each character of one may become an entry. */
export const LONGEST_ORIGINAL_SAVE = 1_000_000;

/** The saves of the engine that a format comes from are only ever read. */
export interface OriginalSaves {
  /** Gives the one in the game's folder that stands for a slot. Throws a SaveError if it is damaged. */
  readonly originalSaves: (slot: SlotName) => SaveData | undefined;
  /** Gives undefined if the text is not such a save. */
  readonly convertSave: (text: string) => SaveData | undefined;
}

/** A format's reader gives the game's data, and a host joins its modes to that. */
export interface Reading<G extends GameData = Game> extends OriginalSaves {
  readonly game: G;
  readonly sources: Sources;
  /** A format whose texts have tags reads the game again in another language. Any other is translated node by node. */
  readonly translated?: (translator: Translator) => GameData | undefined;
}

/** This is what an original engine's save has to say. The rest of a save is the same for every format. */
export type ConvertedSave = Omit<SaveData, "format" | "version" | "game">;

export interface SaveFormat {
  /** These are the paths at which each slot may lie. */
  readonly paths: Partial<Record<SlotName, readonly string[]>>;
  readonly convert: (text: string, game: GameData) => ConvertedSave | undefined;
  /** This completes the message "FILE is not …" for a damaged save. */
  readonly description: string;
}

export function originalSavesOf(game: GameData, files: GameFiles, format: SaveFormat): OriginalSaves {
  const convertSave: OriginalSaves["convertSave"] = (text) => {
    const save = text.length > LONGEST_ORIGINAL_SAVE ? undefined : format.convert(text, game);
    return save && { format: SAVE_FORMAT, version: SAVE_VERSION, game: game.id, ...save };
  };
  const originalSaves = (slot: SlotName): SaveData | undefined => {
    const path = firstFound(files, ...(format.paths[slot] ?? []));
    if (path === undefined) return undefined;
    const read = files.readText(path);
    if ("text" in read && read.text.trim() === "") return undefined;
    const save = "text" in read ? convertSave(read.text) : undefined;
    if (save) return save;
    throw new SaveError(fill(game.words.saveDamaged, { cause: `${path} is not ${format.description}` }));
  };
  return { originalSaves, convertSave };
}

/** A format that has no cast, stage or events starts its game from this. */
export const NO_STORY = { events: [], triggers: [], characters: [], scenes: [], tracks: [], modeData: {} } as const;

/** It gives undefined if the file cannot be read at all. A game that has errors is only fit to be checked further. */
export type FormatReader<More extends unknown[] = []> = (
  files: GameFiles,
  main: string,
  diagnostics: Diagnostics,
  ...more: More
) => Reading<GameData> | undefined;

/** Wraps a reader so that it reports a game that is too large, and then gives nothing. */
export function withinLimits<More extends unknown[]>(read: FormatReader<More>): FormatReader<More> {
  return (files, path, diagnostics, ...more) => {
    try {
      return read(files, path, diagnostics, ...more);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      diagnostics.report("bad-value", error.spot ?? wholeLine(path, 1), error.message, error.suggestion);
      return undefined;
    }
  };
}

interface MainFile {
  readonly main: string;
  readonly read: FormatReader;
}

/** It ends a sentence that starts with a folder, and says why that is not one game. */
interface Doubt {
  readonly doubt: string;
}

/** A mode's own kind of game, made of files that are no script. */
export interface OwnFormat {
  /** Each finds the main file and its reader, if the folder or the named file is such a game. */
  inFolder(files: GameFiles): MainFile | Doubt | undefined;
  atFile(files: GameFiles, name: string): MainFile | undefined;
  /** Tells its main file from those of other programs, where nobody has said that the folder is a game. */
  recognises(text: string, name: string): boolean;
  /** A folder that has this one beside it is only a part of the game, which begins one folder up. */
  siblingOf(folderName: string): string | undefined;
}
