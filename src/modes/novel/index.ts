import { isApplying } from "../../core/expression.ts";
import { answersIn } from "../../core/novel.ts";
import { novelIn } from "../../core/stage.ts";
import type { WholeMode } from "../whole-mode.ts";
import { novelScript } from "./compile/novel-compiler.ts";
import { novel } from "./rules/mode.ts";
import { persistentName } from "./rules/persistence.ts";
import { ANY_ANSWER } from "./rules/question.ts";
import { novelRelease } from "./tools/release.ts";

export const novelMode: WholeMode = {
  ...novel,
  script: novelScript,
  release: novelRelease,
  prover: {
    unknowable: { cause: "answer", is: (value) => isApplying(value, ANY_ANSWER) },
    carriedSlots: (game) => novelIn(game).persistent.map(({ slot }) => slot),
    vocabularyOf: (game) => [
      ...answersIn(game),
      ...novelIn(game).persistent.map(({ slot }) => persistentName(game, slot)),
    ],
  },
  map: {},
  simulation: {},
};
