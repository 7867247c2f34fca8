import type { ModeName } from "../../../core/frame.ts";
import type { Canvas } from "../drawing/canvas.ts";
import type { Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { DuelScreen } from "./adventure/duel.ts";
import { Journal } from "./adventure/journal.ts";
import { RoomScreen } from "./adventure/room.ts";
import { Scrollback } from "./adventure/scrollback.ts";
import type { Context } from "./context.ts";
import { StoryScreen } from "./story/story.ts";
import { DayScreen } from "./survival/day.ts";

/** A game in play. It hands over to the screen for the mode that the game is in. */
export class PlayingScreen implements Screen {
  readonly #context: Context;
  readonly #journal: Journal;
  readonly #scrollback = new Scrollback();
  /** It outlasts talks and duels, and so does its history of commands. */
  readonly #room: RoomScreen;
  /** It outlasts events, and so does its place in the pack. */
  readonly #day: DayScreen;
  #mode: ModeName | undefined;
  #screen: Screen;

  constructor(context: Context) {
    this.#context = context;
    this.#journal = new Journal(context.play);
    this.#room = new RoomScreen(context, this.#journal, this.#scrollback);
    this.#day = new DayScreen(context);
    this.#screen = this.#room;
  }

  get isAnimating(): boolean {
    return this.#screen.isAnimating ?? false;
  }

  draw(canvas: Canvas): void {
    const { mode } = this.#context.play.frame;
    this.#journal.catchUp();
    if (mode !== this.#mode) this.#screen = this.#screenFor(mode);
    this.#mode = mode;
    const latest = this.#journal.turns.at(-1);
    if (latest && mode !== "room") this.#scrollback.markSeen(latest);
    this.#screen.draw(canvas);
  }

  press(key: Key): void {
    this.#screen.press(key);
  }

  #screenFor(mode: ModeName): Screen {
    if (mode === "room") return this.#room;
    if (mode === "survival") {
      this.#day.deselect();
      return this.#day;
    }
    return mode === "fight" ? new DuelScreen(this.#context, this.#journal) : new StoryScreen(this.#context);
  }
}
