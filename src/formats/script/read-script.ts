import { checkedGameId, deriveGameId } from "../../compiler/builder.ts";
import { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import { type GameFiles, readSource } from "../../compiler/files.ts";
import { type FormatReader, originalSavesOf, type Reading, withinLimits } from "../../compiler/reading.ts";
import type { Translator } from "../../compiler/translator.ts";
import type { GameData } from "../../core/game.ts";
import type { ModeData } from "../../core/mode.ts";
import type { WordList } from "../../core/words/words.ts";
import { addBuiltInStatuses } from "./built-in-statuses.ts";
import { Compiler } from "./compiler.ts";
import { compileDialogue } from "./dialogues.ts";
import { reportTriggersAfterEndings } from "./ending-triggers.ts";
import { compileEvents, compileTriggers, findStart } from "./events.ts";
import { reportIfForeign } from "./foreign.ts";
import { IFE_SAVES } from "./ife-saves.ts";
import { type Amendment, readDocuments } from "./includes.ts";
import { readLanguage, readLetterDelay, readTheme } from "./presentation.ts";
import { Script } from "./script.ts";
import type { ScriptMode } from "./script-mode.ts";
import { Shape, type TableName } from "./shape.ts";
import { translateNames } from "./translate-names.ts";

/** After one of these, the rest of a text goes unread, and with it whatever that text uses. */
const CUT_SHORT = ["bad-expression", "bad-tag", "unknown-name", "wrong-type"] as const;

/** Reads scripts that may use any of a host's modes. */
export class ScriptFormat {
  readonly shape: Shape;
  readonly modes: readonly ScriptMode[];

  constructor(modes: readonly { readonly script: ScriptMode; readonly words?: WordList }[]) {
    this.modes = modes.map(({ script }) => script);
    this.shape = new Shape(modes.map(({ script, words }) => ({ schema: script.schema, words })));
  }

  readonly read: FormatReader<[amend?: Amendment, translator?: Translator]> = withinLimits(this.#compile.bind(this));

  #compile(
    files: GameFiles,
    path: string,
    diagnostics: Diagnostics,
    amend?: Amendment,
    translator?: Translator,
  ): Reading<GameData> | undefined {
    const { shape, modes } = this;
    const source = readSource(files, path, diagnostics);
    if (!source) return undefined;
    const read = readDocuments(source, files, diagnostics, shape, amend);
    const sourceNames = translator && translateNames(read.documents, shape, translator);
    const script = new Script(read, files, { diagnostics, shape }, translator, sourceNames);
    if (reportIfForeign(script)) return undefined;
    const language = readLanguage(script, source.text);
    const [health] = modes.flatMap((mode) => mode.healthStatus?.(script) ?? []);
    const builtIn = modes.flatMap((mode) => mode.builtInStatuses?.(script) ?? []);
    addBuiltInStatuses(script, builtIn, language.words, health !== undefined);
    const compilers = modes.map((mode) => mode.Compiler);
    const compiler = new Compiler(script, language.words, health, compilers);
    const { cast, stage, visits, places } = compiler;
    const name = script.top.get("name") || files.folderName;
    const author = script.top.get("author") ?? "";
    for (const dialogue of script.tables.dialogue.values())
      places[dialogue.index] = compileDialogue(compiler, dialogue);
    const events = compileEvents(compiler);
    const triggers = compileTriggers(compiler);
    compiler.triggers = triggers;
    reportTriggersAfterEndings(compiler, triggers);
    for (const mode of compiler.modes) mode.read?.();
    for (const mode of compiler.modes) mode.lay?.();
    const statuses = cast.panel("status", (status) => compiler.descriptionOf(status));
    const items = cast.panel("item", (item) => compiler.descriptionOf(item));
    const allPlaces = visits.addCounting(places, events);
    const modeData: ModeData = Object.assign({}, ...compiler.modes.map((mode) => mode.finish?.()));
    const id = script.top.at("id");
    const game = {
      id: (id && checkedGameId(String(id.value), id, diagnostics)) ?? deriveGameId(name, author),
      isUntitled: !id && !script.top.get("name"),
      name,
      author,
      ...language,
      theme: readTheme(script, modeData),
      letterDelay: readLetterDelay(script),
      ...script.builder.lists,
      start: findStart(compiler),
      places: allPlaces,
      events,
      triggers,
      characters: cast.characters,
      scenes: stage.scenes,
      tracks: stage.tracks,
      statuses,
      items,
      modeData,
    };
    if (!diagnostics.isPartial && !CUT_SHORT.some((code) => diagnostics.has(code))) reportUnused(script);
    const [saves = originalSavesOf(game, files, IFE_SAVES)] = compiler.modes.flatMap(
      (mode) => mode.originalSaves?.(game) ?? [],
    );
    const translated = (into: Translator): GameData | undefined =>
      this.read(files, path, new Diagnostics(), amend, into)?.game;
    return { game, sources: script.builder, translated, ...saves };
  }
}

function reportUnused({ tables, variables, diagnostics, shape }: Script): void {
  // What play goes to is checked by following links, which finds more.
  const linked: string[] = ["dialogue", "event", "trigger", ...shape.places];
  const kinds = (Object.keys(tables) as TableName[]).filter((table) => !linked.includes(table));
  for (const definitions of [...kinds.map((kind) => tables[kind]), variables]) {
    for (const { isUsed, source, title } of definitions.values()) {
      if (!isUsed) diagnostics.report("unused", source, `${title} is never used`, "Use it, or remove it.");
    }
  }
}
