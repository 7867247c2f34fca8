import type { Aside, Frame, Notice, Report } from "../core/frame.ts";
import type { Game } from "../core/game.ts";
import type { Memory, Order } from "../core/mode.ts";
import type { WaitingNode } from "../core/nodes.ts";
import { Refusal, Run } from "../core/run.ts";
import { NODE_SLOT, NONE } from "../core/state.ts";
import { plainPassage } from "../core/text.ts";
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
  /** The statuses before the move that led here. */
  readonly before?: Frame["status"];
  readonly memory?: Readonly<Memory>;
}

/** A move, with the moment at which it was made and the line of input that means it. */
export interface MadeMove {
  readonly from: Moment;
  /** The first that the input made, or NONE if it was only answered. */
  readonly move: number;
  readonly input: string;
}

export interface BacklogEntry {
  readonly speaker: string | null;
  readonly text: string;
  readonly notices: readonly string[];
  /** The text of the choice made there, or the command typed. */
  readonly chosen?: string;
}

interface PastMove extends MadeMove {
  readonly journal: number[];
  readonly luck: readonly number[];
}

const isRealMove = ({ move }: PastMove): boolean => move !== NONE;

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
    return this.#past.some(isRealMove);
  }

  get backlog(): BacklogEntry[] {
    const entry = ({ speaker, text, notices, choices, awaiting }: Frame, input = ""): BacklogEntry => {
      const typed = awaiting === "command" && input !== "" ? input : undefined;
      return { speaker, text, notices, chosen: choices[Number(input) - 1]?.text ?? typed };
    };
    return [...this.#past.map(({ from, input }) => entry(from.frame, input)), entry(this.#now.frame)];
  }

  /** Makes the move that a line of input means. */
  move(input: string): MadeMove {
    const { run } = this;
    const node = currentNode(run);
    if (!isWaiting(node) || isEnding(node)) throw new Refusal(run.game.words.gameOver);
    const from = this.#now;
    const luck = this.luck.state;
    let made: MadeMove = { from, move: NONE, input };
    const journal = this.#change((report) => {
      made = { from, ...this.#obey(node, input, report) };
    }, from.frame.status);
    this.#past.push({ from, move: made.move, input: made.input, journal, luck });
    if (this.#past.length >= 2 * UNDO_DEPTH) this.#past.splice(0, UNDO_DEPTH);
    return made;
  }

  /** Takes back the last move and any mere answers since. Returns how many inputs that is. */
  undo(): number {
    const index = this.#past.findLastIndex(isRealMove);
    const last = this.#past[index];
    if (!last) throw new Refusal(this.run.game.words.nothingToUndo);
    this.run.revert(last.journal);
    this.luck.state = last.luck;
    this.luck.fixed = [];
    this.#now = last.from;
    return this.#past.splice(index).length;
  }

  /** Follows each order in a line for as long as play stays in the same mode. */
  #obey(first: WaitingNode, input: string, report: Report): Omit<MadeMove, "from"> {
    const { run } = this;
    const mode = modeOf(first);
    const memory = { ...this.#now.memory };
    const say = (text: string): void => void report.asides.push({ passage: plainPassage(text) });
    let made = { move: NONE, input };
    let rest: string | undefined = input;
    for (
      let node = currentNode(run), count = 0;
      rest !== undefined && node.kind === first.kind;
      node = currentNode(run)
    ) {
      if (count > 0 && mode.endsLine?.(node)) break;
      let order: Order;
      try {
        order = mode.parse(run, node, rest, memory);
      } catch (error) {
        // What the line has done so far stands.
        if (!(error instanceof Refusal) || count === 0) throw error;
        say(error.message);
        break;
      }
      const { move, answer } = order;
      if (answer !== undefined) say(answer);
      if (move !== undefined) {
        const isChoice = this.#now.frame.awaiting === "choice";
        if (made.move === NONE) made = { move, input: isChoice ? mode.spell(run, node, move) : input };
        arrive(run, leave(run, node, move));
      }
      if (move !== undefined || answer !== undefined) count++;
      rest = order.rest;
    }
    if (Object.keys(memory).length > 0) report.memory = memory;
    return made;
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

  #change(act: (report: Report) => void, before?: Frame["status"]): number[] {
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
    this.#now = this.#capture(report, before);
    return run.journal;
  }

  #capture({ asides, notices, autosave = false, memory }: Report, before?: Frame["status"]): Moment {
    const aside = asides.length > 0 ? joinAsides(asides) : undefined;
    const frame = buildFrame(this.run, aside, notices);
    return { frame, aside, notices, autosave, node: this.run.get(NODE_SLOT), rolls: this.luck.drawn, memory, before };
  }
}
