import { isError } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Reading } from "../../../compiler/reading.ts";
import { dataOf } from "../../../engine/modes.ts";
import type { Proof } from "../../../prover/proof.ts";
import { prove } from "../../../prover/prove.ts";
import { openProof } from "../../../prover/report/open-proof.ts";
import type { Wins } from "../../../prover/summaries.ts";
import type { Chart, Problems } from "../../../studio/protocol.ts";
import { atlasOf } from "../../../tools/map/atlas.ts";
import { storyGraph } from "../../../tools/map/story-graph.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import type { Loaded } from "../read-game.ts";
import { limitsOf } from "../search-limits.ts";

const MOST_DIAGNOSTICS = 200;
/** A short search paints what is easy to find, and a long one follows if that settles too little. */
const SECONDS_OF_SEARCHES = [3, 60];

/** A draft is a version of the game with no errors. Large things cross between threads as JSON. */
export interface Draft {
  readonly game: string;
  readonly assets: readonly string[];
}

export type Analysis =
  /** `used` holds the paths of the files that the game asked for. */
  | { readonly kind: "read"; readonly problems: Problems; readonly draft?: Draft; readonly used?: readonly string[] }
  | { readonly kind: "chart"; readonly chart: string; readonly isLast: boolean };

export function accountOfReading({ reading, files, diagnostics }: Loaded): Analysis {
  const errors = diagnostics.filter(isError);
  const warnings = diagnostics.filter((each) => !isError(each));
  const shown = [...errors, ...warnings].slice(0, MOST_DIAGNOSTICS);
  return {
    kind: "read",
    problems: { diagnostics: shown, errors: errors.length, warnings: warnings.length },
    draft: reading && { game: JSON.stringify(dataOf(reading.game)), assets: assetsInUse(reading.game) },
    used: [...files.used],
  };
}

/** Proves and draws a game, and reports each map as soon as it has it. */
export function drawCharts(draft: string, reading: Reading, report: (analysis: Analysis) => void): void {
  let isDrawn = false;
  let wins: Wins = new Map();
  const draw = (proof: Proof, isLast: boolean): void => {
    const graph = storyGraph(reading, proof, wins);
    const summary = "Still searching. What is marked so far is proved.";
    const findings = graph.findings.filter(({ kind }) => kind !== "undecided" && kind !== "unsolved");
    const atlas = atlasOf(isLast ? graph : { ...graph, summary, findings }, reading.sources);
    const drawn: Chart = { draft, atlas, endings: proof.endings, soleMode: reading.game.soleMode };
    report({ kind: "chart", chart: JSON.stringify(drawn), isLast });
    isDrawn = true;
  };
  const onWins = (found: Wins): void => {
    wins = found;
  };
  for (const seconds of SECONDS_OF_SEARCHES) {
    const { bytes, check } = limitsOf(seconds);
    const watch = (): void => {
      // Most proofs are over before the first look, and then the marks on the map never flicker.
      if (check() && !isDrawn) draw(openProof(reading.game, { states: 0 }), false);
    };
    const proof = prove(reading, { bytes, watch, onWins });
    const isLast = proof.undecided?.cause !== "time" || seconds === SECONDS_OF_SEARCHES.at(-1);
    draw(proof, isLast);
    if (isLast) return;
  }
}
