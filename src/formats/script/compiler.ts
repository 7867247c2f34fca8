import { Cast } from "./cast.ts";
import { Links } from "./links.ts";
import { Rules } from "./rules.ts";
import type { Script } from "./script.ts";

/** What compiling any dialogue or event needs at hand. */
export interface Compiler {
  readonly script: Script;
  readonly cast: Cast;
  readonly rules: Rules;
  readonly links: Links;
}

export function createCompiler(script: Script): Compiler {
  const cast = new Cast(script);
  return { script, cast, rules: new Rules(script, cast), links: new Links(script) };
}
