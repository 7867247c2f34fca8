import type { Game } from "../../core/game.ts";
import type { WaitingNode } from "../../core/nodes.ts";
import { PlayFault, Refusal } from "../../core/run.ts";
import type { SaveData } from "../../core/save-data.ts";
import { memoryStore } from "../../core/store.ts";
import { rulesOf } from "../../engine/modes.ts";
import { captureSnapshot } from "../../engine/saves/capture.ts";
import { captureHistory } from "../../engine/saves/capture-history.ts";
import { restoreSave } from "../../engine/saves/restore.ts";
import { currentNode } from "../../engine/step.ts";
import { Timeline } from "../../engine/timeline.ts";
import type { Budget } from "../budget.ts";
import { carriedSlotsOf } from "../later-plays.ts";
import type { Witness } from "../proof.ts";
import { REPLAY_SEED } from "../report/witness.ts";
import type { Configuration } from "../stepper.ts";
import { Trail } from "../trail.ts";
/** This is a play of the old game, by its last step. The first step starts the game. */
export interface OldPlay {
  readonly before?: OldPlay;
  /** A step with no input, other than the first, forgets the history so far. */
  readonly input?: string;
  readonly rolls: readonly number[];
}

/** Plays the old game as a player would, with every move and every turn of luck in turn. */
export class OldPlayer {
  readonly timeline: Timeline;
  readonly #trail = new Trail();
  readonly #budget: Budget;

  /** These are worth typing too, since the new game knows them. */
  readonly #answers: readonly string[];

  constructor(game: Game, budget: Budget, answers: readonly string[]) {
    this.#answers = answers;
    this.timeline = new Timeline(game, REPLAY_SEED);
    this.#budget = budget;
  }

  get position(): Configuration {
    return { node: this.timeline.now.node, state: this.timeline.run.state };
  }

  get save(): SaveData {
    const snapshot = captureSnapshot(this.timeline);
    return { ...snapshot, history: captureHistory(this.timeline, snapshot.state) };
  }

  /** Puts the timeline at the end of a play. */
  replay(play: OldPlay): void {
    for (const step of stepsOf(play)) {
      this.#budget.spend(WORK_A_MOVE);
      this.timeline.luck.fixed = [...step.rolls];
      this.#take(step);
    }
  }

  /** Calls back with each play that is one step longer, while the timeline stands at its end. */
  extend(before: OldPlay | undefined, visit: (play: OldPlay) => void): void {
    const { timeline } = this;
    const { run, luck } = timeline;
    if (before) this.replay(before);
    const pick = (weights: readonly number[]): number => {
      luck.fixed = [this.#trail.pick(weights)];
      return luck.pick(weights);
    };
    for (const input of before ? this.#inputs() : [undefined]) {
      do {
        this.#budget.spend(WORK_A_MOVE);
        run.chance = { pick };
        try {
          this.#take({ before, input, rolls: [] });
        } catch (error) {
          if (error instanceof PlayFault || error instanceof Refusal) continue;
          throw error;
        } finally {
          run.chance = luck;
        }
        visit({ before, input, rolls: timeline.now.rolls });
        if (before && input === RESTART_LINE) this.replay(before);
        else timeline.takeBack(1);
      } while (this.#trail.advance());
    }
  }

  #inputs(): string[] {
    const { run } = this.timeline;
    const node = currentNode(run) as WaitingNode;
    const rules = rulesOf(run.game, node);
    const moves = [...new Array(rules.moveCount(node)).keys()];
    if (moves.length === 0) return carriedSlotsOf(run.game).length > 0 ? [RESTART_LINE] : [];
    const inputs = moves.filter((move) => rules.allows(run, node, move)).map((move) => rules.spell(run, node, move));
    return node.kind === "question" ? [...new Set([...inputs, ...this.#answers])] : inputs;
  }

  #take({ before, input }: OldPlay): void {
    const { timeline } = this;
    if (input === RESTART_LINE) this.#playAgain();
    else if (input !== undefined) timeline.move(input);
    else if (before) restoreSave(timeline, captureSnapshot(timeline));
    else timeline.begin(() => timeline.run.game.start, true);
  }

  #playAgain(): void {
    const { timeline } = this;
    const { run, now } = timeline;
    const store = memoryStore();
    for (const mode of run.game.modes) mode.keep?.(run, now.frame, store);
    timeline.begin(() => {
      for (const mode of run.game.modes) mode.recall?.(run, store);
      return run.game.start;
    }, true);
  }
}

const RESTART_LINE = ":restart";

const WORK_A_MOVE = 50;

export function stepsOf(last: OldPlay): OldPlay[] {
  const steps: OldPlay[] = [];
  for (let step: OldPlay | undefined = last; step; step = step.before) steps.push(step);
  return steps.reverse();
}

export const witnessOf = (play: OldPlay): Witness =>
  stepsOf(play).flatMap(({ input, rolls }) => [
    ...(rolls.length > 0 ? [`:roll ${rolls.join(" ")}`] : []),
    ...(input !== undefined ? [input] : rolls.length > 0 ? [":restart"] : []),
  ]);
