import type { WholeMode } from "../whole-mode.ts";
import { levelFormat } from "./compile/format.ts";
import { levelScript } from "./compile/level-compiler.ts";
import { level } from "./rules/mode.ts";
import { levelPlain } from "./terminal/plain.ts";
import { levelMap } from "./tools/map/hints.ts";
import { levelProver } from "./tools/proof.ts";
import { levelWalkthrough } from "./tools/walkthrough.ts";
import { WORDS } from "./words.ts";

export const levelMode: WholeMode = {
  ...level,
  words: WORDS,
  script: levelScript,
  prover: levelProver,
  format: levelFormat,
  plain: levelPlain,
  map: levelMap,
  walkthrough: levelWalkthrough,
  simulation: { alone: async () => (await import("./tools/simulate/pack.ts")).packSimulation },
};
