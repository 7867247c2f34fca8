import { checkedGameId, deriveGameId, titleFrom } from "../../compiler/builder.ts";
import type { SourceFile } from "../../compiler/diagnostics/source-file.ts";
import { folderOf, readSource, reportOutside } from "../../compiler/files.ts";
import { languageOf, namedLanguage } from "../../compiler/language.ts";
import { NO_STORY, originalSavesOf, withinLimits } from "../../compiler/reading.ts";
import type { GameData } from "../../core/game.ts";
import { Book, type BookFile, FILES } from "./book.ts";
import { Debates } from "./debates.ts";
import { mentionEntries } from "./mention.ts";
import { compileModules } from "./modules.ts";
import { gamebookSave } from "./original-save.ts";
import { LETTER_DELAY } from "./passages.ts";

/** `path` is that of modules.txt, beside which the other files lie. Gives undefined if it cannot be read at all. */
export const readGamebook = withinLimits((files, path, diagnostics) => {
  const modules = readSource(files, path, diagnostics);
  if (!modules) return undefined;
  const folder = folderOf(path);
  const sources: Partial<Record<BookFile, SourceFile>> = { modules };
  for (const part of ["passages", "pictures", "objects", "debates"] as const) {
    for (const name of FILES[part].names) {
      const lookup = files.find(folder + name);
      if ("found" in lookup) sources[part] ??= readSource(files, lookup.found, diagnostics);
      else if (lookup.problem === "outside") reportOutside(diagnostics, modules.spot(0, 0), folder + name);
    }
  }

  const tag = setting(modules, "language");
  const named = tag && namedLanguage(tag.value, modules.spot(...tag.range), diagnostics);
  const language = languageOf(named, sources.passages?.text ?? "", files);
  const book = new Book(sources, language.words, diagnostics);
  const debates = new Debates(book);
  const places = compileModules(book, debates);
  const start = places.find(({ id }) => id === "0")?.entry;
  if (start === undefined) {
    diagnostics.report(
      "unknown-module",
      modules.spot(0, 0),
      "There is no module 0, where play starts",
      "Begin a module with :0:",
    );
  }
  if (!diagnostics.isPartial) reportUnused(book);
  if (diagnostics.mentions) mentionEntries(diagnostics.mentions, book, files, folder);

  const name = setting(modules, "title")?.value ?? titleFrom(files.folderName);
  const author = setting(modules, "author")?.value ?? "";
  const id = setting(modules, "id");
  const game: GameData = {
    id: (id && checkedGameId(id.value, modules.spot(...id.range), diagnostics)) ?? deriveGameId(name, author),
    isUntitled: !id && name === titleFrom(files.folderName),
    name,
    author,
    ...language,
    theme: { layout: "book" },
    letterDelay: LETTER_DELAY,
    ...book.builder.lists,
    start: start ?? book.builder.broken,
    places,
    ...NO_STORY,
    statuses: debates.statusPanel,
    items: [...book.objects.values()],
  };
  return { game, sources: book.builder, ...originalSavesOf(game, files, gamebookSave(folder)) };
});

/** Reads a comment such as `# title: The Salt Road` above the first module, where the original does not look. */
function setting({ text }: SourceFile, name: string): { value: string; range: [number, number] } | undefined {
  const preamble = text.slice(0, Math.max(0, text.search(/^[ \t]*:-?\d+:/m)));
  const found = new RegExp(`^[ \\t]*#[ \\t]*${name}[ \\t]*:[ \\t]*(\\S.*)`, "dim").exec(preamble);
  return found?.[1] ? { value: found[1].trim(), range: found.indices?.[1] ?? [0, 0] } : undefined;
}

function reportUnused({ entries, diagnostics }: Book): void {
  for (const part of ["passages", "pictures", "objects", "debates"] as const) {
    for (const { id, isUsed, header, body } of entries[part].values()) {
      if (isUsed || body.trim() === "") continue;
      diagnostics.report("unused", header, `The ${FILES[part].noun} ${id} is never used`, "Use it, or remove it.");
    }
  }
}
