import type { WholeMode } from "../whole-mode.ts";
import { survivalScript } from "./compile/survival-compiler.ts";
import type { SurvivalNode } from "./rules/camp.ts";
import { survival } from "./rules/mode.ts";
import { survivalPlain } from "./terminal/plain.ts";
import { survivalMap } from "./tools/map.ts";
import { survivalProver } from "./tools/prover.ts";
import { survivalRelease } from "./tools/release.ts";
import { WORDS } from "./words.ts";

export const survivalMode: WholeMode = {
  ...survival,
  plain: survivalPlain,
  words: WORDS,
  script: survivalScript,
  prover: survivalProver,
  release: survivalRelease,
  map: survivalMap,
  walkthrough: { hasNoLines: true },
  simulation: {
    isRoutine: true,
    isHorizon: true,
    // The first move ends the day, and the cost of the night is no reason to use up the pack.
    inevitableMove: 0,
    daySlot: ({ daySlot }: SurvivalNode) => daySlot,
    // Wend offers the pack's items, but an item that nobody uses is the author's concern.
    nameOfMove: ({ pack }: SurvivalNode, move) => pack.find((entry) => entry.move === move)?.name,
  },
};
