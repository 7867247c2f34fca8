import type { TomlValue } from "../toml/document.ts";
import type { BuiltInStatus } from "./built-in-statuses.ts";
import type { ModeCompilerClass } from "./compiler.ts";
import type { ModeSchema } from "./mode-schema.ts";
import type { Script } from "./script.ts";

/** How a script's tables become one kind of play. */
export interface ScriptMode {
  readonly schema: ModeSchema;
  /** These are the statuses that its rules need, for a script that does not define them. */
  builtInStatuses?(script: Script): BuiltInStatus[];
  /** Names the player's status for health, where the script can choose one. */
  healthStatus?(script: Script): TomlValue | undefined;
  /** It is made before anything is compiled, so that it can add to `links` and `names`. */
  readonly Compiler: ModeCompilerClass;
}
