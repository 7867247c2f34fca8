import type { Inkjs } from "../../formats/ink/front-end/inkjs.ts";
import type { WholeMode } from "../whole-mode.ts";
import { inkFormat } from "./compile/format.ts";
import { inkScript } from "./compile/script.ts";
import { ink } from "./rules/mode.ts";
import { inkMap } from "./tools/map.ts";
import { inkProver } from "./tools/prover.ts";
import { inkRelease } from "./tools/release.ts";
import { inkTranslation } from "./tools/translation.ts";

/** A host says how to load inkjs, which only a story in ink needs. */
export const inkMode = (loadInkjs: () => Inkjs): WholeMode => ({
  ...ink,
  script: inkScript(loadInkjs),
  release: inkRelease,
  format: inkFormat(loadInkjs),
  prover: inkProver,
  map: inkMap,
  translation: inkTranslation,
  simulation: {},
});
