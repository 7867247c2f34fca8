import type { Direction } from "../core/direction.ts";
import type { Frame, Report } from "../core/frame.ts";
import type { Game } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { Memory, Order } from "../core/mode.ts";
import { isWaiting, type WaitingNode } from "../core/nodes.ts";
import { Refusal, Run } from "../core/run.ts";
import { NODE_SLOT, NONE } from "../core/state.ts";
import { plainPassage } from "../core/text.ts";
import { Luck } from "./luck.ts";
import { rulesOf } from "./modes.ts";
import { Moment } from "./moment.ts";
import { Recent } from "./recent.ts";
import { arrive, currentNode, isEnding, leave } from "./step.ts";
import { WatchedRun } from "./triggers.ts";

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
  readonly directions?: readonly Direction[];
  /** The text of the choice made there, or the command typed. */
  readonly chosen?: string;
}

/** A class for the same reason as Moment. */
export class PastMove implements MadeMove {
  readonly from: Moment;
  readonly move: number;
  readonly input: string;
  /** What it changed, and the generator's state before it. */
  readonly journal: number[];
  readonly luck: readonly number[];

  constructor(from: Moment, { move, input }: Omit<MadeMove, "from">, journal: number[], luck: readonly number[]) {
    this.from = from;
    this.move = move;
    this.input = input;
    this.journal = journal;
    this.luck = luck;
  }
}

/** How many moves can always be undone. Older ones are forgotten, so that long play holds memory flat. */
export const UNDO_DEPTH = 1000;

/** This stands in place of a move where play was put somewhere, since an edit had closed the way there. */
export const LEAP = -2;

const isRealMove = ({ move }: PastMove): boolean => move !== NONE;

const say = ({ asides }: Report, text: string): void => void asides.push({ passage: plainPassage(text) });

/** The state of one play and the moves that led to it. Whatever throws has changed nothing. */
export class Timeline {
  readonly run: Run;
  readonly luck: Luck;
  readonly #arrive: (run: Run, target: number) => void;
  #now: Moment;
  #past = new Recent<PastMove>(UNDO_DEPTH);
  #opening: PastMove | undefined;
  #refused: string | undefined;

  constructor(game: Game, seed: number) {
    this.luck = new Luck(seed);
    this.#arrive = game.modes.find((mode) => mode.arrive)?.arrive ?? arrive;
    this.run = game.triggers.length > 0 ? new WatchedRun(game, this.luck) : new Run(game, this.luck);
    this.#now = this.#capture({ notices: [], asides: [] });
  }

  get now(): Moment {
    return this.#now;
  }

  get canUndo(): boolean {
    return this.#past.countBackTo(isRealMove) > 0;
  }

  /** The inputs that are remembered, oldest first. */
  get past(): PastMove[] {
    return this.#past.all;
  }

  /** The step that started the game, while `past` reaches back to it. */
  get opening(): PastMove | undefined {
    return this.#past.hasForgotten ? undefined : this.#opening;
  }

  get backlog(): BacklogEntry[] {
    const entry = ({ frame, directions }: Moment, input = ""): BacklogEntry => {
      const { speaker, text, notices, choices, awaiting } = frame;
      const typed = awaiting === "command" || awaiting === "text" ? input || frame.answer : undefined;
      return { speaker, text, notices, directions, chosen: choices[Number(input) - 1]?.text ?? typed };
    };
    return [...this.#past.all.map(({ from, input }) => entry(from, input)), entry(this.#now)];
  }

  /** Makes the move that a line of input means. */
  move(input: string): PastMove {
    const { run } = this;
    const node = currentNode(run);
    if (!isWaiting(node) || isEnding(run.game, node)) throw new Refusal(run.game.words.gameOver);
    const from = this.#now;
    const luck = this.luck.state;
    const report = this.#open();
    try {
      const obeyed = this.#obey(node, input, report);
      this.#settle(report);
      const made = new PastMove(from, obeyed, run.journal.slice(), luck);
      this.#now = this.#capture(report, from.frame.status);
      this.#past.push(made);
      this.#refused = undefined;
      return made;
    } catch (error) {
      this.#refused = input;
      throw this.#takenBack(luck, error);
    }
  }

  /** Takes back the last move and any mere answers since. Returns how many inputs that is. */
  undo(): number {
    const inputs = this.#past.countBackTo(isRealMove);
    if (inputs === 0) throw new Refusal(this.run.game.words.nothingToUndo);
    this.takeBack(inputs);
    return inputs;
  }

  takeBack(inputs: number): void {
    for (let left = inputs; left > 0; left--) {
      const last = this.#past.pop();
      if (!last) break;
      this.run.revert(last.journal);
      this.luck.state = last.luck;
      this.#now = last.from;
    }
    this.luck.fixed = [];
  }

  /** Puts play on a waiting node, in the state that `prepare` sets up. It is undone as a move is. */
  leap(node: number, prepare: () => void): void {
    const report = this.#open();
    prepare();
    this.run.set(NODE_SLOT, node);
    this.#settle(report);
    this.#past.push(new PastMove(this.#now, { move: LEAP, input: "" }, this.run.journal.slice(), this.luck.state));
    this.#now = this.#capture(report);
  }

  /** Changes the state or the report of the latest step, as if that step had done so. */
  amend(change: (report: Report) => void): void {
    const { aside, line, passed, directions, notices, autosave, memory, effects, rolls, before } = this.#now;
    const report = Object.assign(this.#open(), { asides: aside ? [aside] : [], notices: [...notices] });
    change(Object.assign(report, { line, passed, directions, autosave, memory, effects }));
    const journal = (this.#past.last ?? this.#opening)?.journal;
    for (const entry of this.run.journal) journal?.push(entry);
    this.#now = new Moment(this.run, report, rolls, before);
  }

  /** Follows each order in a line for as long as play stays in the same mode. */
  #obey(first: WaitingNode, input: string, report: Report): Omit<MadeMove, "from"> {
    const { run } = this;
    const rules = rulesOf(run.game, first);
    const memory: Memory = this.#now.memory ? { ...this.#now.memory } : {};
    report.memory = memory;
    let made = { move: NONE, input };
    let rest: string | undefined = input;
    for (
      let node = currentNode(run), count = 0;
      rest !== undefined && node.kind === first.kind;
      node = currentNode(run)
    ) {
      if (count > 0 && rules.endsLine?.(node)) break;
      let order: Order;
      try {
        order = rules.parse(run, node, rest, memory, this.#refused);
      } catch (error) {
        // What the line has done so far stands.
        if (!(error instanceof Refusal) || count === 0) throw error;
        say(report, error.message);
        report.refusal = error.message;
        break;
      }
      const { move, answer, spelling, times = 1 } = order;
      if (spelling !== undefined) made = { move: made.move, input: spelling };
      if (answer !== undefined) say(report, answer);
      if (move !== undefined) {
        const needsSpelling = spelling === undefined && this.#now.frame.awaiting === "choice";
        if (made.move === NONE) made = { move, input: needsSpelling ? rules.spell(run, node, move) : made.input };
        let left = times;
        do this.#arrive(run, leave(run, node, move));
        while (--left > 0 && currentNode(run) === node && rules.allows(run, node, move));
      }
      if (move !== undefined || answer !== undefined) count++;
      rest = order.rest;
    }
    // It is kept only if it holds anything. Most steps leave it empty, and this test makes no list of keys.
    report.memory = undefined;
    for (const _ in memory) report.memory = memory;
    return made;
  }

  /** Starts afresh: `prepare` sets up a new game's state, and returns the node to go to. */
  begin(prepare: (report: Report) => number, isNewGame = false): void {
    const { run } = this;
    const luck = this.luck.state;
    const report = this.#open();
    let prepared: number;
    try {
      run.game.slots.forEach(({ initial }, slot) => {
        if (run.get(slot) !== initial) run.set(slot, initial);
      });
      const node = prepare(report);
      prepared = run.journal.length;
      // A save may stand at a node that play would run through.
      (isWaiting(nth(run.game.nodes, node)) ? arrive : this.#arrive)(run, node);
      this.#settle(report);
    } catch (error) {
      throw this.#takenBack(luck, error);
    }
    const journal = run.journal.slice(prepared);
    this.#opening = isNewGame ? new PastMove(this.#now, { move: NONE, input: "" }, journal, luck) : undefined;
    this.#now = this.#capture(report);
    this.#past = new Recent(UNDO_DEPTH);
  }

  #settle(report: Report): void {
    for (const mode of this.run.game.modes) mode.afterStep?.(this.run, report);
  }

  #open(): Report {
    const report: Report = {
      notices: [],
      asides: [],
      line: undefined,
      passed: undefined,
      directions: undefined,
      autosave: false,
      memory: undefined,
      effects: undefined,
    };
    this.run.report = report;
    // The journal is kept for its capacity, and setting its length would give that up.
    while (this.run.journal.length > 0) this.run.journal.pop();
    return report;
  }

  #takenBack(luck: readonly number[], error: unknown): unknown {
    this.run.revert();
    this.luck.state = luck;
    this.luck.fixed = [];
    this.luck.takeDrawn();
    return error;
  }

  #capture(report: Report, before?: Frame["status"]): Moment {
    return new Moment(this.run, report, this.luck.takeDrawn(), before);
  }
}
