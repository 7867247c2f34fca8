import type { Effect } from "../../core/effects.ts";
import { binary, calculate, type Expression, evaluate, not, rollsDice, slotsRead } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { memoised, nth } from "../../core/lists.ts";
import type { StoryNode } from "../../core/nodes.ts";
import type { Operation, Run } from "../../core/run.ts";
import { clamp } from "../../core/state.ts";
import type { Trail } from "../trail.ts";

/** A larger expression is worked out in parts, since a search cannot be paused within one. */
const MOST_PAIRS = 100_000;

/** For each value that an expression can have, this gives one set of rolls that makes it. */
type Distribution = Map<number, () => number[]>;

/** Gives the game that searches run, in which many dice fork once for each result, and not for each way to fall. */
export function withDistributions(game: Game): Game {
  const inEffects = <T extends { readonly effects: readonly Effect[] }>(part: T): T =>
    part.effects.some(({ value }) => rollsDice(value))
      ? { ...part, effects: part.effects.map((effect) => ({ ...effect, value: gathered(effect.value) })) }
      : part;
  const rewrite = (node: StoryNode): StoryNode => {
    if (node.kind === "effects") return inEffects(node);
    if (node.kind === "line" && node.options.some((option) => inEffects(option) !== option))
      return { ...node, options: node.options.map(inEffects) };
    if (node.kind !== "branch" || !node.arms.some(({ condition }) => rollsDice(condition))) return node;
    return { ...node, arms: node.arms.map((arm) => ({ ...arm, condition: arm.condition && gathered(arm.condition) })) };
  };
  return { ...game, nodes: game.nodes.map(rewrite), operations: { ...game.operations, roll } };
}

function gathered(expression: Expression): Expression {
  if (typeof expression === "number" || expression.op === "die" || !rollsDice(expression)) return expression;
  if (pairsIn(expression) <= MOST_PAIRS) return { op: "apply", name: "roll", operands: [expression], usesChance: true };
  if (expression.op === "not") return { ...expression, operand: gathered(expression.operand) };
  return "left" in expression
    ? { ...expression, left: gathered(expression.left), right: gathered(expression.right) }
    : expression;
}

/** It is infinite where a die may or may not be rolled, as after `and`. */
function pairsIn(expression: Expression): number {
  if (typeof expression === "number" || !rollsDice(expression)) return 1;
  const dice = diceAdded(expression);
  if (dice) return dice.reduce((sum, sides) => sum + sides - 1, 1);
  const isPlain = "left" in expression && expression.op !== "and" && expression.op !== "or";
  return isPlain ? pairsIn(expression.left) * pairsIn(expression.right) : Number.POSITIVE_INFINITY;
}

/** Gives the sides of each die, if the expression only adds dice. */
function diceAdded(expression: Expression): number[] | undefined {
  if (typeof expression === "number") return undefined;
  if (expression.op === "die") return [expression.sides];
  if (expression.op !== "+") return undefined;
  const right = diceAdded(expression.right);
  return right && diceAdded(expression.left)?.concat(right);
}

function distributionOf(expression: Expression, run: Run): Distribution {
  const found: Distribution = new Map();
  const dice = diceAdded(expression);
  if (dice) {
    const rollsFor = (total: number): number[] => {
      let left = total - dice.length;
      return dice.map((sides) => {
        const face = clamp(left, 0, sides - 1);
        left -= face;
        return face;
      });
    };
    const most = dice.reduce((sum, sides) => sum + sides);
    for (let total = dice.length; total <= most; total++) found.set(total, () => rollsFor(total));
  } else if (typeof expression === "object" && "left" in expression && rollsDice(expression)) {
    const [lefts, rights] = [distributionOf(expression.left, run), distributionOf(expression.right, run)];
    for (const [left, first] of lefts) {
      for (const [right, second] of rights) {
        const value = calculate(expression.op as Parameters<typeof calculate>[0], left, right);
        if (!found.has(value)) found.set(value, () => [...first(), ...second()]);
      }
    }
  } else found.set(evaluate(expression, run), () => []);
  return found;
}

/** Each fork runs the step again, and sums of dice alone are the commonest and the largest. */
const knownSums = new WeakMap<object, [number, () => number[]][]>();

const roll: Operation = (run, operands) => {
  const expression = nth(operands, 0);
  const outcomes = knownSums.get(operands) ?? [...distributionOf(expression, run)];
  if (!knownSums.has(operands) && slotsRead(expression).length === 0) knownSums.set(operands, outcomes);
  const trail = run.chance as Trail;
  const [value, rolls] = nth(outcomes, trail.fork(outcomes.length));
  trail.rolls.push(...rolls());
  return value;
};

/** Gives an expression as it was written. If it has dice, it follows with all of them at their highest, and at 1. */
export const waysToRoll = memoised((expression: Exclude<Expression, number>): Expression[] => {
  const rewrite = (part: Expression, face: (die: Extract<Expression, { op: "die" }>) => Expression): Expression => {
    if (typeof part === "number" || !rollsDice(part)) return part;
    if (part.op === "die") return face(part);
    if (part.op === "apply") return part.name === "roll" ? rewrite(nth(part.operands, 0), face) : part;
    if (part.op === "not") return not(rewrite(part.operand, face));
    return "left" in part ? binary(part.op, rewrite(part.left, face), rewrite(part.right, face)) : part;
  };
  if (!rollsDice(expression)) return [expression];
  return [rewrite(expression, (die) => die), rewrite(expression, ({ sides }) => sides), rewrite(expression, () => 1)];
});
