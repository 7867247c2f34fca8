import type { Notice } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { SaveError } from "../../core/save-data.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import type { StoredSlot } from "../../engine/saves/slots.ts";
import type { SaveStore } from "../../engine/saves/store.ts";
import type { View } from "../../engine/view.ts";
import { Nights } from "../shared/nights.ts";
import { Assets } from "./media/assets.ts";
import { Mixer } from "./media/mixer.ts";
import { upcomingAssets } from "./media/upcoming.ts";
import type { Release } from "./release.ts";
import { localStore } from "./storage/local-store.ts";
import { ReadingRecord } from "./storage/reading-record.ts";
import { readSettings, type Settings, writeSettings } from "./storage/settings.ts";
import { Transcript } from "./transcript.ts";

export type MenuName = "save" | "load" | "backlog" | "status" | "items" | "settings" | "endings" | "help";

/** What the interface is doing, as opposed to the game. */
export interface ShellState {
  readonly atTitle: boolean;
  readonly menu?: MenuName;
  /** How lines go on without the player. */
  readonly pacing?: "auto" | "skip";
  readonly isTextHidden?: boolean;
  /** The answer to what the player just did. It lasts until the line or the menu changes. */
  readonly messages: readonly Notice[];
  readonly isWarningDismissed?: boolean;
  /** The id of the item whose card is under the pointer, or has the keyboard's focus. */
  readonly previewed?: string;
}

const warning = (text: string): Notice => ({ text, tone: "warning" });

/** Every screen changes the playthrough through this, which keeps storage and sound in step with it. */
export class Session {
  readonly game: Game;
  readonly play: Playthrough;
  readonly assets: Assets;
  readonly record: ReadingRecord;
  readonly transcript = new Transcript();
  readonly nights = new Nights();
  /** The title screen borrows its picture and music from the first line. */
  readonly opening: View;
  view: View;
  settings: Settings;
  shell: ShellState = { atTitle: true, messages: [] };
  /** Counts the lines shown, so that a screen knows when to start anew. */
  turn = 0;
  /** The current line has just been read: it was reached by undoing, or by coming back from the title. */
  isRereading = false;
  /** Why a write to storage failed, once one has. */
  storageProblem: string | undefined;
  onChange = (): void => {};
  readonly #store: SaveStore;
  readonly #mixer: Mixer;

  /** Given the session of an earlier draft of the game, it takes over its sound, which plays on. */
  constructor({ game, assets, seed, originals, storageId }: Release, earlier?: Session) {
    this.game = game;
    this.#store = localStore({ ...game, id: storageId ?? game.id }, (cause) => {
      this.storageProblem = cause;
    });
    this.play = new Playthrough(game, { seed, store: this.#store, originals: (slot) => originals?.[slot] });
    this.assets = earlier?.assets ?? new Assets();
    this.assets.use(assets);
    this.record = new ReadingRecord(this.#store);
    this.settings = readSettings(this.#store);
    this.#mixer = earlier ? earlier.#mixer : new Mixer(this.assets, this.settings);
    this.view = this.opening = this.play.view;
    if (!earlier) this.#mixer.music.keepPlaying(this.opening.music);
    this.#preload();
  }

  /** There is a game in this page to go back to, whether or not it could be stored. */
  get isUnderway(): boolean {
    return this.turn > 0 && this.view.frame.ending === null;
  }

  update(change: Partial<ShellState>): void {
    this.shell = { ...this.shell, ...change };
    this.onChange();
  }

  openMenu(menu: MenuName | undefined): void {
    this.update({ menu, messages: [], isTextHidden: false });
  }

  togglePacing(pacing: "auto" | "skip"): void {
    this.update({ pacing: this.shell.pacing === pacing ? undefined : pacing, messages: [] });
  }

  warn(text: string): void {
    this.update({ messages: [warning(text)] });
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    writeSettings(this.#store, this.settings);
    this.#mixer.setVolumes(this.settings);
    this.onChange();
  }

  showTitle(): void {
    this.#mixer.voice.play(undefined);
    this.#mixer.effect.play(undefined);
    this.#mixer.music.keepPlaying(this.opening.music);
    this.update({ atTitle: true, menu: undefined, pacing: undefined, messages: [] });
  }

  newGame(): void {
    // An untouched playthrough is kept, so that a seed gives the same luck here as in the terminal.
    const { error } = this.turn > 0 ? this.play.restart() : this.opening.frame;
    this.begin(error === undefined ? [] : [warning(error)]);
  }

  continueGame(): void {
    const slot = this.play.slots.newest();
    if (this.isUnderway) this.begin();
    else if (slot) this.load(slot);
  }

  load(slot: StoredSlot): void {
    if (this.#accepted(this.play.loadFrom(slot))) this.begin();
  }

  importSave(text: string): void {
    if (this.#accepted(this.play.restore(text))) this.begin();
  }

  saveTo(slot: StoredSlot): void {
    if (this.#accepted(this.play.saveTo(slot))) this.update({ messages: this.play.view.notices });
  }

  send(input: string): void {
    const { play } = this;
    const { moment } = play;
    const left = this.view.frame;
    const { error } = play.send(input);
    const said = left.choices[Number(input) - 1]?.text ?? input;
    if (play.hasQuit) {
      play.hasQuit = false;
      this.showTitle();
      return;
    }
    if (play.moment === moment) {
      // A refusal, or a command such as `save` that leaves the story where it is.
      const messages = error === undefined ? play.view.notices : [warning(error)];
      if (left.mode === "room") this.transcript.add({ moment, input: said, text: "", notices: messages });
      this.update({ pacing: undefined, messages });
      return;
    }
    this.nights.follow(moment, play.moment);
    if (left.mode === "dialogue") this.record.markRead(left);
    // The playthrough adds what became of the auto save. A failure has one lasting warning instead.
    const ofAutosave = this.storageProblem ? [] : play.view.notices.slice(play.moment.notices.length);
    this.#show([...ofAutosave, ...this.#keepResumePoint()], said);
  }

  /** Shows where a screen has taken the playthrough by itself. A level does so, since no tick is worth storing. */
  catchUp(): void {
    this.#show(this.#keepResumePoint());
  }

  undo(): void {
    if (!this.#accepted(this.play.undo())) return;
    this.update({ pacing: undefined });
    this.#show(this.#keepResumePoint());
  }

  #accepted({ error }: { readonly error?: string }): boolean {
    if (error !== undefined) this.update({ pacing: undefined, messages: [warning(error)] });
    return error === undefined;
  }

  /** Only looking into a game must not replace the resume point of an earlier one, so this writes none. */
  begin(messages: readonly Notice[] = []): void {
    this.update({ atTitle: false, menu: undefined, pacing: undefined });
    this.#show(messages);
  }

  #show(messages: readonly Notice[], input?: string): void {
    const { play, transcript } = this;
    const { moment } = play;
    const { frame, notices } = moment;
    const view = { ...play.view, frame, notices };
    this.view = view;
    this.turn++;
    const isRereading = transcript.rewindTo(moment);
    this.isRereading = isRereading;
    if (!isRereading) {
      // With no earlier line, a game has just been started or loaded.
      if (play.backlog.length === 1) transcript.exchanges = [];
      transcript.addLine(moment, view, input);
    }
    if (frame.ending !== null) {
      const line = play.backlog.findLast(({ text }) => text.trim())?.text ?? "";
      this.record.markEnding({ id: frame.ending, line, scene: view.scene?.id });
    }
    const isQuiet = isRereading || this.shell.pacing === "skip";
    this.#mixer.music.keepPlaying(view.music);
    this.#mixer.voice.play(isQuiet ? undefined : view.voice);
    // An effect rings on over the following lines, until another takes its place.
    if (view.sound && !isQuiet) this.#mixer.effect.play(view.sound);
    this.#preload();
    // Only dialogue can be skipped, and only its screen would stop the skipping.
    const { pacing } = this.shell;
    this.update({
      messages,
      isTextHidden: false,
      pacing: pacing === "skip" && frame.mode !== "dialogue" ? undefined : pacing,
    });
  }

  #keepResumePoint(): Notice[] {
    const { play } = this;
    try {
      if (play.frame.ending === null) return play.slots.write("resume", this.nights.resumePointOf(play));
      play.slots.forgetResumePoint();
    } catch (error) {
      // The store has already reported the cause.
      if (!(error instanceof SaveError)) throw error;
    }
    return [];
  }

  #preload(): void {
    this.assets.preload(upcomingAssets(this.game, this.play.moment.node));
  }
}
