import type { Comparison } from "../../core/expression.ts";
import { binary, type Expression, slotsRead } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { memoised, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { goesBack, isLine, type Option } from "../../core/nodes.ts";
import type { Flow } from "./flow.ts";

export interface NodeExit {
  readonly node: number;
  readonly exit: Exit;
}

export const OPPOSITES: Record<Comparison, Comparison> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};
export const isComparison = (op: string): op is Comparison => Object.hasOwn(OPPOSITES, op);

/** The opposite test, with `not` pushed inwards so that it reads plainly. */
export function negated(test: Expression): Expression {
  if (typeof test === "number") return Number(test === 0);
  if (test.op === "not") return test.operand;
  if (test.op === "and" || test.op === "or") {
    return { op: test.op === "and" ? "or" : "and", left: negated(test.left), right: negated(test.right) };
  }
  return "left" in test && isComparison(test.op) ? { ...test, op: OPPOSITES[test.op] } : { op: "not", operand: test };
}

/** The tests that must all hold. */
export function conjunctsOf(test: Expression): Expression[] {
  if (typeof test === "number") return [test];
  if (test.op === "and") return [...conjunctsOf(test.left), ...conjunctsOf(test.right)];
  const inner = test.op === "not" ? negated(test.operand) : test;
  return typeof inner === "number" || inner.op === "not" || inner === test ? [inner] : conjunctsOf(inner);
}

/** All that must hold for play to go this way. At a branch, that includes the failing of the arms before it. */
export function guardOf(flow: Flow, { node, exit }: NodeExit): Expression | undefined {
  const branch = nth(flow.game.nodes, node);
  if (branch.kind !== "branch") return exit.condition;
  const earlier = branch.arms.slice(0, nth(flow.exits, node).indexOf(exit)).slice(-20);
  const failing = earlier.flatMap(({ condition, chance }) =>
    condition === undefined || chance !== undefined ? [] : [negated(condition)],
  );
  const tests = exit.condition === undefined ? failing : [exit.condition, ...failing];
  return tests.length === 0 ? undefined : tests.reduce((all, test) => binary("and", all, test));
}

/** A longer run of nodes seldom holds a test that is still worth steering by. */
const LONGEST_LEAD_IN = 12;

const soleWaysIn = memoised(({ order, exits, game }: Flow) => {
  const ways = new Map<number, NodeExit | undefined>([[nth(order, 0), undefined]]);
  for (const { next } of game.triggers) ways.set(next, undefined);
  for (const node of order)
    for (const exit of exits[node] ?? []) ways.set(exit.to, ways.has(exit.to) ? undefined : { node, exit });
  return ways;
});

/** Gives the way by which play always comes to a node, if there is only one. */
export const soleWayInto = (flow: Flow, node: number): NodeExit | undefined => soleWaysIn(flow).get(node);

/** Gives the ways that play must take to come to a node, the last first, as far back as there is no other. */
export function leadInTo(flow: Flow, node: number): NodeExit[] {
  const ways: NodeExit[] = [];
  for (let way = soleWayInto(flow, node); way && ways.length < LONGEST_LEAD_IN; way = soleWayInto(flow, way.node)) {
    if (goesBack(nth(flow.game.nodes, way.node))) break;
    ways.push(way);
  }
  return ways;
}

export function optionOf({ nodes }: Game, node: number, move: number | undefined): Option | undefined {
  const line = nodes[node];
  return line && isLine(line) ? line.options[move ?? -1] : undefined;
}

/** Gives the slots that say where play goes back to, after a call or a detour from a hub. */
export function slotsOfReturns({ game, exits }: Flow): number[] {
  const returns = exits.filter((_, node) => goesBack(nth(game.nodes, node)));
  return [...new Set(returns.flat().flatMap(({ condition }) => slotsRead(condition)))];
}
