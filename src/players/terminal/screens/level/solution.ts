import type { LevelView, Solution } from "../../../../core/level.ts";
import { Playthrough } from "../../../../engine/playthrough.ts";
import type { Canvas } from "../../drawing/canvas.ts";
import { isBack, isConfirm, type Key } from "../../session/keys.ts";
import type { Screen } from "../../session/screen.ts";
import type { Context } from "../context.ts";
import { Clock } from "./clock.ts";
import { Stage } from "./stage.ts";

/** In milliseconds: how long to search before looking at the keyboard again. */
const SEARCH_SLICE = 40;
const ARROWS: Readonly<Record<string, string>> = { w: "↑", a: "←", s: "↓", d: "→" };

/** Shows the shortest win in a playthrough of its own, which has no saves, so it counts for nothing. */
export class SolutionScreen implements Screen {
  readonly #context: Context;
  readonly #double: Playthrough;
  readonly #stage: Stage;
  readonly #clock = new Clock();
  readonly #search: Generator<number, Solution>;
  #solution: Solution | undefined;
  #level: LevelView;
  #played = 0;

  constructor(context: Context, level: LevelView) {
    const { play } = context;
    this.#context = context;
    this.#stage = new Stage(context);
    this.#search = level.solve();
    this.#double = new Playthrough(play.game);
    // A single map that is over cannot be retried, but it is where a new game starts.
    if (play.frame.awaiting !== "none") this.#double.restore(play.save());
    this.#double.send("r");
    this.#level = this.#double.view.level ?? level;
  }

  advance(now: number): number | undefined {
    while (!this.#solution) {
      if (performance.now() - now > SEARCH_SLICE) return 0;
      const step = this.#search.next();
      if (step.done) this.#solution = step.value;
    }
    const keys = this.#solution.win ?? "";
    this.#clock.start(now);
    while (this.#played < keys.length && this.#clock.take(now)) {
      this.#double.send(keys.charAt(this.#played++));
      const { level } = this.#double.view;
      // In a story, the winning tick has already left the level.
      if (level?.ticks === this.#played) this.#level = { ...level, best: this.#level.best };
    }
    return this.#played < keys.length ? this.#clock.waitAt(now) : undefined;
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const keys = this.#solution?.win;
    const arrow = ARROWS[keys?.charAt(this.#level.ticks - 1) ?? ""] ?? "·";
    const state = keys ? `${words.watchSolution} ${arrow}` : this.#solution ? words.noSolution : words.solving;
    this.#stage.draw(canvas, this.#level, state, [[words.escapeKey, words.back]]);
  }

  press(key: Key): void {
    if (isBack(key) || isConfirm(key)) this.#context.screens.pop();
  }
}
