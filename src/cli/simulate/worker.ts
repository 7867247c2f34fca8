import { parentPort, workerData } from "node:worker_threads";
import { simulatorFor } from "../../analysis/simulate/plan.ts";
import { type Assignment, CLAIMED, FINISHED, STOPPED } from "./in-workers.ts";

const { games, plan, runs, counters }: Assignment = workerData;
const simulators = games.map((game) => simulatorFor(game, plan));

// A claimed play is always finished in every game, so an interrupted simulation is just a shorter one.
while (Atomics.load(counters, STOPPED) === 0) {
  const play = Atomics.add(counters, CLAIMED, 1);
  if (play >= runs) break;
  for (const simulator of simulators) simulator.play(plan.seed, play);
  Atomics.add(counters, FINISHED, 1);
}
parentPort?.postMessage(simulators.map(({ tally }) => tally));
