import type { Bounds } from "../core/bounds.ts";
import { entriesOf, type Origin, type Place } from "../core/game.ts";
import { addTo, nth } from "../core/lists.ts";
import { isLine } from "../core/nodes.ts";
import type { Finder, Loss, Losses, OverApproximation, Problem } from "./problem.ts";
import type { Verdict } from "./proof.ts";
import type { Flow } from "./static/flow.ts";
import { type Route, Visited } from "./stepper.ts";

export type Question =
  | { readonly kind: "traps" }
  | { readonly kind: "loops" }
  | { readonly kind: "node"; readonly node: number }
  | { readonly kind: "move"; readonly node: number; readonly move: number };

/** An option that an author wrote. Several nodes may offer it, each by a move of its own. */
export interface WrittenOption {
  readonly place: number;
  readonly origin: Origin;
  readonly ways: { readonly node: number; readonly move: number }[];
}

/** What all the searches have proved between them: that some things happen, and that some never do. */
export class Knowledge {
  readonly flow: Flow;
  /** The nodes at which each place ends the game. */
  readonly endings = new Map<number, number[]>();
  /** A function that is never called is no lost part of the story, so those are left out. */
  readonly places: readonly Place[];
  readonly options: readonly WrittenOption[];
  readonly met: Visited;
  readonly possible: Visited;
  /** They are in the order in which their routes are preferred. */
  readonly finders = new Set<Finder>();
  /** Every loss, once a search has settled the matter. */
  losses: Losses | undefined;
  /** Losses by cause, from searches that cannot tell whether there are more, or quite where they became certain. */
  readonly someLosses = new Map<string, Loss>();
  readonly helpersLosses = new Map<string, Loss>();
  /** Some search has given up on a loop that may be too long for the engine. */
  hasOverrun = false;
  /** Every loop that can run past the engine's limit has been met. */
  areLoopsSettled: boolean;
  readonly faults: readonly number[];
  /** Once this is false, any one loss answers the question of traps. */
  seeksLosses = true;
  readonly #approximations = new Set<OverApproximation>();
  readonly #isGoal: Problem["isGoal"];

  constructor({ flow, isGoal }: Problem) {
    this.#isGoal = isGoal;
    this.flow = flow;
    this.places = flow.game.places.filter(({ kind }) => kind !== "function");
    this.areLoopsSettled = !flow.hasSilentLoop;
    this.faults = flow.order.filter((node) => flow.game.nodes[node]?.kind === "fault");
    this.met = new Visited(flow);
    this.possible = new Visited(flow);
    for (const node of flow.order) this.possible.nodes[node] = 1;
    const options = new Map<Origin, WrittenOption>();
    for (const [node, { place }] of flow.game.nodes.entries()) {
      if (flow.isEnding(node)) addTo(this.endings, place, node);
      if (this.possible.nodes[node]) this.possible.moves.fill(1, flow.moveId(node, 0), flow.moveId(node + 1, 0));
      for (const { move, origin } of nth(flow.exits, node)) {
        if (move === undefined || origin === undefined || !isLine(nth(flow.game.nodes, node))) continue;
        if (!options.get(origin)?.ways.push({ node, move }))
          options.set(origin, { place, origin, ways: [{ node, move }] });
      }
    }
    this.options = [...options.values()].sort((a, b) => a.place - b.place || a.origin - b.origin);
  }

  addFindings(finder: Finder): void {
    const { nodes, moves, hasFault } = finder.met;
    let isNeeded = hasFault && !this.met.hasFault;
    this.met.hasFault ||= hasFault;
    for (let node = 0; node < nodes.length; node++) {
      if (!nodes[node] || this.met.nodes[node]) continue;
      this.met.nodes[node] = 1;
      isNeeded ||=
        this.flow.isEnding(node) || this.flow.luckyLoops.has(node) || this.flow.game.nodes[node]?.kind === "fault";
    }
    for (let move = 0; move < moves.length; move++) if (moves[move]) this.met.moves[move] = 1;
    if (isNeeded) this.finders.add(finder);
  }

  /** It is kept, to say why something never happens, only if it is exact or rules out something new. */
  addApproximation(approximation: OverApproximation, isExact = false): void {
    if (this.ruleOutAllBut(approximation.met) || isExact) this.#approximations.add(approximation);
  }

  /** Returns whether that was news. */
  ruleOutAllBut(visited: Visited): boolean {
    let isNews = false;
    for (const kind of ["nodes", "moves"] as const) {
      const [possible, met] = [this.possible[kind], visited[kind]];
      for (let index = 0; index < met.length; index++) {
        if (met[index] || !possible[index]) continue;
        possible[index] = 0;
        isNews = true;
      }
    }
    return isNews;
  }

  /** Gives each route that a finder knows to one of these endings, the preferred ones first. */
  *routesTo(nodes: readonly number[]): Generator<Route> {
    for (const finder of this.finders) {
      for (const node of nodes) {
        const route = finder.routeToEnding(node);
        if (route) yield route;
      }
    }
  }

  addLoss(cause: string, loss: Loss): void {
    if (loss.route.length < (this.someLosses.get(cause)?.route.length ?? Number.POSITIVE_INFINITY))
      this.someLosses.set(cause, loss);
  }

  get endingsReached(): number {
    return [...this.endings.values()].filter((nodes) => this.verdictOn(nodes) === "reachable").length;
  }

  /** With a goal, reaching any other ending is one too. */
  get hasLoss(): boolean {
    return this.someLosses.size + this.helpersLosses.size > 0 || this.otherEndings.length > 0;
  }

  /** The nodes met at which the game ends without a goal. */
  get otherEndings(): number[] {
    return [...this.endings.values()].flat().filter((node) => this.met.nodes[node] && !this.#isGoal(node));
  }

  /** Says whether play ever enters any of the nodes. */
  verdictOn(nodes: readonly number[]): Verdict {
    if (nodes.some((node) => this.met.nodes[node])) return "reachable";
    return nodes.some((node) => this.possible.nodes[node]) ? "unknown" : "unreachable";
  }

  verdictOnOption({ ways }: Pick<WrittenOption, "ways">): Verdict {
    if (ways.some(({ node, move }) => this.met.moves[this.flow.moveId(node, move)])) return "reachable";
    return ways.some(({ node, move }) => this.possible.moves[this.flow.moveId(node, move)]) ? "unknown" : "unreachable";
  }

  isOpen(question: Question): boolean {
    if (question.kind === "traps") return !this.losses && (this.seeksLosses || !this.hasLoss);
    if (question.kind === "loops") return !this.areLoopsSettled;
    if (question.kind === "node") return this.verdictOn([question.node]) === "unknown";
    return this.verdictOnOption({ ways: [question] }) === "unknown";
  }

  /** The most telling come first. Each is still open when it is given out. */
  *openQuestions(): Generator<Question> {
    for (const kind of ["traps", "loops"] as const) if (this.isOpen({ kind })) yield { kind };
    const entries = this.places.map(entriesOf);
    for (const nodes of [
      ...this.endings.values(),
      ...[...this.faults, ...this.flow.luckyLoops].map((node) => [node]),
      ...entries,
    ]) {
      for (const node of nodes) {
        if (this.verdictOn(nodes) === "unknown" && this.verdictOn([node]) === "unknown") yield { kind: "node", node };
      }
    }
    for (const option of this.options) {
      if (this.verdictOnOption(option) !== "unknown") continue;
      for (const way of option.ways) {
        const question: Question = { kind: "move", ...way };
        if (this.verdictOnOption(option) === "unknown" && this.isOpen(question)) yield question;
      }
    }
  }

  get hasOpenQuestions(): boolean {
    return !this.openQuestions().next().done;
  }

  /** The tightest that any approximation can give for a slot at these nodes. */
  boundsAt(nodes: readonly number[], slot: number): Bounds {
    let { min, max } = nth(this.flow.game.slots, slot);
    for (const approximation of this.#approximations) {
      const bounds = approximation.boundsAt(nodes, slot);
      if (bounds) [min, max] = [Math.max(min, bounds.min), Math.min(max, bounds.max)];
    }
    return { min, max };
  }
}
