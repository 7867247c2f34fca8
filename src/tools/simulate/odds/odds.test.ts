import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFolder, hasShared, ROOT, SHARED } from "../../../../test/support/games.ts";
import { randomScript } from "../../../../test/support/random-game.ts";
import { isThorough } from "../../../../test/support/thorough.ts";
import type { Game } from "../../../core/game.ts";
import { PlayFault, Run } from "../../../core/run.ts";
import { initialState, type State } from "../../../core/state.ts";
import { rulesOf } from "../../../engine/modes.ts";
import { arrive, currentNode, leave } from "../../../engine/step.ts";
import { load } from "../../../hosts/node/load.ts";
import { Budget, Pause } from "../../../prover/budget.ts";
import { eliminate, substitute } from "./elimination.ts";
import { exactOdds } from "./exact-odds.ts";
import { iterateValues, iterateVisits } from "./iteration.ts";

function gameAt(path: string): Game {
  const { reading, diagnostics } = load(path);
  if (!reading) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return reading.game;
}

const ENDINGS = 'dialogue.won = { text = "Won.", end = "" }\ndialogue.lost = { text = "Lost.", end = "" }';
const rounded = (value: number): number => Number(value.toPrecision(11));

/** The odds of a game, with best play aiming at `won`. */
function oddsIn(game: Game, goal = "won") {
  const odds = exactOdds(game, { goal });
  if (!odds) return undefined;
  const random = Object.fromEntries(odds.random.map(({ id, probability }) => [id, rounded(probability)]));
  return { ...random, unfinished: rounded(odds.unfinished), best: rounded(odds.best.probability) };
}
const oddsOf = (script: string) => oddsIn(gameAt(gameFolder(`${script}\n${ENDINGS}`)));
const odds = (won: number, lost: number, unfinished: number, best: number) => ({
  won: rounded(won),
  lost: rounded(lost),
  unfinished: rounded(unfinished),
  best: rounded(best),
});
const menu = (id: string, ...targets: string[]): string =>
  `dialogue.${id} = { text = "Choose.", option = [${targets.map((to, index) => `{ text = "${index}", next = "${to}" }`)}] }`;

describe("odds worked out by hand", () => {
  test("two dice make ten or more one time in six", () => {
    const script = 'dialogue.roll.branch = [{ if = "2d6 >= 10", next = "won" }, { next = "lost" }]';
    expect(oddsOf(script)).toEqual(odds(1 / 6, 5 / 6, 0, 1 / 6));
    expect(exactOdds(gameAt(gameFolder(`${script}\n${ENDINGS}`)), {})).toMatchObject({ states: 2, unfinished: 0 });
  });

  test("random play shares itself among the allowed moves only", () => {
    expect(
      oddsOf(`flags = ["key"]
dialogue.gate = { text = "Gate.", option = [
  { text = "Unlock", if = "key", next = "won" }, { text = "Wade", next = "ford" }, { text = "Leave", next = "lost" }] }
dialogue.ford.branch = [{ chance = 70, next = "won" }, { next = "lost" }]`),
    ).toEqual(odds(0.35, 0.65, 0, 0.7));
  });

  test("a loop of chance is summed to its end", () => {
    const script =
      'dialogue.roll.branch = [{ chance = 10, next = "won" }, { chance = 30, next = "lost" }, { next = "roll" }]';
    expect(oddsOf(script)).toEqual(odds(0.25, 0.75, 0, 0.25));
  });

  test("a gambler with 300 of 1,000 coins is ruined seven times in ten, as triggers decide", () => {
    expect(
      oddsOf(`player.start_event = "play"
status.coins = { start = 300, max = 1000 }
event = { play.dialogue = "bet", rich.dialogue = "won", poor.dialogue = "lost" }
trigger = { rich = { if = "coins == 1000", event = "rich" }, poor = { if = "coins == 0", event = "poor" } }
dialogue.bet = { text = "Bet.", do = "coins += 2 * d2 - 3", next = "bet" }`),
    ).toEqual(odds(0.3, 0.7, 0, 0.3));
  });

  test("a win that takes thirty heads in a row is certain for one who keeps trying", () => {
    expect(
      oddsOf(`status.heads = { start = 0, max = 30 }
${menu("table", "coin", "toss")}
dialogue.coin.branch = [{ chance = 50, next = "won" }, { next = "lost" }]
dialogue.toss.branch = [{ if = "heads == 30", next = "won" }, { chance = 50, do = "heads += 1", next = "toss" },
  { do = "heads = 0", next = "table" }]`),
    ).toEqual(odds((0.5 + 2 ** -30) / (1 + 2 ** -30), 0.5 / (1 + 2 ** -30), 0, 1));
  });

  test("a loop too densely linked to eliminate is iterated to the same precision", () => {
    expect(
      oddsOf(`status.cell = { start = 0, max = 999 }
${menu("maze", "walk", "lost")}
dialogue.walk.branch = [{ chance = 10, next = "won" }, { chance = 10, next = "lost" },
  { if = "cell >= 0", do = "cell = (cell * 11 + d11) % 1000", next = "maze" }, { next = "lost" }]`),
    ).toEqual(odds(1 / 12, 11 / 12, 0, 0.5));
  });

  test("a trap leaves play unfinished, and pacing about is worth nothing by itself", () => {
    expect(
      oddsOf(`${menu("hall", "yard", "pit")}
${menu("yard", "hall", "leap")}
${menu("pit", "pit", "pit")}
dialogue.leap.branch = [{ chance = 40, next = "won" }, { next = "lost" }]`),
    ).toEqual(odds(0.4 / 3, 0.6 / 3, 2 / 3, 0.4));
  });

  test("a step that never ends and a choice with nothing allowed are unfinished", () => {
    expect(
      oddsOf(`flags = ["key"]
${menu("hall", "won", "lost", "spin", "door")}
dialogue.spin.branch = [{ if = "key", next = "won" }, { next = "spin" }]
dialogue.door = { text = "Door.", option = [{ text = "Unlock", if = "key", next = "won" }] }`),
    ).toEqual(odds(0.25, 0.25, 0.5, 1));
  });

  test("a duel of even blows against twice the health is won one time in six", () => {
    const found = oddsOf(`duel = { lose = "lost", blow = "d2 - 1" }
status.hp = { max = 1, start = 1 }
room.pit.characters = ["ogre"]
character.ogre.fight = { health = 2, attack = 1, catch = 0, win = "won" }`);
    // The first wound comes unanswered one time in three, and then the sides are even. Running away changes nothing.
    expect(found).toEqual(odds(1 / 6, 5 / 6, 0, 1 / 6));
  });
});

describe("the size of a game", () => {
  test("the salt road is exact", () => {
    expect(oddsIn(gameAt(join(ROOT, "examples/salt-road")), "75")).toMatchObject({ unfinished: 0, best: 1 });
  });

  test("the night ferry is exact", { timeout: 30_000 }, () => {
    const found = oddsIn(gameAt(join(ROOT, "examples/night-ferry")), "ending-every-name");
    expect(found).toMatchObject({ unfinished: 0, best: 1 });
  });

  test.skipIf(!hasShared)("a published gamebook is exact", () => {
    expect(oddsIn(gameAt(join(SHARED, "games/three-doors")), "2")).toEqual({ 2: 0.75, unfinished: 0.25, best: 1 });
  });

  test.runIf(isThorough)("a game with too many states has no exact odds", { timeout: 30_000 }, () => {
    expect(
      oddsOf(`status.gold = { start = 0, max = 1000000 }
dialogue.dig = { text = "Dig.", do = "gold = d1000 * 1000 - d1000", next = "count" }
dialogue.count.branch = [{ if = "gold == 7", next = "won" }, { next = "lost" }]`),
    ).toBeUndefined();
  });
});

describe("iteration", () => {
  const ring = (leaving: number) => ({
    leaving: [leaving, 0, 0],
    inner: [[{ to: 1, chance: 1 - leaving }], [0, 1, 2].map((to) => ({ to, chance: 1 / 3 })), [{ to: 0, chance: 1 }]],
  });

  test("agrees with elimination", () => {
    const [loop, budget] = [ring(0.25), new Budget()];
    const pivots = eliminate(loop, budget);
    for (const visits of [iterateVisits(loop, [1, 0, 0], budget), substitute(pivots, [1, 0, 0], "visits")])
      expect(visits.map(rounded)).toEqual([4, 4.5, 1.5]);
    for (const values of [iterateValues(loop, [0.1, 0, 0], budget), substitute(pivots, [0.1, 0, 0], "values")])
      expect(values.map(rounded)).toEqual([0.4, 0.4, 0.4]);
  });

  test.each([iterateValues, iterateVisits])("never takes a slow loop for a settled one (%#)", (iterate) => {
    const budget = new Budget();
    expect(budget.turn(1000, () => iterate(ring(1e-15), [1e-15, 0, 0], budget))).toBeUndefined();
  });
});

type Outcomes = [key: string, chance: number][];

/** Whole states and whole steps, with none of the searches' code. Undefined if there are many. */
function wholeGraph(game: Game) {
  const states = new Map<string, State>();
  const outcomes = (state: State, act: (run: Run) => void, rolls: number[] = [], chance = 1): Outcomes => {
    const left = [...rolls];
    let wanted: readonly number[] = [];
    const pick = (weights: readonly number[]): number => {
      wanted = weights;
      if (left.length === 0) throw new Pause();
      return left.shift();
    };
    const run = new Run(game, { pick }, state.slice());
    try {
      act(run);
    } catch (error) {
      if (error instanceof PlayFault) return [];
      if (!(error instanceof Pause)) throw error;
      const total = wanted.reduce((sum, weight) => sum + weight);
      return wanted.flatMap((weight, roll) =>
        weight > 0 ? outcomes(state, act, [...rolls, roll], (chance * weight) / total) : [],
      );
    }
    states.set(run.state.join(), run.state);
    return [[run.state.join(), chance]];
  };

  const start = outcomes(initialState(game.slots), (run) => arrive(run, game.start));
  const graph = new Map<string, { ending?: string; moves: Outcomes[] }>();
  for (const [key, state] of states) {
    if (states.size > 150) return undefined;
    const run = new Run(game, undefined, state);
    const node = currentNode(run);
    const every = Array.from({ length: rulesOf(run.game, node).moveCount(node) }, (_, move) => move);
    const moves = every
      .filter((move) => rulesOf(run.game, node).allows(run, node, move))
      .map((move) => outcomes(state, (each) => arrive(each, leave(each, node, move))));
    graph.set(key, { ending: every.length === 0 ? game.places[node.place].id : undefined, moves });
  }
  return { start, graph };
}

/** Plain value iteration from 0, until no digit changes. */
function chanceOf(goal: string, { start, graph }, choose: (worths: number[]) => number): number {
  const values = new Map<string, number>();
  const worth = (outcomes: Outcomes): number =>
    outcomes.reduce((sum, [key, chance]) => sum + chance * (values.get(key) ?? 0), 0);
  for (let hasRisen = true; hasRisen; ) {
    hasRisen = false;
    for (const [key, { ending, moves }] of [...graph].reverse()) {
      const value = moves.length > 0 ? choose(moves.map(worth)) : Number(ending === goal);
      hasRisen ||= value > (values.get(key) ?? 0) + 1e-14;
      values.set(key, value);
    }
  }
  return worth(start);
}

test("random games agree with value iteration over whole states", { timeout: 600_000 }, () => {
  const folder = gameFolder("");
  const mean = (worths: number[]): number => worths.reduce((sum, worth) => sum + worth) / worths.length;
  const seen = { chancy: 0, unfinished: 0, skilful: 0 };
  const property = fc.property(randomScript, (script) => {
    const game = load(gameFolder(script, folder)).reading?.game;
    const whole = game && wholeGraph(game);
    fc.pre(whole !== undefined);
    const goal = game.places.at(-1).id;
    const { random, unfinished, best } = exactOdds(game, { goal });
    for (const { id, probability } of random) expect(probability).toBeCloseTo(chanceOf(id, whole, mean), 9);
    expect(random.reduce((sum, { probability }) => sum + probability, unfinished)).toBeCloseTo(1, 11);
    expect(best.probability).toBeCloseTo(
      chanceOf(goal, whole, (worths) => Math.max(...worths)),
      9,
    );
    seen.chancy += Number(best.probability > 0 && best.probability < 0.999);
    seen.unfinished += Number(unfinished > 0);
    seen.skilful += Number(best.probability > (random.find(({ id }) => id === goal)?.probability ?? 0) + 0.001);
  });
  // ODDS_RUNS=5000 makes this a soak test.
  fc.assert(property, { seed: 1, numRuns: Number(process.env.ODDS_RUNS ?? 120) });
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
});
