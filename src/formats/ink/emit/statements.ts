import { assign, type Effect, increase } from "../../../core/effects.ts";
import { apply, binary, type Expression, equals, not, slotValue } from "../../../core/expression.ts";
import { EMPTY_STACK } from "../../../core/heap.ts";
import type { Position } from "../front-end/sources.ts";
import { type Block, operation, type Statement, type Term, type Variable } from "../lower/blocks.ts";
import { behind, isOnly, soleReferent, typesOf } from "../lower/types.ts";
import type { Calls } from "./calls.ts";
import type { Context } from "./context.ts";
import type { NodeWriter } from "./node-writer.ts";

type Of<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

export function laySet(context: Context, writer: NodeWriter, { variable, term, isNew, position }: Of<"set">): void {
  const { slots, terms, builder } = context;
  const { slot } = slots.homeOf(variable);
  if (isNew) {
    context.guard(writer, term, position);
    writer.change(assign(slot, terms.value(term)));
    return;
  }
  const referents = behind(variable);
  for (const each of new Set(referents.map((referent) => converted(term, referent))))
    context.guard(writer, each, position);
  const only = variable.referents ? soleReferent(variable) : variable;
  if (only) {
    writer.change(store(context, only, term));
    return;
  }
  writer.step((at, next) => {
    const arms = referents.map((referent) => ({
      condition: equals(slot, terms.addressOf(referent)),
      next: writer.after([store(context, referent, term)], next),
    }));
    const { calls } = slots;
    const inFrame = assign(calls.slot, apply("poke", calls.value, slotValue(slot), retaining(context, variable, term)));
    const otherwise = referents.some(({ scope }) => scope) ? writer.after([inFrame], next) : (arms.pop()?.next ?? next);
    builder.define(at, { kind: "branch", place: writer.place, arms, next: otherwise });
  });
}

/** A variable that the script has declared keeps its type. */
function converted(term: Term, { isTyped, types }: Variable): Term {
  if (!isTyped || isOnly(term, ...types)) return term;
  return operation(types.has("int") ? "INT" : types.has("bool") ? "condition" : "join", term);
}

function store(context: Context, variable: Variable, given: Term): Effect {
  const { slot, isFlag } = context.slots.homeOf(variable);
  const term = converted(given, variable);
  if (!isFlag) return assign(slot, retaining(context, variable, term));
  const test = context.terms.test(term);
  return assign(slot, term.kind === "operation" && term.name === "condition" ? not(not(test)) : test);
}

function retaining({ terms }: Context, variable: Variable, term: Term): Expression {
  const mayRetain = typesOf(term).has("list");
  return mayRetain
    ? apply("assign", terms.value({ kind: "variable", variable }), terms.value(term))
    : terms.value(term);
}

export function layWrite(
  context: Context,
  writer: NodeWriter,
  block: Block,
  calls: Calls,
  { term, isCaptured, position }: Of<"write">,
): void {
  const text = term.kind === "constant" && typeof term.value === "string" ? term.value : undefined;
  if (calls.isIdle(block, text)) return;
  context.guard(writer, term, position);
  if (isCaptured || calls.mayBeCaptured(block)) {
    const capture = context.slots.own("capture");
    writer.change(assign(capture, apply("write", slotValue(capture), context.terms.value(term))));
  }
  if (!isCaptured) writer.write(text ?? context.terms.value(term), position);
}

export function endCapture({ slots }: Context, { variable }: Of<"endCapture">): Effect[] {
  const capture = slots.own("capture");
  return [
    assign(slots.homeOf(variable).slot, apply("captured", slotValue(capture))),
    assign(capture, apply("uncaptured", slotValue(capture))),
  ];
}

export function visit({ slots }: Context, { container }: Of<"visit">): Effect[] {
  return [
    ...(container.countsVisits && !container.isBorrowed ? [increase(slots.visitsTo(container), 1)] : []),
    ...(container.countsTurns ? [assign(slots.turnOf(container), binary("+", slotValue(slots.turnOf()), 1))] : []),
  ];
}

export function laySeed(context: Context, writer: NodeWriter, { term, position }: Of<"seed">): void {
  context.guard(writer, term, position);
  writer.change(assign(context.slots.own("seed"), apply("seed", context.terms.value(term))));
}

export function layDraw(context: Context, writer: NodeWriter, { variable, term, within, position }: Of<"draw">): void {
  const { slots, terms, lowering } = context;
  const { slot } = slots.homeOf(variable);
  const seedSlot = lowering.story.commands.has("srnd") ? slots.own("seed") : undefined;
  const seed = seedSlot === undefined ? 0 : slotValue(seedSlot);
  if (seedSlot !== undefined) writer.change(assign(seedSlot, apply("switch", seed, 0, 0, apply("seed", seed))));
  const drawn = (name: string, ...operands: Expression[]): Effect =>
    assign(slot, { ...apply(name, ...operands, seed), usesChance: true });
  const operands = term.operands.map((operand) => terms.value(operand));
  if (term.name === "seq") {
    const [[turn = 0, count = 1], dealt] = [operands, slots.dealtFrom(within)];
    // A shuffle starts afresh each time round.
    const fresh = assign(dealt, apply("switch", binary("%", turn, count), 0, EMPTY_STACK, slotValue(dealt)));
    writer.change(
      fresh,
      drawn("deal", slotValue(dealt), count),
      assign(dealt, apply("push", slotValue(dealt), slotValue(slot))),
    );
    return;
  }
  writer.change(drawn(term.name, ...operands));
  if (typesOf(term).has("error")) failIfError(writer, slotValue(slot), position);
}

export function failIfError(writer: NodeWriter, value: Expression, position: Position): void {
  writer.unless(apply("failed", value), writer.fault("This cannot be worked out", position, value));
}
