import { OutOfMemory, spentBy } from "../budget.ts";
import type { StrandedSave, Upgrade } from "../proof.ts";
import { keepsEveryPlay } from "./same-logic.ts";
import { SaveSearch, type Versions } from "./save-search.ts";
/** Asks whether a player of the old game can hold a save which they could have finished, and now cannot. */
export function proveUpgrade(versions: Versions): Upgrade {
  const { old, game, proof } = versions;
  const isSound = proof.traps.length === 0 && !proof.undecided?.traps;
  // A game that is one mode alone keeps nothing but records, and each of its places can be tried again.
  const isSafe = game.soleMode ? proof.endings.every(({ witness }) => witness) : isSound && keepsEveryPlay(old, game);
  if (isSafe && old.id === game.id) return { verdict: "safe", saves: 0, stranded: [] };
  let search: SaveSearch | undefined;
  let cause: Upgrade["cause"];
  try {
    cause = spentBy(() => {
      search = new SaveSearch(versions);
      search.run();
    });
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    cause = "memory";
  }
  const { saves = 0, stranded = new Map<string, StrandedSave>(), doubtsLongPlay } = search ?? {};
  if (stranded.size > 0) return { verdict: "stranded", saves, stranded: [...stranded.values()] };
  cause ??= doubtsLongPlay ? "long play" : undefined;
  return { verdict: cause ? "unknown" : "safe", saves, stranded: [], ...(cause && { cause }) };
}
