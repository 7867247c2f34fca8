import { availableParallelism } from "node:os";
import { provableEndings, solveLevels, withLevelsAsChoices } from "../../analysis/prove/levels.ts";
import { nameSome } from "../../analysis/prove/wording.ts";
import { defaultGoal } from "../../analysis/simulate/careful/default-goal.ts";
import type { SourceOf } from "../../analysis/simulate/causes.ts";
import { coursesOf } from "../../analysis/simulate/levels/courses.ts";
import { summariseLevels } from "../../analysis/simulate/levels/summary.ts";
import { exactOdds } from "../../analysis/simulate/odds/exact-odds.ts";
import type { Plan } from "../../analysis/simulate/plan.ts";
import type { SimulationResult } from "../../analysis/simulate/result.ts";
import { summarise } from "../../analysis/simulate/summary.ts";
import type { Tally } from "../../analysis/simulate/tally.ts";
import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { printable, printableJson } from "../../core/printable.ts";
import { isError } from "../../formats/diagnostics/diagnostics.ts";
import type { Reading } from "../../formats/reading.ts";
import { gameFolder, load } from "../../node/load.ts";
import { writeWhole } from "../../node/write-whole.ts";
import { EXIT, UsageError, writingTo } from "../exit.ts";
import { coloursFor, formatDiagnostics } from "../print-diagnostics.ts";
import { type Assignment, playInWorkers } from "../simulate/in-workers.ts";
import { renderSimulationPage } from "../simulate/page/render.ts";
import { formatResult } from "../simulate/print-result.ts";
import { progressMeter } from "../simulate/progress.ts";
import { loadChanged } from "../simulate/settings.ts";

export interface SimulateFlags extends Plan {
  readonly runs: number;
  readonly set?: readonly string[];
  readonly jobs?: number;
  readonly json?: boolean;
  readonly out?: string;
}

const MOST_RUNS = 1_000_000_000;
/** Each holds its own copy of the game. */
const MOST_JOBS = 64;
const LEVEL_BYTES = 2 ** 30;

export async function run(path: string, flags: SimulateFlags): Promise<number> {
  const { runs, out } = flags;
  if (runs > MOST_RUNS) throw new UsageError(`--runs can be ${MOST_RUNS.toLocaleString("en")} at most.`);
  if (out !== undefined && !/\.html?$/i.test(out))
    throw new UsageError(`--out writes a page, so "${out}" must end in .html.`);
  const { reading: loaded, diagnostics } = load(path);
  if (!loaded) {
    process.stderr.write(formatDiagnostics(diagnostics.filter(isError), gameFolder(path), coloursFor(process.stderr)));
    return EXIT.faults;
  }
  const changed = flags.set && loadChanged(path, flags.set, diagnostics);
  const result = await (loaded.game.isLevels ? simulateLevels(loaded, flags) : simulateStory(loaded, changed, flags));

  const { name } = loaded.game;
  process.stdout.write(
    flags.json ? `${printableJson(result)}\n` : formatResult(result, name, coloursFor(process.stdout)),
  );
  if (out !== undefined) {
    writingTo(out, () => writeWhole(out, renderSimulationPage(result, name)));
    console.error(`Wrote ${printable(out)}.`);
  }
  return EXIT.fine;
}

async function simulateStory(
  loaded: Reading,
  changed: ReturnType<typeof loadChanged> | undefined,
  flags: SimulateFlags,
): Promise<SimulationResult> {
  const { runs, seed, bot } = flags;
  const reading = withLevelsSolved(loaded);
  const change = changed && { ...changed, reading: withLevelsSolved(changed.reading) };
  const games = change ? [reading.game, change.reading.game] : [reading.game];
  const plan: Plan = { seed, bot, goal: goalOf(reading.game, flags) };
  const tallies = await play({ games, plan }, flags);
  return {
    ...resultOf(reading, plan, nth(tallies, 0), runs),
    changed: change && { settings: change.settings, result: resultOf(change.reading, plan, nth(tallies, 1), runs) },
  };
}

async function simulateLevels(reading: Reading, flags: SimulateFlags): Promise<SimulationResult> {
  const { game } = reading;
  const { runs, seed, bot, goal } = flags;
  const goals = provableEndings(game);
  if (goal !== undefined && !goals.includes(goal))
    throw new UsageError(`There is no level "${goal}" to aim for. --goal takes ${nameSome(goals, 20)}.`);
  const plan: Plan = { seed, bot, goal };
  // A single map's only goal is "win", which names no level.
  const courses = coursesOf(game, bot, LEVEL_BYTES, goals.length > 1 ? goal : undefined);
  const tallies = await play({ games: [game], courses, plan }, flags);
  const summary = summariseLevels(game, plan, courses, tallies, sourcesIn(reading));
  return summary.runs < runs ? { ...summary, interrupted: true } : summary;
}

function play(work: Omit<Assignment, "counters" | "runs">, { runs, jobs }: SimulateFlags): Promise<Tally[]> {
  const meter = progressMeter(runs);
  const threads = Math.min(jobs ?? availableParallelism(), runs, MOST_JOBS);
  return playInWorkers({ ...work, runs }, threads, meter.show).finally(meter.clear);
}

/** Keys pressed at random say nothing of a person's chances, so a bot chooses between a level's win and its loss. */
function withLevelsSolved(reading: Reading): Reading {
  const levels = solveLevels(reading.game, LEVEL_BYTES, () => undefined);
  if (levels.stopped) throw new UsageError("A level has too many states to solve, so the story cannot be simulated.");
  return { ...reading, game: withLevelsAsChoices(reading.game, levels) };
}

function goalOf(game: Game, { goal, bot }: SimulateFlags): string | undefined {
  if (goal === undefined) return bot === "careful" ? defaultGoal(game) : undefined;
  const endings = game.places.filter(({ ending }) => ending !== undefined).map(({ id }) => id);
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
