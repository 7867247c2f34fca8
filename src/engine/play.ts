import { type Frame, type Notice, warning } from "../core/frame.ts";
import type { Game } from "../core/game.ts";
import { PlayFault, Refusal } from "../core/run.ts";
import { type SaveData, SaveError } from "../core/save-data.ts";
import { NONE } from "../core/state.ts";
import { memoryStore, type SaveStore } from "../core/store.ts";
import { fill } from "../core/words/words.ts";
import type { Moment } from "./moment.ts";
import { AutomaticSaves } from "./saves/automatic.ts";
import { captureSnapshot } from "./saves/capture.ts";
import { captureHistory } from "./saves/capture-history.ts";
import { mergeRecords, putRecords, type Records } from "./saves/records.ts";
import { restoreSave } from "./saves/restore.ts";
import { type OriginalReader, SaveSlots, type StoredSlot } from "./saves/slots.ts";
import { validateSave } from "./saves/validate.ts";
import { type BacklogEntry, type MadeMove, Timeline } from "./timeline.ts";
import { buildView, stuckAdvice, type View } from "./view.ts";

export interface PlaySetup {
  /** Without one, luck differs on every play. */
  readonly seed?: number;
  /** Without one, slots live in memory and nothing is saved automatically. */
  readonly store?: SaveStore;
  readonly originals?: OriginalReader;
}

/** Something that has just been done. A refused input is none. Its save has no history. */
export type Happening =
  | ({ readonly kind: "move" } & MadeMove)
  | { readonly kind: "undo" | "restart" }
  | { readonly kind: "save" | "load"; readonly save: SaveData };

/** One play of a game, with its undo and its saves. A refused input gives a frame with `error`, and never throws. */
export class Play {
  /** It changes with the language. */
  game: Game;
  readonly slots: SaveSlots;
  /** Some input has been refused through a fault in the game, not in the input. */
  metFault = false;
  /** Recording and coverage listen here. By the time that it is called, `moment` is the new one. */
  listener: ((happening: Happening) => void) | undefined;
  /** A subclass changes the state through this, and then has `answer` show the result. */
  protected timeline: Timeline;
  protected readonly autosaves: boolean;
  readonly #automatic: AutomaticSaves;
  #frame: Frame;
  #notices: readonly Notice[] = [];
  /** A new game's auto save waits for the first move, so that starting up never replaces the last one. */
  #openingSave: SaveData | undefined;
  /** A move has been made since the game was started or loaded. Only looking into a game is no reason to save it. */
  protected hasMoved = false;

  constructor(game: Game, { seed, store, originals }: PlaySetup = {}) {
    this.game = game;
    this.slots = new SaveSlots(game, store ?? memoryStore(), originals);
    this.autosaves = store !== undefined;
    this.#automatic = new AutomaticSaves(game, this.slots);
    this.timeline = new Timeline(game, seed ?? Math.floor(Math.random() * 2 ** 32));
    this.#frame = this.timeline.now.frame;
    this.restart();
  }

  /** The answer to the latest input. */
  get frame(): Frame {
    return this.#frame;
  }

  /** It is built on each read. */
  get view(): View {
    return buildView(this.timeline.run, this.timeline.now, this.#notices, this.#frame, this.canUndo);
  }

  /** Its identity changes when there is a line to show anew, and not on a save or a refused input. */
  get moment(): Moment {
    return this.timeline.now;
  }

  get canUndo(): boolean {
    return this.timeline.canUndo;
  }

  /** The moments that are remembered, oldest first, and the input that was made at each. */
  get past(): readonly MadeMove[] {
    return this.timeline.past;
  }

  /** The latest lines, oldest first, the current one included. */
  get backlog(): BacklogEntry[] {
    return this.timeline.backlog;
  }

  /** What to ask a player who starts a new game, if that takes the place of a play which is not over. */
  questionBeforeRestart(): string | undefined {
    const { words, soleMode } = this.game;
    const hasPlay = !soleMode && this.moment.frame.ending === null && (this.canUndo || this.slots.lastPlay());
    return hasPlay ? fill(words.startAgain, { slot: words.previousSlotName }) : undefined;
  }

  /** Makes the move that a line of input means. */
  send(line: string): Frame {
    return this.answer(this.#move, line.trim());
  }

  #move(input: string): readonly Notice[] {
    const { from, move, input: meant } = this.timeline.move(input);
    this.hasMoved ||= move !== NONE;
    this.listener?.({ kind: "move", from, move, input: meant });
    this.#keep();
    const { notices } = this.timeline.now;
    return this.autosaves ? [...notices, ...this.#autosave()] : notices;
  }

  #keep(): void {
    const { run, now } = this.timeline;
    for (const mode of this.game.modes) mode.keep?.(run, now.frame, this.slots.store);
  }

  undo(): Frame {
    return this.answer(() => {
      for (let inputs = this.timeline.undo(); inputs > 0; inputs--) this.listener?.({ kind: "undo" });
      this.hasMoved = this.canUndo;
      return this.timeline.now.notices;
    });
  }

  /** A first play takes over nothing from earlier ones. */
  restart(isFirstPlay = false): Frame {
    return this.answer(() => {
      const timeline = this.timeline;
      const left = this.autosaves && this.hasMoved && timeline.now.frame.ending === null ? this.wholeSave() : undefined;
      const records = this.#records();
      timeline.begin(() => {
        if (records) putRecords(timeline.run, records);
        for (const mode of isFirstPlay ? [] : this.game.modes) mode.recall?.(timeline.run, this.slots.store);
        return this.game.start;
      }, true);
      const warnings = this.#automatic.beginAnew(left);
      this.hasMoved = false;
      this.listener?.({ kind: "restart" });
      this.#keep();
      this.#openingSave = this.autosaves && timeline.now.autosave ? this.save() : undefined;
      return warnings.length > 0 ? [...timeline.now.notices, ...warnings] : timeline.now.notices;
    });
  }

  /** The current moment and the moves that led to it, as data for `JSON.stringify`. */
  save(): SaveData {
    const save = this.wholeSave();
    const { history: _, ...snapshot } = save;
    this.listener?.({ kind: "save", save: snapshot });
    return save;
  }

  /** The current moment alone, which costs far less. */
  snapshot(): SaveData {
    return captureSnapshot(this.timeline);
  }

  /** Resumes from what `save` returned, or from its JSON text. */
  restore(save: unknown): Frame {
    return this.answer(() => this.#resume(validateSave(save, this.game)));
  }

  saveTo(slot: StoredSlot): Frame {
    return this.answer(() => {
      const warnings = slot === "auto" ? this.#automatic.write(slot, this.save()) : this.slots.write(slot, this.save());
      if (slot === "auto") this.#openingSave = undefined;
      return [{ text: fill(this.game.words.savedTo, { slot: this.slots.nameOf(slot) }), tone: "info" }, ...warnings];
    });
  }

  loadFrom(slot: StoredSlot): Frame {
    return this.answer(() => {
      const save = this.slots.read(slot) ?? (slot === "auto" ? this.#openingSave : undefined);
      if (!save) throw new Refusal(fill(this.game.words.slotIsEmpty, { slot: this.slots.nameOf(slot) }));
      return this.#resume(save);
    });
  }

  /** Stores where the player is, or forgets it once the game is over. Throws a SaveError if nothing was written. */
  keepResumePoint(): Notice[] {
    // A game with no story always opens at its start, with the records that its auto slot holds.
    if (this.moment.frame.ending === null)
      return this.#automatic.write(this.game.soleMode ? "auto" : "resume", this.save());
    this.#automatic.forget("resume");
    return [];
  }

  protected wholeSave(): SaveData {
    const snapshot = this.snapshot();
    const history = captureHistory(this.timeline, snapshot.state);
    return history ? { ...snapshot, history } : snapshot;
  }

  #records(...loaded: SaveData[]): Records | undefined {
    if (!this.game.soleMode) return undefined;
    return mergeRecords(this.game, this.slots.summarise("auto").save, this.snapshot(), ...loaded);
  }

  protected replay(timeline: Timeline, save: SaveData): void {
    restoreSave(timeline, save);
  }

  #resume(save: SaveData): readonly Notice[] {
    const records = this.#records(save);
    this.replay(this.timeline, save);
    if (records) this.timeline.amend(() => putRecords(this.timeline.run, records));
    this.#automatic.goOnFrom(save);
    this.hasMoved = false;
    this.listener?.({ kind: "load", save: { ...this.snapshot(), aside: save.aside } });
    this.#openingSave = undefined;
    const { frame, notices } = this.timeline.now;
    return this.canUndo || !stuckAdvice(this.game.words, frame, false)
      ? notices
      : [...notices, warning(this.game.words.stuckWithoutUndo)];
  }

  #autosave(): Notice[] {
    const { autosave, frame } = this.timeline.now;
    if (frame.awaiting === "none" && this.game.modes.some((mode) => mode.erasesOnEnding?.(this.timeline.run))) {
      this.#openingSave = undefined;
      this.#automatic.forget("auto");
    }
    // A save on an ending would replace a useful one with a dead end.
    const save = autosave && frame.awaiting !== "none" ? this.save() : this.#openingSave;
    this.#openingSave = undefined;
    return save ? this.#automatic.autosave(save) : [];
  }

  /** Runs an action, which returns the notices to show. */
  protected answer(act: (input: string) => readonly Notice[], input = ""): Frame {
    try {
      const notices = act.call(this, input);
      const { now } = this.timeline;
      this.#notices = notices;
      this.#frame = notices === now.notices ? now.frame : { ...now.frame, notices: notices.map(({ text }) => text) };
      return this.#frame;
    } catch (error) {
      if (error instanceof PlayFault) this.metFault = true;
      else if (!(error instanceof Refusal || error instanceof SaveError)) throw error;
      // With no choice open, every move is refused for that one reason.
      const stuck = act === this.#move ? stuckAdvice(this.game.words, this.moment.frame, this.canUndo) : undefined;
      return this.refuse(stuck ?? error.message);
    }
  }

  protected refuse(error: string): Frame {
    this.#notices = [];
    this.#frame = { ...this.timeline.now.frame, notices: [], error };
    return this.#frame;
  }
}
