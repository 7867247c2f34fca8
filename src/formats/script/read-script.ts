import { deriveGameId } from "../builder.ts";
import type { Diagnostics } from "../diagnostics/diagnostics.ts";
import { type GameFiles, readSource } from "../files.ts";
import type { Reading } from "../reading.ts";
import { TomlDocument } from "../toml/document.ts";
import { createCompiler } from "./compiler.ts";
import { compileDialogue } from "./dialogues.ts";
import { compileEvents, compileScenes, compileTriggers, findStart } from "./events.ts";
import { ifeSaves } from "./ife-saves.ts";
import { readLanguage, readTheme } from "./presentation.ts";
import { Script } from "./script.ts";

const LETTER_DELAY = 20;

/** Undefined if the file cannot be read at all. A game that has errors is only fit to be checked further. */
export function readScript(files: GameFiles, path: string, diagnostics: Diagnostics): Reading | undefined {
  const source = readSource(files, path, diagnostics);
  if (!source) return undefined;
  const script = new Script(new TomlDocument(source, diagnostics), files, diagnostics);
  const compiler = createCompiler(script);
  const { cast } = compiler;
  const name = script.top.get("name") || files.folderName;
  const author = script.top.get("author") ?? "";
  const tracks: string[] = [];
  const game = {
    id: readId(script) ?? deriveGameId(name, author),
    name,
    author,
    ...readLanguage(script, source.text),
    theme: readTheme(script),
    letterDelay: LETTER_DELAY,
    slots: script.builder.slots,
    nodes: script.builder.nodes,
    start: findStart(compiler),
    places: Array.from(script.tables.dialogue.values(), (dialogue) => compileDialogue(compiler, dialogue)),
    events: compileEvents(compiler, tracks),
    triggers: compileTriggers(compiler),
    characters: cast.characters,
    scenes: compileScenes(script),
    tracks,
    statuses: cast.statusPanel,
    items: cast.itemPanel,
  };
  if (!diagnostics.isPartial) reportUnused(script);
  return { game, sources: script.builder, originalSaves: ifeSaves(game, files) };
}

function readId({ top, diagnostics }: Script): string | undefined {
  const id = top.at("id");
  if (!id || /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_-]{0,59}$/u.test(String(id.value))) return top.get("id");
  diagnostics.report(
    "bad-value",
    id,
    "The id must be usable as a folder's name",
    "Use up to 60 letters, digits, - and _.",
  );
  return undefined;
}

function reportUnused({ tables, diagnostics }: Script): void {
  for (const table of ["status", "item", "character", "scene", "condition", "update"] as const) {
    for (const { isUsed, source, title } of tables[table].values()) {
      if (!isUsed) diagnostics.report("unused", source, `${title} is never used`, "Use it, or remove it.");
    }
  }
}
