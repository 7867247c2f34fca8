import { isRecord } from "../../core/save-data.ts";
import { findAsset } from "../assets.ts";
import { GameBuilder } from "../builder.ts";
import { type Diagnostics, listOf } from "../diagnostics/diagnostics.ts";
import type { Spot } from "../diagnostics/source-file.ts";
import type { GameFiles } from "../files.ts";
import type { TomlDocument, TomlValue } from "../toml/document.ts";
import { Entry } from "./entry.ts";
import { PLAYER, TABLES, type TableName, TOP_LEVEL } from "./schema.ts";

/** An entry of one of the tables, numbered in the order written. */
export class Definition<T extends TableName> extends Entry<(typeof TABLES)[T]> {
  index = 0;
  isUsed = false;
}

type Definitions = { readonly [T in TableName]: Map<string, Definition<T>> };
type Referable = Exclude<TableName, "trigger">;

const TABLE_NAMES = Object.keys(TABLES) as TableName[];
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Everything that a script defines, by id, and the means to compile it. */
export class Script {
  readonly files: GameFiles;
  readonly diagnostics: Diagnostics;
  readonly builder = new GameBuilder();
  readonly top: Entry<typeof TOP_LEVEL>;
  readonly player: Entry<typeof PLAYER> | undefined;
  readonly tables = Object.fromEntries(TABLE_NAMES.map((table) => [table, new Map()])) as Definitions;
  readonly #documents: TomlDocument[] = [];

  constructor(main: TomlDocument, files: GameFiles, diagnostics: Diagnostics) {
    this.files = files;
    this.diagnostics = diagnostics;
    const tablesAsWritten = this.#collect(main, Object.keys(TOP_LEVEL));
    this.top = new Entry(main.root, TOP_LEVEL, "The script", diagnostics, tablesAsWritten);
    const player = this.top.at("player");
    this.player = player && new Entry(player, PLAYER, "[player]", diagnostics);
  }

  /** The definition that a text names. Undefined if there is no text or, after a report, no such definition. */
  follow<T extends Referable>(table: T, reference: TomlValue | undefined): Definition<T> | undefined {
    return reference && this.lookUp(table, String(reference.value), reference);
  }

  lookUp<T extends Referable>(table: T, id: string, spot: Spot): Definition<T> | undefined {
    const definitions: Map<string, Definition<T>> = this.tables[table];
    const found = definitions.get(id);
    if (found) found.isUsed = true;
    else if (!this.#documents.some(({ lostIds }) => lostIds.has(id))) {
      const other = TABLE_NAMES.find((name) => this.tables[name].has(id));
      const advice = `Define [${table}.${id}]${other ? `. The "${id}" that exists is in [${other}]` : ", or correct the id"}.`;
      const suggestion = other ? advice : this.diagnostics.didYouMean(id, definitions.keys(), advice);
      this.diagnostics.report(`unknown-${table as Referable}`, spot, `There is no ${table} "${id}"`, suggestion);
    }
    return found;
  }

  asset(path: TomlValue | undefined): string | undefined {
    return path?.value ? findAsset(this.files, this.diagnostics, String(path.value), path) : undefined;
  }

  /** Gathers a file's definitions, and returns the top-level keys that it dealt with. */
  #collect(document: TomlDocument, settings: readonly string[]): string[] {
    this.#documents.push(document);
    const handled: string[] = [];
    for (const source of document.root.entries) {
      const key = String(source.key);
      const table = TABLE_NAMES.find((name) => name === key);
      const isTableLike = source.elements.some(({ value }) => isRecord(value));
      if (settings.includes(key) || (!table && !isTableLike)) continue;
      handled.push(key);
      if (table) this.#collectTable(table, source);
      else {
        const known = [...TABLE_NAMES, "player"];
        const suggestion = this.diagnostics.didYouMean(key, known, `The tables are ${listOf(known, "and")}.`);
        this.diagnostics.report(
          "unknown-table",
          source.keySpot,
          `There is no kind of table called "${key}"`,
          suggestion,
        );
      }
    }
    return handled;
  }

  #collectTable<T extends TableName>(table: T, container: TomlValue): void {
    const definitions: Map<string, Definition<T>> = this.tables[table];
    for (const source of isRecord(container.value) ? container.entries : [container]) {
      const id = String(source.key);
      if (!isRecord(source.value)) {
        const message = `Each ${table} must be a table with an id of its own`;
        this.diagnostics.report("wrong-type", source.keySpot, message, `Start it with a header like [${table}.my-id].`);
        continue;
      }
      const definition = new Definition<T>(source, TABLES[table], `${capitalised(table)} "${id}"`, this.diagnostics);
      definition.index = definitions.size;
      definitions.set(id, definition);
    }
  }
}
