import type { Effect } from "../../../core/effects.ts";
import type { Expression } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import type { Exit } from "../../../core/mode.ts";
import { goesBack } from "../../../core/nodes.ts";
import type { Flow } from "../../../prover/static/flow.ts";
import { negated } from "../../../prover/static/guards.ts";
import { type Danger, dangersIn, typical } from "./dangers.ts";

const WEIGHT = 0.1;
/** These keep a huge game quick, both to prepare for and to judge. */
const MOST_NEEDS = 64;
const MOST_NODES_SEARCHED = 1_000_000;

/**
 * What a new game lacks and the goal seems to need: whatever is tested on a link that no way to the goal avoids, then
 * the same for each thing that supplies that, and so on. Each is given as the danger of going without.
 */
export function findNeeds(flow: Flow, distances: Int32Array, dangers: readonly Danger[]): Danger[] {
  const { game, exits } = flow;
  const isLacking = ({ slot, edge, safeSide }: Danger): boolean =>
    (nth(game.slots, slot).initial - edge) * safeSide <= 0;
  const needs = dangers.filter(isLacking);
  const known = needs.length;
  let searchesLeft = MOST_NODES_SEARCHED / game.nodes.length;

  const newNeedsIn = (condition: Expression | undefined): Danger[] =>
    (condition === undefined ? [] : dangersIn(negated(condition), game.slots, WEIGHT)).filter(
      (need) =>
        isLacking(need) && !needs.some(({ slot, safeSide }) => slot === need.slot && safeSide === need.safeSide),
    );
  const approach = (isTarget: (exit: Exit) => boolean): void => {
    for (const exit of (searchesLeft-- > 0 && wayTo(flow, isTarget)) || []) {
      const found = newNeedsIn(exit.condition);
      const isUnavoidable = found.length > 0 && searchesLeft-- > 0 && !wayTo(flow, isTarget, exit);
      if (isUnavoidable && needs.length < known + MOST_NEEDS) needs.push(...found);
    }
  };

  approach(({ to }) => distances[to] === 0);
  for (let index = 0; index < needs.length && searchesLeft > 0; index++) {
    const { slot, edge, safeSide } = nth(needs, index);
    const supplies = (effect: Effect): boolean =>
      effect.slot === slot && (typical(effect.value) - (effect.op === "set" ? edge : 0)) * safeSide > 0;
    for (const supplier of exits.flat().filter(({ effects }) => effects.some(supplies))) {
      approach((exit) => exit === supplier);
    }
  }
  return needs.slice(known);
}

/** The fewest links from the start that end with a target, last first. */
function wayTo({ game, exits }: Flow, isTarget: (exit: Exit) => boolean, closed?: Exit): Exit[] | undefined {
  const hasHubs = game.modes.some(({ simulation }) => simulation?.hasHubs);
  const cameBy = new Map<number, { exit: Exit; from: number } | undefined>([[game.start, undefined]]);
  for (const from of cameBy.keys()) {
    // The way back to a hub would pass for a short cut to every hub.
    if (hasHubs && goesBack(nth(game.nodes, from))) continue;
    for (const exit of nth(exits, from)) {
      if (exit === closed) continue;
      if (!cameBy.has(exit.to)) cameBy.set(exit.to, { exit, from });
      if (!isTarget(exit)) continue;
      const way = [exit];
      for (let link = cameBy.get(from); link; link = cameBy.get(link.from)) way.push(link.exit);
      return way;
    }
  }
  return undefined;
}
