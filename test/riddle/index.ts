import type { WholeMode } from "../../src/modes/whole-mode.ts";
import { RiddleCompiler } from "./compile/riddle-compiler.ts";
import { SCHEMA } from "./compile/schema.ts";
import { riddle } from "./rules/mode.ts";
import { WORDS } from "./words.ts";

export const riddleMode: WholeMode = {
  ...riddle,
  words: WORDS,
  script: { schema: SCHEMA, Compiler: RiddleCompiler },
  prover: {},
  map: {},
  simulation: {},
};
