import { type Notice, warning } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import type { Mode } from "../../core/mode.ts";
import type { Release } from "../../core/release.ts";
import { type SaveData, SaveError, type SlotName } from "../../core/save-data.ts";
import type { SaveStore } from "../../core/store.ts";
import { fill } from "../../core/words/words.ts";
import { modeCalled, withModes } from "../../engine/modes.ts";
import { Play } from "../../engine/play.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { claimStore } from "../../engine/saves/claim.ts";
import { type StoredSlot, saveText } from "../../engine/saves/slots.ts";
import type { View } from "../../engine/view.ts";
import type { Media } from "./media/media.ts";
import { guardAgainstRepeats, pressGuard } from "./press-guard.ts";
import type { Stagecraft } from "./stagecraft.ts";
import { isStorageFleeting, localStore } from "./storage/local-store.ts";
import { ReadingRecord } from "./storage/reading-record.ts";
import { download } from "./storage/save-files.ts";
import { readSettings, type Settings, writeSettings } from "./storage/settings.ts";
import { Transcript } from "./transcript.ts";

export type MenuName = "save" | "load" | "backlog" | "status" | "items" | "settings" | "endings" | "gallery" | "help";

/** This says what the interface is doing, as opposed to the game. */
export interface ShellState {
  readonly atTitle: boolean;
  readonly menu?: MenuName;
  /** Lines go on without the player in one of these ways. */
  readonly pacing?: "auto" | "skip";
  readonly isTextHidden?: boolean;
  /** These answer what the player just did. They last until the line or the menu changes. */
  readonly messages: readonly Notice[];
  readonly isWarningDismissed?: boolean;
  /** The player must agree to this before a new game starts. */
  readonly question?: string;
  /** This save is on show as text, to be copied. */
  readonly exported?: string;
}

/** Every screen changes the playthrough through this, which keeps storage and sound in step with it. */
export class Session {
  /** Where nothing is typed and there is one language, it needs no commands. */
  readonly play: Play & Partial<Playthrough>;
  readonly stagecraft: Stagecraft | undefined;
  readonly media: Media | undefined;
  readonly record: ReadingRecord;
  readonly transcript = new Transcript();
  /** The title screen borrows its picture and music from the first line. */
  readonly opening: View;
  view: View;
  lastView: View | undefined;
  settings: Settings;
  shell: ShellState = { atTitle: true, messages: [] };
  /** Counts the lines shown, so that a screen knows when to start anew. */
  turn = 0;
  /** The current line has just been read: it was reached by undoing, or by coming back from the title. */
  isRereading = false;
  /** This says why storage will not keep the player's progress, once there is some to keep. */
  storageWarning: string | undefined;
  onChange = (): void => {};
  readonly #store: SaveStore;

  /** Given the session of an earlier draft of the game, it takes over its sound, which plays on. */
  constructor(release: Release, modes: readonly Mode[], stagecraft?: Stagecraft, earlier?: Session) {
    const { assets, seed, home, originals, storageId } = release;
    const game = withModes(release.game, modes);
    const onWrite = (failure?: string): void => {
      if (failure !== undefined) this.storageWarning = fill(this.game.words.storageWarning, { cause: failure });
      else if (isStorageFleeting) this.storageWarning ??= this.game.words.storageFleeting;
    };
    const open = (id: string): SaveStore => localStore({ ...game, id }, onWrite);
    this.#store = storageId ? open(storageId) : claimStore(game, home ?? fingerprint(location.pathname), open);
    this.record = new ReadingRecord(this.#store);
    this.settings = readSettings(this.#store);
    const setup = { seed, store: this.#store, originals: (slot: SlotName) => originals?.[slot] };
    this.play = stagecraft?.startPlay(game, setup, release, this.settings.language) ?? new Play(game, setup);
    this.stagecraft = stagecraft;
    this.media = stagecraft?.media(game, assets, this.settings, earlier?.media);
    this.view = this.opening = this.play.view;
    if (!earlier) this.media?.playAtTitle(this.opening);
    this.media?.preload(game.start, game.modeData.novel?.titleScreen?.background);
  }

  /** It changes with the language. */
  get game(): Game {
    return this.play.game;
  }

  /** There is a game in this page to go back to, whether or not it could be stored. */
  get isUnderway(): boolean {
    return this.turn > 0 && this.view.frame.ending === null;
  }

  /** Gives the screens of the mode that play is in. Dialogue has none, and nor has a mode that is shown as dialogue. */
  get mode(): Mode["web"] {
    return modeCalled(this.game, this.view.frame.mode)?.web;
  }

  get isSpeaking(): boolean {
    return this.media?.mixer.voice.isPlaying === true;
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
    // Another tab may have changed other settings since this one read them.
    this.settings = { ...readSettings(this.#store, this.settings), ...change };
    writeSettings(this.#store, this.settings);
    this.media?.mixer.setVolumes(this.settings);
    this.onChange();
  }

  /** Shows the same line again, as after a change of language. */
  reread(): void {
    if (!this.shell.atTitle) this.#show([], undefined, true);
  }

  showTitle(): void {
    this.media?.playAtTitle(this.opening);
    this.update({ atTitle: true, menu: undefined, pacing: undefined, messages: [] });
  }

  newGame(isAgreed = false): void {
    const question = isAgreed ? undefined : this.play.questionBeforeRestart();
    this.update({ question });
    if (question !== undefined) return;
    // An untouched playthrough is kept, so that a seed gives the same luck here as in the terminal.
    const { error } = this.turn > 0 || this.game.soleMode ? this.play.restart() : this.opening.frame;
    this.begin(error === undefined ? [] : [warning(error)]);
  }

  continueGame(): void {
    const slot = this.play.slots.newest();
    if (this.isUnderway) this.begin();
    else if (slot) this.load(slot);
  }

  load(slot: StoredSlot): void {
    if (this.#accepted(this.play.loadFrom(slot))) this.begin(slot === "resume" ? [] : this.#keepResumePoint());
  }

  importSave(text: string): void {
    if (this.#accepted(this.play.restore(text))) this.begin(this.#keepResumePoint());
  }

  exportSave(save: SaveData): void {
    const text = saveText(save);
    download(`${save.game}.json`, text);
    if (window !== top) this.update({ exported: text });
  }

  saveTo(slot: StoredSlot): void {
    if (!this.#accepted(this.play.saveTo(slot))) return;
    const advice = isStorageFleeting ? [warning(this.game.words.storageFleeting)] : [];
    this.update({ messages: [...this.play.view.notices, ...advice] });
  }

  send(input: string): void {
    const { play } = this;
    if (play.commandIn?.(input) === ":restart") {
      this.newGame();
      return;
    }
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
      // A refusal, or a command such as `save`, leaves the story where it is.
      const messages = error === undefined ? play.view.notices : [warning(error)];
      if (left.awaiting === "command") this.transcript.add({ moment, input: said, text: "", notices: messages });
      this.update({ pacing: undefined, messages });
      return;
    }
    if (!this.mode) this.record.markRead(left);
    // The playthrough adds what became of the auto save. A failure has one lasting warning instead.
    const ofAutosave = this.storageWarning ? [] : play.view.notices.slice(play.moment.notices.length);
    this.#show([...ofAutosave, ...this.#keepResumePoint()], said);
  }

  /** Shows where a screen has taken the playthrough by itself, as it does with ticks, which are not worth storing. */
  catchUp(): void {
    this.#show(this.#keepResumePoint());
  }

  undo(): void {
    if (!this.#accepted(this.play.undo())) return;
    this.update({ pacing: undefined });
    this.#show(this.#keepResumePoint(), undefined, true);
  }

  #accepted({ error }: { readonly error?: string }): boolean {
    if (error !== undefined) this.update({ pacing: undefined, messages: [warning(error)] });
    return error === undefined;
  }

  /** Only looking into a new game must not replace the resume point of an earlier one, so this writes none. */
  begin(messages: readonly Notice[] = []): void {
    this.update({ atTitle: false, menu: undefined, pacing: undefined });
    this.#show(messages);
    pressGuard.raise();
  }

  #show(messages: readonly Notice[], input?: string, isUndone = false): void {
    const { play, transcript } = this;
    const { moment } = play;
    const { frame, notices } = moment;
    const view = { ...play.view, frame, notices };
    if (!isUndone) guardAgainstRepeats(this.view.frame, frame);
    this.lastView = this.turn > 0 ? this.view : undefined;
    this.view = view;
    this.turn++;
    this.isRereading = transcript.follow(play, view, input) || isUndone;
    if (frame.ending !== null) {
      const line = play.backlog.findLast(({ text }) => text.trim())?.text ?? "";
      this.record.markEnding({ id: frame.ending, line, scene: view.scene?.id });
    }
    this.media?.playAtLine(view, this.isRereading || this.shell.pacing === "skip");
    this.media?.preload(moment.node);
    // Only dialogue can be skipped, and only its screen would stop the skipping.
    const { pacing } = this.shell;
    this.update({
      messages,
      isTextHidden: false,
      pacing: pacing === "skip" && this.mode ? undefined : pacing,
    });
  }

  #keepResumePoint(): Notice[] {
    try {
      return this.play.keepResumePoint();
    } catch (error) {
      // The store has already reported the cause.
      if (!(error instanceof SaveError)) throw error;
    }
    return [];
  }
}
