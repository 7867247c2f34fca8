import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { gameFolder, ROOT } from "../../../test/support/games.ts";
import { isThorough } from "../../../test/support/thorough.ts";
import type { Game } from "../../core/game.ts";
import { load } from "../../hosts/node/load.ts";
import { CarefulBot } from "./careful/careful-bot.ts";
import { defaultGoal } from "./careful/default-goal.ts";
import { LinkGraph } from "./link-graph.ts";
import { addValue, meanAndDeviation, mergeMoments, noMoments } from "./moments.ts";
import { type Plan, simulatorFor } from "./plan.ts";
import type { SimulationResult } from "./result.ts";
import { Simulator } from "./simulator.ts";
import { summarise, wilsonInterval } from "./summary.ts";

function gameAt(path: string): Game {
  const { reading, diagnostics } = load(path);
  if (!reading) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return reading.game;
}

const gameOf = (script: string): Game => gameAt(gameFolder(script));

function simulate(game: Game, runs: number, choices: Partial<Plan> = {}): SimulationResult {
  const plan: Plan = { seed: 1, bot: "random", ...choices };
  const simulator = simulatorFor(game, plan);
  for (let play = 0; play < runs; play++) simulator.play(plan.seed, play);
  return summarise(game, plan, simulator.tally, () => "");
}

const countOf = ({ endings }: SimulationResult, ending: string): number | undefined =>
  endings.find(({ id }) => id === ending)?.count;

const endings = (...ids: string[]): string => ids.map((id) => `[dialogue.${id}]\ntext = "."\nend = "${id}"\n`).join("");

const coinToss = (onHeads: number): string => `
flags = ["heads"]
[dialogue.start]
text = "Call it."
option = [{ text = "Heads", do = "heads = true", next = "toss" }, { text = "Tails", next = "toss" }]
[dialogue.toss]
branch = [{ chance = ${onHeads}, next = "up" }, { next = "down" }]
[dialogue.up]
branch = [{ if = "heads", next = "won" }, { next = "lost" }]
[dialogue.down]
branch = [{ if = "heads", next = "lost" }, { next = "won" }]
${endings("won", "lost")}`;

/** Heat is dangerous when high, and no luck decides anything. */
const DESERT = `
[status.heat]
max = 20
[item.ice]
effect = "heat -= 6"
max = 9
start = 2
[item.pepper]
effect = "heat += 6"
max = 9
start = 2
[survival.desert]
night = [{ do = "heat += 3" }, { if = "heat >= 20", next = "baked" }, { if = "day >= 11", next = "oasis" }, { draw = "finds" }]
[deck.finds]
cards = [{ text = "Sand.", weight = 999999 }, { item = "ice" }]
${endings("oasis", "baked")}`;

describe("random", () => {
  it("picks evenly among the moves that are allowed", () => {
    const options = ["a", "b", "c"].map((id) => `{ text = "${id}", if = "${id !== "b"}", next = "${id}" }`);
    const result = simulate(
      gameOf(`[dialogue.start]\ntext = "?"\noption = [${options}]\n${endings("a", "b", "c")}`),
      4000,
    );
    expect(countOf(result, "b")).toBe(0);
    expect(Math.abs((countOf(result, "a") ?? 0) - 2000)).toBeLessThan(100);
    expect(result.length).toMatchObject({ unit: "moves", mean: 1, histogram: [{ from: 1, to: 1, count: 4000 }] });
    expect(result.rare.places).toMatchObject([{ at: "b", count: 0 }]);
    expect(result.rare.options).toMatchObject([{ at: "start", position: 2, text: "b", count: 0 }]);
  });

  it.each([
    ["stuck", 'text = "?"\noption = [{ text = "No", if = "false", next = "home" }]'],
    [
      "too-long",
      'text = "?"\noption = [{ text = "On", next = "start" }, { text = "No", if = "false", next = "home" }]',
    ],
    ["fault", 'branch = [{ if = "seen home", next = "home" }, { next = "start" }]'],
  ])("counts a play that is %s as unfinished", (kind, body) => {
    const result = simulate(gameOf(`[dialogue.start]\n${body}\n${endings("home")}`), 2);
    expect(result).toMatchObject({ unfinished: 2, causes: [{ kind, count: 2 }], length: { histogram: [] } });
  });

  it.each(["night-ferry", "salt-road", "winter-palace", "castaway"])("plays %s with no fault", (name) => {
    const { causes } = simulate(gameAt(name), 5);
    expect(causes.filter(({ kind }) => kind === "stuck" || kind === "fault")).toEqual([]);
  });
});

describe("careful", () => {
  it.runIf(isThorough)("wins Castaway at least 70% of the time, with no goal given", () => {
    const game = gameAt("castaway");
    const result = simulate(game, 100, { bot: "careful", goal: defaultGoal(game) });
    expect(countOf(result, "rescued")).toBeGreaterThanOrEqual(70);
  });

  it("reads from the rules that a status is dangerous when high", () => {
    const game = gameOf(DESERT);
    const result = simulate(game, 10, { bot: "careful", goal: defaultGoal(game) });
    expect(result.causes).toMatchObject([{ ending: "oasis", at: "desert", detail: "day ≥ 11", count: 10 }]);
    expect(result.length).toMatchObject({ unit: "days", min: 11, max: 11 });
    expect(result.statuses[0]?.points[1]).toEqual({ time: 2, plays: 10, mean: 3, low: 3, high: 3 });
    expect(result.rare.options).toMatchObject([{ text: "pepper", count: 0 }]);
    expect(result.rare.cards).toMatchObject([{ position: 2, text: "ice", count: 0 }]);
  });

  it.each([
    ["night-ferry", "ending-counted-by-the-head"],
    ["salt-road", "77"],
  ])("finds an ending of %s that random play hardly ever does", (name, goal) => {
    expect(countOf(simulate(gameAt(name), 10, { bot: "careful", goal }), goal)).toBe(10);
  });

  it("cannot foresee a fair coin", () => {
    const result = simulate(gameOf(coinToss(50)), 2000, { bot: "careful", goal: "won" });
    expect(Math.abs((countOf(result, "won") ?? 0) - 1000)).toBeLessThan(70);
  });

  it("backs the likelier side of a bent coin", () => {
    const result = simulate(gameOf(coinToss(10)), 2000, { bot: "careful", goal: "won" });
    expect(Math.abs((countOf(result, "won") ?? 0) - 1800)).toBeLessThan(45);
  });

  it("leaves the game's state and luck as they were while it thinks", () => {
    const links = new LinkGraph(gameAt("castaway"));
    const bot = new CarefulBot(links, "rescued");
    const moves: number[] = [];
    const thinking = new Simulator(links, {
      begin: (seed, play) => bot.begin(seed, play),
      choose: (state, node) => moves[moves.push(bot.choose(state, node)) - 1] ?? 0,
    });
    const repeating = new Simulator(links, { begin: () => {}, choose: () => moves.shift() ?? 0 });
    expect([thinking.play(7, 0), thinking.tally]).toEqual([repeating.play(7, 0), repeating.tally]);
  });

  it("makes the same play whatever it has played before", () => {
    const [fresh, seasoned] = [0, 1].map(() =>
      simulatorFor(gameAt("salt-road"), { seed: 1, bot: "careful", goal: "75" }),
    );
    for (let play = 0; play < 3; play++) seasoned?.play(1, play);
    expect(seasoned?.play(1, 3)).toEqual(fresh?.play(1, 3));
  });

  it("aims to win a race, and not to run out of days", () => {
    expect(defaultGoal(gameAt(join(ROOT, "test/fixtures/polar.toml")))).toBe("depot");
  });

  it("aims for the rarest ending of a story", () => {
    const script = `[dialogue.start]\nbranch = [{ chance = 10, next = "rare" }, { next = "common" }]\n`;
    expect(defaultGoal(gameOf(script + endings("rare", "common")))).toBe("rare");
  });
});

describe("figures", () => {
  it("gives Wilson's interval", () => {
    expect(wilsonInterval(10, 100).map((bound) => bound.toFixed(4))).toEqual(["0.0552", "0.1744"]);
    expect(wilsonInterval(0, 100).map((bound) => bound.toFixed(4))).toEqual(["0.0000", "0.0370"]);
  });

  it("adds up huge statuses exactly", () => {
    const [one, other] = [noMoments(), noMoments()];
    addValue(one, 999_999_997);
    addValue(other, 999_999_999);
    mergeMoments(one, other);
    expect(meanAndDeviation(one)).toEqual({ mean: 999_999_998, deviation: 1 });
  });
});
