import type { Game } from "../../core/game.ts";
import { memoryStore } from "../../core/store.ts";
import { Playthrough } from "../../engine/playthrough.ts";

/** This is part of the file format: every walkthrough without a `:seed` relies on it. */
const DEFAULT_SEED = 1;

/** The play has a store of its own, so that the auto slot works as it does in play, and no save reaches the disk. */
export function startWalk(game: Game, seed: number = DEFAULT_SEED): Playthrough {
  return new Playthrough(game, { seed, store: memoryStore() });
}
