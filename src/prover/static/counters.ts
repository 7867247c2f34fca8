import { boundsOf } from "../../core/bounds.ts";
import type { Effect } from "../../core/effects.ts";
import type { Expression } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { clamp } from "../../core/state.ts";
import { asComparison, isConnective, slotOf } from "./comparisons.ts";

/** Gives what an effect adds to its slot, if that is all that it does. */
export function amountAdded({ slot, op, value }: Effect): Expression | undefined {
  if (op === "add") return value;
  if (typeof value === "number" || !("left" in value) || slotOf(value.left) !== slot) return undefined;
  if (value.op === "-") return { op: "-", left: 0, right: value.right };
  return value.op === "+" ? value.right : undefined;
}

/**
 * Once a counter that never comes down has passed every number that it is compared with, its value makes no difference.
 * So its range can end there, and the same goes for one that never goes up.
 */
export function cappedSlots({ slots, triggers }: Game, exits: Iterable<readonly Exit[]>): Game["slots"] {
  const uses = slots.map(() => ({ rises: false, falls: false, isRead: false, least: 0, most: 0 }));
  const read = (expression: Expression, isTest: boolean): void => {
    if (typeof expression === "number" || expression.op === "die") return;
    const { term, min, max } = asComparison(expression);
    const use = uses[slotOf(term) ?? -1];
    if (use && (isTest || term !== expression)) {
      const value = Math.abs(min) < Math.abs(max) ? min : max;
      [use.least, use.most] = [Math.min(use.least, value), Math.max(use.most, value)];
    } else if (use) use.isRead = true;
    else if (expression.op === "not") read(expression.operand, true);
    else if (expression.op === "apply") for (const operand of expression.operands) read(operand, false);
    else if (expression.op !== "slot")
      for (const operand of [expression.left, expression.right]) read(operand, isConnective(expression));
  };

  for (const { condition } of triggers) read(condition, true);
  for (const ofNode of exits) {
    for (const exit of ofNode) {
      read(exit.condition ?? 1, true);
      for (const slot of exit.uses ?? []) nth(uses, slot).isRead = true;
      for (const effect of exit.effects) {
        const amount = amountAdded(effect);
        read(amount ?? effect.value, false);
        if (amount === undefined) continue;
        const [use, { min, max }] = [nth(uses, effect.slot), boundsOf(amount, (slot) => nth(slots, slot))];
        use.rises ||= max > 0;
        use.falls ||= min < 0;
      }
    }
  }
  return slots.map((slot, index) => {
    const { rises, falls, isRead, least, most } = nth(uses, index);
    if (isRead || rises === falls) return slot;
    const min = falls ? clamp(least - 1, slot.min, slot.max) : slot.min;
    const max = rises ? clamp(most + 1, slot.min, slot.max) : slot.max;
    return min === slot.min && max === slot.max ? slot : { ...slot, min, max };
  });
}
