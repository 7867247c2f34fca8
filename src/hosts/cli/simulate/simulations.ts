import type { Reading } from "../../../compiler/reading.ts";
import type { Game } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { dataOf } from "../../../engine/modes.ts";
import { provableEndings } from "../../../prover/prove.ts";
import { nameSome } from "../../../prover/report/wording.ts";
import { hasTooManyMoves, MOST_MOVES } from "../../../prover/static/flow.ts";
import { solveNodes, withSummaries } from "../../../prover/summaries.ts";
import { defaultGoal } from "../../../tools/simulate/careful/default-goal.ts";
import type { SoleSimulation } from "../../../tools/simulate/hints.ts";
import { exactOdds } from "../../../tools/simulate/odds/exact-odds.ts";
import { figure } from "../../../tools/simulate/report/charts.ts";
import type { Plan, SimulationResult, SourceOf } from "../../../tools/simulate/result.ts";
import { summarise } from "../../../tools/simulate/summary.ts";
import type { Tally } from "../../../tools/simulate/tally.ts";
import { UsageError } from "../../common/usage-error.ts";
import { playInWorkers } from "./in-workers.ts";
import type { loadChanged } from "./settings.ts";

export interface Wishes extends Plan {
  readonly runs: number;
  readonly jobs?: number;
}

const SOLVER_BYTES = 2 ** 30;

export async function simulateStory(
  loaded: Reading,
  changed: ReturnType<typeof loadChanged> | undefined,
  flags: Wishes,
): Promise<SimulationResult> {
  const { runs, seed, bot } = flags;
  if ([loaded, changed?.reading ?? loaded].some(({ game }) => hasTooManyMoves(game)))
    throw new UsageError(`Its places have more than ${figure(MOST_MOVES)} moves between them, too many to simulate.`);
  const reading = withNodesSolved(loaded);
  const change = changed && { ...changed, reading: withNodesSolved(changed.reading) };
  const games = change ? [reading.game, change.reading.game] : [reading.game];
  const plan: Plan = { seed, bot, goal: goalOf(reading.game, flags) };
  const tallies = await playInWorkers({ games: games.map(dataOf), plan, runs }, flags.jobs);
  return {
    ...resultOf(reading, plan, nth(tallies, 0), runs),
    changed: change && { settings: change.settings, result: resultOf(change.reading, plan, nth(tallies, 1), runs) },
  };
}

export async function simulateAlone(reading: Reading, sole: SoleSimulation, flags: Wishes): Promise<SimulationResult> {
  const { game } = reading;
  const { runs, seed, bot, goal } = flags;
  const goals = provableEndings(game);
  if (goal !== undefined && !goals.includes(goal))
    throw new UsageError(`There is no ${game.soleMode} "${goal}" to aim for. --goal takes ${nameSome(goals, 20)}.`);
  const plan: Plan = { seed, bot, goal };
  // Where there is only one goal, it is "win", which names no course.
  const courses = sole.coursesOf(game, bot, SOLVER_BYTES, goals.length > 1 ? goal : undefined);
  const tallies = await playInWorkers({ games: [dataOf(game)], courses, plan, runs }, flags.jobs);
  const summary = sole.summarise(game, plan, courses, tallies, sourcesIn(reading));
  return summary.runs < runs ? { ...summary, interrupted: true } : summary;
}

/** Keys pressed at random say nothing of a person's chances, so a bot chooses between the outcomes of a solved node. */
function withNodesSolved(reading: Reading): Reading {
  const { game } = reading;
  const { stopped, solutions } = solveNodes(game, SOLVER_BYTES, () => undefined);
  const name = game.modes.find(({ prover }) => prover?.solver)?.name;
  if (stopped) throw new UsageError(`A ${name} has too many states to solve, so the story cannot be simulated.`);
  return { ...reading, game: withSummaries(game, solutions) };
}

function goalOf(game: Game, { goal, bot }: Wishes): string | undefined {
  if (goal === undefined) return bot === "careful" ? defaultGoal(game) : undefined;
  const endings = provableEndings(game);
  if (endings.includes(goal)) return goal;
  throw new UsageError(`There is no ending "${goal}". The endings are ${nameSome(endings, 20) || "none"}.`);
}

function sourcesIn({ sources }: Reading): SourceOf {
  return (origin) => {
    const { file, line } = sources.locate(origin);
    return `${file}:${line}`;
  };
}

function resultOf(reading: Reading, plan: Plan, tally: Tally, runsWanted: number): SimulationResult {
  const { game } = reading;
  const summary = summarise(game, plan, tally, sourcesIn(reading));
  if (tally.runs < runsWanted) return { ...summary, interrupted: true };
  return { ...summary, exact: exactOdds(game, { goal: plan.goal }) };
}
