import type { GameBuilder } from "../../../compiler/builder.ts";
import type { Effect } from "../../../core/effects.ts";
import type { Expression } from "../../../core/expression.ts";
import type { Trigger } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { isRecord } from "../../../core/save-data.ts";

/** These operations give the same for every answer: none is empty, and none is long enough to overflow a string. */
const BLIND = ["test", "condition", "failed"];
/** These fields of a node only choose words. */
const WORDING = ["text", "output", "shown", "cause"];

/** What an expression may hold of an answer: nothing, the whole of it, or something made from it. */
type Share = "none" | "whole" | "derived";

/** Follows a typed answer through a game's assignments, to find what its tests can tell about it. */
export class AnswerFlow {
  /** A test can tell each of these from every other answer. */
  readonly texts = new Set<string>();
  /** So many answers that are none of those can be told from each other. */
  othersNeeded = 1;
  /** A test looks inside the answer, so no few answers stand for them all. */
  isTakenApart = false;
  readonly #builder: GameBuilder;
  /** These slots can hold the answer, or are compared with one that can. */
  readonly #whole: Set<number>;
  readonly #derived = new Set<number>();
  #comparesSlots = false;

  constructor(builder: GameBuilder, triggers: readonly Trigger[], slot: number) {
    this.#builder = builder;
    this.#whole = new Set([slot]);
    const [effects, tests] = logicIn([builder.nodes, triggers]);
    for (let size = 0; size < this.#size; ) {
      size = this.#size;
      for (const test of tests) this.isTakenApart = this.#shareOf(test) !== "none" || this.isTakenApart;
      for (const effect of effects) this.#follow(effect);
    }
    if (!this.#comparesSlots) return;
    for (const each of this.#whole) this.#note(nth(builder.slots, each).initial);
    this.othersNeeded = this.#whole.size;
  }

  get #size(): number {
    return this.#whole.size + this.#derived.size + Number(this.#comparesSlots);
  }

  #follow({ slot, value }: Effect): void {
    const share = this.#shareOf(value);
    if (share !== "none") (share === "whole" ? this.#whole : this.#derived).add(slot);
    if (!this.#comparesSlots || !this.#whole.has(slot)) return;
    // Whatever one side of a comparison can be given is an answer worth trying on the other.
    if (typeof value === "number") this.#note(value);
    else if (value.op === "slot") this.#whole.add(value.slot);
    else this.#derived.add(slot);
  }

  /** Says whether the constant is a text. */
  #note(held: number): boolean {
    const value = this.#builder.heap.get(held);
    if (typeof value === "string") this.texts.add(value);
    return typeof value === "string";
  }

  #shareOf(expression: Expression): Share {
    if (typeof expression === "number" || expression.op === "die") return "none";
    if (expression.op === "slot")
      return this.#derived.has(expression.slot) ? "derived" : this.#whole.has(expression.slot) ? "whole" : "none";
    const name = expression.op === "apply" ? expression.name : expression.op;
    const operands = operandsOf(expression);
    const shares = operands.map((operand) => this.#shareOf(operand));
    if (name === "failed" || shares.every((share) => share === "none")) return "none";
    if (shares.includes("derived")) return "derived";
    if (BLIND.includes(name)) return "none";
    if (name !== "==" && name !== "!=") return "derived";
    const slots = operands.flatMap((operand) =>
      typeof operand === "object" && operand.op === "slot" ? operand.slot : [],
    );
    if (slots.length < 2)
      return operands.some((each) => typeof each === "number" && this.#note(each)) ? "none" : "derived";
    this.#comparesSlots = true;
    for (const slot of slots) this.#whole.add(slot);
    return "none";
  }
}

function operandsOf(expression: Expression & { op: string }): readonly Expression[] {
  if ("operands" in expression) return expression.operands;
  if ("operand" in expression) return [expression.operand];
  return "left" in expression ? [expression.left, expression.right] : [];
}

/** Finds every effect, and every other expression, in the data of any mode. */
function logicIn(root: unknown): [effects: Effect[], tests: Expression[]] {
  const [effects, tests]: [Effect[], Expression[]] = [[], []];
  // Walking a Set visits what is added on the way, and what many nodes share only once.
  const parts = new Set([root]);
  for (const part of parts) {
    if (isRecord(part) && (part.op === "set" || part.op === "add")) effects.push(part as unknown as Effect);
    else if (isRecord(part) && "op" in part) tests.push(part as Expression);
    else
      for (const [key, inner] of Object.entries(part as object))
        if (inner && typeof inner === "object" && !WORDING.includes(key)) parts.add(inner);
  }
  return [effects, tests];
}
