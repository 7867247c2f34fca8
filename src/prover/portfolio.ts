import { sum } from "d3-array";
import { isStackOverflow } from "../core/stack-overflow.ts";
import { NONE } from "../core/state.ts";
import { Refinement } from "./abstraction/refinement.ts";
import { MemoryBudget, OutOfMemory, Overrun, spentBy } from "./budget.ts";
import { ExplicitSearch } from "./explicit/explicit.ts";
import { Explorer } from "./explicit/explorer.ts";
import { Wanderer } from "./explicit/wanderer.ts";
import { GuidedSearch } from "./guided/guided-search.ts";
import { type Helpers, HelpersFinder, type Helping, reporterFor } from "./helpers.ts";
import { hintsIn } from "./hints.ts";
import type { Knowledge } from "./knowledge.ts";
import type { ExactSearch, Finder, Losses, Problem } from "./problem.ts";
import type { Undecided } from "./proof.ts";
import type { Configuration } from "./stepper.ts";
import { SymbolicSearch } from "./symbolic/symbolic.ts";

export const METHODS = ["explore", "explicit", "symbolic", "refinement", "guided", "wander"] as const;
export type Method = (typeof METHODS)[number];

/** This is enough for most games to be settled by the first search, whose witnesses are the shortest. */
const FIRST_TURN = 1_000_000;
const FIRST_TURN_PER_NODE = 30;
/** The exact searches say best where a trap begins, so they get this long even when the rest is known. */
const TURN_FOR_BLAME = 2_000_000;

const WORK_TO_EXPLORE = 20_000_000;
const MOST_SAMPLES = 2000;

/**
 * Each method's share of the memory, and of every turn but the first. The rest of the memory is for the garbage that
 * growing leaves, and for the witnesses.
 */
const SHARES: Record<Method, { readonly memory: number; readonly work: number }> = {
  explore: { memory: 0, work: 1 },
  explicit: { memory: 0.35, work: 1 },
  symbolic: { memory: 0.25, work: 1 },
  refinement: { memory: 0.15, work: 1 },
  guided: { memory: 0.1, work: 1 },
  wander: { memory: 0, work: 0.125 },
};
/** Things that can lie anywhere are hopeless one state at a time. */
const SHARES_WHEN_WIDE: typeof SHARES = {
  explore: { memory: 0.15, work: 1 },
  explicit: { memory: 0.05, work: 0.25 },
  symbolic: { memory: 0.25, work: 0.5 },
  refinement: { memory: 0.3, work: 4 },
  guided: { memory: 0.1, work: 1 },
  wander: { memory: 0, work: 0.125 },
};

export interface Team {
  readonly helpers?: Helpers;
  readonly helping?: Helping;
}

/** A helper leaves the exact searches to the first core. */
export const HELPING_METHODS: readonly Method[] = ["explore", "refinement", "guided"];

/** No one method suits every game, so they take turns, each twice as long as the last, and pool what they prove. */
export class Portfolio {
  readonly #problem: Problem;
  readonly #knowledge: Knowledge;
  readonly #bytes: number;
  readonly #shares: typeof SHARES;
  readonly #memory = new MemoryBudget();
  readonly #methods: Set<Method>;
  readonly #team: Team;
  readonly #helpersFinder: HelpersFinder;
  #hasHelpers = false;
  #report: (() => void) | undefined;
  #explicit: ExplicitSearch | undefined;
  #symbolic: SymbolicSearch | undefined;
  #explorer: Explorer | undefined;
  #refinement: Refinement | undefined;
  #wanderer: Wanderer | undefined;
  #guided: GuidedSearch | undefined;
  #finisher: ExactSearch | undefined;

  constructor(problem: Problem, knowledge: Knowledge, bytes: number, methods: readonly Method[], team: Team = {}) {
    this.#team = team;
    this.#helpersFinder = new HelpersFinder(problem.flow);
    this.#problem = problem;
    this.#knowledge = knowledge;
    this.#methods = new Set(methods);
    const isWide = hintsIn(problem.flow.game).some(({ isWide }) => isWide);
    this.#bytes = bytes;
    this.#shares = isWide ? SHARES_WHEN_WIDE : SHARES;
    if (!isWide) this.#methods.delete("explore");
  }

  /** Counts only the states met one by one. */
  get statesMet(): number {
    return (this.#explicit?.stateCount ?? 0) + (this.#refinement?.stateCount ?? 0);
  }

  /** All of them, where a search has got to the end. */
  get states(): number {
    return this.#finisher?.stateCount ?? this.statesMet;
  }

  /** Gives some real states, from all over the game. Each is overwritten by the next. */
  *samples(): Generator<Configuration> {
    const { table, run } = this.#explicit ?? {};
    for (let id = 0; table && run && id < table.size; id += Math.ceil(table.size / MOST_SAMPLES))
      yield { node: table.read(id, run.state), state: run.state };
    if (!this.#guided) return;
    const { tree } = this.#guided;
    for (const step of [...tree.landmarks.values()].slice(-MOST_SAMPLES / 10)) {
      tree.retrace(step);
      yield { node: step.node, state: tree.run.state };
    }
  }

  /** These can give routes so far. */
  get finders(): Finder[] {
    return [this.#explicit, this.#symbolic, this.#explorer?.tree, this.#guided?.tree, this.#wanderer].filter(
      (each) => each !== undefined,
    );
  }

  /** Returns why it stopped, unless it has answered every question. */
  search(): Undecided["cause"] | undefined {
    const spent = spentBy(() => this.#takeTurns());
    this.#problem.budget.watch = () => {};
    this.#memory.lift();
    this.#pool();
    if (spent || !this.#knowledge.hasOpenQuestions) return spent;
    return this.#knowledge.hasOverrun ? "loop" : "memory";
  }

  /** The explicit search can prove these from the part that it has seen, though the matter is not settled. */
  get partialLosses(): Losses | undefined {
    return this.#explicit?.findLosses();
  }

  #takeTurns(): void {
    const knowledge = this.#knowledge;
    const first = Math.max(FIRST_TURN, FIRST_TURN_PER_NODE * knowledge.flow.order.length);
    for (let turn = first; this.#methods.size > 0; turn *= 2) {
      for (const method of this.#methods) {
        const isExact = method === "explicit" || method === "symbolic";
        const work = Math.max(isExact ? first : 0, turn * this.#shares[method].work);
        // Real play that keeps finding answers is worth more than any other turn.
        for (
          let open = Number.POSITIVE_INFINITY;
          knowledge.hasOpenQuestions || (isExact && this.#mayFinish(method));
        ) {
          this.#giveTurn(method, work);
          const before = open;
          open = method === "guided" && this.#methods.has(method) ? [...knowledge.openQuestions()].length : open;
          if (open === before) break;
        }
        if (knowledge.losses && !knowledge.hasOpenQuestions) return;
      }
      if (turn >= TURN_FOR_BLAME && !knowledge.hasOpenQuestions) return;
    }
  }

  /** An exact search that has seen little of the story in one turn will not see the rest in the next. */
  #mayFinish(method: Method): boolean {
    const { met } = (method === "explicit" ? this.#explicit : this.#symbolic) ?? {};
    return !met || sum(met.nodes) >= sum(this.#knowledge.met.nodes) / 3;
  }

  #giveTurn(method: Method, turn: number): void {
    const before = this.#wanderer?.discoveries;
    try {
      this.#problem.budget.turn(turn, () => this.#run(method, turn));
    } catch (error) {
      // A diagram with very many slots can be deeper than the stack.
      const isTooDeep = isStackOverflow(error);
      if (!(error instanceof OutOfMemory || isTooDeep)) throw error;
      this.#knowledge.hasOverrun ||= error instanceof Overrun;
      this.#methods.delete(method);
    }
    if (method === "explicit") this.#knowledge.ruleOutAllBut(this.#explicit?.outlook() ?? this.#knowledge.possible);
    if (method === "guided") {
      const isRefining = this.#methods.has("refinement");
      if (!isRefining && !this.#guided?.hasWork) this.#methods.delete(method);
      if (!isRefining || this.#refinement?.hasSuspected) this.#knowledge.seeksLosses = false;
    }
    // Wandering never ends by itself. Once it is all that is left, it goes on only while it finds things.
    if (method === "wander" && this.#methods.size === 1 && this.#wanderer?.discoveries === before)
      this.#methods.delete(method);
    this.#pool();
  }

  #run(method: Method, turn: number): void {
    const problem = this.#problem;
    const bytes = this.#bytesFor(method);
    if (method === "explicit") {
      this.#explicit ??= new ExplicitSearch(problem, new MemoryBudget(bytes, this.#memory));
      this.#finish(this.#explicit);
    } else if (method === "symbolic") {
      this.#symbolic ??= new SymbolicSearch(problem, new MemoryBudget(bytes, this.#memory));
      this.#finish(this.#symbolic);
    } else if (method === "explore") {
      const explorer = new Explorer(problem, new MemoryBudget(bytes, this.#memory));
      this.#explorer = explorer;
      // It has one long turn, since the others go on from where it has been.
      this.#methods.delete(method);
      problem.budget.unpaused(() => {
        explorer.explore(WORK_TO_EXPLORE);
        for (const node of [...this.#knowledge.endings.values()].flat())
          this.#guidedSearch.tree.adopt(explorer.tree.routeToEnding(node) ?? []);
      });
    } else if (method === "guided") {
      this.#guidedSearch.work();
    } else if (method === "refinement") {
      if (!this.#hasHelpers) this.#team.helpers?.start();
      this.#hasHelpers = true;
      this.#refinement ??= new Refinement(problem, this.#knowledge, this.#guidedSearch, bytes, this.#memory);
      if (!this.#refinement.work(turn / 2)) this.#methods.delete(method);
    } else {
      this.#wanderer ??= new Wanderer(problem);
      this.#wanderer.wander();
    }
  }

  #bytesFor(method: Method): number {
    return this.#bytes * this.#shares[method].memory;
  }

  get #guidedSearch(): GuidedSearch {
    this.#guided ??= new GuidedSearch(
      this.#problem,
      this.#knowledge,
      new MemoryBudget(this.#bytesFor("guided"), this.#memory),
      1 + (this.#team.helping?.index ?? NONE),
    );
    return this.#guided;
  }

  #finish(search: ExactSearch): void {
    search.explore();
    this.#finisher ??= search;
    this.#knowledge.addApproximation(search, true);
    search.checkLoops();
    this.#knowledge.areLoopsSettled = true;
    // What is left for the explicit search is one pass over what it holds, and cannot be taken up again half way.
    this.#knowledge.losses ??=
      search === this.#explicit ? this.#problem.budget.unpaused(() => search.findLosses()) : search.findLosses();
  }

  #pool(): void {
    for (const finder of this.finders) {
      this.#knowledge.addFindings(finder);
      this.#knowledge.finders.add(finder);
    }
    const knowledge = this.#knowledge;
    if (this.#wanderer?.stuck) knowledge.addLoss("stuck", { route: this.#wanderer.stuck });
    if (!this.#methods.has("guided")) knowledge.seeksLosses = false;
    const { helpers, helping } = this.#team;
    for (const findings of helpers?.receive() ?? []) this.#helpersFinder.add(findings, knowledge);
    if (helping && this.#guided) this.#report ??= reporterFor(this.#guided.tree, knowledge, helping);
    this.#report?.();
  }
}
