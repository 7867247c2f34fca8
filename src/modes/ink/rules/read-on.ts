import type { Chance } from "../../../core/chance.ts";
import { evaluate } from "../../../core/expression.ts";
import type { Report } from "../../../core/frame.ts";
import { BARRIER, END_TAG, FLUSH, TAG, type Token } from "../../../core/ink.ts";
import { nth } from "../../../core/lists.ts";
import { isWaiting } from "../../../core/nodes.ts";
import { PlayFault, type Run } from "../../../core/run.ts";
import { NODE_SLOT, NONE } from "../../../core/state.ts";
import { pass } from "../../../engine/passing.ts";
import { passLimit } from "../../../engine/step.ts";
import { fireTrigger } from "../../../engine/triggers.ts";
import { dataIn, textOf } from "./arithmetic.ts";
import { lineReaderOf } from "./line.ts";
import { isWords, joined, write } from "./output.ts";

/** Undo keeps each step's journal, so one that is longer than this is cut to an entry for each slot. */
const LONG_JOURNAL = 400;
/** Past the limit, play goes this much further round a loop, to find a node whose line is known. */
const NODES_TO_NAME_A_LOOP = 10_000;
/** Each piece of a line is written by looking through those before it. */
export const MOST_PIECES_IN_A_LINE = 10_000;

/** A line has ended at this node, unless glue follows. The numbers are how long each list was then. */
interface LineEnd {
  readonly node: number;
  readonly items: number;
  readonly journal: number;
  readonly notices: number;
  readonly asides: number;
  readonly effects: number;
  readonly passed: number;
  readonly drawn: number;
  readonly autosave: boolean | undefined;
}

/** Goes on to the end of a line, and past it far enough to know that it has ended. The journal then takes that back. */
export function readOn(run: Run, target: number): void {
  const { chance, journal } = run;
  const start = journal.length;
  const reader = new Reader(run);
  run.chance = reader;
  try {
    reader.waitAt(reader.walk(target));
  } finally {
    run.chance = chance;
  }
  if (journal.length - start < LONG_JOURNAL) return;
  const first = new Map<number, number>();
  while (journal.length > start) {
    const value = journal.pop() as number;
    first.set(journal.pop() as number, value);
  }
  for (const entry of first) journal.push(...entry);
}

class Reader implements Chance {
  readonly #run: Run;
  readonly #report: Report;
  readonly #luck: Chance;
  readonly #items: string[] = [];
  /** These are the nodes of the lines that went into this one. */
  readonly #passed: number[] = [];
  /** The first of these outcomes were foreseen by the step before, and the first `#drawn` have been given. */
  readonly #outcomes: number[];
  #drawn = 0;
  #end: LineEnd | undefined;
  #hasWords = false;
  #isInTag = false;

  constructor(run: Run) {
    this.#run = run;
    this.#report = run.report as Report;
    this.#luck = run.chance;
    const foreseen = run.heap.get(run.get(dataIn(run).foreseenSlot));
    this.#outcomes = foreseen ? `${foreseen}`.split(" ").map(Number) : [];
  }

  pick(weights: readonly number[]): number {
    const index = this.#drawn++;
    if (!weights[this.#outcomes[index] ?? NONE]) this.#outcomes[index] = this.#luck.pick(weights);
    return nth(this.#outcomes, index);
  }

  /** Returns the node to wait at. */
  walk(target: number): number {
    const run = this.#run;
    const { nodes } = run.game;
    let index = target;
    for (let left = passLimit(run.game); ; left--) {
      const node = nth(nodes, index);
      if (left < 0 || this.#items.length > MOST_PIECES_IN_A_LINE) {
        left = Math.min(left, 0);
        const where = dataIn(run).loops[index];
        if (where || left < -NODES_TO_NAME_A_LOOP)
          return (
            this.#goBack() ??
            refuse(`${where ? `${where}: ` : ""}The story goes round a loop that never waits for the player.`)
          );
      }
      if (node.kind === "ink") {
        if (node.next === NONE) return index;
        if (!this.#write(node.output, index)) return this.#goBack() ?? index;
        index = fireTrigger(run) ?? node.next;
      } else if (node.kind === "aside" && node.output) {
        if (!this.#write(node.output, NONE)) return this.#goBack() ?? index;
        index = node.next;
      } else if (node.kind === "fault") {
        const cause = node.cause === undefined ? "" : `: ${textOf(run, run.heap.get(evaluate(node.cause, run)))}.`;
        return this.#goBack() ?? refuse(node.message + cause);
      } else if (isWaiting(node)) return this.#goBack() ?? index;
      else index = pass(run, node);
    }
  }

  waitAt(node: number): void {
    const run = this.#run;
    const data = dataIn(run);
    const foreseen =
      this.#outcomes.length > this.#drawn ? run.heap.intern(this.#outcomes.slice(this.#drawn).join(" ")) : 0;
    if (foreseen !== run.get(data.foreseenSlot)) run.set(data.foreseenSlot, foreseen);
    run.set(NODE_SLOT, node);
    const line = lineReaderOf(data)(joined(this.#items), true);
    this.#report.passed = this.#passed;
    if (nth(run.game.nodes, node).kind === "ink") this.#report.line = line;
    else if (this.#hasWords) this.#report.asides.push({ passage: line.passage });
  }

  /** Returns false on coming to something that belongs to the next line. */
  #write(tokens: readonly Token[], node: number): boolean {
    const run = this.#run;
    const items = this.#items;
    const { captureSlot } = dataIn(run);
    const isCaptured = captureSlot !== undefined && run.get(captureSlot) !== 0;
    for (const token of tokens) {
      if (token === FLUSH) items.push("\n");
      else if (token === BARRIER && this.#end) return false;
      else if (token !== BARRIER && !isCaptured) {
        const text = typeof token === "string" ? token : textOf(run, run.heap.get(evaluate(token, run)));
        if (text === TAG || text === END_TAG) this.#isInTag = text === TAG;
        else if (!this.#isInTag && isWords(text)) {
          if (this.#end) return false;
          this.#hasWords = true;
        }
        write(items, text);
        if (this.#end && items[this.#end.items - 1] !== "\n") this.#end = undefined;
      }
    }
    if (node === NONE) return true;
    this.#passed.push(node);
    const end = this.#end || !this.#hasWords ? NONE : items.lastIndexOf("\n");
    if (end !== NONE && !items.slice(end).some(isWords)) this.#noteEnd(node, end + 1);
    return true;
  }

  #noteEnd(node: number, items: number): void {
    const { notices, asides, effects, autosave } = this.#report;
    this.#end = {
      node,
      items,
      journal: this.#run.journal.length,
      notices: notices.length,
      asides: asides.length,
      effects: effects?.length ?? 0,
      passed: this.#passed.length,
      drawn: this.#drawn,
      autosave,
    };
  }

  /** Takes back all since the end of the line, if one has ended, and returns its node. */
  #goBack(): number | undefined {
    const end = this.#end;
    if (!end) return undefined;
    const report = this.#report;
    this.#run.revert(this.#run.journal, end.journal);
    shorten(this.#items, end.items);
    shorten(this.#passed, end.passed);
    shorten(report.notices, end.notices);
    shorten(report.asides, end.asides);
    shorten(report.effects ?? [], end.effects);
    report.autosave = end.autosave;
    this.#drawn = end.drawn;
    return end.node;
  }
}

/** Setting the length would be a call into the runtime. */
function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

function refuse(message: string): never {
  throw new PlayFault(message);
}
