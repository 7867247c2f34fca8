import { isNeverTrue } from "../../../core/bounds.ts";
import { binary, type Expression, isAboveZero, negative, not, type Operator } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import { VALUE_LIMIT } from "../../../core/state.ts";
import type { Holder } from "../cast.ts";
import type { Value, ValueType } from "../guest.ts";
import type { Names, PlaceName } from "./names.ts";
import { fail, reading, type Snippet } from "./snippet.ts";
import { type Token, Tokens } from "./tokens.ts";

export const MAX_DICE = 20;
export const MAX_SIDES = 1000;
const PARTS_PER_TERM = 1 / 4;

export interface Context {
  readonly names: Names;
  /** This is the place in which the expression stands. */
  readonly within?: PlaceName;
  /** Names that mean something only here, and come before the script's own. */
  readonly locals?: ReadonlyMap<string, Expression>;
  /** Dice are allowed only where it is worked out once. Text, options and triggers are worked out again and again. */
  readonly allowsDice?: boolean;
}

interface Parsed extends Value {
  readonly written: Snippet;
}

const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="] as const;
const KEYWORDS = ["and", "or", "not"];

/** Gives undefined, after a report, if it is not a sound test. */
export const readCondition = (source: Snippet, context: Context): Expression | undefined =>
  context.names.cache.read(context.allowsDice ? "test with dice" : "test", source, !!context.locals, () =>
    compileCondition(source, context),
  );

function compileCondition(source: Snippet, context: Context): Expression | undefined {
  const { diagnostics, builder } = context.names.script;
  const condition = reading(diagnostics, () => parseWhole(source, "test", context));
  if (condition !== undefined && condition !== 0 && isNeverTrue(condition, (slot) => nth(builder.slots, slot))) {
    const suggestion = "Change it, or widen the ranges of the statuses in it.";
    diagnostics.report("impossible-condition", source.trim(), `"${source.text.trim()}" is never true`, suggestion);
  }
  return condition;
}

/** A value that is shown may be a number or a text. */
export function parseWhole(source: Snippet, type: ValueType | "shown", context: Context): Expression {
  const tokens = new Tokens(source);
  return new ExpressionParser(tokens, context).toEnd(type);
}

/** From the loosest binding to the tightest: or, and, not, comparisons, + and -, * / and %. */
export class ExpressionParser {
  readonly #tokens: Tokens;
  readonly #context: Context;

  constructor(tokens: Tokens, context: Context) {
    this.#tokens = tokens;
    this.#context = context;
  }

  toEnd(type: ValueType | "shown", wanted = "an operator, or the end"): Expression {
    const parsed = (type === "text" && this.#quotedText()) || this.#either();
    if (this.#tokens.next.kind !== "end") this.#tokens.unexpected(wanted);
    return type === "shown" && parsed.type === "text"
      ? parsed.expression
      : as(type === "shown" ? "number" : type, parsed);
  }

  /** A number, dice, a name or something in brackets. */
  amount(): Expression {
    return as("number", this.#single());
  }

  /** Words in quotes are a name, except where a text is needed. */
  #quotedText(): Parsed | undefined {
    const { kind, start } = this.#tokens.next;
    return kind === "quoted"
      ? this.#made(start, "text", this.#context.names.textValue(this.#tokens.take().text))
      : undefined;
  }

  #either(): Parsed {
    return this.#series(["or"], "test", () => this.#series(["and"], "test", () => this.#negation()));
  }

  #sum(): Parsed {
    return this.#series(["+", "-"], "number", () => this.#series(["*", "/", "%"], "number", () => this.#single()));
  }

  #series(operators: readonly Operator[], type: ValueType, operand: () => Parsed): Parsed {
    const { start } = this.#tokens.next;
    let left = operand();
    for (let op = this.#tokens.accept(...operators); op; op = this.#tokens.accept(...operators)) {
      left = this.#made(start, type, binary(op, as(type, left), as(type, operand())));
    }
    return left;
  }

  #negation(): Parsed {
    const { start } = this.#tokens.next;
    return this.#tokens.accept("not")
      ? this.#made(start, "test", not(as("test", this.#negation())))
      : this.#comparison();
  }

  #comparison(): Parsed {
    const tokens = this.#tokens;
    const { start } = tokens.next;
    const left = this.#sum();
    const op = tokens.accept(...COMPARISONS);
    if (!op) return left;
    const type = op === "==" || op === "!=" ? left.type : "number";
    const comparison = binary(op, as(type, left), as(type, (type === "text" && this.#quotedText()) || this.#sum()));
    if (COMPARISONS.some((another) => another === tokens.next.text)) {
      fail("bad-expression", tokens.at(tokens.next), "Comparisons cannot be chained", "Write a < b and b < c.");
    }
    return this.#made(start, "test", comparison);
  }

  #single(): Parsed {
    const tokens = this.#tokens;
    const { names, locals } = this.#context;
    const { start, kind, text } = tokens.next;
    const made = (type: ValueType, expression: Expression): Parsed => this.#made(start, type, expression);
    const has = (holder: Holder): Parsed => {
      if (tokens.next.text === "not" && !names.isDefined("not"))
        fail("bad-expression", tokens.at(tokens.next), '"not" goes first', "Write not has lamp, or not mara has lamp.");
      return made("test", isAboveZero(names.itemSlot(tokens, holder, tokens.takeName("an item"))));
    };

    if (tokens.accept("-")) return made("number", negative(this.amount()));
    if (tokens.accept("(")) {
      const inner = this.#either();
      if (!tokens.accept(")")) tokens.unexpected("a closing bracket");
      return made(inner.type, inner.expression);
    }
    if (tokens.accept("has")) return has(names.cast.player);
    if (tokens.accept("seen")) return made("test", names.seen(tokens, this.#context.within));
    const ofMode = names.modeTest(tokens);
    if (ofMode !== undefined) return made("test", ofMode);
    const local = kind === "word" ? locals?.get(text) : undefined;
    if (local !== undefined && tokens.take()) return made("number", local);
    const truth = tokens.accept("true", "false");
    if (truth) return made("test", Number(truth === "true"));
    if (kind === "word" && KEYWORDS.includes(text)) tokens.unexpected("a number or a name");

    const word = names.takeWord(tokens);
    if (tokens.accept("has")) return has(names.holder(tokens, word));
    const relation = names.relations.get(tokens.next.text);
    if (relation && tokens.accept(tokens.next.text)) return made("test", relation(tokens, word));
    if ((word.text === "min" || word.text === "max") && tokens.accept("("))
      return made("number", this.#extreme(word.text));
    const ofModeNumber = names.isDefined(word.text) ? undefined : names.numbers.get(word.text);
    if (ofModeNumber) return made("number", ofModeNumber(tokens));
    const literal = word.kind === "word" ? this.#literal(word) : undefined;
    if (literal !== undefined) return made("number", literal);
    return { ...names.value(tokens, word), written: tokens.since(start) };
  }

  #extreme(op: "min" | "max"): Expression {
    let result = as("number", this.#either());
    while (this.#tokens.accept(",")) result = binary(op, result, as("number", this.#either()));
    if (!this.#tokens.accept(")")) this.#tokens.unexpected("a comma or a closing bracket");
    return result;
  }

  /** A number, or dice such as `2d6`. */
  #literal(word: Token): Expression | undefined {
    const spot = this.#tokens.at(word);
    if (/^\d+$/.test(word.text)) {
      if (this.#tokens.next.text === ".")
        fail("bad-expression", spot, "Numbers are whole", "Scale up: for 1.5 × a, write a * 3 / 2.");
      if (Number(word.text) > VALUE_LIMIT)
        fail("bad-value", spot, "This number is too large", "Numbers run up to a billion.");
      return Number(word.text);
    }
    const dice = /^(\d*)d(\d+)$/.exec(word.text);
    if (!dice || this.#context.names.isDefined(word.text)) return undefined;
    const [count, sides] = [Number(dice[1] || 1), Number(dice[2])];
    if (count < 1 || count > MAX_DICE || sides < 1 || sides > MAX_SIDES) {
      fail("bad-value", spot, "There are no such dice", `Roll 1 to ${MAX_DICE} dice of 1 to ${MAX_SIDES} sides.`);
    }
    if (!this.#context.allowsDice) {
      const suggestion = "Roll them in a branch, or into a status with do, and use that status here.";
      fail("bad-expression", spot, "Dice here would be rolled again on every look", suggestion);
    }
    this.#context.names.script.builder.spend(count * PARTS_PER_TERM);
    return new Array<Expression>(count).fill({ op: "die", sides }).reduce((sum, die) => binary("+", sum, die));
  }

  #made(start: number, type: ValueType, expression: Expression): Parsed {
    this.#context.names.script.builder.spend(PARTS_PER_TERM);
    return { type, expression, written: this.#tokens.since(start) };
  }
}

function as(wanted: ValueType, { type, expression, written, isItem }: Parsed): Expression {
  if (type === wanted) return expression;
  const { text } = written;
  if (wanted === "text")
    return fail("wrong-type", written, `"${text}" is not a text, but one is needed here`, "Put the words in quotes.");
  if (type === "text") return fail("wrong-type", written, `"${text}" is a text`, `Compare it, as in ${text} == "…".`);
  if (wanted === "number") {
    const suggestion = "Use it as a condition. In text, write {{if …}}this{{else}}that{{end}}.";
    return fail("wrong-type", written, `"${text}" is true or false, but a number is needed here`, suggestion);
  }
  let suggestion = isItem && !text.includes(".") ? `Write has ${text}.` : `Compare it, as in ${text} > 0.`;
  if (typeof expression === "number") suggestion = "Write true or false.";
  return fail("wrong-type", written, `"${text}" is a number, but true or false is needed here`, suggestion);
}
