// Reading, drawing and searching never yield, so they have threads of their own, which an edit can simply end.
import type { Game } from "../../../core/game.ts";
import { withModes } from "../../../engine/modes.ts";
import { type Way, WayFinder } from "../../../prover/way-finder.ts";
import type { WayRequest } from "../../../studio/protocol.ts";
import { MODES } from "../modes.ts";
import { NotAGameError } from "../not-a-game.ts";
import { withLibraries } from "../platform.ts";
import type { Loaded } from "../read-game.ts";
import { limitsOf } from "../search-limits.ts";
import { type Analysis, accountOfReading, drawCharts } from "./analyse.ts";

const SECONDS_FOR_A_WAY = 30;

/** A `Source` is a path in Node, and the files themselves in a browser. */
export type Job<Source> =
  | { readonly kind: "read"; readonly source: Source }
  | { readonly kind: "chart"; readonly source: Source; readonly draft: string }
  | { readonly kind: "learn"; readonly game: string }
  | { readonly kind: "way"; readonly request: WayRequest };

export type Report = Analysis | { readonly kind: "way"; readonly way: Way };

/** This is one worker. Once it is ended, it is never heard from again. */
export interface Thread<Source> {
  onReport: (report: Report) => void;
  /** It has died, as it does when a game takes all the memory. */
  onFailure: (cause: string) => void;
  give(job: Job<Source>): void;
  end(): void;
}

function wayFinderOf(game: Game): (request: WayRequest) => Way {
  const finder = new WayFinder(game, limitsOf(SECONDS_FOR_A_WAY).bytes);
  return ({ place, node }) => {
    const target = node ?? game.places[place]?.entry;
    if (target === undefined || !game.nodes[target]) return { verdict: "unknown" };
    return finder.wayTo(target, limitsOf(SECONDS_FOR_A_WAY).check);
  };
}

/** Gives the function that a worker passes each of its jobs to. */
export function jobDoer<Source>(
  load: (source: Source) => Loaded,
  post: (report: Report) => void,
): (job: Job<Source>) => Promise<void> {
  let findWay: ReturnType<typeof wayFinderOf> | undefined;
  return async (job) => {
    if (job.kind === "learn") findWay = wayFinderOf(withModes(JSON.parse(job.game), MODES));
    else if (job.kind === "way") post({ kind: "way", way: findWay?.(job.request) ?? { verdict: "unknown" } });
    else {
      try {
        const loaded = await withLibraries(() => load(job.source));
        if (job.kind === "read") post(accountOfReading(loaded));
        else if (loaded.reading) drawCharts(job.draft, loaded.reading, post);
      } catch (error) {
        if (!(error instanceof NotAGameError)) throw error;
        if (job.kind === "read")
          post({ kind: "read", problems: { diagnostics: [], errors: 1, warnings: 0, failure: error.message } });
      }
    }
  };
}
