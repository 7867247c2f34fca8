import { isWaiting, type StoryNode } from "../core/nodes.ts";
import type { Run } from "../core/run.ts";
import type { State } from "../core/state.ts";
import { rulesOf } from "../engine/modes.ts";
import { leave, passFrom } from "../engine/step.ts";
import type { Budget } from "./budget.ts";
import type { Flow } from "./static/flow.ts";
import type { Trail } from "./trail.ts";

/** These stand for a node when the move is not allowed, or the engine would refuse it through a fault in the game. */
export const REFUSED = -1;
export const FAULT = -2;

export interface Configuration {
  readonly node: number;
  readonly state: State;
}

/** One step from a cut point. At a passing node the move is 0. */
export interface Decision {
  readonly node: number;
  readonly move: number;
  readonly rolls: readonly number[];
}

/** The way from the start of a search to something that it found. */
export type Route = readonly Decision[];

/** Which nodes have been entered, and which moves, by `Flow.moveId`, have been made. */
export class Visited {
  readonly nodes: Uint8Array;
  readonly moves: Uint8Array;
  /** Some move has been refused through a fault in the game. */
  hasFault = false;

  constructor({ game, firstMove }: Flow) {
    this.nodes = new Uint8Array(game.nodes.length);
    this.moves = new Uint8Array(firstMove.at(-1) ?? 0);
  }
}

/** The engine's own step, cut at cut points rather than only where play waits. */
export class Stepper {
  readonly flow: Flow;
  readonly run: Run;
  /** The nodes that the latest step entered, its last included. */
  readonly entered: number[] = [];
  readonly #cutPoints: Uint8Array;
  readonly #budget: Budget;

  constructor(flow: Flow, run: Run, cutPoints: Uint8Array, budget: Budget) {
    this.flow = flow;
    this.run = run;
    this.#cutPoints = cutPoints;
    this.#budget = budget;
  }

  /** Returns the next cut point. The changes stay in the run, and in its journal. */
  step(from: number, move: number): number {
    const { run, entered } = this;
    const node = run.game.nodes[from] as StoryNode;
    // Setting the length would be a call into the runtime.
    while (entered.length > 0) entered.pop();
    this.#budget.spend(1);
    let index = from;
    if (isWaiting(node)) {
      if (!rulesOf(run.game, node).allows(run, node, move)) return REFUSED;
      index = leave(run, node, move);
      if (this.#enter(from, index)) return index;
    } else if (node.kind === "fault") return FAULT;
    index = passFrom(run, index, this.#enter);
    return this.#cutPoints[index] ? index : FAULT;
  }

  readonly #enter = (_: number, node: number): boolean => {
    this.entered.push(node);
    if (this.#cutPoints[node]) return true;
    this.#budget.spend(this.flow.work[node] as number);
    return false;
  };

  /** Calls back with the state after each move and each turn of luck from a cut point, and leaves the state as it was. */
  each(
    from: number,
    trail: Trail,
    visit: (to: number, move: number) => void,
    isWanted?: (move: number) => boolean,
  ): void {
    const count = this.flow.moveCounts[from] as number;
    try {
      for (let move = 0; move < count; move++) {
        if (isWanted && !isWanted(move)) continue;
        do {
          visit(this.step(from, move), move);
          this.run.revert();
        } while (trail.advance());
      }
    } catch (error) {
      this.run.revert();
      trail.reset();
      throw error;
    }
  }

  /** How many passing nodes the latest step ran, if it came to a cut point. */
  passed(from: number): number {
    return this.entered.length - (this.flow.waits[from] as number);
  }

  /** Tells one fault from another: the fault's own node, or for an endless loop the cut point before it. */
  faultKey(from: number): number {
    const last = this.entered.at(-1) ?? from;
    return this.flow.game.nodes[last]?.kind === "fault" ? last : from;
  }

  /** Notes the latest step, which was not refused. */
  cover({ nodes, moves }: Visited, from: number, move: number): void {
    moves[this.flow.moveId(from, move)] = 1;
    for (const node of this.entered) nodes[node] = 1;
  }
}
