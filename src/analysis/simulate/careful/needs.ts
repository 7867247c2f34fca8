import type { Effect } from "../../../core/effects.ts";
import type { Expression } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import { negated } from "../../prove/wording.ts";
import type { Links } from "../links.ts";
import { type Danger, dangersIn, typical } from "./dangers.ts";

const WEIGHT = 0.1;
/** So that judging a state stays quick in a huge game. */
const MOST_NEEDS = 64;
const LONGEST_APPROACH = 100;

/**
 * What a new game lacks and the goal seems to need: whatever is tested on the only way to the goal, then on the only way
 * to something that supplies that, and so on. Each is given as the danger of going without.
 */
export function findNeeds({ flow, sources }: Links, distances: Int32Array, dangers: readonly Danger[]): Danger[] {
  const { game, exits } = flow;
  const isLacking = ({ slot, edge, safeSide }: Danger): boolean =>
    (nth(game.slots, slot).initial - edge) * safeSide <= 0;
  const needs = dangers.filter(isLacking);
  const known = needs.length;

  const require = (condition: Expression | undefined): void => {
    for (const need of condition === undefined ? [] : dangersIn(negated(condition), game.slots, WEIGHT)) {
      const isNew = !needs.some(({ slot, safeSide }) => slot === need.slot && safeSide === need.safeSide);
      if (isNew && isLacking(need) && needs.length < MOST_NEEDS) needs.push(need);
    }
  };
  const approach = (target: number): void => {
    for (let node = target, left = LONGEST_APPROACH; left > 0; left--) {
      const [source, ...others] = nth(sources, node);
      if (source === undefined || others.length > 0) return;
      require(nth(exits, source).find(({ to }) => to === node)?.condition);
      node = source;
    }
  };

  for (const [node, distance] of distances.entries()) if (distance === 0) approach(node);
  for (let index = 0; index < Math.min(needs.length, MOST_NEEDS); index++) {
    const { slot, edge, safeSide } = nth(needs, index);
    const supplies = (effect: Effect): boolean =>
      effect.slot === slot && (typical(effect.value) - (effect.op === "set" ? edge : 0)) * safeSide > 0;
    exits.forEach((ways, node) => {
      const way = ways.find(({ effects }) => effects.some(supplies));
      if (!way) return;
      require(way.condition);
      approach(node);
    });
  }
  return needs.slice(known);
}
