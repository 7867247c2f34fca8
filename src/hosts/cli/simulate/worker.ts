import { parentPort, workerData } from "node:worker_threads";
import { nth } from "../../../core/lists.ts";
import { modeCalled, withModes } from "../../../engine/modes.ts";
import { SUMMARY_MODE } from "../../../prover/summaries.ts";
import { simulatorFor } from "../../../tools/simulate/plan.ts";
import { MODES } from "../../common/modes.ts";
import { CLAIMED, FINISHED, type SimulationJob, STOPPED } from "./in-workers.ts";

const { games: data, courses, plan, runs, counters }: SimulationJob = workerData;
const games = data.map((game) => withModes(game, [...MODES, SUMMARY_MODE]));
const game = nth(games, 0);
const sole = await modeCalled(game, game.soleMode)?.simulation?.alone?.();
const simulators =
  sole && courses
    ? courses.map((course) => sole.simulatorFor(game, course))
    : games.map((each) => simulatorFor(each, plan));

// A claimed play is always finished in every game, so an interrupted simulation is just a shorter one.
while (Atomics.load(counters, STOPPED) === 0) {
  const play = Atomics.add(counters, CLAIMED, 1);
  if (play >= runs) break;
  const playing = courses ? [nth(simulators, play % courses.length)] : simulators;
  for (const simulator of playing) simulator.play(plan.seed, play);
  Atomics.add(counters, FINISHED, 1);
}
parentPort?.postMessage(simulators.map(({ tally }) => tally));
