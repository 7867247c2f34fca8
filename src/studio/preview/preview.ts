import type { Mode } from "../../core/mode.ts";
import type { Release } from "../../core/release.ts";
import type { SavedValue } from "../../core/save-data.ts";
import type { Slot } from "../../core/state.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { STAGECRAFT } from "../../players/web/full-stagecraft.ts";
import { Session } from "../../players/web/session.ts";
import { MOST_EXCHANGES } from "../../players/web/transcript.ts";
import { Recorder } from "../../tools/walkthrough/recorder.ts";
import { type Retraced, retrace, type Snapshot, snapshotOf, stepsOfLines } from "../../tools/walkthrough/retrace.ts";
import { loadStep, type Step, takeStep } from "../../tools/walkthrough/steps.ts";
import { withHolding } from "./change-holding.ts";

export type PreviewWindow = Window & { preview?: Preview };

/** The studio's page steers the browser player, which has a frame of its own, through this. */
export class Preview {
  /** This is called when play has gone anywhere, by whatever means. */
  onPlay = (): void => {};
  session: Session | undefined;
  recorder: Recorder | undefined;
  readonly #modes: readonly Mode[];
  readonly #draw: (session: Session) => void;
  /** Until the next move, later drafts start from the same snapshot. So a line that is cut and pasted back is found. */
  #carried: { readonly snapshot: Snapshot; readonly moment: Moment } | undefined;
  #key = "";

  constructor(modes: readonly Mode[], draw: (session: Session) => void) {
    this.#modes = modes;
    this.#draw = draw;
    addEventListener("pagehide", () => keep(this.#key, this.#takeSnapshot()));
  }

  get play(): Playthrough | undefined {
    // With the stagecraft, a session has a whole playthrough.
    return this.session?.play as Playthrough | undefined;
  }

  /** Takes up a new draft where play stands. */
  load(release: Release): Retraced {
    this.#key = `wend/${release.storageId}`;
    const snapshot = this.#takeSnapshot() ?? kept(this.#key);
    const session = new Session(release, this.#modes, STAGECRAFT, this.session);
    let isDue = false;
    const recorder = new Recorder(session.play as Playthrough, () => {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        this.onPlay();
        isDue = false;
      });
    });
    this.session = session;
    this.recorder = recorder;
    const retraced = snapshot ? retrace(session.game, snapshot) : { steps: recorder.steps };
    this.follow(retraced.steps);
    this.#carried = snapshot && { snapshot, moment: session.play.moment };
    return retraced;
  }

  stepsOf(lines: readonly string[]): ReturnType<typeof stepsOfLines> {
    return this.play ? stepsOfLines(this.play.game, lines) : { steps: [] };
  }

  /** Plays some steps at once, and shows where they lead. */
  follow(steps: readonly Step[]): void {
    const { session, play } = this;
    if (!session || !play) return;
    const { transcript } = session;
    transcript.exchanges = [];
    for (const [index, step] of steps.entries()) {
      takeStep(play, step);
      if (steps.length - index > MOST_EXCHANGES) continue;
      transcript.addLine(play.moment, play.view, step.kind === "move" ? (step.choice ?? step.input) : undefined);
    }
    session.begin();
    this.#draw(session);
    this.onPlay();
  }

  change(slot: Slot, value: SavedValue): void {
    const { play } = this;
    if (play) this.follow([loadStep(withHolding(play.snapshot(), play.game, slot, value))]);
  }

  #takeSnapshot(): Snapshot | undefined {
    const { session, recorder } = this;
    if (!session || !recorder) return undefined;
    return this.#carried?.moment === session.play.moment
      ? this.#carried.snapshot
      : snapshotOf(session.play as Playthrough, recorder);
  }
}

// Without storage, reloading the page starts the game again, which needs no message.
function keep(key: string, snapshot: Snapshot | undefined): void {
  try {
    if (snapshot) sessionStorage.setItem(key, JSON.stringify(snapshot));
  } catch {}
}

function kept(key: string): Snapshot | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}
