import { assign, type Effect } from "../core/effects.ts";
import { apply, binary, type Expression, slotValue } from "../core/expression.ts";
import { EMPTY_STACK } from "../core/heap.ts";
import { CALL_STACK } from "../core/state.ts";
import type { GameBuilder } from "./builder.ts";

/** A frame is the values that a caller keeps, under a label that names the call. */
export interface Frame {
  readonly label: number;
  readonly slots: readonly number[];
}

/** A slot that holds a stack of frames. */
export class FrameStack {
  readonly slot: number;
  readonly value: Expression;

  constructor(slot: number) {
    this.slot = slot;
    this.value = slotValue(slot);
  }

  get clearing(): Effect {
    return assign(this.slot, EMPTY_STACK);
  }

  holdsAtLeast(size: number): Expression {
    return binary(">=", apply("size", this.value), size);
  }

  hasOnTop({ label }: Frame): Expression {
    return binary("==", apply("peek", this.value), label);
  }

  pushing({ label, slots }: Frame): Effect {
    return assign(this.slot, apply("push", this.value, ...slots.map(slotValue), label));
  }

  popping({ slots }: Frame): Effect[] {
    return [
      ...slots.map((slot, index) => assign(slot, apply("peek", this.value, slots.length - index))),
      assign(this.slot, apply("drop", this.value, slots.length + 1)),
    ];
  }
}

/** Every language's calls share this stack, so that one can return from a call that another made. */
export const callStackOf = (builder: GameBuilder): FrameStack => new FrameStack(builder.valueSlot(CALL_STACK));
