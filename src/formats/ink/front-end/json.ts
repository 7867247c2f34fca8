import type { Diagnostics } from "../../../compiler/diagnostics/diagnostics.ts";
import type { SourceFile } from "../../../compiler/diagnostics/source-file.ts";
import { isRecord } from "../../../core/save-data.ts";
import type { Compiled } from "./compile.ts";
import type { Inkjs } from "./inkjs.ts";
import { Position, StoryFiles } from "./sources.ts";

const [OLDEST_VERSION, NEWEST_VERSION] = [18, 21];

/** JSON does not tell `3.0` from `3`, so such a number is read as this mark and its digits. */
export const FLOAT_MARK = "\ufddf";
const STRING_OR_WHOLE_FLOAT = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d+)\.0+(?![\deE])|[-\d.]+/g;

export const looksCompiled = (text: string): boolean => /"inkVersion"\s*:/.test(text);

/** Reads a story that Inky or inklecate has compiled. */
export function readCompiled(inkjs: Inkjs, source: SourceFile, diagnostics: Diagnostics): Compiled | undefined {
  const start = new Position(source);
  const marked = source.text.replace(STRING_OR_WHOLE_FLOAT, (token, whole) =>
    whole ? `"^${FLOAT_MARK}${whole}"` : token,
  );
  try {
    const json = JSON.parse(marked);
    const { inkVersion: version, root } = json;
    if (!(version >= OLDEST_VERSION && version <= NEWEST_VERSION))
      throw new Error(`its inkVersion is ${version}, and Wend reads ${OLDEST_VERSION} to ${NEWEST_VERSION}`);
    // inkjs runs the declarations, and those of a real story go straight through.
    const declarations = root?.at?.(-1)?.["global decl"];
    if (isRecord(root?.at?.(-1)) && /"(->|f\(\)|->t->|x\(\)|\*)":/.test(JSON.stringify(declarations ?? [])))
      throw new Error("its declarations hold a divert");
    return { runtime: new inkjs.Story({ ...json, inkVersion: NEWEST_VERSION }), files: new StoryFiles(), start };
  } catch (error) {
    reportDamaged(start, error, diagnostics);
    return undefined;
  }
}

export function reportDamaged(start: Position, error: unknown, diagnostics: Diagnostics): void {
  const cause = error instanceof Error ? error.message : error;
  diagnostics.report(
    "bad-ink",
    start,
    `This is not a sound compiled story: ${cause}`,
    "Export it again, or open its .ink file.",
  );
}
