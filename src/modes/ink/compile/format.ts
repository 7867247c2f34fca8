import { listOf } from "../../../compiler/diagnostics/diagnostics.ts";
import { SourceFile } from "../../../compiler/diagnostics/source-file.ts";
import type { GameFiles } from "../../../compiler/files.ts";
import type { OwnFormat } from "../../../compiler/reading.ts";
import { includesOf } from "../../../formats/ink/front-end/compile.ts";
import type { Inkjs } from "../../../formats/ink/front-end/inkjs.ts";
import { looksCompiled } from "../../../formats/ink/front-end/json.ts";
import { inkReader } from "../../../formats/ink/read-ink.ts";

const isInk = (name: string): boolean => /^[^.].*\.ink$/i.test(name);

function textOf(files: GameFiles, name: string): string {
  const read = files.readText(name);
  return "text" in read ? read.text : "";
}

/** Gives the files that no other includes, or else the compiled stories. */
function mainFiles(files: GameFiles): string[] {
  const names = files.list("").filter((name) => "found" in files.find(name));
  const stories = names.filter(isInk);
  if (stories.length === 0) return names.filter((name) => /\.json$/i.test(name) && looksCompiled(textOf(files, name)));
  const includes =
    stories.length > 1 ? stories.flatMap((name) => includesOf(new SourceFile(name, textOf(files, name)))) : [];
  const included = new Set(includes.map(({ path }) => path.toLowerCase()));
  const mains = stories.filter((name) => !included.has(name.toLowerCase()));
  return mains.length > 0 ? mains : stories;
}

/** A story in ink is a `.ink` file, a compiled `.json` one, or a folder with one of those at its head. */
export function inkFormat(loadInkjs: () => Inkjs): OwnFormat {
  const read = inkReader(loadInkjs);
  return {
    inFolder(files) {
      const mains = mainFiles(files).sort();
      const main = mains.length > 1 ? mains.find((name) => /^(main|story)\.(ink|json)$/i.test(name)) : mains[0];
      if (main !== undefined) return { main, read };
      return mains.length > 0
        ? { doubt: `holds several stories: ${listOf(mains, "and")}. Name the one to open, or call it main.ink.` }
        : undefined;
    },
    atFile: (files, name) =>
      isInk(name) || (/\.json$/i.test(name) && looksCompiled(textOf(files, name))) ? { main: name, read } : undefined,
    recognises: (_, name) => isInk(name),
    siblingOf: () => undefined,
  };
}
