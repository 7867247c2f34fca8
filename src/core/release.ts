import type { GameData } from "./game.ts";
import type { Patch } from "./patch.ts";
import type { SaveData, SlotName } from "./save-data.ts";

/** The id of the page's JSON script element that holds the Release, and of the element that the player fills. */
export const RELEASE_ELEMENT = "wend-release";
export const ROOT_ELEMENT = "wend";

/** All that a page gives the browser player. */
export interface Release {
  readonly game: GameData;
  /** Each turns the game into one of its translations. */
  readonly translations?: readonly (readonly [language: string, patch: Patch])[];
  /** Each asset's path in the game, and its URL: a relative one, or `data:` in a single file. */
  readonly assets: readonly (readonly [path: string, url: string])[];
  /** Only `wend play --web` gives these: a fingerprint of the game's folder, `--seed`, `--language` and the original saves. */
  readonly language?: string;
  readonly home?: string;
  readonly seed?: number;
  readonly originals?: Partial<Record<SlotName, SaveData>>;
  /** Only `wend dev` gives this, since its saves must not replace those of real play. */
  readonly storageId?: string;
}
