import type { Proof } from "../../prover/proof.ts";
import { detailsOf, type Game } from "./library.ts";

export interface ProofOptions {
  /** At either limit it stops with what is proved. The defaults are 60 seconds, and 1024 MB for the process. */
  readonly seconds?: number;
  readonly megabytes?: number;
  /** With false, every state is visited, one by one and whole. */
  readonly reductions?: boolean;
}

/** Searches in the calling thread, and gives what `wend prove --json` prints. */
export async function proveGame(
  game: Game,
  { seconds = 60, megabytes, reductions }: ProofOptions = {},
): Promise<Proof> {
  // Programs that only play never load the prover.
  const [{ prove }, { limitsOf }] = await Promise.all([import("../../prover/prove.ts"), import("./search-limits.ts")]);
  const { bytes, check } = limitsOf(seconds, megabytes);
  return prove(detailsOf(game), { bytes, watch: check, reductions });
}
