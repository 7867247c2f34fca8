import { assign, type Effect, increase } from "../../../core/effects.ts";
import { type Arithmetic, binary, negative, slotValue } from "../../../core/expression.ts";
import type { Holder } from "../cast.ts";
import { itemVerbInPlaceOf } from "./advice.ts";
import { type Context, ExpressionParser } from "./expressions.ts";
import { fail, reading, type Snippet } from "./snippet.ts";
import { Tokens } from "./tokens.ts";

const QUOTED = /(?<==\s*)("[^"]*"|'[^']*')/g;
const EXAMPLES = "Write one like coins -= 5, met = true, get lamp or mara loses lamp.";

/** What a `do` says, with `;` between actions. One that is unsound is reported and left out. */
export const readActions = (source: Snippet, context: Context): readonly Effect[] =>
  context.names.cache.read("actions", source, !!context.locals, () => compileActions(source, context));

function compileActions(source: Snippet, context: Context): Effect[] {
  const { script, rules } = context.names;
  return source
    .split(
      /[;；]/,
      source.text.replace(QUOTED, (quoted) => " ".repeat(quoted.length)),
    )
    .flatMap((action) => {
      if (script.tables.update.has(action.text))
        return rules.effectOf(script.lookUp("update", action.text, action)) ?? [];
      return reading(script.diagnostics, () => parseAction(new Tokens(action), { ...context, allowsDice: true })) ?? [];
    });
}

function parseAction(tokens: Tokens, context: Context): Effect | Effect[] {
  const { names } = context;
  const first = names.takeWord(tokens);
  const isVerb = first.kind === "word" && (tokens.next.kind !== "symbol" || tokens.next.text === "(");
  if (isVerb && (first.text === "get" || first.text === "lose")) {
    return moveItem(tokens, context, names.cast.player, first.text === "get");
  }
  // In "lock gets key", the mode's word is a character's id.
  const isSubject = ["gets", "loses"].includes(tokens.next.text) && tokens.afterNext.kind !== "end";
  const ofMode = isVerb && !isSubject && names.actions.get(first.text);
  if (ofMode) return ofMode(tokens);
  const deed = isVerb && names.deeds.get(tokens.next.text);
  if (deed && tokens.take()) return deed(tokens, first);
  const verb = tokens.accept("gets", "loses");
  if (verb) return moveItem(tokens, context, names.holder(tokens, first), verb === "gets");
  if (isVerb) {
    const { diagnostics, tables } = names.script;
    const proper = tables.item.has(tokens.next.text) ? itemVerbInPlaceOf(first.text) : undefined;
    const suggestion = proper
      ? `Write ${proper} ${tokens.next.text}.`
      : diagnostics.didYouMean(tokens.source.text, tables.update.keys(), EXAMPLES);
    fail("bad-expression", tokens.source, `"${tokens.source.text}" is not an action`, suggestion);
  }

  const { slot, type, isItem } = names.value(tokens, first);
  const target = tokens.since(first.start);
  if (slot === undefined)
    fail(
      "bad-expression",
      target,
      `"${target.text}" ${type === "test" ? "is a condition" : "is not a plain variable"}, and cannot be changed`,
      EXAMPLES,
    );
  const op = tokens.accept("=", "+=", "-=", "*=", "/=") ?? tokens.unexpected("=, +=, -=, *= or /=");
  if (isItem && op === "=" && ["true", "false"].includes(tokens.next.text))
    fail(
      "wrong-type",
      target,
      `"${target.text}" is an item, not a flag`,
      "Use get or lose, as in get lamp or mara loses lamp.",
    );
  if (op !== "=" && type === "test")
    fail("wrong-type", target, `"${target.text}" is a flag`, "Set it with = true or = false.");
  if (op !== "=" && type === "text")
    fail("wrong-type", target, `"${target.text}" is a text`, `Set it, as in ${target.text} = "…".`);
  const value = new ExpressionParser(tokens, context).toEnd(type, "an operator, or ; before another action");
  if (op === "=") return assign(slot, value);
  // Only an operator keeps a sum within the limit, past which a slot that holds any value would take it for a handle.
  const isAddition = (op === "+=" || op === "-=") && !names.script.builder.slots[slot]?.traits.holdsValues;
  return isAddition
    ? change(slot, value, op === "+=")
    : assign(slot, binary(op.charAt(0) as Arithmetic, slotValue(slot), value));
}

/** `get lamp`, or with a count before the item: `get 2d6 arrow`. */
function moveItem(tokens: Tokens, context: Context, holder: Holder, gains: boolean): Effect {
  const hasCount = tokens.afterNext.kind !== "end" && !context.names.script.tables.item.has(tokens.next.text);
  const count = hasCount ? new ExpressionParser(tokens, context).amount() : 1;
  const slot = context.names.itemSlot(tokens, holder, tokens.takeName("an item"));
  if (tokens.next.kind !== "end") tokens.unexpected("nothing after the item. Put ; between actions");
  return change(slot, count, gains);
}

function change(slot: number, amount: Effect["value"], gains: boolean): Effect {
  return increase(slot, gains ? amount : negative(amount));
}
