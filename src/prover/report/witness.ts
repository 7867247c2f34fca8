import type { Frame } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { Run } from "../../core/run.ts";
import type { SaveData } from "../../core/save-data.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { routeToNearest } from "../explicit/state-tree.ts";
import { hintsAt } from "../hints.ts";
import type { Problem } from "../problem.ts";
import type { Witness } from "../proof.ts";
import { type Configuration, type Route, Stepper } from "../stepper.ts";
import { isReadThrough, READ_ON, readingLimit, spell } from "./spelling.ts";

/** A witness fixes all its luck, so any seed would do. */
export const REPLAY_SEED = 0;

const MOST_STATES_TO_WAIT = 100_000;

export interface ReplayedRoute {
  readonly witness: Witness;
  /** The lines lead here in a playthrough, when sent as a player would send them. */
  readonly frame: Frame;
  readonly end: Configuration;
  /** Where the last line is refused, this is the last node that it came to. */
  readonly fault?: number;
}

/** Turns routes into input lines, and tries them. */
export class Replayer {
  readonly #problem: Problem;
  readonly #from: SaveData | undefined;
  readonly #realGame: Game;

  constructor(problem: Problem, realGame: Game, from?: SaveData) {
    this.#problem = problem;
    this.#realGame = realGame;
    this.#from = from;
  }

  /** Gives nothing if the engine refuses any line but the last. A route to a fault may leave its last luck open. */
  replay(route: Route, after: "no luck" | "any luck" = "no luck"): ReplayedRoute | undefined {
    const { original } = this.#problem;
    const spelled = spell(this.#problem, route, after === "any luck");
    if (!spelled) return undefined;
    const play = new Playthrough(this.#realGame, { seed: REPLAY_SEED });
    if (this.#from) play.restore(this.#from);
    // A solved node's input starts at its beginning, and a save may stand in the middle of one.
    const { node } = play.moment;
    const isMidway = this.#from && original.nodes[node]?.kind === "summary";
    const lines = isMidway ? [hintsAt(this.#realGame, node).solver?.restart ?? "", ...spelled.lines] : spelled.lines;
    const witness: string[] = [];
    const send = (line: string): void => {
      witness.push(line);
      play.send(line);
    };
    for (const line of lines) {
      if (line !== READ_ON && play.frame.error !== undefined && witness.length > 0) return undefined;
      if (line !== READ_ON) send(line);
      else
        for (
          let left = readingLimit(original);
          left > 0 && !play.frame.error && isReadThrough(original, play.moment.node);
          left--
        )
          send("");
    }
    return { witness, frame: play.frame, end: spelled.end, fault: spelled.fault };
  }

  /** Gives that of the first route that the engine follows without an error, to this ending if one is named. */
  firstWitness(routes: Iterable<Route>, ending?: string): Witness | undefined {
    for (const route of routes) {
      const { frame, witness } = this.replay(route) ?? {};
      if (frame && frame.error === undefined && (ending === undefined || frame.ending === ending)) return witness;
    }
    return undefined;
  }

  /** A route may stop short of a node that waits. This adds the luck that leads on to one. */
  completed(route: Route): Route {
    const { flow, start, budget } = this.#problem;
    const last = route.at(-1);
    const { state } = this.positionBefore(route, route.length - 1);
    const fixed = [...(last?.rolls ?? [])];
    const run = new Run(flow.game, { pick: () => fixed.shift() ?? 0 }, state);
    const node = last ? new Stepper(flow, run, flow.cutPoints(), budget).step(last.node, last.move) : start.node;
    if (node < 0 || flow.waits[node]) return route;
    const problem = { ...this.#problem, start: { node, state } };
    return [...route, ...(routeToNearest(problem, (each) => flow.waits[each] === 1, MOST_STATES_TO_WAIT) ?? [])];
  }

  /** Finds where one of a route's steps is taken. It goes node by node, since searches differ in their cut points. */
  positionBefore(route: Route, step: number): Configuration {
    const { flow, start, budget } = this.#problem;
    const rolls = route.flatMap((decision) => decision.rolls).reverse();
    const run = new Run(flow.game, { pick: () => rolls.pop() ?? 0 }, start.state.slice());
    const stepper = new Stepper(flow, run, new Uint8Array(flow.waits.length).fill(1), budget);
    let node = start.node;
    for (let index = 0; index < step; index++) {
      node = stepper.step(node, nth(route, index).move);
      while (node !== nth(route, index + 1).node) node = stepper.step(node, 0);
      run.journal.length = 0;
    }
    return { node, state: run.state };
  }
}
