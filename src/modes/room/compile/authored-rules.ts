import { assign } from "../../../core/effects.ts";
import { allOf, not, slotValue } from "../../../core/expression.ts";
import { increment, nth } from "../../../core/lists.ts";
import { isRecord } from "../../../core/save-data.ts";
import { phraseOf, textOf } from "../../../engine/typed/phrases.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { actionsAt, testAt, textAt } from "../../../formats/script/descriptions.ts";
import { Entry } from "../../../formats/script/entry.ts";
import type { Fields } from "../../../formats/script/fields.ts";
import type { Context } from "../../../formats/script/language/expressions.ts";
import { hasType } from "../../../formats/script/value-types.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";
import { SPEAKING } from "../rules/verbs.ts";
import type { Rule } from "../rules/world.ts";
import { ENTER_RULE, RULE, TOPIC } from "./schema.ts";
import type { Things } from "./things.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { ANY } from "./vocabulary.ts";

/** This is what a rule does, and when. */
export type Consequence = Pick<Rule, "condition" | "effects" | "says" | "next" | "origin">;

/** A thing by its index, or a name that each room looks for in its scenery. */
export type Reference = number | TomlValue;

/** This is a rule before it is known in which rooms it can apply. */
export interface WrittenRule
  extends Consequence,
    Pick<Rule, "verbs" | "exit" | "carrying" | "spares" | "isSecret" | "isOneOf" | "takesNoTime" | "isByFeel"> {
  readonly thing?: Reference;
  readonly target?: Reference;
  /** A rule that catches any verb lets these by. */
  readonly except?: readonly string[];
}

/** These mean nothing by themselves, so a rule that has one and no thing is for every thing. */
const NEEDING_A_THING = ["go", "get", "drop", "put", "use", "give", "show", "examine"];

export interface RuleOwner {
  /** Names it in saves, such as `item.lamp`. */
  readonly id: string;
  readonly context: Context;
  readonly thing?: number;
}

/** Reads what authors write under `on`, `use` and `enter`. */
export class RuleReader {
  readonly #compiler: Compiler;
  readonly #things: Things;
  readonly #vocabulary: Vocabulary;
  readonly #savedNames = new Map<string, number>();

  constructor(compiler: Compiler, things: Things, vocabulary: Vocabulary) {
    this.#compiler = compiler;
    this.#things = things;
    this.#vocabulary = vocabulary;
  }

  /** `given` is the verb of a list such as `use`, whose rules need not name one. */
  rules(list: TomlValue | undefined, owner: RuleOwner, given?: string): WrittenRule[] {
    const { script } = this.#compiler;
    return (list?.elements ?? []).flatMap((source) => {
      const entry = new Entry(source, RULE, `A rule of ${owner.id}`, script);
      const spellings = [...(given ? [given] : []), ...wordsIn(entry.list("verb"))];
      if (spellings.length === 0) entry.reportMissing("verb", RULE.verb.about);
      const isAnyThing = entry.get("thing") === ANY && this.#things.withId(ANY) === undefined;
      const [named, second] = [isAnyThing ? undefined : entry.at("thing"), entry.at("with")].map(
        (name) => name && (this.#things.withId(String(name.value)) ?? name),
      );
      const thing = isAnyThing ? undefined : (named ?? owner.thing);
      // On a character, a rule for giving them something need not name them.
      const target = named !== undefined && named !== owner.thing ? (second ?? owner.thing) : second;
      const verbs = [...new Set(spellings.map((spelling) => this.#verb(spelling, thing !== undefined || isAnyThing)))];
      const isGeneral =
        target === undefined &&
        (isAnyThing ||
          verbs.includes(ANY) ||
          (thing === undefined && verbs.some((verb) => NEEDING_A_THING.includes(verb))));
      if (!isGeneral && !verbs.includes(ANY) && entry.has("except"))
        entry.reportKey(
          "conflicting-fields",
          "except",
          '"except" needs a rule that catches more',
          'Write verb = "any".',
        );
      const except = wordsIn(entry.list("except"));
      const savedAs = [this.#vocabulary.savedVerb(spellings[0] ?? ""), entry.get("thing"), entry.get("with")];
      return this.#withSpeech({
        verbs,
        thing,
        target,
        spares: isGeneral ? except.map((word) => this.#direction(word)) : undefined,
        except: except.map((word) => this.#verb(word, true)),
        isSecret: entry.get("secret"),
        ...this.consequence(entry, owner, savedAs.filter(Boolean).join(" ")),
      });
    });
  }

  topics(table: TomlValue | undefined, owner: RuleOwner): WrittenRule[] {
    const { script } = this.#compiler;
    return (table?.entries ?? []).flatMap((source) => {
      const target = this.#things.addTopic(source);
      const about = { verbs: ["ask", "tell"], thing: owner.thing, target };
      return (hasType(source, "variants", script.diagnostics) ? source.elements : []).map((element): WrittenRule => {
        if (!isRecord(element.value))
          return {
            ...about,
            condition: 1,
            effects: [],
            says: textAt(element, owner.context),
            origin: script.builder.originOf(element),
          };
        const entry = new Entry(element, TOPIC, `The topic "${source.key}" of ${owner.id}`, script);
        const verbs = wordsIn(entry.list("verb")).map((spelling) => this.#vocabulary.verb(spelling));
        if (verbs.some((verb) => !SPEAKING.has(verb)))
          entry.refuse("verb", "A topic is asked about, told about or asked for", 'Write "ask", "tell" or "ask for".');
        const subject = `topic ${nth(this.#things.all, target).name}`;
        return {
          ...about,
          ...(verbs.length > 0 && { verbs }),
          isSecret: entry.get("secret"),
          ...this.consequence(entry, owner, subject),
        };
      });
    });
  }

  /** Reads rules that have no verb, which saves know by `subject`. */
  happenings(list: TomlValue | undefined, owner: RuleOwner, subject: string): Consequence[] {
    const { script } = this.#compiler;
    return (list?.elements ?? []).map((source) =>
      this.consequence(new Entry(source, ENTER_RULE, `A rule of ${owner.id}`, script), owner, subject),
    );
  }

  consequence(entry: Entry<Fields>, { id, context }: RuleOwner, subject: string): Consequence {
    const { script, links } = this.#compiler;
    const leadsAway = links.hasExit(entry, links.waysOn);
    const used = entry.get("once") ? script.builder.addMark("used", this.#savedName(id, subject), id) : undefined;
    const actions = actionsAt(entry.at("do"), context);
    return {
      condition: allOf(used === undefined ? 1 : not(slotValue(used)), testAt(entry.at("if"), context, 1)),
      effects: used === undefined ? actions : [assign(used, 1), ...actions],
      says: textAt(entry.at("text"), context),
      next: leadsAway ? links.onward(entry) : undefined,
      origin: script.builder.originOf(entry.source),
    };
  }

  /** Said of a thing, "look" is "examine", and "move" is no way of going. */
  #verb(spelling: string, hasThing: boolean): string {
    const verb = this.#vocabulary.verb(spelling);
    if (hasThing && verb === "go" && textOf(phraseOf(spelling)) === "move") return "move";
    return hasThing && verb === "look" ? "examine" : verb;
  }

  #direction(word: string): string {
    const phrase = this.#vocabulary.namePhrase(word);
    return this.#vocabulary.direction(phrase) ?? textOf(phrase);
  }

  /** To ask with no topic is to talk. With one, the listener is the first thing, however the rule has them. */
  #withSpeech(rule: WrittenRule): WrittenRule[] {
    const { verbs, thing, target } = rule;
    const speaking = verbs.filter((verb) => SPEAKING.has(verb) || verb === "talk");
    if (speaking.length === 0 || rule.spares) return [rule];
    const isPerson = (reference?: Reference): boolean =>
      typeof reference === "number" && this.#things.all[reference]?.kind === "character";
    if (target === undefined)
      return [verbs.includes("ask for") ? rule : { ...rule, verbs: [...new Set([...verbs, "talk"])] }];
    const raising = [...new Set(speaking.flatMap((verb) => (verb === "talk" ? ["ask", "tell"] : verb)))];
    const others = verbs.filter((verb) => !speaking.includes(verb));
    const turned = isPerson(target) && !isPerson(thing) ? { thing: target, target: thing } : {};
    return [{ ...rule, ...turned, verbs: raising }, ...(others.length > 0 ? [{ ...rule, verbs: others }] : [])];
  }

  #savedName(owner: string, subject: string): string {
    const count = increment(this.#savedNames, `${owner}\n${subject}`);
    return count === 1 ? subject : `${subject} ${count}`;
  }
}

const wordsIn = (list: readonly TomlValue[]): string[] =>
  list.map(({ value }) => String(value)).filter((word) => phraseOf(word).length > 0);
