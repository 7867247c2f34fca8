import type { Expression } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { addTo, nth } from "../../../core/lists.ts";
import { negated } from "../../../prover/static/guards.ts";
import { RandomBot } from "../bot.ts";
import { daySlotOf } from "../hints.ts";
import { LinkGraph } from "../link-graph.ts";
import { Simulator } from "../simulator.ts";
import { type Danger, dangersIn, typical } from "./dangers.ts";
import { preferring } from "./preferring.ts";

/** The trial has a seed of its own, so that a game has one default goal. */
const TRIAL = { seed: 0, plays: 400 };

/** A script does not say which ending is a win, so this guesses, by the rules in docs/simulating.md. */
export function defaultGoal(game: Game): string | undefined {
  const links = new LinkGraph(game);
  const placeOf = (node: number): number => nth(game.nodes, node).place;
  const tests = testsByEnding(links);
  const daySlot = daySlotOf(game);
  const remedies = game.nodes
    .flatMap((node, index) => (links.hints[index]?.daySlot && "options" in node ? node.options : []))
    .flatMap(({ effects }) => effects);
  const statusesIn = (place: number): Danger[] =>
    (tests.get(place) ?? [])
      .flatMap((test) => dangersIn(test, game.slots, 1))
      .filter(({ slot }) => nth(game.slots, slot).kind === "status");
  const isPeril = ({ slot, edge, safeSide }: Danger): boolean =>
    (safeSide > 0 && edge <= 0) ||
    remedies.some((effect) => effect.slot === slot && effect.op === "add" && typical(effect.value) * safeSide > 0);

  const linked = [...new Set(links.endingNodes.filter((node) => nth(links.flow.rank, node) >= 0).map(placeOf))];
  let candidates = preferring(linked, (place) => !statusesIn(place).some(isPeril));
  if (daySlot !== undefined) {
    // In a race, the last day is a defeat. With nothing to race for, it is the win.
    candidates = preferring(candidates, (place) => statusesIn(place).some(({ slot }) => slot !== daySlot));
    candidates = preferring(candidates, (place) => statusesIn(place).length > 0);
  }

  const counts = new Map<number, number>();
  const simulator = new Simulator(links, new RandomBot(game));
  for (let play = 0; play < TRIAL.plays && candidates.length > 1; play++) {
    const { kind, node } = simulator.play(TRIAL.seed, play);
    if (kind === "ending") counts.set(placeOf(node), (counts.get(placeOf(node)) ?? 0) + 1);
  }
  const [rarest] = candidates.sort((one, other) => (counts.get(one) ?? 0) - (counts.get(other) ?? 0) || other - one);
  return rarest === undefined ? undefined : nth(game.places, rarest).id;
}

/** Gives, for the place of each ending, the tests that leave no other ending possible. */
function testsByEnding(links: LinkGraph): Map<number, Expression[]> {
  const { nodes, triggers } = links.flow.game;
  const fates = links.fates();
  const tests = new Map<number, Expression[]>();
  const note = (test: Expression, next: number): void => {
    const ending = nth(fates, next);
    if (ending >= 0) addTo(tests, ending, test);
  };
  for (const { condition, next } of triggers) note(condition, next);
  nodes.forEach((node, index) => {
    if (node.kind !== "branch" || nth(fates, index) >= 0) return;
    for (const { condition, next } of node.arms) {
      if (condition === undefined) continue;
      note(condition, next);
      if (node.arms.length === 1) note(negated(condition), node.next);
    }
  });
  return tests;
}
