import type { Frame, Notice } from "../core/frame.ts";
import type { Game } from "../core/game.ts";
import { Refusal } from "../core/run.ts";
import { SLOT_NAMES } from "../core/save-data.ts";
import { fill } from "../core/words/words.ts";
import { Play, type PlaySetup } from "./play.ts";
import { LONGEST_SLOT_NAME, slotNamed } from "./saves/slots.ts";
import { Timeline } from "./timeline.ts";
import { transcriptOf } from "./transcript.ts";

export interface PlaythroughSetup extends PlaySetup {
  /** Each gives the game in a language that the player can switch to, by its tag. */
  readonly languages?: ReadonlyMap<string, () => Game>;
}

/** A play that takes the whole input language: moves, and commands such as `:save 1`. */
export class Playthrough extends Play {
  readonly languages: ReadonlyMap<string, () => Game>;
  /** `:quit` has been sent. */
  hasQuit = false;
  #wasWarnedOnQuit = false;

  constructor(game: Game, setup: PlaythroughSetup = {}) {
    super(game, setup);
    this.languages = setup.languages ?? new Map([[game.language, () => game]]);
  }

  /** Takes one line of the input language. */
  override send(line: string): Frame {
    const input = line.trim();
    const command = this.commandIn(input);
    return command === undefined ? super.send(input) : this.#command(command, input);
  }

  /** What a line asks of the whole play, such as `:restart`, unless it is a move. */
  commandIn(line: string): string | undefined {
    const input = line.trim();
    let command = input.startsWith(":") ? input.toLowerCase() : undefined;
    for (const mode of this.game.modes) command ??= mode.commandIn?.(this.game, this.frame, input);
    return command;
  }

  /** Shows the same moment in another language. The moves are made again, so undo and the backlog follow. */
  switchTo(language: string): Frame {
    return this.answer(() => {
      const tags = [...this.languages.keys()];
      const game = this.languages.get(tags.find((tag) => tag.toLowerCase() === language.toLowerCase()) ?? "")?.();
      if (!game) throw new Refusal(fill(this.game.words.nameALanguage, { list: tags.join(", ") }));
      const timeline = new Timeline(game, 0);
      this.replay(timeline, this.wholeSave());
      this.timeline = timeline;
      this.game = this.slots.game = game;
      return timeline.now.notices;
    });
  }

  #command(input: string, asTyped: string): Frame {
    const { words } = this.game;
    const [command, ...parts] = input.split(/\s+/);
    const name = /^\S+\s+["“](.*)["”]$/.exec(asTyped)?.[1]?.normalize().trim();
    if (name && name.length > LONGEST_SLOT_NAME) return this.refuse(fill(words.tooLong, { count: LONGEST_SLOT_NAME }));
    const slot = name ? slotNamed(name) : SLOT_NAMES.find((each) => each === parts.join(" "));
    switch (command) {
      case ":save":
        return slot ? this.saveTo(slot) : this.refuse(words.nameASlot);
      case ":load":
        if (parts.join(" ") === "previous") return this.loadFrom("previous");
        return slot ? this.loadFrom(slot) : this.refuse(words.nameASlot);
      case ":language":
        return this.switchTo(parts.join(" "));
      case ":undo":
        return this.undo();
      case ":restart":
        return this.restart();
      case ":transcript":
        return this.answer(() => [{ text: this.#keepTranscript(), tone: "info" }]);
      case ":quit":
        return this.#quit();
      case ":roll":
        return this.answer(() => this.#fixRolls(parts));
      default:
        return this.refuse(fill(words.unknownCommand, { command: input }));
    }
  }

  /** With no folder to write it in, the transcript itself is the answer. An earlier one is never replaced. */
  #keepTranscript(): string {
    const [{ words }, { store }] = [this.game, this.slots];
    const text = transcriptOf(this.game, this.backlog);
    if (!store.pathOf) return text;
    const taken = store.names();
    let name = "transcript.txt";
    for (let count = 2; taken.includes(name); count++) name = `transcript-${count}.txt`;
    try {
      store.write(name, text);
    } catch (error) {
      throw new Refusal(fill(words.writeFailed, { cause: (error as Error).message }));
    }
    return fill(words.transcriptWritten, { path: store.pathOf(name) });
  }

  /** If the progress cannot be saved, the player is told, and a second quit leaves anyway. */
  #quit(): Frame {
    const { run, now } = this.timeline;
    const isMidway = now.frame.awaiting !== "none" && this.game.modes.some((mode) => mode.savesOnQuit?.(run));
    const saves = this.autosaves && this.hasMoved && !this.#wasWarnedOnQuit && isMidway;
    const frame = saves ? this.saveTo("auto") : this.answer(() => []);
    this.#wasWarnedOnQuit = frame.error !== undefined;
    this.hasQuit = frame.error === undefined;
    return frame;
  }

  #fixRolls(outcomes: readonly string[]): Notice[] {
    if (outcomes.length === 0 || !outcomes.every((outcome) => /^\d+$/.test(outcome))) {
      throw new Refusal(":roll takes the outcomes to come, counted from 0, as in :roll 0 2.");
    }
    this.timeline.luck.fixed = this.timeline.luck.fixed.concat(outcomes.map(Number));
    return [];
  }
}
