import type { Diagnostics } from "./diagnostics/diagnostics.ts";
import type { Spot } from "./diagnostics/source-file.ts";
import { type GameFiles, normalisePath, reportOutside } from "./files.ts";

/** The real path of a picture, sound or font. Undefined, after a report, if there is none to use. */
export function findAsset(files: GameFiles, diagnostics: Diagnostics, written: string, spot: Spot): string | undefined {
  const path = normalisePath(written);
  const lookup = path === undefined ? undefined : files.find(path);
  if (path === undefined || !lookup || ("problem" in lookup && lookup.problem === "outside")) {
    reportOutside(diagnostics, spot, written);
    return undefined;
  }
  if ("problem" in lookup) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const neighbours = files.list(folder).map((name) => folder + name);
    const advice = "Add the file, or remove this line. Paths start at the game's folder.";
    diagnostics.report(
      "missing-asset",
      spot,
      `There is no file "${path}"`,
      diagnostics.didYouMean(path, neighbours, advice),
    );
    return undefined;
  }
  if (lookup.found.normalize() !== path.normalize()) {
    diagnostics.report(
      "asset-case",
      spot,
      `"${path}" differs in letter case from the file "${lookup.found}"`,
      `Write "${lookup.found}". Wend finds it anyway, but other tools may not.`,
    );
  }
  return lookup.found;
}
