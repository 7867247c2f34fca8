import { type Diagnostic, Diagnostics, isError } from "../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../compiler/reading.ts";
import { withModes } from "../../engine/modes.ts";
import type { Amendment } from "../../formats/script/includes.ts";
import { lint } from "../../tools/lint/lint.ts";
import type { FolderFiles } from "./folder-files.ts";
import type { FoundGame } from "./main-file.ts";
import { MODES } from "./modes.ts";
import { translationsOf } from "./translations.ts";

export interface Loaded {
  /** This is absent when there are errors. */
  readonly reading?: Reading;
  readonly files: FolderFiles;
  readonly diagnostics: Diagnostic[];
}

export function readGame(game: FoundGame, amend?: Amendment, checksTranslations = false): Loaded {
  const found = new Diagnostics();
  const reading = check(game, found, amend);
  if (reading && checksTranslations && !found.sorted.some(isError))
    translationsOf({ ...reading, files: game.files }).all(found);
  const diagnostics = found.sorted;
  return { reading: diagnostics.some(isError) ? undefined : reading, files: game.files, diagnostics };
}

/** A game that has errors is given too, but is not fit to be played. */
export function check({ files, main, read }: FoundGame, found: Diagnostics, amend?: Amendment): Reading | undefined {
  const compiled = read(files, main, found, amend);
  const reading = compiled && { ...compiled, game: withModes(compiled.game, MODES) };
  if (reading) lint(reading, found);
  return reading;
}
