import type { Game } from "../../../../core/game.ts";
import { nth } from "../../../../core/lists.ts";
import { Run } from "../../../../core/run.ts";
import { NODE_SLOT } from "../../../../core/state.ts";
import { arrive, currentNode, leave } from "../../../../engine/step.ts";
import { BOT_STREAM, Stream } from "../../../../tools/simulate/stream.ts";
import { countLength, countStop, emptyTally, type Tally } from "../../../../tools/simulate/tally.ts";
import { DEATHS, type LevelNode, type Outcome } from "../../rules/level.ts";
import type { Course } from "./courses.ts";
import { carefulHand, randomHand } from "./hands.ts";

/** Lets a bot steer through one level, tick by tick. A stop's message is its outcome, and the lengths are of wins. */
export class LevelSimulator {
  readonly tally: Tally = emptyTally(0);
  readonly #course: Course;
  readonly #stream = new Stream();
  readonly #run: Run;

  constructor(game: Game, course: Course) {
    this.#course = course;
    this.#run = new Run(game, new Stream());
  }

  /** The same seed and index give the same play, whatever was played before. */
  play(seed: number, index: number): void {
    this.#stream.start(seed, index, BOT_STREAM);
    const { outcome, ticks } = this.#attempt();
    const kind = outcome === undefined ? "too-long" : "ending";
    const node = this.#run.get(NODE_SLOT);
    this.tally.runs++;
    countStop(this.tally, { kind, node, message: outcome ?? "" }, 1);
    if (outcome === "win") countLength(this.tally, ticks, 1);
  }

  #attempt(): { outcome?: Outcome; ticks: number } {
    const run = this.#run;
    const { place, keys, tickLimit } = this.#course;
    const hand = keys === undefined ? randomHand(this.#stream) : carefulHand(this.#stream, keys);
    run.journal = [];
    // A level's entry sets it up afresh.
    arrive(run, nth(run.game.places, place).entry);
    for (let ticks = 0; ; ticks++) {
      const node = currentNode(run) as LevelNode;
      if (node.phase === "won") return { outcome: "win", ticks };
      if (node.phase === "lost") return { outcome: nth(DEATHS, run.get(node.deathSlot)), ticks };
      if (ticks === tickLimit) return { ticks };
      arrive(run, leave(run, node, hand.next().value));
    }
  }
}
