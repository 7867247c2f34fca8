import { listOf } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import { IdMap, isSameId } from "../../../compiler/ids.ts";
import type { Effect } from "../../../core/effects.ts";
import { binary, type Expression, slotValue } from "../../../core/expression.ts";
import { withoutMarks } from "../../../core/ink.ts";
import type { Cast, Holder } from "../cast.ts";
import type { Value, ValueType } from "../guest.ts";
import type { NamedRules } from "../rules.ts";
import type { Definition, Script, Variable } from "../script.ts";
import type { TableName } from "../shape.ts";
import type { Visits } from "../visits.ts";
import { adviceOnWord } from "./advice.ts";
import { fail, orStop, ParseAbort, reading } from "./snippet.ts";
import { SnippetCache } from "./snippet-cache.ts";
import type { Token, Tokens } from "./tokens.ts";

/** Trying every hyphen of an endless word would take the square of its length. */
const LONGEST_MINUEND = 200;

export type PlaceName = { readonly table: string; readonly id: string };

/** What the words in an expression stand for. */
export class Names {
  readonly script: Script;
  readonly cast: Cast;
  readonly rules: NamedRules;
  /** Modes add their keywords here: for a test such as `defeated rat`, one such as `lamp in hall`, and an action. */
  readonly tests = new Map<string, (tokens: Tokens) => Expression>();
  readonly relations = new Map<string, (tokens: Tokens, subject: Token) => Expression>();
  readonly actions = new Map<string, (tokens: Tokens) => Effect[]>();
  /** These are for an action that follows its subject, such as `cook drops ladle`. */
  readonly deeds = new Map<string, (tokens: Tokens, subject: Token) => Effect[]>();
  /** These are for a number such as `turns`, unless the script defines that name itself. */
  readonly numbers = new Map<string, (tokens: Tokens) => Expression>();
  readonly cache: SnippetCache;
  /** These are the flags and the texts. */
  readonly variables = new IdMap<{ kind: Variable["kind"]; type: ValueType; slot: number }>();
  readonly #visits: Visits;

  constructor(script: Script, cast: Cast, rules: NamedRules, visits: Visits) {
    this.script = script;
    this.cache = new SnippetCache(script.diagnostics);
    this.cast = cast;
    this.rules = rules;
    this.#visits = visits;
    const { builder } = script;
    for (const [id, { kind, source }] of script.variables) {
      const slot =
        kind === "flag"
          ? builder.addMark(kind, id)
          : builder.valueSlot({ kind: "variable", id }, this.textValue(String(source.value)));
      this.variables.set(id, { kind, type: kind === "flag" ? "test" : "text", slot });
    }
  }

  textValue(text: string): number {
    return this.script.builder.heap.intern(withoutMarks(text));
  }

  isDefined(id: string): boolean {
    const { status, item, condition, character } = this.script.tables;
    const isOwn = this.variables.has(id) || status.has(id) || item.has(id) || condition.has(id) || character.has(id);
    return isOwn || this.script.guest?.valueOf(id) !== undefined;
  }

  /** Ids may hold hyphens, so `coins-5` is a subtraction only because no such id exists. */
  takeWord(tokens: Tokens): Token {
    const { kind, text } = tokens.next;
    if (kind !== "word") return tokens.takeName("a number or a name");
    for (let end = text.length; end > 0; end = text.lastIndexOf("-", Math.min(end - 1, LONGEST_MINUEND))) {
      const word = text.slice(0, end);
      const rest = text.slice(end + 1);
      const restIsValue =
        rest === "" ||
        /^(\d*d)?\d+(-|$)/.test(rest) ||
        this.isDefined(rest.split("-", 1)[0] ?? "") ||
        this.isDefined(rest);
      if (restIsValue && (this.isDefined(word) || /^(\d*d)?\d+$/.test(word))) return tokens.take(end);
    }
    return tokens.take();
  }

  holder(tokens: Tokens, name: Token): Holder {
    return orStop(this.cast.holderNamed(name.text, tokens.at(name)));
  }

  /** A status, flag, item or condition, by itself or after a character and a dot. */
  value(tokens: Tokens, first: Token): Value {
    const isOwned = tokens.accept(".") !== undefined;
    const holder = isOwned ? this.holder(tokens, first) : undefined;
    const name = isOwned ? this.takeWord(tokens) : first;
    return this.#valueOf(name.text, tokens.at(name), holder);
  }

  /** Works like `value`, for a name that stands outside any expression. It gives undefined after a report. */
  valueCalled(name: string, spot: Spot): Value | undefined {
    const [, owner = "", id = ""] = /^([^.]*)\.(.*)/.exec(name) ?? [];
    const holder = this.script.tables.character.has(owner) ? this.cast.holderNamed(owner, spot) : undefined;
    return reading(this.script.diagnostics, () => this.#valueOf(holder ? id : name, spot, holder));
  }

  #valueOf(id: string, spot: Spot, owner: Holder | undefined): Value {
    const [holder, isOwned] = [owner ?? this.cast.player, owner !== undefined];
    const { tables, guest } = this.script;
    const defined = <T extends TableName>(table: T): Definition<T> => orStop(this.script.lookUp(table, id, spot));
    const stored = (type: ValueType, slot: number): Value => ({ type, slot, expression: slotValue(slot) });

    if (tables.status.has(id)) return stored("number", orStop(this.cast.statusSlot(holder, defined("status"), spot)));
    const variable = isOwned ? undefined : this.variables.get(id);
    if (variable) {
      orStop(this.script.variables.get(id)).isUsed = true;
      this.script.mention(variable.kind, id, spot);
      return stored(variable.type, variable.slot);
    }
    if (tables.item.has(id)) return { ...stored("number", this.cast.itemSlot(holder, defined("item"))), isItem: true };
    if (!isOwned && tables.condition.has(id))
      return { type: "test", expression: orStop(this.rules.testOf(defined("condition"))) };
    const guests = isOwned ? undefined : guest?.valueOf(id);
    if (guests) this.script.mention("variable", id, spot);
    if (guests) return guests;
    if (this.script.mayBeLost(id)) throw new ParseAbort();

    return fail("unknown-name", spot, `There is no status, flag or item "${id}"`, this.#adviceOn(id, isOwned));
  }

  #adviceOn(id: string, isOwned: boolean): string {
    const { tables, variables, diagnostics, guest } = this.script;
    if (isOwned && variables.has(id)) return `A ${variables.get(id)?.kind} belongs to nobody: write ${id} by itself.`;
    if (isOwned ? id === "name" : tables.character.has(id))
      return "Write a character's name as ordinary text, and their status as in mara.trust.";
    if (!isOwned && (tables.dialogue.has(id) || tables.event.has(id))) return `To test for a visit, write seen ${id}.`;
    const known = concat(
      tables.status.keys(),
      variables.keys(),
      tables.item.keys(),
      tables.condition.keys(),
      guest?.valueNames ?? [],
    );
    const define = `Define [status.${id}] for a number, or add it to flags = […] for true or false.`;
    return adviceOnWord(id) ?? diagnostics.didYouMean(id, known, define);
  }

  itemSlot(tokens: Tokens, holder: Holder, name: Token): number {
    return this.cast.itemSlot(holder, this.defined("item", tokens, name));
  }

  /** After `seen` comes a place or an event. `event.ID` says which, where they share an id. */
  seen(tokens: Tokens, within: PlaceName | undefined): Expression {
    const { tables, shape } = this.script;
    let name = tokens.takeName(listOf(shape.visited.map((table) => `${table === "event" ? "an" : "a"} ${table}`)));
    let table = shape.visited.find((kind) => tables[kind].has(name.text)) ?? "dialogue";
    const said = shape.visited.find((kind) => kind === name.text);
    if (said && tokens.accept(".")) [table, name] = [said, tokens.takeName("an id")];
    if (!tables[table].has(name.text)) {
      const id = tokens.accept(".") ? `${name.text}.${tokens.takeName("a stitch").text}` : name.text;
      const guests = this.script.guest?.seen(id, tokens.at(name));
      if (guests !== undefined) return guests;
      name = { ...name, text: id };
    }
    const slot = this.#visits.slotFor(table, this.defined(table, tokens, name).id);
    // Inside the place itself, the present visit does not count.
    return binary(">", slotValue(slot), within?.table === table && isSameId(within.id, name.text) ? 1 : 0);
  }

  /** Finds the entry that a name stands for, or else reports it and stops. */
  defined<T extends TableName>(table: T, tokens: Tokens, name: Token): Definition<T> {
    return orStop(this.script.lookUp(table, name.text, tokens.at(name)));
  }

  /** A mode's word is a keyword only before a name, so that it can still be an id. */
  modeTest(tokens: Tokens): Expression | undefined {
    const test = tokens.next.kind === "word" ? this.tests.get(tokens.next.text) : undefined;
    if (!test) return undefined;
    const { kind, text } = tokens.afterNext;
    if ((kind !== "word" && kind !== "quoted") || (kind === "word" && ["and", "or", "has"].includes(text)))
      return undefined;
    tokens.take();
    return test(tokens);
  }
}

function* concat(...lists: Iterable<string>[]): Generator<string> {
  for (const list of lists) yield* list;
}
