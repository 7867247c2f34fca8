import type { Chance } from "../../../core/chance.ts";
import { evaluate } from "../../../core/expression.ts";
import type { Report } from "../../../core/frame.ts";
import { FLUSH, type InkData } from "../../../core/ink.ts";
import { getOrInsert, nth } from "../../../core/lists.ts";
import { isWaiting, type Prompt, type StoryNode } from "../../../core/nodes.ts";
import { PlayFault, type Run } from "../../../core/run.ts";
import { NODE_SLOT, NONE } from "../../../core/state.ts";
import { pass } from "../../../engine/passing.ts";
import { passLimit } from "../../../engine/step.ts";
import { fireTrigger } from "../../../engine/triggers.ts";
import { dataIn, textOf } from "./arithmetic.ts";
import { Draft } from "./draft.ts";

/** Undo keeps each step's journal, so one that is longer than this is cut to an entry for each slot. */
const LONG_JOURNAL = 100;
/** Past the limit, play goes this much further round a loop, to find a node whose line is known. */
const NODES_TO_NAME_A_LOOP = 10_000;
/** Each piece of a line is written by looking through those before it. */
export const MOST_PIECES_IN_A_LINE = 5000;

/** Each translation has nodes of its own, and so its own drafts. */
const blanks = new WeakMap<readonly StoryNode[], Draft>();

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
  for (const [slot, value] of first)
    if (slot === NODE_SLOT || value !== run.get(slot) || !run.game.slots[slot]?.traits.followsRoute)
      journal.push(slot, value);
}

class Reader implements Chance {
  readonly #run: Run;
  readonly #data: InkData;
  readonly #luck: Chance;
  #draft: Draft;
  /** The step before may have foreseen the first of these outcomes. The first `#drawn` have been given. */
  #outcomes: number[] | undefined;
  #drawn = 0;
  /** It takes back all since the line ended, and returns the node at which that was. */
  #goBack: (() => number) | undefined;

  constructor(run: Run) {
    this.#run = run;
    this.#luck = run.chance;
    this.#data = dataIn(run);
    this.#draft = blanks.get(run.game.nodes) ?? getOrInsert(blanks, run.game.nodes, () => Draft.blank(this.#data));
    const foreseen = run.get(this.#data.foreseenSlot);
    if (foreseen) this.#outcomes = `${run.heap.get(foreseen)}`.split(" ").map(Number);
  }

  pick(weights: readonly number[]): number {
    const index = this.#drawn++;
    this.#outcomes ??= [];
    if (!weights[this.#outcomes[index] ?? NONE]) this.#outcomes[index] = this.#luck.pick(weights);
    return nth(this.#outcomes, index);
  }

  /** Returns the node to wait at. */
  walk(target: number): number {
    const run = this.#run;
    const { nodes } = run.game;
    for (let index = target, left = passLimit(run.game); ; left--) {
      const node = nodes[index] as StoryNode;
      const { kind } = node;
      if (left < 0 && (this.#data.loops[index] || left < -NODES_TO_NAME_A_LOOP))
        return this.#refuse(
          `${this.#data.loops[index] ?? "…"}: The story goes round a loop that never waits for the player.`,
        );
      if (kind === "ink" && node.next === NONE) return index;
      if ((kind === "ink" || kind === "aside") && node.output) {
        const before = this.#draft;
        const isCaptured = run.get(this.#data.captureSlot) !== 0 && node.output[0] !== FLUSH;
        const draft = isCaptured ? before : before.with(index, node.output, run);
        if (!draft) return this.#goBack?.() ?? index;
        this.#draft = draft;
        if (!draft.end) this.#goBack = undefined;
        else if (draft.hasJustEnded && !isCaptured) this.#goBack = this.#wayBackTo(index);
        if (draft.passed.length > MOST_PIECES_IN_A_LINE) left = Math.min(left, 0);
        index = (kind === "ink" ? fireTrigger(run) : undefined) ?? node.next;
      } else if (kind === "fault") {
        const cause = node.cause === undefined ? "" : `: ${textOf(run, run.heap.get(evaluate(node.cause, run)))}.`;
        return this.#refuse(node.message + cause);
      } else if (kind === "question" && node.text === "") return index;
      else if (isWaiting(node)) return this.#goBack?.() ?? index;
      else index = pass(run, node);
    }
  }

  waitAt(node: number): void {
    const run = this.#run;
    const report = run.report as Report;
    const { line, passed, hasWords } = this.#draft;
    if (this.#outcomes)
      run.set(this.#data.foreseenSlot, run.heap.intern(this.#outcomes.slice(this.#drawn).join(" ") || 0));
    run.set(NODE_SLOT, node);
    report.passed = passed;
    const { kind, text } = run.game.nodes[node] as StoryNode & Prompt;
    // A question that a tag has asked has no words but those of its line.
    if (kind === "ink" || (kind === "question" && text === "")) report.line = line;
    else if (hasWords) report.asides.push({ passage: line.passage });
  }

  #wayBackTo(node: number): () => number {
    const run = this.#run;
    const report = run.report as Report;
    const { notices, asides, effects, autosave, directions } = report;
    const [draft, drawn] = [this.#draft, this.#drawn];
    const changes = run.journal.length;
    const noticeCount = notices.length;
    const asideCount = asides.length;
    const effectCount = effects?.length ?? 0;
    return () => {
      run.revert(run.journal, changes);
      shorten(notices, noticeCount);
      shorten(asides, asideCount);
      if (report.effects) shorten(report.effects, effectCount);
      report.autosave = autosave;
      report.directions = directions;
      this.#draft = draft;
      this.#drawn = drawn;
      return node;
    };
  }

  /** A line that has ended is shown first, and the next input meets the fault again. */
  #refuse(message: string): number {
    if (this.#goBack) return this.#goBack();
    throw new PlayFault(message);
  }
}

/** Setting the length would be a call into the runtime. */
function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
