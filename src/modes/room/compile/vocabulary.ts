import type { Words } from "../../../core/words/words.ts";
import { type Phrase, phraseOf, textOf, withoutArticles } from "../../../engine/typed/phrases.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { Entry } from "../../../formats/script/entry.ts";
import type { Fields } from "../../../formats/script/fields.ts";
import { sourceWords } from "../../../formats/script/presentation.ts";
import { hasType } from "../../../formats/script/value-types.ts";
import { type Grammar, PREPOSITIONS, WORD_CLASSES, type WordClass } from "../rules/grammar.ts";
import { listedIn, REPORTS, typedKey, usualVerbs } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { TYPED_WORDS } from "../typed-words.ts";
import { DIRECTIONS, type Direction } from "./directions.ts";
import { CHINESE_WORDS, NARROWER_VERBS } from "./other-words.ts";
import { GRAMMAR } from "./schema.ts";

const keyOf = (spelling: string): string => textOf(phraseOf(spelling));

const BROADER = new Map(
  Object.entries(NARROWER_VERBS).flatMap(([verb, others]) => others.split(", ").map((other) => [other, verb] as const)),
);
const USUAL = new Set([...usualVerbs(TYPED_WORDS), ...BROADER.keys()]);

export const isUsualVerb = (verb: string): boolean => USUAL.has(verb);

/** Saves name a rule that applies once by its verb, and these verbs by the ones after them. */
const SAVED_AS = new Map(
  Object.entries({ show: "give", feed: "give", ask: "talk", tell: "talk", greet: "talk", "switch on": "light" }),
);

/** Wend's words for verbs and directions, those of the game's language, and those that the game adds. */
export class Vocabulary {
  readonly grammar: Grammar;
  /** A thing with one of these in its name is a key. */
  readonly keyWords: readonly Phrase[];
  readonly #verbs = new Map<string, string>();
  /** These spellings are the language's, so a rule or an exit that has one keeps it as its name. */
  readonly #foreign = new Set<string>();
  readonly #directions = new Map<string, Direction>();
  readonly #directionNames = new Map<Direction, string>();
  readonly #words: Words;

  /** Rules are read with the words of the script's own language, so that no translation can change what they do. */
  constructor({ script, words }: Compiler) {
    const source = script.translator ? sourceWords(script) : words;
    const table = script.top.at("grammar");
    const own = table && new Entry(table, GRAMMAR, "[grammar]", script);
    const inner = (key: "prepositions" | "directions"): Entry<Fields> | undefined => {
      const written = own?.at(key);
      return written && new Entry(written, GRAMMAR[key].fields ?? {}, `The ${key} of [grammar]`, script);
    };
    const [prepositions, directions] = [inner("prepositions"), inner("directions")];
    const writtenIn = (entry: Entry<Fields> | undefined, key: string): string[] =>
      (entry?.list(key) ?? []).map(({ value }) => String(value));
    const listed = (key: string): string[] =>
      [TYPED_WORDS, CHINESE_WORDS, source, words].flatMap((each) => listedIn(each, key));
    const wordsOf = (wordClass: WordClass): string[] => {
      const isPreposition = PREPOSITIONS.some((each) => each === wordClass);
      const added = [
        ...writtenIn(isPreposition ? prepositions : own, wordClass),
        ...(wordClass === "articles" ? writtenIn(own, "elisions") : []),
      ];
      const spellings = [...listed(typedKey("typed", wordClass)), ...added];
      // A preposition of several words is found by its first.
      return [...new Set(spellings.map((each) => (isPreposition ? (phraseOf(each)[0] ?? "") : keyOf(each))))];
    };
    const numbers = [
      ...[TYPED_WORDS, source, words].map((each) => listedIn(each, "typedNumbers")),
      writtenIn(own, "numbers"),
    ];
    this.#words = words;
    this.keyWords = listed("typedKeys").map(phraseOf);
    this.grammar = {
      ...(Object.fromEntries([...PREPOSITIONS, ...WORD_CLASSES].map((each) => [each, wordsOf(each)])) as Record<
        WordClass,
        string[]
      >),
      numbers: Array.from({ length: Math.max(...numbers.map(({ length }) => length)) }, (_, index) => [
        ...new Set(numbers.flatMap((each) => each[index]?.split("/").map(keyOf) ?? [])),
      ]),
    };

    for (const verb of BROADER.keys()) this.addSynonym(verb, verb);
    for (const each of [TYPED_WORDS, CHINESE_WORDS]) this.#learn(each, false);
    this.#learn(source, true);
    this.#learnLabels(source);
    for (const direction of DIRECTIONS) {
      const spellings = writtenIn(directions, direction);
      for (const spelling of [direction, source[direction], ...spellings]) this.#addDirection(direction, spelling);
      this.#directionNames.set(direction, (words === source && spellings[0]) || words[direction]);
    }
    for (const entry of script.top.at("verbs")?.entries ?? []) {
      const verb = this.verb(String(entry.key));
      for (const { value } of hasType(entry, "texts", script.diagnostics) ? entry.elements : [])
        this.addSynonym(verb, String(value));
    }
  }

  /** This is right only once every rule has been read. A translation's words count wherever they are not taken. */
  get finished(): Pick<World, "verbs" | "directions" | "grammar"> {
    const [verbs, directions] = [new Map(this.#verbs), new Map(this.#directions)];
    this.#learn(this.#words, true);
    this.#learnLabels(this.#words);
    for (const direction of DIRECTIONS) this.#addDirection(direction, this.#words[direction]);
    return {
      verbs: Array.from(new Map([...this.#verbs, ...verbs]), ([spelling, verb]) => ({
        phrase: phraseOf(spelling),
        verb,
        broader: BROADER.get(verb),
      })).sort((one, other) => other.phrase.length - one.phrase.length),
      directions: Array.from(new Map([...this.#directions, ...directions]), ([spelling, direction]) => ({
        phrase: phraseOf(spelling),
        direction,
      })),
      grammar: this.grammar,
    };
  }

  /** The verb that a spelling means. One that is not known becomes a verb of its own. */
  verb(spelling: string): string {
    const key = keyOf(spelling);
    if (!this.#verbs.has(key)) this.addSynonym(key, key);
    return this.#verbs.get(key) ?? key;
  }

  savedVerb(spelling: string): string {
    const verb = this.verb(spelling);
    const isKept = this.#foreign.has(keyOf(spelling)) || (verb === keyOf(spelling) && !SAVED_AS.has(verb));
    return isKept ? keyOf(spelling.replace(/['’]/g, "")) : (SAVED_AS.get(verb) ?? verb);
  }

  /** Adds the narrower words for some verbs, and gives all that do anything if one of them is "any". */
  widened(verbs: readonly string[], inUse: ReadonlySet<string>): string[] {
    const all = [...new Set(["wait", ...usualVerbs(TYPED_WORDS), ...inUse])].filter((verb) => verb !== ANY);
    const fits = (verb: string): boolean =>
      verbs.includes(ANY) ? !REPORTS.has(BROADER.get(verb) ?? verb) : verbs.includes(BROADER.get(verb) ?? "");
    return [...new Set([...verbs.filter((verb) => verb !== ANY), ...all.filter(fits)])];
  }

  addSynonym(verb: string, spelling: string): void {
    const key = keyOf(spelling);
    if (key !== "") this.#verbs.set(key, verb);
    this.#foreign.delete(key);
  }

  /** Gives the usual direction that an exit's word stands for. */
  direction(phrase: Phrase): Direction | undefined {
    return this.#foreign.has(`to ${textOf(phrase)}`) ? undefined : this.#directions.get(textOf(phrase));
  }

  nameOf(direction: Direction): string {
    return this.#directionNames.get(direction) ?? direction;
  }

  namePhrase(name: string): Phrase {
    return withoutArticles(phraseOf(name), this.grammar.articles);
  }

  #addDirection(direction: Direction, spelling: string): void {
    this.#directions.set(keyOf(spelling), direction);
    this.#foreign.delete(`to ${keyOf(spelling)}`);
  }

  #learn(words: Partial<Words>, isForeign: boolean): void {
    const learn = <T>(known: Map<string, T>, meaning: T, key: string, mark: string): void => {
      for (const spelling of listedIn(words, key).map(keyOf).filter(Boolean)) {
        if (isForeign && known.get(spelling) !== meaning) this.#foreign.add(mark + spelling);
        known.set(spelling, meaning);
      }
    };
    for (const verb of usualVerbs(TYPED_WORDS)) learn(this.#verbs, verb, typedKey("verb", verb), "");
    for (const direction of DIRECTIONS) learn(this.#directions, direction, typedKey("also", direction), "to ");
  }

  /** The labels of the buttons are commands too, in whatever words the game gives them. */
  #learnLabels(words: Words): void {
    const { actExamine: examine, actGet: get, actDrop: drop, actUse: use, actGive: give, actTalk: talk } = words;
    const labels = { examine, get, drop, use, give, talk, attack: words.actAttack, look: words.lookAround };
    for (const [verb, label] of Object.entries(labels)) this.addSynonym(verb, label);
  }
}

/** In a rule, this stands for every verb, or for every thing. */
export const ANY = "any";
