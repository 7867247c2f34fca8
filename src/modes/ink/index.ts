import type { Inkjs } from "../../formats/ink/front-end/inkjs.ts";
import type { WholeMode } from "../whole-mode.ts";
import { inkFormat } from "./compile/format.ts";
import { ink } from "./rules/mode.ts";
import { inkProver } from "./tools/prover.ts";

/** A host says how to load inkjs, which only a story in ink needs. */
export const inkMode = (loadInkjs: () => Inkjs): WholeMode => ({
  ...ink,
  script: { schema: { fields: {} }, Compiler: class {} },
  format: inkFormat(loadInkjs),
  prover: inkProver,
  map: {},
  simulation: {},
});
