import { Calls } from "./calls.ts";
import { Cast } from "./cast.ts";
import { Names } from "./language/names.ts";
import { Links } from "./links.ts";
import { Rules } from "./rules.ts";
import type { Script } from "./script.ts";
import { Stage } from "./stage.ts";
import { Visits } from "./visits.ts";

/** What compiling any dialogue or event needs at hand. */
export interface Compiler {
  readonly script: Script;
  readonly cast: Cast;
  readonly rules: Rules;
  readonly links: Links;
  readonly calls: Calls;
  readonly visits: Visits;
  readonly names: Names;
  readonly stage: Stage;
}

export function createCompiler(script: Script): Compiler {
  const cast = new Cast(script);
  const rules = new Rules(script, cast);
  const visits = new Visits(script.builder);
  const names = new Names(script, cast, rules, visits);
  return {
    script,
    cast,
    rules,
    visits,
    names,
    links: new Links(script),
    calls: new Calls(script),
    stage: new Stage(script),
  };
}
