import type { Play } from "../../../engine/play.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import type { LevelView, Solution } from "../rules/level.ts";

/** Looks for a level's shortest win in slices, between which a player can draw and take keys. */
export class SolutionSearch {
  solution: Solution | undefined;
  readonly #steps: Generator<number, Solution>;

  constructor(level: LevelView) {
    this.#steps = level.solve();
  }

  runFor(milliseconds: number): Solution | undefined {
    for (const end = performance.now() + milliseconds; !this.solution && performance.now() < end; ) {
      const step = this.#steps.next();
      if (step.done) this.solution = step.value;
    }
    return this.solution;
  }
}

/** Plays the current level from its start, in a playthrough that has no store, so that its win is not the player's. */
export class Rehearsal {
  level: LevelView;
  ticks = 0;
  readonly #copy: Play;

  constructor(play: Play, level: LevelView) {
    this.#copy = new Playthrough(play.game);
    // A single map that is over cannot be retried, but it is where a new game starts.
    if (play.frame.awaiting !== "none") this.#copy.restore(play.snapshot());
    this.#copy.send("r");
    this.level = this.#copy.view.level ?? level;
  }

  tick(key: string): void {
    this.#copy.send(key);
    this.ticks++;
    const { level } = this.#copy.view;
    // In a story, the winning tick has already left the level, perhaps for another.
    if (level?.ticks === this.ticks) this.level = { ...level, best: this.level.best };
  }
}
