import type { GetTextTranslation, GetTextTranslations, po } from "gettext-parser";
import type { Message } from "../../compiler/translator.ts";
import { withPlurals } from "../../core/words/plurals.ts";

export type Gettext = typeof po;
export type PoEntry = GetTextTranslation;

const OF_WORDS = "words.";

/** The same words from two speakers may need two translations. */
export const contextOf = ({ speaker = "", key }: Message): string => (key === undefined ? speaker : OF_WORDS + key);

export const keyOf = (context = "", text: string): string => `${context}\x04${text.normalize()}`;

export const isFuzzy = ({ comments }: PoEntry): boolean => /\bfuzzy\b/.test(comments?.flag ?? "");

export const isFilled = ({ msgstr }: PoEntry): boolean => msgstr.length > 0 && msgstr.every((form) => form.trim());

export const entriesIn = (table: GetTextTranslations["obsolete"] = {}): PoEntry[] =>
  Object.values(table)
    .flatMap((ofContext) => Object.values(ofContext))
    .filter(({ msgid }) => msgid);

/** The entries of one gettext file. As in any program, one that is fuzzy or blank counts as no translation. */
export class Catalogue {
  readonly language: string;
  readonly entries: ReadonlyMap<string, PoEntry>;

  constructor(language: string, { translations }: GetTextTranslations) {
    this.language = language;
    this.entries = new Map(entriesIn(translations).map((entry) => [keyOf(entry.msgctxt, entry.msgid), entry]));
  }

  entryFor(message: Message): PoEntry | undefined {
    return this.entries.get(keyOf(contextOf(message), message.text));
  }

  /** Gives one form, or for a word with plurals each of them. */
  formsOf(message: Message): string[] | undefined {
    const entry = this.entryFor(message);
    return entry && isFilled(entry) && !isFuzzy(entry) ? entry.msgstr : undefined;
  }

  /** These are the players' own words, by key. */
  get words(): Map<string, string> {
    const entries = [...this.entries.values()].filter((entry) => isFilled(entry) && !isFuzzy(entry));
    return new Map(
      entries.flatMap(({ msgctxt = "", msgstr }) =>
        msgctxt.startsWith(OF_WORDS) ? [[msgctxt.slice(OF_WORDS.length), withPlurals(this.language, msgstr)]] : [],
      ),
    );
  }
}
