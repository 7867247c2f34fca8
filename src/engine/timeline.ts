import type { Aside, Frame, Notice, Report } from "../core/frame.ts";
import type { Game } from "../core/game.ts";
import { Refusal, Run } from "../core/run.ts";
import { NODE_SLOT } from "../core/state.ts";
import { Luck } from "./luck.ts";
import { isWaiting, modeOf } from "./modes.ts";
import { joinAsides } from "./passing.ts";
import { arrive, currentNode, isEnding, leave } from "./step.ts";
import { buildFrame } from "./view.ts";

/** How many moves can always be undone. Older ones are forgotten, so that long play holds memory flat. */
export const UNDO_DEPTH = 1000;

/** What is on show between two moves. */
export interface Moment {
  readonly frame: Frame;
  readonly aside?: Aside;
  readonly notices: readonly Notice[];
  /** The way here asked for the auto slot to be written. */
  readonly autosave: boolean;
  readonly node: number;
  /** The outcomes of chance on the way here, as `:roll` takes them. */
  readonly rolls: readonly number[];
}

/** A move, with the moment at which it was made and the line of input that means it. */
export interface MadeMove {
  readonly from: Moment;
  readonly move: number;
  readonly input: string;
}

export interface BacklogEntry {
  readonly speaker: string | null;
  readonly text: string;
  readonly notices: readonly string[];
  /** The text of the choice made there. */
  readonly chosen?: string;
}

interface PastMove extends MadeMove {
  readonly journal: number[];
  readonly luck: readonly number[];
}

/** The state of one play and the moves that led to it. Whatever throws has changed nothing. */
export class Timeline {
  readonly run: Run;
  readonly luck: Luck;
  #now: Moment;
  #past: PastMove[] = [];

  constructor(game: Game, seed: number) {
    this.luck = new Luck(seed);
    this.run = new Run(game, this.luck);
    this.#now = this.#capture({ notices: [], asides: [] });
  }

  get now(): Moment {
    return this.#now;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get backlog(): BacklogEntry[] {
    const entry = ({ speaker, text, notices, choices }: Frame, input = ""): BacklogEntry => {
      return { speaker, text, notices, chosen: choices[Number(input) - 1]?.text };
    };
    return [...this.#past.map(({ from, input }) => entry(from.frame, input)), entry(this.#now.frame)];
  }

  /** Makes the move that a line of input means. */
  move(input: string): MadeMove {
    const { run } = this;
    const node = currentNode(run);
    if (!isWaiting(node) || isEnding(node)) throw new Refusal(run.game.words.gameOver);
    const move = modeOf(node).parse(run, node, input);
    const spelled = modeOf(node).spell(run, node, move);
    const from = this.#now;
    const luck = this.luck.state;
    const journal = this.#change(() => arrive(run, leave(run, node, move)));
    this.#past.push({ from, move, input: spelled, journal, luck });
    if (this.#past.length >= 2 * UNDO_DEPTH) this.#past.splice(0, UNDO_DEPTH);
    return { from, move, input: spelled };
  }

  undo(): void {
    const last = this.#past.pop();
    if (!last) throw new Refusal(this.run.game.words.nothingToUndo);
    this.run.revert(last.journal);
    this.luck.state = last.luck;
    this.luck.fixed = [];
    this.#now = last.from;
  }

  /** Starts afresh: `prepare` sets up a new game's state, and returns the node to go to. */
  begin(prepare: (report: Report) => number): void {
    const { run } = this;
    this.#change((report) => {
      run.game.slots.forEach(({ initial }, slot) => {
        run.set(slot, initial);
      });
      arrive(run, prepare(report));
    });
    this.#past = [];
  }

  #change(act: (report: Report) => void): number[] {
    const { run, luck } = this;
    const report: Report = { notices: [], asides: [] };
    const luckBefore = luck.state;
    run.report = report;
    run.journal = [];
    luck.drawn = [];
    try {
      act(report);
    } catch (error) {
      run.revert();
      luck.state = luckBefore;
      luck.fixed = [];
      throw error;
    }
    this.#now = this.#capture(report);
    return run.journal;
  }

  #capture({ asides, notices, autosave = false }: Report): Moment {
    const aside = asides.length > 0 ? joinAsides(asides) : undefined;
    const frame = buildFrame(this.run, aside, notices);
    return { frame, aside, notices, autosave, node: this.run.get(NODE_SLOT), rolls: this.luck.drawn };
  }
}
