import type { BuildStep } from "../../compiler/builder.ts";
import { callStackOf, type FrameStack } from "../../compiler/call-stack.ts";
import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import type { Effect } from "../../core/effects.ts";
import { type Expression, not } from "../../core/expression.ts";
import type { Arm } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import type { Definition, Script } from "./script.ts";

export const MAX_CALL_DEPTH = 1000;

/** Compiles `call` and `return`. */
export class Calls {
  /** It leads on from each call that can be on top of the stack. Another language adds its own. */
  readonly returns: Arm[] = [];
  /** An event is a fresh start, so calls that never returned do not pile up. */
  readonly forgetting: Effect[];
  readonly #script: Script;
  readonly #stack: FrameStack | undefined;
  readonly #dispatch: number = NONE;
  readonly #back: number | undefined;

  constructor(script: Script, back: number | undefined) {
    const { builder, tables, guest } = script;
    this.#back = back;
    this.#script = script;
    const hasCalls = guest || [...tables.dialogue.values()].some((dialogue) => dialogue.has("call"));
    this.#stack = hasCalls ? callStackOf(builder) : undefined;
    this.forgetting = this.#stack ? [this.#stack.clearing, ...(guest?.forgetting ?? [])] : [];
    if (!hasCalls) return;
    const next = builder.add({
      kind: "fault",
      place: NONE,
      message: "The dialogue to return to no longer makes that call.",
    });
    this.#dispatch = builder.add({ kind: "branch", place: NONE, arms: this.returns, next, goesBack: true });
  }

  call({ id, index: place }: Definition<"dialogue">, target: number): BuildStep {
    const { builder } = this.#script;
    const stack = callStackOf(builder);
    const frame = { label: builder.heap.intern(["at", id]), slots: [] };
    return (at, next) => {
      const resume = builder.add({ kind: "effects", place, effects: stack.popping(frame), next });
      this.returns.push({ condition: stack.hasOnTop(frame), next: resume });
      const message = `Calls are more than ${MAX_CALL_DEPTH} deep at "${id}": some called dialogue never returns.`;
      const pushed = builder.add({ kind: "effects", place, effects: [stack.pushing(frame)], next: target, resume });
      this.#guard(at, place, stack.holdsAtLeast(MAX_CALL_DEPTH), message, pushed);
    };
  }

  /** The node that returns from a dialogue. */
  returning({ id, index: place }: Definition<"dialogue">, spot: Spot): number {
    const { builder, diagnostics } = this.#script;
    if (this.#stack || this.#back !== undefined)
      return this.returningFrom(place, `"${id}" returns, but play did not get there by a call.`);
    const advice = 'Enter this one with call = "…".';
    diagnostics.report("return-without-call", spot, "No dialogue in the game makes a call", advice);
    return builder.broken;
  }

  /** With no call to return from, it goes back to the mode that play came from, or else is a fault. */
  returningFrom(place: number, message: string): number {
    const { builder } = this.#script;
    const isInCall = this.#stack?.value;
    if (this.#back !== undefined) {
      const arms = isInCall === undefined ? [] : [{ condition: isInCall, next: this.#dispatch }];
      return builder.add({ kind: "branch", place, arms, next: this.#back });
    }
    const at = builder.reserve();
    this.#guard(at, place, not(isInCall ?? 0), message, this.#dispatch);
    return at;
  }

  #guard(at: number, place: number, isWrong: Expression, message: string, next: number): void {
    const { builder } = this.#script;
    const fault = builder.add({ kind: "fault", place, message });
    builder.define(at, { kind: "branch", place, arms: [{ condition: isWrong, next: fault }], next });
  }
}
