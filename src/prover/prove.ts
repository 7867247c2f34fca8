import { entriesOf, type Game, type Sources } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { Exit } from "../core/mode.ts";
import { type SaveData, SaveError } from "../core/save-data.ts";
import { initialState, NODE_SLOT } from "../core/state.ts";
import { modeCalled } from "../engine/modes.ts";
import { restoreSave } from "../engine/saves/restore.ts";
import { Timeline } from "../engine/timeline.ts";
import { Budget, spentBy } from "./budget.ts";
import { hintsIn } from "./hints.ts";
import { Knowledge } from "./knowledge.ts";
import { METHODS, type Method, Portfolio } from "./portfolio.ts";
import { type Losses, type Problem, problemOf } from "./problem.ts";
import type { EndingVerdict, Proof, Witness } from "./proof.ts";
import { explain, findBlockers, findDeadOptions } from "./report/blockers.ts";
import { findErrors } from "./report/errors.ts";
import { onlyEndings, openProof } from "./report/open-proof.ts";
import { TrapReporter } from "./report/traps.ts";
import { REPLAY_SEED, Replayer } from "./report/witness.ts";
import type { Configuration } from "./stepper.ts";
import { solveNodes, type Wins, winsOf, withSummaries } from "./summaries.ts";

const MOST_TRIED = 50;
/** Once time is up, this many more moves are replayed for the endings found. Any others are then unknown. */
const GRACE_MOVES = 100_000;
const USUAL_BYTES = 2 ** 30;

export interface ProofProgress {
  readonly states: number;
  readonly endingsReached: number;
  readonly endings: number;
}

export interface ProveOptions {
  /** The id of the one ending that counts as finishing the game. */
  readonly goal?: string;
  readonly from?: SaveData;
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
  if (alone) return alone.prove(game, solved, options.goal);
  return solved.stopped
    ? openProof(game, solved)
    : proveStory(withSummaries(game, solved.solutions), game, sources, options);
}

/** Witnesses are found in `game`, and replayed in `realGame`, which has no summaries. */
function proveStory(game: Game, realGame: Game, sources: Sources, options: ProveOptions): Proof {
  const { goal, from, bytes = USUAL_BYTES, watch, reductions = true } = options;
  const methods = options.methods ?? (reductions ? METHODS : ["explicit"]);
  const budget = new Budget(() =>
    watch?.(() => ({ states: 0, endingsReached: 0, endings: provableEndings(game).length })),
  );
  let problem: Problem | undefined;
  const tooLarge = spentBy(() => {
    problem = problemOf(game, startOf(realGame, from), budget, goal, reductions);
  });
  if (!problem) return openProof(game, { states: 0, stopped: tooLarge });
  const knowledge = new Knowledge(problem);
  const portfolio = new Portfolio(problem, knowledge, bytes, methods);
  const progress = (): ProofProgress => ({
    states: portfolio.statesMet,
    endingsReached: [...knowledge.endings.values()].filter((nodes) => knowledge.verdictOn(nodes) === "reachable")
      .length,
    endings: knowledge.endings.size,
  });
  budget.watch = () => watch?.(progress);
  let stopped = portfolio.search();

  const replayer = new Replayer(problem, realGame, from);
  const { blockers, blockerOf } = findBlockers(knowledge, sources);
  let graceLeft = GRACE_MOVES;
  /** Witnesses can grow with the square of a story's length, so replaying them must keep to the time as well. */
  const witnessOf = (nodes: readonly number[], id: string): Witness | undefined => {
    const cause = spentBy(() => watch?.(progress));
    if (cause && graceLeft <= 0) {
      stopped ??= cause;
      return undefined;
    }
    const witness = replayer.firstWitness(knowledge.routesTo(nodes), id);
    if (cause) graceLeft -= witness?.length ?? 0;
    return witness;
  };
  const endings = [...knowledge.endings]
    .sort(([a], [b]) => a - b)
    .filter(([place, nodes]) => !game.places[place]?.mayNeverEnd || knowledge.verdictOn(nodes) !== "unreachable")
    .map(([place, nodes]): EndingVerdict => {
      const { id, ending } = nth(game.places, place);
      const named = { id, ...(ending ? { title: ending } : {}) };
      if (knowledge.verdictOn(nodes) === "unreachable") {
        const blocker = nodes.map((node) => blockerOf.get(node)).find(Boolean);
        const reason = blocker ? explain(blocker) : "play never gets to its last line";
        return { ...named, verdict: "unreachable", reason };
      }
      const witness = witnessOf(nodes, id);
      return witness ? { ...named, verdict: "reachable", witness } : { ...named, verdict: "unknown" };
    });

  const reporter = new TrapReporter(problem, replayer, sources);
  if (dependsOnHost(knowledge)) return hostDrivenProof(endings, portfolio.states, knowledge);
  const traps = reporter.report(knowledge.losses ?? unsettledLosses(knowledge, portfolio, reporter), goal);
  const { errors, areAllReplayed, isNearLimit } = findErrors(problem, knowledge, replayer, sources);
  // A loop that no real play has entered has had no trial with ordinary luck.
  const mayOverrun =
    isNearLimit || [...problem.flow.luckyLoops].some((node) => knowledge.verdictOn([node]) === "unknown");

  // If the engine will not follow one way to an ending, the others that the search relied on are in doubt too.
  const isDoubtful = endings.filter(({ verdict }) => verdict === "reachable").length < progress().endingsReached;
  const open = {
    places: knowledge.places.filter((place) => knowledge.verdictOn(entriesOf(place)) === "unknown").length,
    options: knowledge.options.filter((option) => knowledge.verdictOnOption(option) === "unknown").length,
    traps: traps.length === 0 && (isDoubtful || knowledge.losses?.length !== 0),
    errors:
      mayOverrun ||
      !areAllReplayed ||
      !knowledge.areLoopsSettled ||
      knowledge.faults.some((node) => knowledge.verdictOn([node]) === "unknown"),
  };
  const complete =
    open.places + open.options === 0 &&
    !open.traps &&
    !open.errors &&
    endings.every(({ verdict }) => verdict !== "unknown");
  const unreachable = knowledge.places.filter((place) => knowledge.verdictOn(entriesOf(place)) === "unreachable");
  return {
    complete,
    states: portfolio.states,
    endings,
    unreachable: unreachable.map(({ id }) => id),
    unreachableKinds: unreachable.map(({ kind }) => kind),
    deadOptions: findDeadOptions(knowledge, sources),
    traps,
    errors,
    blockers,
    ...(complete ? {} : { undecided: { cause: stopped ?? (mayOverrun ? "loop" : "replay"), ...open } }),
  };
}

/** Where play can go by a value that only a host program knows, the searches have followed just one of its values. */
function dependsOnHost({ flow, possible }: Knowledge): boolean {
  const tests = hintsIn(flow.game).flatMap(({ isUnknowable }) => isUnknowable ?? []);
  const isAsked = ({ effects }: Exit): boolean => effects.some(({ value }) => tests.some((test) => test(value)));
  return tests.length > 0 && flow.exits.some((exits, node) => possible.nodes[node] && exits.some(isAsked));
}

function hostDrivenProof(endings: readonly EndingVerdict[], states: number, { places, options }: Knowledge): Proof {
  const open = endings.map(
    (ending): EndingVerdict => (ending.witness ? ending : { id: ending.id, verdict: "unknown" }),
  );
  const undecided = {
    cause: "host",
    places: places.length,
    options: options.length,
    traps: true,
    errors: true,
  } as const;
  return { ...onlyEndings(open, states, undefined, true), undecided };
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

/** The explicit search's share of the story is the last resort: sifting it takes a while. */
function unsettledLosses(knowledge: Knowledge, portfolio: Portfolio, reporter: TrapReporter): Losses {
  const losses = [...knowledge.someLosses.values()];
  for (const node of knowledge.otherEndings.slice(0, MOST_TRIED)) {
    const [route] = knowledge.routesTo([node]);
    if (route) losses.push({ route });
  }
  return losses.length > 0 ? losses.map((loss) => () => reporter.traceBack(loss)) : (portfolio.partialLosses ?? []);
}
