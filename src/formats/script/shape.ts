import { english } from "../../core/words/english.ts";
import { englishForms } from "../../core/words/plurals.ts";
import type { WordList } from "../../core/words/words.ts";
import { type Content, type Field, type Fields, field } from "./fields.ts";
import type { Keywords, ModeFields, ModeSchema, PlaceTable } from "./mode-schema.ts";
import { ANY_FILE, ARM, LINE_TAGS, MAIN_FILE, OPTION, TABLES } from "./schema.ts";

const ABOUT: Record<keyof typeof TABLES, string> = {
  status: "A number that the player or a character has.",
  item: "Something that can be held.",
  character: "Someone who speaks or holds things.",
  scene: "A background, and the name shown with it.",
  picture: "ASCII art.",
  event: "A chapter. Entering it sets the scene and writes the auto save.",
  dialogue: "Words, changes and one way on.",
  condition: "A named test.",
  update: "A named change.",
  trigger: "A test that sends play to an event when it becomes true.",
};

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The fields of every table, with those that the modes add. */
export type AllFields = typeof TABLES & {
  script: typeof MAIN_FILE & { words: Field & { type: "table" } };
  file: typeof ANY_FILE;
} & Intersection<ModeFields[keyof ModeFields]>;
export type TableName = Exclude<keyof AllFields, "script" | "file">;

/** All that a script may hold, given a host's modes. */
export class Shape {
  readonly modes: readonly ModeSchema[];
  readonly tables: Readonly<Record<TableName, Fields>>;
  readonly mainFile: AllFields["script"];
  readonly anyFile: AllFields["file"];
  readonly option: typeof OPTION;
  readonly arm: typeof ARM;
  /** The modes' tables of places, and those of them that a dialogue can lead to. */
  readonly places: readonly TableName[];
  readonly linked: readonly TableName[];
  /** These are the tables that `seen` can ask about, in the order in which an id is looked for. */
  readonly visited: readonly TableName[];
  /** An event has exactly one of these keys. */
  readonly activities: readonly string[];
  /** These are the modes' words in tests and in actions, each with the tables whose ids can follow it. */
  readonly testWords: Keywords;
  readonly actionWords: Keywords;
  /** These tags act between lines, and so may stand only at the start of one of `lines`. */
  readonly lineTags: Readonly<Record<string, Content>>;
  /** These are all the players' own words, in English. */
  readonly words: Readonly<Record<string, string>>;
  /** A whole file is one field, which holds all the others. */
  readonly whole: Field & { readonly fields: Fields };

  constructor(modes: readonly { readonly schema: ModeSchema; readonly words?: WordList }[]) {
    this.modes = modes.map(({ schema }) => schema);
    const merged = <T>(partOf: (mode: ModeSchema) => Readonly<Record<string, T>> | undefined): Record<string, T> =>
      Object.assign({}, ...this.modes.map(partOf));
    const added = (table: string): Fields => merged(({ fields }) => fields[table]);
    const places = Object.entries(merged((mode) => mode.places)) as [TableName, PlaceTable][];
    const links: Fields = Object.fromEntries(places.flatMap(([table, { link }]) => (link ? [[table, link]] : [])));
    this.places = places.map(([table]) => table);
    this.linked = Object.keys(links) as TableName[];
    this.visited = ["dialogue", ...places.flatMap(([table, { countsVisits }]) => (countsVisits ? table : [])), "event"];
    this.activities = ["dialogue", ...this.places, ...this.modes.flatMap((mode) => mode.activities ?? [])];
    this.testWords = merged((mode) => mode.testWords);
    this.actionWords = merged((mode) => mode.actionWords);
    this.lineTags = { ...LINE_TAGS, ...merged((mode) => mode.lineTags) };
    this.option = { ...OPTION, ...links };
    this.arm = { ...ARM, ...links };

    const { dialogue } = TABLES;
    const [option, branch] = [
      { ...dialogue.option, fields: this.option },
      { ...dialogue.branch, fields: this.arm },
    ];
    const own: Record<string, Fields> = { ...TABLES, dialogue: { ...dialogue, ...links, branch, option } };
    const about = Object.entries({ ...ABOUT, ...merged((mode) => mode.about) });
    this.tables = Object.fromEntries(
      about.map(([table]) => [table, { ...own[table], ...added(table) }]),
    ) as Shape["tables"];

    this.words = Object.assign({}, english, ...modes.map(({ words }) => words));
    const wordings = Object.entries(this.words);
    const words = field("table", "Replacements for the players' own words, by key.", {
      fields: Object.fromEntries(
        wordings.map(([key, wording]) => [key, field("text", `In English: ${englishForms(wording).at(-1)}`)]),
      ),
    });
    this.anyFile = { ...added("file"), ...ANY_FILE } as Shape["anyFile"];
    this.mainFile = { ...this.anyFile, ...MAIN_FILE, ...added("script"), words } as Fields as Shape["mainFile"];
    const tables = about.map(([table, about]): [string, Field] => [
      table,
      { type: "table", about, keys: table, each: { type: "table", about, fields: this.tables[table as TableName] } },
    ]);
    const fields = { ...this.mainFile, ...Object.fromEntries(tables) };
    this.whole = { type: "table", about: "A Wend script, or a file that one includes.", fields };
  }

  /** A list and its elements are one field, so the path holds keys only. */
  fieldAt(path: readonly string[]): Field | undefined {
    return path.reduce<Field | undefined>((field, key) => field && fieldUnder(field, key), this.whole);
  }

  isGuestFile(path: string): boolean {
    return this.modes.some(({ includes }) => includes?.test(path));
  }

  holdsPath(path: readonly (string | number)[]): boolean {
    return this.fieldAt(path.filter((key) => typeof key === "string"))?.file !== undefined;
  }
}

export const fieldUnder = ({ fields, each }: Field, key: string): Field | undefined =>
  fields && Object.hasOwn(fields, key) ? fields[key] : each;
