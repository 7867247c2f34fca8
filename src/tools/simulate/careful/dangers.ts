import type { Effect } from "../../../core/effects.ts";
import { calculate, type Expression } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import { NONE, type Slot, VALUE_LIMIT } from "../../../core/state.ts";
import type { Flow } from "../../../prover/static/flow.ts";
import { negated } from "../../../prover/static/guards.ts";

/** A value of a slot to keep away from. */
export interface Danger {
  readonly slot: number;
  readonly edge: number;
  /** 1 where it is safer above the edge, and -1 where below. */
  readonly safeSide: number;
  /** The margin that counts as plenty. */
  readonly plenty: number;
  readonly weight: number;
}

/** An edge that only does harm weighs this much, which is far less than the 1 of a fatal one, since play goes on. */
const HARMFUL = 0.15;

/** How much a margin weighs on the mind: ever more steeply towards the edge, and easing off beyond it. */
export function worry({ plenty, weight }: Danger, margin: number): number {
  const scaled = (4 * margin) / plenty;
  return weight * (scaled >= 0 ? Math.exp(-scaled) : 1 + Math.log1p(-scaled));
}

/** Reads the dangers from the game's tests: those that rule out the goal, then those that push towards the first. */
export function findDangers({ game, exits, waits }: Flow, distances: Int32Array): Danger[] {
  const found = new Map<string, Danger>();
  const isLost = (node: number): boolean => distances[node] === NONE;
  const fear = (test: Expression, weight: number): void => {
    for (const danger of dangersIn(test, game.slots, weight)) {
      const key = `${danger.slot} ${danger.safeSide} ${danger.edge}`;
      if (!found.has(key)) found.set(key, danger);
    }
  };

  exits.forEach((ways, node) => {
    if (isLost(node)) return;
    const open = ways.filter(({ condition }) => condition === undefined);
    const isGate = open.length > 0 && open.every(({ to }) => isLost(to));
    for (const { to, condition } of ways) {
      if (condition === undefined) continue;
      if (isLost(to) && !waits[node]) fear(condition, 1);
      else if (!isLost(to) && isGate) fear(negated(condition), 1);
    }
  });
  const needsTrigger = nth(distances, game.start) > game.nodes.length;
  for (const { condition, next } of game.triggers) {
    if (isLost(next)) fear(condition, 1);
    else if (needsTrigger && nth(distances, next) < game.nodes.length) fear(negated(condition), 1);
  }

  const fatal = new Map([...found.values()].map(({ slot, safeSide }) => [slot, safeSide]));
  const harms = ({ slot, op, value }: Effect): boolean => op === "add" && typical(value) * (fatal.get(slot) ?? 0) < 0;
  for (const node of game.nodes) {
    if (node.kind !== "branch") continue;
    for (const { condition, next } of node.arms) {
      const target = nth(game.nodes, next);
      if (condition !== undefined && target.kind === "effects" && target.effects.some(harms)) fear(condition, HARMFUL);
    }
  }
  return [...found.values()];
}

/** Gives roughly what an amount comes to, with middling dice and every slot at 1. */
export function typical(amount: Expression): number {
  if (typeof amount === "number") return amount;
  if (amount.op === "die") return Math.ceil(amount.sides / 2);
  if (!("left" in amount) || amount.op === "and" || amount.op === "or") return 1;
  return calculate(amount.op, typical(amount.left), typical(amount.right));
}

/** The parts of an unwelcome test that compare one slot with a number. */
export function dangersIn(test: Expression, slots: readonly Slot[], weight: number): Danger[] {
  if (typeof test === "number" || test.op === "die") return [];
  if (test.op === "slot") return dangersIn({ op: ">", left: test, right: 0 }, slots, weight);
  if (test.op === "not") {
    const { operand } = test;
    const isSlot = typeof operand !== "number" && operand.op === "slot";
    const opposite = isSlot ? ({ op: "<=", left: operand, right: 0 } as const) : negated(operand);
    return typeof opposite !== "number" && opposite.op === "not" ? [] : dangersIn(opposite, slots, weight);
  }
  if (test.op === "apply") return [];
  const { op, left, right } = test;
  if (op === "and" || op === "or") return [left, right].flatMap((side) => dangersIn(side, slots, weight));
  const [subject, limit, order] = typeof left === "number" ? [right, left, -1] : [left, right, 1];
  if (typeof subject === "number" || subject.op !== "slot" || typeof limit !== "number") return [];
  const { traits, min, max, initial } = nth(slots, subject.slot);
  const atBound = limit === min ? 1 : limit === max ? -1 : 0;
  const sides: Partial<Record<string, number>> = {
    "<": order,
    "<=": order,
    ">": -order,
    ">=": -order,
    "==": atBound,
    "!=": -atBound,
  };
  const safeSide = sides[op];
  if (!safeSide || !traits.isWatched) return [];
  const edge = op === "<" || op === ">" || op === "!=" ? limit - safeSide : limit;
  const best = safeSide > 0 ? max : min;
  const plenty = Math.abs(best) < VALUE_LIMIT ? Math.abs(best - edge) : Math.max(Math.abs(initial - edge), 4);
  return [{ slot: subject.slot, edge, safeSide, plenty: Math.max(plenty, 1), weight }];
}
