import { findAsset, mediaTypeOf } from "../../compiler/assets.ts";
import { GameBuilder } from "../../compiler/builder.ts";
import { type Diagnostics, listOf } from "../../compiler/diagnostics/diagnostics.ts";
import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import type { GameFiles } from "../../compiler/files.ts";
import { IdMap } from "../../compiler/ids.ts";
import { TooLarge } from "../../compiler/too-large.ts";
import type { Translator } from "../../compiler/translator.ts";
import { capitalised } from "../../core/capitalised.ts";
import { isRecord } from "../../core/save-data.ts";
import { type TomlDocument, TomlValue } from "../toml/document.ts";
import { type Checker, Entry } from "./entry.ts";
import type { Fields } from "./fields.ts";
import type { Guest } from "./guest.ts";
import type { ScriptFiles } from "./includes.ts";
import { linkAdvice } from "./link-advice.ts";
import { mention, mentionLinks } from "./mention.ts";
import { PLAYER } from "./schema.ts";
import type { AllFields, Shape, TableName } from "./shape.ts";

/** An entry of one of the tables, numbered in the order written. */
export class Definition<T extends TableName> extends Entry<AllFields[T]> {
  index = 0;
  isUsed = false;
}

/** A flag's source is its id, and a text's is its starting value. */
export interface Variable {
  readonly kind: "flag" | "text";
  readonly source: TomlValue;
  readonly title: string;
  isUsed: boolean;
}

type Definitions = { readonly [T in TableName]: Map<string, Definition<T>> };

/** Every part of an entry is named by it, in messages and in saves. */
export const LONGEST_ID = 1000;

/** Everything that a script defines, by id, and the means to compile it. */
export class Script {
  readonly files: GameFiles;
  readonly diagnostics: Diagnostics;
  readonly shape: Shape;
  readonly builder = new GameBuilder();
  readonly top: Entry<AllFields["script"]>;
  readonly player: Entry<typeof PLAYER> | undefined;
  readonly tables: Definitions;
  readonly variables = new IdMap<Variable>();
  readonly guestFiles: readonly string[];
  /** The mode that reads those files sets this, before anything is compiled. */
  guest: Guest | undefined;
  /** These are the keys above the tables of each file, the main one first. */
  readonly settings: Entry<AllFields["file"]>[] = [];
  /** The statuses that the rules give the player, whoever else lists them. */
  readonly neededByPlayer = new Set<string>();
  /** With this, it is being read in another language. Lines still call the characters by the names that they had. */
  readonly translator: Translator | undefined;
  readonly sourceNames: ReadonlyMap<string, string> | undefined;
  readonly #lostIds: ReadonlySet<string>;

  constructor(
    { documents, guestFiles }: ScriptFiles,
    files: GameFiles,
    { diagnostics, shape }: Checker,
    translator?: Translator,
    sourceNames?: ReadonlyMap<string, string>,
  ) {
    this.translator = translator;
    this.sourceNames = sourceNames;
    this.shape = shape;
    const tables = Object.keys(shape.tables).map((table) => [table, new IdMap()]);
    this.tables = Object.fromEntries(tables);
    this.files = files;
    this.guestFiles = guestFiles;
    this.diagnostics = diagnostics;
    this.#lostIds = new Set(documents.flatMap(({ lostIds }) => [...lostIds]));
    const [main, ...included] = documents;
    this.top = this.#collect(main, shape.mainFile);
    for (const document of included) this.#collect(document, shape.anyFile);
    const player = this.top.at("player");
    this.player = player && new Entry(player, PLAYER, "[player]", this);
    const { mentions } = diagnostics;
    const isDefined = (table: string, id: string): boolean => this.tables[table as TableName]?.has(id) === true;
    if (mentions) for (const { root } of documents) mentionLinks(mentions, root, shape.whole, isDefined);
  }

  /** Finds the definition that a text names, or reports that there is none. An absent text is no error. */
  follow<T extends TableName>(table: T, reference: TomlValue | undefined): Definition<T> | undefined {
    return reference && this.lookUp(table, String(reference.value), reference);
  }

  lookUp<T extends TableName>(table: T, id: string, spot: Spot): Definition<T> | undefined {
    const definitions: Map<string, Definition<T>> = this.tables[table];
    const found = definitions.get(id);
    this.mention(table, id, spot);
    if (found) found.isUsed = true;
    else if (!this.mayBeLost(id)) {
      const other = this.#tableNames.find((name) => this.tables[name].has(id));
      const advice =
        table === "picture" && mediaTypeOf(id)
          ? `A [picture] is drawn in letters. To show a file, write background = "${id}" in a [scene.my-id], and scene = "my-id" here.`
          : `Define [${table}.${id}]${other ? `. The "${id}" that exists is in [${other}]` : ", or correct the id"}.`;
      const relinking = spot instanceof TomlValue ? linkAdvice(this.shape, this.tables, table, spot) : undefined;
      const suggestion = other ? (relinking ?? advice) : this.diagnostics.didYouMean(id, definitions.keys(), advice);
      this.diagnostics.report(`unknown-${table}`, spot, `There is no ${table} "${id}"`, suggestion);
    }
    return found;
  }

  /** Tells an editor, if one is listening, that a name is written at a spot. */
  mention(kind: string, id: string, spot: Spot, owner?: string): void {
    const { mentions } = this.diagnostics;
    if (mentions) mention(mentions, { kind, id, owner }, spot);
  }

  /** Tells an editor of a definition, which is a table's entry or a list's element. */
  mentionDefinition(kind: string, source: TomlValue, owner?: string): void {
    const { mentions } = this.diagnostics;
    if (!mentions) return;
    const [id, spot] = kind === "flag" ? [String(source.value), source] : [String(source.key), source.keySpot];
    mentions.defined.push({ kind, id, owner, spot, content: source.value });
    this.mention(kind, id, spot, owner);
  }

  /** Defines something as if the script had. */
  addBuiltIn<T extends TableName>(table: T, id: string, fields: object): void {
    const { document } = this.top.source;
    const container = new TomlValue(document, document.root, table, { [id]: fields });
    this.#collectTable(table, container, true);
    this.diagnostics.mentions?.defined.push({ kind: table, id, content: fields });
  }

  /** Says whether a syntax error may have cost its definition. */
  mayBeLost(id: string): boolean {
    return this.#lostIds.has(id) || this.guest?.isBroken === true;
  }

  asset(path: TomlValue | undefined): string | undefined {
    return path?.value ? findAsset(this.files, this.diagnostics, String(path.value), path) : undefined;
  }

  get #tableNames(): TableName[] {
    return Object.keys(this.tables) as TableName[];
  }

  /** Gathers a file's definitions, and returns its settings. */
  #collect<F extends Fields>(document: TomlDocument, settings: F): Entry<F> {
    const handled: string[] = [];
    for (const source of document.root.entries) {
      const key = String(source.key);
      const table = this.#tableNames.find((name) => name === key);
      const isTableLike = source.elements.some(({ value }) => isRecord(value));
      const isMisplaced = Object.hasOwn(this.shape.mainFile, key);
      if (Object.hasOwn(settings, key) || !(table || isTableLike || isMisplaced)) continue;
      handled.push(key);
      if (table) this.#collectTable(table, source);
      else if (isMisplaced) {
        this.diagnostics.report(
          "unknown-key",
          source.keySpot,
          `"${key}" is ignored in an included file`,
          "Move it to the main script.",
        );
      } else {
        const known = [...this.#tableNames, "player"];
        const suggestion = this.diagnostics.didYouMean(key, known, `The tables are ${listOf(known, "and")}.`);
        this.diagnostics.report(
          "unknown-table",
          source.keySpot,
          `There is no kind of table called "${key}"`,
          suggestion,
        );
      }
    }
    const top = new Entry(document.root, settings, "The script", this, handled);
    const file = top as Entry<Fields> as Script["settings"][number];
    for (const source of file.list("flags")) {
      this.builder.spend(1);
      this.variables.set(String(source.value), {
        kind: "flag",
        source,
        title: `Flag "${source.value}"`,
        isUsed: false,
      });
      this.mentionDefinition("flag", source);
    }
    for (const source of file.at("texts")?.entries ?? []) this.#addText(source);
    this.settings.push(file);
    return top;
  }

  #addText(source: TomlValue): void {
    const id = String(source.key);
    this.builder.spend(1);
    if (typeof source.value !== "string")
      this.diagnostics.report("wrong-type", source, `The text "${id}" must start as some text`, `Write ${id} = "…".`);
    if (this.variables.has(id))
      this.diagnostics.report(
        "duplicate-id",
        source.keySpot,
        `"${id}" is already a flag or a text`,
        "Give it another id.",
      );
    this.variables.set(id, { kind: "text", source, title: `Text "${id}"`, isUsed: false });
    this.mentionDefinition("text", source);
  }

  #collectTable<T extends TableName>(table: T, container: TomlValue, isBuiltIn = false): void {
    const definitions: Map<string, Definition<T>> = this.tables[table];
    const noun = capitalised(table);
    for (const source of isRecord(container.value) ? container.entries : [container]) {
      this.builder.spend(1);
      const id = String(source.key);
      if (id.length > LONGEST_ID)
        throw new TooLarge(`An id may have ${LONGEST_ID} characters at most`, "Shorten it.", source.keySpot);
      if (!isRecord(source.value)) {
        const message = `Each ${table} must be a table with an id of its own`;
        this.diagnostics.report("wrong-type", source.keySpot, message, `Start it with a header like [${table}.my-id].`);
        continue;
      }
      const first = definitions.get(id)?.source.span();
      if (first) {
        const message = `[${table}.${id}] is already defined, on line ${first.line} of ${first.file}`;
        this.diagnostics.report("duplicate-id", source, message, "Give one of the two another id, or merge them.");
        continue;
      }
      const definition = new Definition<T>(source, this.shape.tables[table] as AllFields[T], `${noun} "${id}"`, this);
      definition.index = definitions.size;
      definitions.set(id, definition);
      if (!isBuiltIn) this.mentionDefinition(table, source);
    }
  }
}
