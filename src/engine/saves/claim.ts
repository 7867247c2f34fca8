import type { Game } from "../../core/game.ts";
import { parseJson, shaped } from "../../core/json.ts";
import type { SaveStore } from "../../core/store.ts";
import { isAuthored, wordingOf } from "./points.ts";

/** The entry in which an untitled game says whose saves these are. */
const CLAIM = "claim.txt";
const SAMPLE_SIZE = 64;
/** Games that have no more than this share in common are two games. */
const LEAST_SHARED = 0.5;

interface Claim {
  /** A fingerprint of the game's folder or address. */
  readonly home: string;
  /** Fingerprints of some of what its author wrote. */
  readonly sample: readonly string[];
}

/**
 * The store for a game's saves. An untitled game is named after its folder, as any number of others may be. So it takes
 * the store that it has used before from the same home, or else one whose game is mostly the same, as after a move.
 */
export function claimStore(game: Game, home: string, open: (id: string) => SaveStore): SaveStore {
  if (!game.isUntitled) return open(game.id);
  const wordings = new Set(game.nodes.flatMap((node) => (isAuthored(game, node) ? wordingOf(game, node) : [])));
  const claimed: (Claim & { readonly store: SaveStore })[] = [];
  let free = open(game.id);
  for (let claim = readClaim(free); claim; claim = readClaim(free)) {
    claimed.push({ ...claim, store: free });
    free = open(`${game.id}-${claimed.length + 1}`);
  }
  const isAlike = ({ sample }: Claim): boolean => {
    const shared = sample.filter((wording) => wordings.has(wording)).length;
    return shared > LEAST_SHARED * Math.max(sample.length, Math.min(wordings.size, SAMPLE_SIZE));
  };
  const store = (claimed.find((claim) => claim.home === home) ?? claimed.find(isAlike))?.store ?? free;
  let isClaimed = false;
  return {
    ...store,
    write(name, text) {
      // The lowest fingerprints are a fair sample, and an edit changes few of them.
      if (!isClaimed) store.write(CLAIM, JSON.stringify({ home, sample: [...wordings].sort().slice(0, SAMPLE_SIZE) }));
      isClaimed = true;
      store.write(name, text);
    },
  };
}

function readClaim(store: SaveStore): Claim | undefined {
  try {
    const claim = parseJson(store.read(CLAIM) ?? "");
    return shaped({ sample: Array.isArray })(claim) ? (claim as Claim) : undefined;
  } catch {
    // A store that cannot be read says so when a save is asked for.
    return undefined;
  }
}
