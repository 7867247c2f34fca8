import type { Diagnostics } from "../../compiler/diagnostics/diagnostics.ts";
import { wholeLine } from "../../compiler/diagnostics/source-file.ts";
import { type GameFiles, readSource } from "../../compiler/files.ts";
import { languageTag, wordsIn } from "../../compiler/language.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Message, Translator } from "../../compiler/translator.ts";
import { countOf } from "../../core/count-of.ts";
import type { Game } from "../../core/game.ts";
import { addTo } from "../../core/lists.ts";
import { english } from "../../core/words/english.ts";
import { englishForms } from "../../core/words/plurals.ts";
import { Catalogue, contextOf, type Gettext, isFuzzy, keyOf } from "./catalogue.ts";
import { compareTags } from "./tags.ts";
import { translatedGame } from "./translated-game.ts";

export const LANGUAGES_FOLDER = "languages";
/** A new language lacks every line, and a list of them all would bury the game's other problems. */
const MOST_MISSING_LISTED = 10;

export type PoFile = ReturnType<Gettext["parse"]>;

/** A message, each time that it is written. One of the players' words may have a plural. */
export type Uses = readonly [Message & { readonly plural?: string }, ...Message[]];

/** A game's gettext files, and the game in each of their languages. */
export class Translations {
  /** These are the paths of the files, by the tags of their languages. */
  readonly paths = new Map<string, string>();
  readonly #strays: string[] = [];
  readonly #reading: Reading;
  readonly #files: GameFiles;
  readonly #loadGettext: () => Gettext;

  constructor(reading: Reading, files: GameFiles, loadGettext: () => Gettext) {
    this.#reading = reading;
    this.#files = files;
    this.#loadGettext = loadGettext;
    const folder = files.list("").find((name) => name.toLowerCase() === LANGUAGES_FOLDER);
    for (const name of folder ? files.list(folder).filter((each) => /^[^.].*\.po$/i.test(each)) : []) {
      const tag = languageTag(name.slice(0, -".po".length));
      if (tag && tag !== reading.game.language && !this.paths.has(tag)) this.paths.set(tag, `${folder}/${name}`);
      else this.#strays.push(`${folder}/${name}`);
    }
  }

  /** Gives nothing, after a report, if the file cannot be read. */
  read(language: string, diagnostics: Diagnostics): PoFile | undefined {
    const path = this.paths.get(language) ?? "";
    const source = readSource(this.#files, path, diagnostics);
    const gettext = this.#loadGettext();
    try {
      return source && gettext.parse(source.text);
    } catch (error) {
      const { message, lineNumber = 1 } = error as Error & { lineNumber?: number };
      const cause = /Invalid key name ".*?"/.exec(message)?.[0] ?? message;
      const advice = 'Put each text in quotes, and write \\" for a quotation mark inside one.';
      diagnostics.report(
        "bad-translation",
        wholeLine(path, lineNumber),
        `This is not a gettext file: ${cause}`,
        advice,
      );
      return undefined;
    }
  }

  /** Lists what there is to translate into a language, with the players' own words if Wend lacks them in it. */
  messages(language: string): Uses[] {
    const { game } = this.#reading;
    const uses = new Map<string, Message[]>();
    const translate = (message: Message): undefined =>
      void addTo(uses, keyOf(contextOf(message), message.text), message);
    translatedGame(this.#reading, this.#files, { language, words: {}, translate, reject() {} });
    const replaced = new Set([...uses.values()].map(([first]) => first?.key));
    const { wordsLanguage } = wordsIn(language, this.#files);
    const isLacking = wordsLanguage === "en" && new Intl.Locale(language).language !== "en";
    const inUse = Object.assign({}, english, ...game.modes.map(({ words }) => words));
    const words = Object.entries<string>(isLacking ? inUse : {}).filter(([key]) => !replaced.has(key));
    return [...(uses.values() as Iterable<unknown> as Iterable<Uses>), ...words.map(usesOfWord)];
  }

  /** Gives the game in a language, and reports whatever of it is missing or cannot be used. */
  gameIn(language: string, diagnostics: Diagnostics): Game | undefined {
    const file = this.read(language, diagnostics);
    if (!file) return undefined;
    const [catalogue, path] = [new Catalogue(language, file), this.paths.get(language) ?? ""];
    const spotOf = ({ spot }: Message): NonNullable<Message["spot"]> => spot ?? wholeLine(path, 1);
    const warn = (message: Message, fault: string, isUsed: boolean): void => {
      const advice = `Give it the tags of its source. ${isUsed ? "" : "Until then the source is shown."}`.trim();
      const about = `In ${path}, the translation of "${excerptOf(message)}" ${fault}`;
      diagnostics.report("translation-tags", spotOf(message), about, advice);
    };
    const missing = new Map<string, Message>();
    const translator: Translator = {
      language,
      words: Object.fromEntries([...catalogue.words].filter(([key]) => Object.hasOwn(this.#reading.game.words, key))),
      reject: (message, cause) => warn(message, `cannot be read: ${cause}`, false),
      translate(message) {
        const [translation] = catalogue.formsOf(message) ?? [];
        if (translation === undefined) return void missing.set(keyOf(contextOf(message), message.text), message);
        const { added, dropped, addsLogic } = compareTags(message.text, translation);
        const faults = [...added.map((tag) => `adds ${tag}`), ...dropped.map((tag) => `lacks ${tag}`)];
        if (faults.length > 0) warn(message, faults.join(" and "), !addsLogic);
        return addsLogic ? undefined : translation;
      },
    };
    const game = translatedGame(this.#reading, this.#files, translator);
    for (const [message] of game.wordsLanguage === "en" ? this.messages(language) : [])
      if (message.key !== undefined && !message.spot) translator.translate(message);

    const advice = `Run wend translate with --language ${language}, and fill in the file. Until then the source is shown.`;
    for (const message of [...missing.values()].slice(0, MOST_MISSING_LISTED)) {
      const entry = catalogue.entryFor(message);
      const state = entry && isFuzzy(entry) ? "only a fuzzy translation" : "no translation";
      diagnostics.report("untranslated", spotOf(message), `${path} has ${state} of "${excerptOf(message)}"`, advice);
    }
    const more = missing.size - MOST_MISSING_LISTED;
    if (more > 0)
      diagnostics.report("untranslated", wholeLine(path, 1), `This lacks ${countOf(more, "more translation")}`, advice);
    return game;
  }

  /** Gives the game in every language but its own. */
  all(diagnostics: Diagnostics): Game[] {
    const advice = "Name it after a language that the game does not have yet, as in fr.po or pt-BR.po.";
    for (const path of this.#strays)
      diagnostics.report("unused", wholeLine(path, 1), "This file is never used", advice);
    return [...this.paths.keys()].flatMap((language) => this.gameIn(language, diagnostics) ?? []);
  }
}

export function usesOfWord([key, wording]: readonly [string, string]): Uses {
  const [text, plural] = englishForms(wording);
  return [{ text, plural, key }];
}

const excerptOf = ({ text }: Message): string => text.replace(/\s+/g, " ").replace(/^(.{50}).+/u, "$1…");
