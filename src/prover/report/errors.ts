import type { Sources } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { WaitingNode } from "../../core/nodes.ts";
import { PlayFault, Run } from "../../core/run.ts";
import { NONE } from "../../core/state.ts";
import { Luck } from "../../engine/luck.ts";
import { arrive, leave } from "../../engine/step.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Problem } from "../problem.ts";
import type { PlayError } from "../proof.ts";
import type { Route } from "../stepper.ts";
import { locate } from "./reasons.ts";
import { REPLAY_SEED, type Replayer } from "./witness.ts";

/** A loop gets a few trials, and one more for each so many nodes of its longest, since that shows it near the limit. */
const FIRST_TRIALS = 4;
const NODES_A_TRIAL = 1000;
/** All the loops of a game share this. It is enough for two hundred trials that run to the limit. */
const WORK_FOR_TRIALS = 2_000_000;
const WORK_A_NODE = 0.1;

export interface FoundErrors {
  /** These are the inputs that the engine refuses through a fault in the game, one for each message and line. */
  readonly errors: PlayError[];
  /** The engine has refused a witness for every fault that a search has met. */
  readonly areAllReplayed: boolean;
  /** Ordinary luck took a move over half way to the limit on loops, so slightly worse luck may be refused. */
  readonly isNearLimit: boolean;
}

export function findErrors(
  problem: Problem,
  { finders, met, faults }: Knowledge,
  replayer: Replayer,
  sources: Sources,
): FoundErrors {
  const errors = new Map<string, PlayError>();
  const unreplayed = new Set(faults.filter((node) => met.nodes[node]));
  const add = (route: Route): void => {
    const replay = replayer.replay(route, "any luck");
    if (replay?.frame.error === undefined) return;
    const { error: message, at } = replay.frame;
    const kind = problem.flow.kindIfShared(replay.end.node);
    const { nodes, places } = problem.original;
    const last = nth(nodes, replay.fault ?? replay.end.node);
    const place = places[last.place] ?? places[nth(nodes, replay.end.node).place] ?? nth(places, 0);
    const position = locate(sources, (last.kind === "fault" ? last.origin : undefined) ?? place.origin);
    unreplayed.delete(replay.fault ?? NONE);
    const key = `${message} ${last.kind === "fault" ? last.origin : ""}`;
    if (!errors.has(key)) errors.set(key, { at, kind, message, ...position, witness: replay.witness });
  };
  for (const finder of finders) {
    if (unreplayed.size > 0 || problem.flow.hasSilentLoop) for (const route of finder.routesToFaults()) add(route);
  }
  const areAllReplayed = unreplayed.size === 0 && (errors.size > 0 || !met.hasFault);

  // Some run of luck can keep almost any such loop going, so it is a fault only if ordinary luck does.
  const luck = new Luck(REPLAY_SEED);
  let isNearLimit = false;
  const noteLength = (passed: number): void => {
    isNearLimit ||= passed > problem.flow.passLimit / 2;
  };
  const unlucky = new Map<number | undefined, Route>();
  problem.budget.turn(WORK_FOR_TRIALS, () => {
    for (const finder of finders) {
      for (const route of finder.routesIntoLoops()) {
        const loop = route.at(-1)?.node;
        const refused = unlucky.has(loop) ? undefined : tryLuck(problem, replayer, route, luck, noteLength);
        if (refused) unlucky.set(loop, refused);
      }
    }
  });
  for (const route of unlucky.values()) add(route);
  return { errors: [...errors.values()], areAllReplayed, isNearLimit };
}

/** Finishes a route's last move as play would. If that is ever refused, returns the route with the luck that did it. */
function tryLuck(
  { flow, budget }: Problem,
  replayer: Replayer,
  route: Route,
  luck: Luck,
  noteLength: (passed: number) => void,
): Route | undefined {
  const lastMove = route.findLastIndex(({ node }) => flow.waits[node]);
  const first = Math.max(lastMove, 0);
  const { node, state } = replayer.positionBefore(route, first);
  const move = route[lastMove]?.move ?? 0;
  const rolls = route.slice(first).flatMap((decision) => decision.rolls);
  const run = new Run(flow.game, luck, state);
  for (let trial = 0, longest = 0; trial < FIRST_TRIALS + longest / NODES_A_TRIAL; trial++) {
    let passed = 0;
    luck.fixed = [...rolls];
    luck.takeDrawn();
    try {
      const target = lastMove < 0 ? node : leave(run, nth(flow.game.nodes, node) as WaitingNode, move);
      arrive(run, target, () => passed++);
    } catch (error) {
      if (!(error instanceof PlayFault)) throw error;
      return [...route.slice(0, first), { node, move, rolls: luck.takeDrawn() }];
    }
    run.revert();
    noteLength(passed);
    longest = Math.max(longest, passed);
    budget.spend(1 + passed * WORK_A_NODE);
  }
  return undefined;
}
