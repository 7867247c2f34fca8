import { type Effect, increase } from "../../../core/effects.ts";
import { type Expression, isApplying } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { VALUE_LIMIT } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";
import { slotOf } from "../../../prover/static/comparisons.ts";

/** With steps up to this size, a variable stays within Wend's own range for a million moves. */
const LARGEST_STEP = 1000;

const isSmall = (value: Expression | undefined): value is number =>
  typeof value === "number" && Math.abs(value) <= LARGEST_STEP;

/** Gives the effect in Wend's own arithmetic, if it only sets its variable to a small number or moves it by one. */
function asCounting(effect: Effect): Effect | undefined {
  const { slot, value } = effect;
  if (typeof value === "number") return Math.abs(value) <= LARGEST_STEP ** 2 ? effect : undefined;
  const [first = 0, second] = value.op === "apply" ? value.operands : [];
  if (effect.op !== "set" || slotOf(first) !== slot || !isSmall(second)) return undefined;
  if (isApplying(value, "-")) return increase(slot, -second);
  return isApplying(value, "+") ? increase(slot, second) : undefined;
}

/** ink's arithmetic works on any value, so the prover cannot see into it. Most variables only ever count. */
export function withPlainCounters(game: Game): Game {
  const counters = new Set(
    game.slots.flatMap(({ traits, initial }, slot) => (traits.holdsValues && isSmall(initial) ? slot : [])),
  );
  for (const node of game.nodes)
    for (const { effects } of exitsOf(game, node))
      for (const effect of effects) if (!asCounting(effect)) counters.delete(effect.slot);
  const plain = (effect: Effect): Effect => (counters.has(effect.slot) && asCounting(effect)) || effect;
  const nodes = game.nodes.map((node) =>
    node.kind === "effects" ? { ...node, effects: node.effects.map(plain) } : node,
  );
  const slots = game.slots.map((slot, index) =>
    counters.has(index) ? { ...slot, min: -VALUE_LIMIT, max: VALUE_LIMIT } : slot,
  );
  return { ...game, nodes, slots };
}
