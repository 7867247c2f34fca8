import { addTo, nth } from "../../core/lists.ts";
import { causeKey, movesLike } from "../causes.ts";
import type { Loss } from "../problem.ts";
import type { Decision } from "../stepper.ts";
import { BackwardReach } from "./backward-reach.ts";
import { ANYTHING, NOTHING, type StateSet } from "./diagram-store.ts";
import type { ForwardReach, Path } from "./forward-reach.ts";

const everyStateWhere =
  (test: (node: number) => boolean): ((node: number) => StateSet) =>
  (node) =>
    test(node) ? ANYTHING : NOTHING;

/** A way through a step, and the states that could still reach a goal before it and cannot after it. */
interface FatalStep {
  readonly path: Path;
  readonly states: StateSet;
}

/** It says which of the reachable states are lost. */
export class LostStates {
  readonly #reach: ForwardReach;
  readonly canWin: BackwardReach;
  /** A step that never comes to wait again is refused, and so leaves the player where they were. */
  readonly canWait: BackwardReach;

  constructor(reach: ForwardReach) {
    const { flow, isGoal } = reach.problem;
    const isWaiting = (node: number): boolean => flow.waits[node] === 1;
    this.#reach = reach;
    this.canWin = new BackwardReach(reach, everyStateWhere(isGoal));
    this.canWait = new BackwardReach(reach, everyStateWhere(isWaiting));
  }

  /** It can be paused and called again. */
  fill(): this {
    if (!this.canWin.fill().holdsAll) this.canWait.fill();
    return this;
  }

  at(node: number): StateSet {
    return this.#reach.sets.subtract(nth(this.canWait.states, node), nth(this.canWin.states, node));
  }

  get includesStart(): boolean {
    const { node, state } = this.#reach.problem.start;
    return this.#reach.sets.contains(this.at(node), state);
  }

  safetyOf(decision: Decision): Loss["mayBeSafe"] {
    const reach = this.#reach;
    const { sets } = reach;
    const { flow } = reach.problem;
    if (!flow.waits[decision.node]) return undefined;
    const survivors = movesLike(flow, decision).flatMap(({ node, move }) =>
      (reach.states[node] ? reach.pathsFrom(node) : [])
        .filter((path) => path.move === move && path.to >= 0)
        .map((path) => reach.takers(path, nth(this.canWin.states, path.to))),
    );
    return (region) => {
      const box = sets.box(region);
      return survivors.some((states) => sets.intersect(states, box) !== NOTHING);
    };
  }

  /** Groups them by cause, in the order of the story. */
  fatalSteps(): Map<string, FatalStep[]> {
    const reach = this.#reach;
    const { flow } = reach.problem;
    const steps = new Map<string, FatalStep[]>();
    for (const node of this.canWin.holdsAll ? [] : flow.order) {
      for (const path of this.canWin.states[node] ? reach.pathsFrom(node) : []) {
        const lost = path.to < 0 ? NOTHING : this.at(path.to);
        const states =
          lost === NOTHING ? NOTHING : reach.sets.intersect(nth(this.canWin.states, node), reach.takers(path, lost));
        if (states === NOTHING) continue;
        addTo(steps, causeKey(flow, node, path.move), { path, states });
      }
    }
    return steps;
  }
}
