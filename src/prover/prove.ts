import type { Game, Sources } from "../core/game.ts";
import { type SaveData, SaveError } from "../core/save-data.ts";
import { initialState, NODE_SLOT } from "../core/state.ts";
import { modeCalled } from "../engine/modes.ts";
import { restoreSave } from "../engine/saves/restore.ts";
import { Timeline } from "../engine/timeline.ts";
import { Budget, MemoryBudget, spentBy } from "./budget.ts";
import { Knowledge } from "./knowledge.ts";
import { withLaterPlays } from "./later-plays.ts";
import { HELPING_METHODS, METHODS, type Method, Portfolio, type Team } from "./portfolio.ts";
import { type Problem, problemOf } from "./problem.ts";
import type { Proof } from "./proof.ts";
import { reportOn } from "./report/findings.ts";
import { openProof } from "./report/open-proof.ts";
import { REPLAY_SEED } from "./report/witness.ts";
import type { Configuration } from "./stepper.ts";
import { solveNodes, type Wins, winsOf, withSummaries } from "./summaries.ts";
import { proveUpgrade } from "./upgrade/upgrade.ts";

const USUAL_BYTES = 2 ** 30;

export interface ProofProgress {
  readonly states: number;
  readonly endingsReached: number;
  readonly endings: number;
}

export interface ProveOptions extends Team {
  /** The id of the one ending that counts as finishing the game. */
  readonly goal?: string;
  readonly from?: SaveData;
  /** It also asks whether a save of this earlier version can be stranded. */
  readonly since?: Game;
  /** The memory that the searches may share. */
  readonly bytes?: number;
  /** It is called often. To stop the search, it throws Spent. */
  readonly watch?: (progress: () => ProofProgress) => void;
  /** It is called once, with the routes that a map draws. */
  readonly onWins?: (wins: Wins) => void;
  /** Tests use this to try one method by itself. */
  readonly methods?: readonly Method[];
  /** With false, every slot counts as live, and states are searched one by one. */
  readonly reductions?: boolean;
}

/** Gives the ids that a proof names its endings by. */
export const provableEndings = (game: Game): string[] =>
  modeCalled(game, game.soleMode)?.prover?.alone?.endings(game) ??
  game.places.flatMap(({ id, ending }) => (ending === undefined ? [] : id));

export function prove({ game, sources }: { game: Game; sources: Sources }, options: ProveOptions = {}): Proof {
  const endings = provableEndings(game).length;
  const watch = (states: number): void => options.watch?.(() => ({ states, endingsReached: 0, endings }));
  const solved = solveNodes(game, options.bytes ?? USUAL_BYTES, watch, options.goal);
  options.onWins?.(winsOf(game, solved));
  const alone = modeCalled(game, game.soleMode)?.prover?.alone;
  const story = withLaterPlays(withSummaries(game, solved.solutions));
  const proof =
    alone?.prove(game, solved, options.goal, options.from) ??
    (solved.stopped ? openProof(game, solved) : proveStory(story, game, sources, options));
  if (!options.since) return proof;
  const budget = new Budget(() => watch(proof.states));
  const memory = new MemoryBudget((options.bytes ?? USUAL_BYTES) / 4);
  const since = proveUpgrade({ old: options.since, game, story, proof, goal: options.goal, budget, memory });
  return { ...proof, complete: proof.complete && since.verdict !== "unknown", since };
}

/** Witnesses are found in `game`, and replayed in `realGame`, which has no summaries. */
function proveStory(game: Game, realGame: Game, sources: Sources, options: ProveOptions): Proof {
  const { goal, from, bytes = USUAL_BYTES, watch, reductions = true } = options;
  const methods = options.methods ?? (options.helping ? HELPING_METHODS : reductions ? METHODS : ["explicit"]);
  const budget = new Budget(() =>
    watch?.(() => ({ states: 0, endingsReached: 0, endings: provableEndings(game).length })),
  );
  let problem: Problem | undefined;
  const tooLarge = spentBy(() => {
    problem = problemOf(game, startOf(realGame, from), budget, goal, reductions);
  });
  if (!problem) return openProof(game, { states: 0, stopped: tooLarge });
  const knowledge = new Knowledge(problem);
  const portfolio = new Portfolio(problem, knowledge, bytes, methods, options);
  const progress = (): ProofProgress => ({
    states: portfolio.statesMet,
    endingsReached: knowledge.endingsReached,
    endings: knowledge.endings.size,
  });
  budget.watch = () => watch?.(progress);
  const stopped = portfolio.search();
  options.helpers?.stop();
  if (options.helping) return openProof(game, { states: portfolio.states, stopped });
  return reportOn({ problem, knowledge, portfolio, stopped }, { realGame, sources, goal, from }, () =>
    watch?.(progress),
  );
}

/** A save holds its own luck, so loading it leads to one definite state. */
function startOf(game: Game, from: SaveData | undefined): Configuration {
  if (!from) return { node: game.start, state: initialState(game.slots) };
  const timeline = new Timeline(game, REPLAY_SEED);
  try {
    restoreSave(timeline, from);
  } catch (error) {
    throw new SaveError(`This save cannot be resumed. ${error instanceof Error ? error.message : error}`);
  }
  return { node: timeline.run.get(NODE_SLOT), state: timeline.run.state };
}
