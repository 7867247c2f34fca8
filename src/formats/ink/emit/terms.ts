import type { Comparison, Expression } from "../../../core/expression.ts";
import { apply, binary, not, slotValue } from "../../../core/expression.ts";
import type { Heap } from "../../../core/heap.ts";
import { type OperationTerm, operation, type Site, type Term, type Variable } from "../lower/blocks.ts";
import { behind, isOnly, mayFail, soleReferent, TARGET, targetsOf } from "../lower/types.ts";
import type { Container, Story } from "../story.ts";
import type { InkSlots } from "./slots.ts";

const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];
const ON_COUNTS = { "+": "+", "-": "-", "%": "%", MIN: "min", MAX: "max" } as const;
/** A count and a constant up to this size stay far within the range of Wend's own arithmetic. */
const SMALL = 1_000_000;

/** Turns terms into expressions. It uses Wend's own operators wherever they mean the same, since the tools can read those. */
export class Terms {
  readonly #heap: Heap;
  readonly #slots: InkSlots;
  readonly #story: Story;
  readonly #keptBy: (site: Site) => readonly Variable[];

  constructor(heap: Heap, slots: InkSlots, story: Story, keptBy: (site: Site) => readonly Variable[]) {
    this.#heap = heap;
    this.#slots = slots;
    this.#story = story;
    this.#keptBy = keptBy;
  }

  /** Gives the term's value, as a slot holds any value. */
  value(term: Term): Expression {
    switch (term.kind) {
      case "constant":
        return this.#heap.intern(term.value);
      case "count":
        return slotValue(this.#slots.visitsTo(term.container));
      case "variable":
        return this.#read(term.variable);
      case "pointer":
        return this.#pointer(term.variable, term.site);
      case "operation":
        return this.#operate(term);
    }
  }

  /** Gives something that is zero just when the term is false. */
  test(term: Term): Expression {
    if (term.kind === "constant" && typeof term.value !== "object") return Number(Boolean(term.value));
    if (isOnly(term, "int")) return this.value(term);
    const home = term.kind === "variable" && !term.variable.referents ? this.#slots.homeOf(term.variable) : undefined;
    if (home?.isFlag) return slotValue(home.slot);
    return (term.kind === "operation" ? this.#ownTest(term) : undefined) ?? apply("test", this.value(term));
  }

  /** A `ref` parameter holds this for a variable in its own slot. For one in a frame, it holds a position in the stack. */
  addressOf({ name, scope }: Variable): number {
    return this.#heap.intern(["ref", scope?.id ?? "", name]);
  }

  #read(variable: Variable): Expression {
    const { slot, isFlag } = this.#slots.homeOf(variable);
    const held = slotValue(slot);
    if (!variable.referents) return isFlag ? apply("truth", held) : held;
    const referents = behind(variable);
    const only = soleReferent(variable);
    if (only) return this.#read(only);
    const { value: calls } = this.#slots.calls;
    const inFrame = apply("peek", calls, binary("-", binary("-", apply("size", calls), 1), held));
    const cases = referents.flatMap((each) => [this.addressOf(each), this.#read(each)]);
    return apply("switch", held, ...cases, referents.some(({ scope }) => scope) ? inFrame : 0);
  }

  #pointer(variable: Variable, site: Site | undefined): Expression {
    if (variable.referents) return slotValue(this.#slots.homeOf(variable).slot);
    const kept = site && site.call !== "thread" ? this.#keptBy(site) : [];
    if (!kept.includes(variable)) return this.addressOf(variable);
    return binary("-", apply("size", this.#slots.calls.value), kept.length - kept.indexOf(variable) + 1);
  }

  #operate(term: OperationTerm): Expression {
    const { name, operands } = term;
    const [first = operation("turn"), second = first] = operands;
    const slots = this.#slots;
    if (name === "turn") return slotValue(slots.turnOf());
    if (name === "choiceCnt")
      return binary("+", apply("size", slots.stack("offers").value), apply("size", slots.stack("fallbacks").value));
    if (name === "readc") return this.#byTarget(first, (target) => slotValue(slots.visitsTo(target)));
    if (name === "turns") return this.#byTarget(first, (target) => this.#turnsSince(target));
    if (isCount(term)) return binary(ON_COUNTS[name as keyof typeof ON_COUNTS], this.value(first), this.value(second));
    const test = isOnly(term, "bool") ? this.#ownTest(term) : undefined;
    return test === undefined ? apply(name, ...operands.map((operand) => this.value(operand))) : apply("truth", test);
  }

  #turnsSince(target: Container): Expression {
    const last = slotValue(this.#slots.turnOf(target));
    return apply("switch", last, 0, -1, binary("-", binary("+", slotValue(this.#slots.turnOf()), 1), last));
  }

  #byTarget(term: Term, resultFor: (target: Container) => Expression): Expression {
    const targets = targetsOf(term).flatMap((id) => this.#story.targets.get(id) ?? []);
    const [only] = targets;
    if (only && term.kind === "constant") return resultFor(only);
    const cases = targets.flatMap((target) => [this.#heap.intern([TARGET, target.id]), resultFor(target)]);
    return apply(
      "switch",
      this.value(term),
      ...cases,
      this.#heap.intern(["error", "a divert target is needed, as in -> knot"]),
    );
  }

  #ownTest(term: OperationTerm): Expression | undefined {
    const { name, operands } = term;
    const [first, second = first] = operands;
    if (!first || !second || mayFail(term)) return undefined;
    if (name === "isBound") return apply(name, this.value(first));
    if (name === "condition") return this.test(first);
    if (name === "!") return not(this.test(first));
    if (name === "&&" || name === "||")
      return binary(name === "&&" ? "and" : "or", this.test(first), this.test(second));
    if (!COMPARISONS.includes(name)) return undefined;
    const areBoth = (type: string): boolean => isOnly(first, type) && isOnly(second, type);
    const isEquality = name === "==" || name === "!=";
    if (isEquality && areBoth("bool")) return this.#sameTruth(first, second, name === "==");
    // Equal values have one handle, and that of a huge integer lies beyond every small one.
    const isPlain = isEquality
      ? ["int", "string", TARGET].some(areBoth)
      : areBoth("int") && (isCount(first) || isCount(second));
    return isPlain ? binary(name as Comparison, this.value(first), this.value(second)) : undefined;
  }

  #sameTruth(first: Term, second: Term, isSame: boolean): Expression {
    if (second.kind === "constant") return second.value === isSame ? this.test(first) : not(this.test(first));
    return binary(isSame ? "==" : "!=", not(this.test(first)), not(this.test(second)));
  }
}

/** Says whether a term is made of counts and small constants alone. */
function isCount(term: Term): boolean {
  if (term.kind === "constant") return Number.isInteger(term.value) && Math.abs(Number(term.value)) <= SMALL;
  if (term.kind !== "operation") return term.kind === "count";
  if (mayFail(term)) return false;
  return (
    ["turn", "turns", "readc", "choiceCnt"].includes(term.name) ||
    (Object.hasOwn(ON_COUNTS, term.name) && term.operands.every(isCount))
  );
}
