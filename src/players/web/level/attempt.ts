import { type LevelView, type Solution, TICKS_A_SECOND } from "../../../core/level.ts";
import { Playthrough } from "../../../engine/playthrough.ts";
import type { Session } from "../session.ts";
import { shuffledPortalColours } from "./canvas/palette.ts";
import { Controls } from "./controls.ts";

/** While it is "ready", the clock waits for the player's first move. */
export type Phase = "ready" | "running" | "rewinding" | "paused" | "over" | "solving" | "watching";

const TICK_MS = 1000 / TICKS_A_SECOND;
/** After a stall the level slows down, rather than running on unseen. */
const LONGEST_FRAME_MS = 3 * TICK_MS;
const SOLVING_MS_A_FRAME = 24;
/** The solution's last moment stays in sight for a second. */
const LINGERING = ".".repeat(TICKS_A_SECOND);

/** Runs a level against the clock. Ticks go straight to the playthrough, and the session hears only how it ends. */
export class Attempt {
  readonly controls = new Controls();
  phase: Phase = "ready";
  now: LevelView;
  /** A tick earlier, to draw the motion in between. */
  before: LevelView;
  portalColours = shuffledPortalColours();
  readonly #session: Session;
  #turn = -1;
  #owedMs = 0;
  #earlierBest: number | undefined;
  #search: Generator<number, Solution> | undefined;
  #solution: Solution | undefined;
  #showing: { readonly play: Playthrough; readonly keys: string[] } | undefined;

  constructor(session: Session, start: LevelView) {
    this.#session = session;
    this.now = this.before = start;
    this.#earlierBest = start.best;
  }

  /** How far the picture is from `before` to `now`. */
  get share(): number {
    return this.#owedMs / TICK_MS;
  }

  get isRecord(): boolean {
    const { outcome, best, ticks } = this.now;
    return outcome === "win" && best === ticks && best !== this.#earlierBest;
  }

  /** Takes up whatever the session has newly shown: a retry, a loaded save or the outcome. */
  follow(): void {
    if (this.#turn === this.#session.turn) return;
    this.#turn = this.#session.turn;
    this.#return();
    if (this.now.outcome) return;
    this.#earlierBest = this.now.best;
    if (this.now.ticks === 0) this.portalColours = shuffledPortalColours();
  }

  advance(elapsedMs: number): void {
    this.follow();
    if (this.phase === "solving") this.#solve();
    this.#owedMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    for (; this.#owedMs >= TICK_MS; this.#owedMs -= TICK_MS) this.#tick();
  }

  /** Lets time run with no key held. */
  start(): void {
    if (this.phase === "ready") this.#enter("running");
  }

  pause(): void {
    this.controls.clear();
    if (this.phase === "paused" || this.phase === "over") return;
    this.#return();
    this.phase = this.now.outcome ? "over" : "paused";
    this.#session.update({ messages: [] });
  }

  resume(): void {
    this.#enter("ready");
  }

  retry(): void {
    const session = this.#session;
    if (session.play.frame.awaiting === "none") session.newGame();
    else session.send("r");
  }

  watch(): void {
    this.#search ??= this.now.solve();
    this.#enter("solving");
  }

  #enter(phase: Phase): void {
    if (this.phase === phase) return;
    this.phase = phase;
    this.#session.update({ messages: [] });
  }

  /** Goes back to the player's own play. */
  #return(): void {
    this.#showing = undefined;
    this.now = this.before = this.#session.play.view.level ?? this.now;
    this.phase = this.now.outcome ? "over" : "ready";
  }

  #tick(): void {
    const { play } = this.#session;
    const control = this.controls.take();
    this.before = this.now;
    if (this.#showing) this.#showNext(this.#showing.play, this.#showing.keys.shift());
    else if (this.phase === "paused" || this.phase === "solving" || play.frame.mode !== "level") return;
    else if (control === "rewind") this.#rewind();
    else if (this.phase === "rewinding") this.#enter("ready");
    else if (this.phase === "running" || (this.phase === "ready" && control)) {
      this.#enter("running");
      const { awaiting, error } = play.send(control ?? ".");
      this.now = play.view.level ?? this.now;
      if (error !== undefined) {
        this.pause();
        this.#session.warn(error);
      } else if (awaiting !== "tick" || this.now.ticks <= this.before.ticks) {
        this.#session.catchUp();
        this.follow();
      }
    }
  }

  #rewind(): void {
    const { play } = this.#session;
    // A win has been recorded, and before the first tick lies another attempt, or the story.
    if (this.now.outcome === "win" || this.now.ticks === 0 || !play.canUndo) return;
    play.undo();
    this.now = play.view.level ?? this.now;
    if (this.before.outcome) {
      this.#session.catchUp();
      this.#turn = this.#session.turn;
    }
    this.#enter("rewinding");
  }

  #solve(): void {
    const { game, play } = this.#session;
    for (const end = performance.now() + SOLVING_MS_A_FRAME; !this.#solution && performance.now() < end; ) {
      const step = this.#search?.next();
      if (step?.done) this.#solution = step.value;
    }
    if (!this.#solution) return;
    if (this.#solution.win === undefined) {
      this.pause();
      this.#session.warn(game.words.noSolution);
      return;
    }
    // A playthrough of its own, with no store, so that its win is not the player's.
    const copy = new Playthrough(game);
    if (play.frame.awaiting !== "none") {
      copy.restore(play.save());
      copy.send("r");
    }
    this.#showing = { play: copy, keys: [...this.#solution.win, ...LINGERING] };
    this.now = this.before = copy.view.level ?? this.now;
    this.#enter("watching");
  }

  #showNext(copy: Playthrough, key: string | undefined): void {
    if (key === undefined) this.pause();
    else if (copy.frame.awaiting === "tick") {
      copy.send(key);
      // In a story, the win leads straight on, perhaps to another level.
      const { level } = copy.view;
      if (level?.id === this.now.id) this.now = level;
    }
  }
}
