import { getOrInsert } from "../../core/lists.ts";
import { MemoryBudget, OutOfMemory } from "../budget.ts";
import type { GuidedSearch } from "../guided/guided-search.ts";
import type { Knowledge, Question } from "../knowledge.ts";
import type { Problem } from "../problem.ts";
import { Untracked } from "./abstract-run.ts";
import { Abstraction } from "./abstraction.ts";
import { Doubts } from "./doubts.ts";
import { findLongMove } from "./long-moves.ts";
import { firstPrecision, keyOf, type Precision, tracking } from "./precision.ts";
import { TrapInquiry } from "./trap-inquiry.ts";

/** Memory is cut into shares, so that a question that needs every slot leaves some for the others. */
const SHARES_OF_MEMORY = 2;

interface Inquiry {
  readonly question: Question;
  precision: Precision;
}

/**
 * Answers one question at a time while tracking only the slots that the answer depends on, and guessing every other
 * test. "Never" and "can always finish" then hold for the real game too. Where the guesses leave a question open, real
 * play looks for an answer, and the slots that they were about are tracked from then on.
 */
export class Refinement {
  /** Real play has been told where the player may be lost, or never will be. */
  hasSuspected = false;
  readonly #problem: Problem;
  readonly #knowledge: Knowledge;
  readonly #guided: GuidedSearch;
  readonly #bytes: number;
  readonly #memory: MemoryBudget;
  /** The one that has waited longest is first. */
  readonly #inquiries = new Set<Inquiry>();
  readonly #abstractions = new Map<string, Abstraction>();
  readonly #trapInquiries = new WeakMap<Abstraction, TrapInquiry>();

  constructor(problem: Problem, knowledge: Knowledge, guided: GuidedSearch, bytes: number, whole: MemoryBudget) {
    this.#problem = problem;
    this.#knowledge = knowledge;
    this.#guided = guided;
    this.#bytes = bytes;
    this.#memory = new MemoryBudget(bytes, whole);
    const precision = firstPrecision(problem.flow);
    for (const question of knowledge.openQuestions()) this.#inquiries.add({ question, precision });
  }

  /** It is that of the largest abstraction that it holds. */
  get stateCount(): number {
    return Math.max(0, ...Array.from(this.#abstractions.values(), ({ states }) => states.length));
  }

  /** Takes the open questions in turn, each one abstraction further, until it is paused. Returns whether any is left. */
  work(turn: number): boolean {
    let isFirst = true;
    for (let hasAsked = true; hasAsked; ) {
      hasAsked = false;
      for (const inquiry of [...this.#inquiries]) {
        const { question, precision } = inquiry;
        const isOpen = this.#knowledge.isOpen(question);
        // Most things can happen, and real play finds that out for far less.
        if (isOpen && "node" in question && !this.#guided.hasTriedAll && !isFirst) continue;
        this.#inquiries.delete(inquiry);
        if (!isOpen) continue;
        this.#inquiries.add(inquiry);
        [isFirst, hasAsked] = [false, true];
        const next = this.#problem.budget.turn(turn, () => ({ precision: this.#ask(question, precision) }))?.value;
        if (next?.precision && keyOf(next.precision) !== keyOf(precision)) inquiry.precision = next.precision;
        else if (next) this.#inquiries.delete(inquiry);
        if (question.kind !== "traps" || !next) continue;
        this.hasSuspected = true;
        // A suspicion that real play confirms saves tracking any more.
        if (this.#guided.hasSuspects) this.#problem.budget.turn(turn, () => this.#guided.work());
        if (this.#knowledge.hasLoss) this.#inquiries.delete(inquiry);
      }
    }
    return this.#inquiries.size > 0;
  }

  /** Gives the precision to try next, should the question stay open. */
  #ask(question: Question, precision: Precision): Precision | undefined {
    const { flow, budget } = this.#problem;
    const knowledge = this.#knowledge;
    try {
      const abstraction = this.#abstractionAt(precision);
      const doubts = new Doubts(abstraction);
      for (let deep = abstraction.explore(); deep; deep = abstraction.explore()) {
        doubts.addRecursion(deep);
        if (keyOf(doubts.refined) !== keyOf(precision)) return doubts.refined;
      }
      knowledge.addApproximation(abstraction);
      if (!knowledge.isOpen(question)) return undefined;
      if (question.kind === "node") doubts.addWayTo(abstraction.waysToNodes.get(question.node));
      else if (question.kind === "move")
        doubts.addWayTo(abstraction.waysToMoves.get(flow.moveId(question.node, question.move)));
      else this.#askAboutFinishing(abstraction, doubts, question.kind === "traps");
      return budget.unpaused(() => {
        budget.spend(flow.order.length);
        return doubts.refined;
      });
    } catch (error) {
      if (error instanceof Untracked) return tracking(flow, precision, [error.slot]);
      if (!(error instanceof OutOfMemory)) throw error;
      this.#forget(keyOf(precision));
      return undefined;
    }
  }

  #askAboutFinishing(abstraction: Abstraction, doubts: Doubts, isAboutTraps: boolean): void {
    const knowledge = this.#knowledge;
    const inquiry =
      isAboutTraps &&
      getOrInsert(this.#trapInquiries, abstraction, () => new TrapInquiry(abstraction, knowledge, this.#guided));
    const longMove = findLongMove(abstraction);
    if (longMove) doubts.addLoop(longMove);
    else knowledge.areLoopsSettled = true;
    knowledge.hasOverrun ||= longMove !== undefined && keyOf(doubts.refined) === keyOf(abstraction.precision);
    if (!longMove && inquiry && inquiry.canAlwaysFinish(doubts)) knowledge.losses ??= [];
  }

  #abstractionAt(precision: Precision): Abstraction {
    return getOrInsert(this.#abstractions, keyOf(precision), () => {
      const inUse = new Set(Array.from(this.#inquiries, (inquiry) => inquiry.precision));
      const keys = new Set(Array.from(inUse, keyOf));
      for (const key of this.#abstractions.keys()) if (!keys.has(key)) this.#forget(key);
      return new Abstraction(this.#problem, precision, new MemoryBudget(this.#bytes / SHARES_OF_MEMORY, this.#memory));
    });
  }

  #forget(key: string): void {
    this.#abstractions.get(key)?.memory.release();
    this.#abstractions.delete(key);
  }
}
