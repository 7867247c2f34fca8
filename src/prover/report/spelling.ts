import { rollsDice } from "../../core/expression.ts";
import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { isWaiting, type StoryNode, type WaitingNode } from "../../core/nodes.ts";
import { PlayFault, Refusal, Run } from "../../core/run.ts";
import { NODE_SLOT } from "../../core/state.ts";
import { rulesOf } from "../../engine/modes.ts";
import { arrive, currentNode, leave } from "../../engine/step.ts";
import { hintsAt } from "../hints.ts";
import { isEndOfPlay, RESTART } from "../later-plays.ts";
import type { Problem } from "../problem.ts";
import type { Configuration, Route } from "../stepper.ts";

/** Keeps a line of rolls well within the longest that play takes. */
const ROLLS_A_LINE = 10_000;

/** This stands for as many empty lines as play needs to get through the nodes that it reads through. */
export const READ_ON = null;

export const isReadThrough = (game: Game, node: number): boolean =>
  hintsAt(game, node).isReadThrough?.(nth(game.nodes, node)) === true;

/** Lines may follow each other for ever, so a witness gives up on them after this many. */
export const readingLimit = ({ nodes }: Game): number => nodes.length + 1000;

export interface SpelledRoute {
  readonly lines: readonly (string | typeof READ_ON)[];
  readonly end: Configuration;
  readonly fault?: number;
}

/** One input, and the luck that it meets. The opening of the game has no move. */
interface Turn {
  readonly move?: number;
  readonly rolls: number[];
}

function turnsOf({ flow, original }: Problem, route: Route): Turn[] {
  const turns: Turn[] = [{ rolls: [] }];
  for (const { node, move, rolls } of route) {
    if (flow.waits[node] && !isReadThrough(original, node)) turns.push({ move, rolls: [] });
    for (const roll of rolls) nth(turns, turns.length - 1).rolls.push(roll);
  }
  return turns;
}

const usesLuck = (node: StoryNode | undefined): boolean =>
  node?.kind === "effects" && node.effects.some(({ value }) => rollsDice(value));

/** Turns a route into input lines. It gives nothing if the route leaves some luck open, and may not. */
export function spell(problem: Problem, route: Route, isLuckOpen: boolean): SpelledRoute | undefined {
  const { flow, original, start } = problem;
  const lines: (string | typeof READ_ON)[] = [];
  let [fixed, drawn]: [number[], number[]] = [[], []];
  let [at, isReading] = [start.node, false];
  let inputs: string[] = [];
  let hasEnded = false;
  const write = (rolls: readonly number[]): void => {
    for (let from = 0; from < rolls.length; from += ROLLS_A_LINE)
      lines.push(`:roll ${rolls.slice(from, from + ROLLS_A_LINE).join(" ")}`);
    // The opening is over before the first line can be sent, so luck in it is fixed for a second one.
    if (inputs.length === 0 && rolls.length > 0 && start.node === original.start) lines.push(":restart");
    lines.push(...inputs, READ_ON);
  };
  const endPlay = (outcome = 0): number => {
    hasEnded = true;
    if (outcome !== RESTART) return outcome;
    write(drawn);
    [inputs, drawn] = [[":restart"], []];
    return outcome;
  };
  const pick = (weights: readonly number[]): number => {
    if (isEndOfPlay(original.nodes[at])) return endPlay(fixed.pop());
    // The search has left out luck that only picks words, and it may have stopped part way through the reading.
    const isFree = usesLuck(original.nodes[at]) && !usesLuck(flow.game.nodes[at]);
    const outcome =
      (isFree ? undefined : fixed.pop()) ?? (isFree || isLuckOpen || isReading ? weights.findIndex(Boolean) : refuse());
    drawn.push(outcome);
    return outcome;
  };
  const run = new Run(original, { pick }, start.state.slice());
  const goTo = (target: number): void => {
    at = target;
    arrive(run, target, (_, to) => {
      at = to;
    });
  };
  const take = ({ move }: Turn): void => {
    const node = currentNode(run);
    if (move === undefined) goTo(start.node);
    else if (isWaiting(node)) {
      const line = rulesOf(original, node).spell(run, node, move);
      inputs.push(line);
      const next = leave(run, node, move);
      // A trigger ends a solved node at its first move, and the others must not spill into what follows.
      if (node.kind === "summary" && next !== nth(node.options, move).next) inputs[0] = line.charAt(0);
      goTo(next);
    }
    for (let left = readingLimit(original); left > 0 && isReadThrough(original, at); left--) {
      isReading = true;
      goTo(leave(run, currentNode(run) as WaitingNode, 0));
    }
  };

  let fault: number | undefined;
  for (const turn of turnsOf(problem, route)) {
    [inputs, fixed, drawn, isReading, hasEnded] = [[], turn.rolls.toReversed(), [], false, false];
    try {
      take(turn);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      if (!(error instanceof PlayFault)) throw error;
      run.revert();
      fault = at;
    }
    write(isLuckOpen && !isReading && !hasEnded && original.nodes === flow.game.nodes ? turn.rolls : drawn);
    if (fault !== undefined) break;
    run.journal.length = 0;
  }
  return { lines, end: { node: run.get(NODE_SLOT), state: run.state }, fault };
}

function refuse(): never {
  throw new Refusal("The route does not fix all its luck");
}
