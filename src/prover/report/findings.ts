import type { Expression } from "../../core/expression.ts";
import { entriesOf, type Game, type Sources } from "../../core/game.ts";
import { groupBy, nth } from "../../core/lists.ts";
import type { SaveData } from "../../core/save-data.ts";
import { type Spent, spentBy } from "../budget.ts";
import { hintsIn } from "../hints.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Portfolio } from "../portfolio.ts";
import type { Losses, Problem } from "../problem.ts";
import type { Blocker, EndingVerdict, Proof, Undecided, Verdict, Witness } from "../proof.ts";
import { explain, findBlockers, findDeadOptions } from "./blockers.ts";
import { costliestValues } from "./costs.ts";
import { findErrors } from "./errors.ts";
import { onlyEndings } from "./open-proof.ts";
import { TrapReporter } from "./traps.ts";
import { Replayer } from "./witness.ts";

const MOST_TRIED = 50;
/** Once time is up, this many more moves are replayed for the endings found. Any others are then unknown. */
const GRACE_MOVES = 100_000;

/** This is a search that has ended. */
export interface Search {
  readonly problem: Problem;
  readonly knowledge: Knowledge;
  readonly portfolio: Portfolio;
  /** It says why, if some question is still open. */
  readonly stopped: Undecided["cause"] | undefined;
}

interface Subject {
  /** Witnesses are replayed in this game, which has no summaries. */
  readonly realGame: Game;
  readonly sources: Sources;
  readonly goal?: string;
  readonly from?: SaveData;
}

/** Replays what a search has found, and puts it in an author's terms. `watch` may throw Spent. */
export function reportOn(search: Search, { realGame, sources, goal, from }: Subject, watch: () => void): Proof {
  const { problem, knowledge, portfolio } = search;
  const replayer = new Replayer(problem, realGame, from);
  const { blockers, blockerOf } = findBlockers(knowledge, sources);
  const { endings, cutShort } = judgeEndings(knowledge, replayer, blockerOf, watch);
  const unknowable = unknowableIn(knowledge);
  if (unknowable) return partialProof(endings, portfolio.states, knowledge, unknowable);

  const reporter = new TrapReporter(problem, replayer, sources);
  const traps = reporter.report(knowledge.losses ?? unsettledLosses(knowledge, portfolio, reporter), goal);
  const { errors, areAllReplayed, isNearLimit } = findErrors(problem, knowledge, replayer, sources);
  const isUnknown = (node: number): boolean => knowledge.verdictOn([node]) === "unknown";
  // A loop that no real play has entered has had no trial with ordinary luck.
  const mayOverrun = isNearLimit || [...problem.flow.luckyLoops].some(isUnknown);
  // If the engine will not follow one way to an ending, the others that the search relied on are in doubt too.
  const isDoubtful = endings.filter(({ witness }) => witness).length < knowledge.endingsReached;
  const places = groupBy(knowledge.places, (place) => knowledge.verdictOn(entriesOf(place)));
  const options = groupBy(knowledge.options, (option) => knowledge.verdictOnOption(option));
  const countsOf = (verdict: Verdict): Pick<Undecided, "places" | "options"> => ({
    places: places.get(verdict)?.length ?? 0,
    options: options.get(verdict)?.length ?? 0,
  });
  const open = {
    ...countsOf("unknown"),
    traps: traps.length === 0 && (isDoubtful || knowledge.losses?.length !== 0),
    errors: mayOverrun || !areAllReplayed || !knowledge.areLoopsSettled || knowledge.faults.some(isUnknown),
  };
  const complete = !Object.values(open).some(Boolean) && endings.every(({ verdict }) => verdict !== "unknown");
  const cause = search.stopped ?? cutShort ?? (mayOverrun ? "loop" : "replay");
  const unreachable = places.get("unreachable") ?? [];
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
    ...(!complete && {
      undecided: {
        cause,
        ...open,
        reached: countsOf("reachable"),
        costliest: costliestValues(problem, portfolio.samples()),
      },
    }),
  };
}

function judgeEndings(
  knowledge: Knowledge,
  replayer: Replayer,
  blockerOf: ReadonlyMap<number, Blocker>,
  watch: () => void,
): { endings: EndingVerdict[]; cutShort?: Spent["cause"] } {
  const { places } = knowledge.flow.game;
  let cutShort: Spent["cause"] | undefined;
  let graceLeft = GRACE_MOVES;
  /** Witnesses can grow with the square of a story's length, so replaying them must keep to the time as well. */
  const witnessOf = (nodes: readonly number[], id: string): Witness | undefined => {
    const cause = spentBy(watch);
    if (cause && graceLeft <= 0) {
      cutShort ??= cause;
      return undefined;
    }
    const witness = replayer.firstWitness(knowledge.routesTo(nodes), id);
    if (cause) graceLeft -= witness?.length ?? 0;
    return witness;
  };
  const endings = [...knowledge.endings]
    .sort(([a], [b]) => a - b)
    .filter(([place, nodes]) => !places[place]?.mayNeverEnd || knowledge.verdictOn(nodes) !== "unreachable")
    .map(([place, nodes]): EndingVerdict => {
      const { id, ending } = nth(places, place);
      const named = { id, ...(ending ? { title: ending } : {}) };
      if (knowledge.verdictOn(nodes) === "unreachable") {
        const blocker = nodes.map((node) => blockerOf.get(node)).find(Boolean);
        const reason = blocker ? explain(blocker) : "play never gets to its last line";
        return { ...named, verdict: "unreachable", reason };
      }
      const witness = witnessOf(nodes, id);
      return witness ? { ...named, verdict: "reachable", witness } : { ...named, verdict: "unknown" };
    });

  return { endings, cutShort };
}

/** Where play can go by a value that cannot be known, the searches have followed just one of its values. */
function unknowableIn({ flow, possible }: Knowledge): Undecided["cause"] | undefined {
  const isMet = (is: (value: Expression) => boolean): boolean =>
    flow.exits.some(
      (exits, node) => possible.nodes[node] && exits.some(({ effects }) => effects.some(({ value }) => is(value))),
    );
  return hintsIn(flow.game).find(({ unknowable }) => unknowable && isMet(unknowable.is))?.unknowable?.cause;
}

function partialProof(
  endings: readonly EndingVerdict[],
  states: number,
  { places, options }: Knowledge,
  cause: Undecided["cause"],
): Proof {
  const open = endings.map(
    (ending): EndingVerdict => (ending.witness ? ending : { id: ending.id, verdict: "unknown" }),
  );
  const undecided = {
    cause,
    places: places.length,
    options: options.length,
    traps: true,
    errors: true,
  } as const;
  return { ...onlyEndings(open, states, undefined, true), undecided };
}

/** The explicit search's share of the story is the last resort: sifting it takes a while. */
function unsettledLosses(knowledge: Knowledge, portfolio: Portfolio, reporter: TrapReporter): Losses {
  const losses = [...knowledge.someLosses.values(), ...knowledge.helpersLosses.values()];
  for (const node of knowledge.otherEndings.slice(0, MOST_TRIED)) {
    const [route] = knowledge.routesTo([node]);
    if (route) losses.push({ route });
  }
  return losses.length > 0 ? losses.map((loss) => () => reporter.traceBack(loss)) : (portfolio.partialLosses ?? []);
}
