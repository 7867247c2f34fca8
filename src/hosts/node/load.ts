import type { Amendment } from "../../formats/script/includes.ts";
import { type Loaded, readGame } from "../common/read-game.ts";
import { findGame } from "./find-game.ts";

/** Reads and checks a game, given its folder, its main file, its zip or the name of a bundled one. */
export const load = (path: string, amend?: Amendment, checksTranslations?: boolean): Loaded =>
  readGame(findGame(path), amend, checksTranslations);
