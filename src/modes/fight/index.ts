import { nth } from "../../core/lists.ts";
import type { WholeMode } from "../whole-mode.ts";
import { fightScript } from "./compile/duels.ts";
import type { FightNode } from "./rules/fight.ts";
import { fight } from "./rules/mode.ts";
import { fightMap } from "./tools/map.ts";
import { fightProver } from "./tools/prover.ts";
import { fightRelease } from "./tools/release.ts";
import { aboutPoints } from "./views/points.ts";
import { WORDS } from "./words.ts";

export const fightMode: WholeMode = {
  ...fight,
  words: WORDS,
  plain: { linesAbove: aboutPoints },
  script: fightScript,
  prover: fightProver,
  release: fightRelease,
  map: fightMap,
  walkthrough: { hasNoLines: true },
  // A fight is imagined to its end, since half of one says little.
  simulation: { isRoutine: true, targetSlot: ({ fighters }: FightNode) => nth(fighters, 1).slot },
};
