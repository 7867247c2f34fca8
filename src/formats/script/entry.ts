import { isRecord } from "../../core/save-data.ts";
import { VALUE_LIMIT } from "../../core/state.ts";
import { type Diagnostics, listOf } from "../diagnostics/diagnostics.ts";
import type { TomlValue } from "../toml/document.ts";
import { type Fields, type FieldType, TOP_LEVEL } from "./schema.ts";
import { DIRECTIONS } from "./world/vocabulary.ts";

interface ValueOfType {
  text: string;
  integer: number;
  boolean: boolean;
  texts: string | string[];
  "text-or-boolean": string | boolean;
  table: object;
  tables: object[];
  rules: object;
  variants: string | object;
  integers: number[];
  "text-or-integer": string | number;
}

const isText = (value: unknown): boolean => typeof value === "string";
const isInteger = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) <= VALUE_LIMIT;
const isTable = (value: unknown): boolean => isRecord(value) && !(value instanceof Date);

const TYPES: Record<FieldType, { accepts: (value: unknown) => boolean; noun: string; example: string }> = {
  text: { accepts: isText, noun: "text in quotes", example: '"…"' },
  integer: {
    accepts: isInteger,
    noun: "a whole number",
    example: "10",
  },
  boolean: { accepts: (value) => typeof value === "boolean", noun: "true or false", example: "true" },
  texts: {
    accepts: (value) => isText(value) || (Array.isArray(value) && value.every(isText)),
    noun: "a list of texts in quotes",
    example: '["…", "…"]',
  },
  "text-or-boolean": { accepts: (value) => isText(value) || typeof value === "boolean", noun: "text", example: '""' },
  rules: { accepts: (value) => [value].flat().every(isTable), noun: "a table or a list of them", example: "{ … }" },
  variants: {
    accepts: (value) => [value].flat().every((each) => isText(each) || isTable(each)),
    noun: "text, a table or a list of them",
    example: '"…"',
  },
  integers: {
    accepts: (value) => Array.isArray(value) && value.every(isInteger),
    noun: "a list of whole numbers",
    example: "[10, 20]",
  },
  "text-or-integer": {
    accepts: (value) => isText(value) || isInteger(value),
    noun: "a whole number or an expression",
    example: "3",
  },
  table: { accepts: isTable, noun: "a table", example: "{ … }" },
  tables: {
    accepts: (value) => Array.isArray(value) && value.every(isTable),
    noun: "a list of tables",
    example: "[{ … }], or double the brackets of its header",
  },
};

/** What other engines call some keys. */
const OTHER_NAMES = new Map([
  ["goto", "next"],
  ["choice", "option"],
  ["choices", "option"],
  ["speaker", "character"],
  ["when", "if"],
  ["set", "do"],
  ["title", "name"],
  ["music", "bgm"],
  ["sound", "sfx"],
]);

/** Reports a value of the wrong type. */
export function hasType(source: TomlValue, type: FieldType, diagnostics: Diagnostics, about?: string): boolean {
  const { accepts, noun, example } = TYPES[type];
  if (accepts(source.value)) return true;
  const isList = Array.isArray(source.value);
  const odd = isList && accepts([]) ? source.elements.find(({ value }) => !accepts([value])) : undefined;
  const wanted = type === "integer" && Number.isInteger(source.value) ? `${noun} of at most a billion` : noun;
  const message = `"${source.key}" must be ${wanted}, ${odd ? `but this is ${describe(odd.value)}` : `not ${describe(source.value)}`}`;
  const written = source.key === "lines" && isList ? '"""…""", with a line of the file for each' : example;
  diagnostics.report(
    "wrong-type",
    odd ?? source,
    message,
    about ? `Write a number, as in ${source.key} = ${written}. ${about}` : `Write ${source.key} = ${written}`,
  );
  return false;
}

function adviceOnKey(key: string, known: readonly string[]): string | undefined {
  const ours = OTHER_NAMES.get(key);
  if (ours !== undefined && known.includes(ours)) return `Did you mean "${ours}"?`;
  if (known.includes("return") && (key === "end" || key === "call"))
    return `Only a dialogue has "${key}". Lead to one with "next".`;
  if (known.includes("event") && ["survival", "level", "fight"].includes(key))
    return `Only an event has "${key}". Put it in an [event.my-id], and write event = "my-id" here.`;
  if (known.includes("exits") && Object.hasOwn(DIRECTIONS, key)) return `Did you mean "exits.${key}"?`;
  // In TOML a key belongs to the table above it, however many blank lines lie between.
  const isSetting = Object.hasOwn(TOP_LEVEL, key) && key !== "name" && key !== "id";
  return isSetting ? "It is a setting of the whole game: move it above the first table." : undefined;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (value instanceof Date) return "a date";
  if (isRecord(value)) return "a table";
  return isText(value) ? "text" : String(value);
}

/** What checking a table needs of its fields, worked out once for each kind of table. */
interface Checks {
  readonly accepts: ReadonlyMap<string, (value: unknown) => boolean>;
  readonly required: readonly string[];
}

const checksByFields = new WeakMap<Fields, Checks>();

function checksOf(fields: Fields): Checks {
  let checks = checksByFields.get(fields);
  if (!checks) {
    const all = Object.entries(fields);
    checks = {
      accepts: new Map(all.map(([key, { type }]) => [key, TYPES[type].accepts])),
      required: all.flatMap(([key, { required }]) => (required ? key : [])),
    };
    checksByFields.set(fields, checks);
  }
  return checks;
}

/** A table checked against its fields. A value of the wrong type is reported once, and then reads as absent. */
export class Entry<F extends Fields> {
  readonly source: TomlValue;
  /** How messages name it, such as `Dialogue "gate"`. */
  readonly title: string;
  readonly #diagnostics: Diagnostics;
  readonly #values: Record<string, unknown>;
  #rejected: string[] | undefined;

  constructor(source: TomlValue, fields: F, title: string, diagnostics: Diagnostics, otherKeys?: readonly string[]) {
    const values = source.value as Record<string, unknown>;
    this.source = source;
    this.title = title;
    this.#diagnostics = diagnostics;
    this.#values = values;
    const { accepts, required } = checksOf(fields);
    for (const key of Object.keys(values)) {
      if (!accepts.get(key)?.(values[key]) && !otherKeys?.includes(key)) this.#reject(key, fields);
    }
    for (const key of required) if (!this.has(key)) this.reportMissing(key, fields[key]?.about ?? "");
  }

  get id(): string {
    return String(this.source.key);
  }

  /** A syntax error took some of its lines, so what it lacks proves nothing. */
  get isDamaged(): boolean {
    return this.source.document.isDamaged(this.source.path);
  }

  /** Whether the key was written, rightly or wrongly. */
  has(key: keyof F & string): boolean {
    return this.#values[key] !== undefined;
  }

  get<K extends keyof F & string>(key: K): ValueOfType[F[K]["type"]] | undefined {
    return this.#rejected?.includes(key) ? undefined : (this.#values[key] as ValueOfType[F[K]["type"]] | undefined);
  }

  /** The value with its position, if it has the right type. */
  at(key: keyof F & string): TomlValue | undefined {
    const value = this.#values[key];
    return value === undefined || this.#rejected?.includes(key) ? undefined : this.source.child(key, value);
  }

  /** The same, but an empty text counts as absent: scripts write `icon = ""` for "none". */
  filled(key: keyof F & string): TomlValue | undefined {
    const value = this.#values[key];
    return value === undefined || value === "" ? undefined : this.at(key);
  }

  reportMissing(key: string, about: string): void {
    if (this.isDamaged) return;
    this.#diagnostics.report("missing-field", this.source, `${this.title} has no "${key}"`, `Add "${key}". ${about}`);
  }

  #reject(key: string, fields: Fields): void {
    const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
    if (field) {
      hasType(
        this.source.child(key),
        field.type,
        this.#diagnostics,
        field.type === "integer" ? field.about : undefined,
      );
      this.#rejected = [...(this.#rejected ?? []), key];
    } else this.#reportUnknown(key, fields);
  }

  #reportUnknown(key: string, fields: Fields): void {
    const known = Object.keys(fields);
    const suggestion =
      adviceOnKey(key, known) ??
      this.#diagnostics.didYouMean(key, known, `Remove it. The keys here are ${listOf(known, "and")}.`);
    this.#diagnostics.report(
      "unknown-key",
      this.source.child(key).keySpot,
      `Unknown key "${key}" is ignored`,
      suggestion,
    );
  }
}
