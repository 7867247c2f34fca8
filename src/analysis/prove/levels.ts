import type { Game } from "../../core/game.ts";
import type { Solution } from "../../core/level.ts";
import { nth } from "../../core/lists.ts";
import type { LevelNode, StoryNode } from "../../core/nodes.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { solveLevel } from "../../modes/level/solver.ts";
import { Spent } from "../search/budget.ts";
import type { EndingVerdict, Proof, Undecided } from "./proof.ts";
import { REPLAY_SEED } from "./witness.ts";

const isRunning = (node: StoryNode): node is LevelNode => node.kind === "level" && node.phase === "running";

export interface SolvedLevels {
  /** Only the levels that are settled. */
  readonly solutions: ReadonlyMap<LevelNode, Solution>;
  readonly states: number;
  readonly stopped?: Undecided["cause"];
}

/** A level does not depend on the story around it, so each is solved once, by itself. `watch` may throw Spent. */
export function solveLevels(game: Game, bytes: number, watch: (states: number) => void): SolvedLevels {
  const solutions = new Map<LevelNode, Solution>();
  let [states, latest] = [0, 0];
  let stopped: SolvedLevels["stopped"];
  try {
    for (const node of game.nodes.filter(isRunning)) {
      const search = solveLevel(node.level, { bytes, until: game.isLevels ? "win" : "both" });
      let step = search.next();
      for (; !step.done; step = search.next()) {
        latest = step.value;
        watch(states + latest);
      }
      [states, latest] = [states + step.value.states, 0];
      if (step.value.gaveUp) stopped = "memory";
      else solutions.set(node, step.value);
    }
  } catch (error) {
    if (!(error instanceof Spent)) throw error;
    stopped = error.cause;
  }
  return { solutions, states: states + latest, stopped };
}

/** The story with each level as a choice between its win and its loss. A level can always be retried, so that is exact. */
export function withLevelsAsChoices(game: Game, { solutions }: SolvedLevels): Game {
  if (solutions.size === 0) return game;
  const nodes = game.nodes.map((node): StoryNode => {
    const solution = isRunning(node) && solutions.get(node);
    if (!solution || !isRunning(node)) return node;
    const ways = [
      { keys: solution.win, to: node.won },
      { keys: solution.loss, to: node.lost },
    ];
    return { ...node, ways: ways.flatMap(({ keys, to }) => (keys === undefined ? [] : { keys, to })) };
  });
  return { ...game, nodes };
}

/** For a pack or a single map. Only wins must be reachable, and in a pack each is named after its level. */
export function proofOfLevels(game: Game, { solutions, states, stopped }: SolvedLevels): Proof {
  const isPack = game.nodes.some(({ kind }) => kind === "levels");
  const endings = game.nodes.filter(isRunning).map((node, index): EndingVerdict => {
    const named = isPack
      ? { id: nth(game.places, node.place).id, ...(node.level.caption && { title: node.level.caption }) }
      : { id: "win" };
    const solution = solutions.get(node);
    if (!solution) return { ...named, verdict: "unknown" };
    if (solution.win === undefined) {
      const hasGate = node.level.blocks.some(({ kind }) => kind === "gate");
      const reason = hasGate
        ? `no keys lead to a gate from any of its ${solution.states.toLocaleString("en")} states`
        : "the map has no gate";
      return { ...named, verdict: "unreachable", reason };
    }
    const witness = [...(isPack ? [`${index + 1}`] : []), solution.win];
    const play = new Playthrough(game, { seed: REPLAY_SEED });
    const isWon = witness.every((line) => play.send(line).error === undefined) && play.frame.outcome === "win";
    return isWon
      ? { ...named, verdict: "reachable", witness, ticks: solution.win.length }
      : { ...named, verdict: "unknown" };
  });
  const unreachable = isPack ? [] : endings.filter(({ verdict }) => verdict === "unreachable").map(({ id }) => id);
  return { ...onlyEndings(endings, states, stopped, false), unreachable };
}

/** For a story with a level that could not be solved: nothing is claimed. */
export function proofWithoutLevels({ places }: Game, { states, stopped }: SolvedLevels): Proof {
  const endings = places.flatMap(({ id, ending }): EndingVerdict[] =>
    ending === undefined ? [] : [{ id, verdict: "unknown" }],
  );
  return onlyEndings(endings, states, stopped, true);
}

function onlyEndings(
  endings: readonly EndingVerdict[],
  states: number,
  stopped: SolvedLevels["stopped"],
  traps: boolean,
): Proof {
  const places = endings.filter(({ verdict }) => verdict === "unknown").length;
  const complete = places === 0 && !traps;
  const undecided = complete ? {} : { undecided: { cause: stopped ?? "replay", places, options: 0, traps } };
  return {
    complete,
    states,
    endings,
    unreachable: [],
    deadOptions: [],
    traps: [],
    errors: [],
    blockers: [],
    ...undecided,
  };
}
