import { type Expression, rollsDice } from "../../core/expression.ts";
import type { Game, Place } from "../../core/game.ts";
import { findComponents, reachableFrom } from "../../core/graphs.ts";
import { addTo, getOrInsert, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { isWaiting, type StoryNode } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { rulesOf } from "../../engine/modes.ts";
import { exitsOf, passLimit } from "../../engine/step.ts";
import { Budget, Spent } from "../budget.ts";
import { cappedSlots } from "./counters.ts";
import { withDistributions } from "./dice.ts";

/** Moves that many places share are listed here for each, so a short script can have very many. */
export const MOST_MOVES = 4_000_000;
const WORK_AN_EXIT = 10;

const moveCountsOf = (game: Game): number[] =>
  game.nodes.map((node) => (isWaiting(node) ? rulesOf(game, node).moveCount(node) : 1));

export const hasTooManyMoves = (game: Game, counts = moveCountsOf(game)): boolean =>
  counts.reduce((sum, count) => sum + count, 0) > game.nodes.length + MOST_MOVES;

function workOf({ condition, effects = [] }: Partial<Exit> = {}): number {
  const operationsIn = (expression: Expression = 0): number => {
    if (typeof expression === "number" || expression.op === "slot" || expression.op === "die") return 0;
    if (expression.op === "apply")
      return expression.operands.reduce<number>((sum, each) => sum + operationsIn(each), 1);
    return expression.op === "not"
      ? operationsIn(expression.operand)
      : operationsIn(expression.left) + operationsIn(expression.right);
  };
  return effects.reduce((sum, { value }) => sum + 0.05 + operationsIn(value), 0.4 + operationsIn(condition));
}

/** The shape of a game, whatever its state: what every search shares. */
export class Flow {
  readonly game: Game;
  /** Searches run this copy of it, which needs a Trail for its luck. */
  readonly searchedGame: Game;
  readonly exits: readonly (readonly Exit[])[];
  /** The nodes that links lead to from the start, in the order of the story, and each one's position in it. */
  readonly order: readonly number[];
  readonly rank: Int32Array;
  /** Stands in `order` for the test of the triggers, which follows every move. It is no real node. */
  readonly triggerTest: number;
  /** It is false only if no play can enter a node twice. */
  readonly mayLoop: boolean;
  readonly waits: Uint8Array;
  /** A passing node counts as having one move. */
  readonly moveCounts: Int32Array;
  /** By node, this is the work that it takes to pass. An operation on values costs far more than a sum. */
  readonly work: Float32Array;
  /** Numbers every move of the game: a node's moves start here. The last entry is their total. */
  readonly firstMove: Int32Array;
  /** How many nodes one move may pass. Only a silent loop, which is a cycle of passing nodes, can take it that far. */
  readonly passLimit: number;
  readonly hasSilentLoop: boolean;
  /** The nodes of silent loops that use chance. */
  readonly luckyLoops: ReadonlySet<number>;
  readonly #litter = new Map<number, number>();
  readonly #stretches = new Map<number, ReadonlySet<number>>();
  #sources: number[][] | undefined;
  readonly #onSilentLoop: Uint8Array;
  readonly #alwaysCutPoints: Uint8Array;

  /** It throws Spent if the budget runs out, or if the game has more moves than memory would hold. */
  constructor(game: Game, start: number, budget = new Budget(), reductions = false) {
    const { nodes, triggers } = game;
    const counts = moveCountsOf(game);
    if (hasTooManyMoves(game, counts)) throw new Spent("memory");
    this.triggerTest = nodes.length;
    this.waits = new Uint8Array(nodes.map((node) => Number(isWaiting(node))));
    this.moveCounts = new Int32Array(counts);
    this.firstMove = new Int32Array(nodes.length + 1);
    this.moveCounts.forEach((count, node) => {
      this.firstMove[node + 1] = nth(this.firstMove, node) + count;
    });
    this.exits = nodes.map((each, node) => {
      const exits = exitsOf(game, each);
      budget.spend(exits.length * WORK_AN_EXIT);
      for (const { move = 0, litteredPlace } of exits)
        if (litteredPlace !== undefined) this.#litter.set(this.moveId(node, move), litteredPlace);
      return exits;
    });
    this.work = Float32Array.from(this.exits, (exits, node) => (this.waits[node] ? 0 : workOf(exits[0])));
    this.game = reductions ? { ...game, slots: cappedSlots(game, this.exits) } : game;
    this.searchedGame = reductions ? withDistributions(this.game) : game;

    // Triggers are tested wherever play is, so their events count as further starts and come last.
    const roots = triggers.length > 0 ? [start, this.triggerTest] : [start];
    const linked = (node: number): number[] =>
      node === this.triggerTest ? triggers.map(({ next }) => next) : this.targets(node);
    const { trees, isOnCycle } = findComponents(nodes.length + 1, roots, linked);
    this.mayLoop = triggers.length > 0 || isOnCycle.includes(1);
    this.order = nth(trees, 0).concat(trees[1] ?? []);
    this.rank = new Int32Array(nodes.length + 1).fill(-1);
    this.order.forEach((node, position) => {
      this.rank[node] = position;
    });

    this.#alwaysCutPoints = this.waits.map((waits, index) =>
      Number(waits || this.#usesChance(nth(nodes, index), index)),
    );
    const passing = this.order.filter((node) => node !== this.triggerTest && !this.waits[node]);
    this.#onSilentLoop = findComponents(nodes.length, passing, (node) =>
      this.targets(node).filter((to) => !this.waits[to]),
    ).isOnCycle;
    const looping = passing.filter((node) => this.#onSilentLoop[node]);
    this.passLimit = passLimit(game);
    this.hasSilentLoop = looping.length > 0;
    this.luckyLoops = new Set(looping.filter((node) => this.#alwaysCutPoints[node]));
  }

  targets(node: number): number[] {
    return nth(this.exits, node).map(({ to }) => to);
  }

  /** By node, these are the nodes that link to it. */
  get sources(): readonly (readonly number[])[] {
    if (this.#sources) return this.#sources;
    const sources = this.exits.map((): number[] => []);
    this.exits.forEach((exits, node) => {
      for (const { to } of exits) sources[to]?.push(node);
    });
    this.#sources = sources;
    return sources;
  }

  /** Gives each node's fewest links to any of the targets, or NONE. */
  distancesTo(targets: readonly number[]): Int32Array {
    const distances = new Int32Array(this.sources.length).fill(NONE);
    const queue = [...targets];
    for (const target of targets) distances[target] = 0;
    for (const node of queue) {
      for (const source of nth(this.sources, node)) {
        if (distances[source] !== NONE) continue;
        distances[source] = nth(distances, node) + 1;
        queue.push(source);
      }
    }
    return distances;
  }

  /** The kind of a node's place, if its id alone does not say which place it is. */
  kindIfShared(node: number): Place["kind"] | undefined {
    const { places, nodes } = this.game;
    const place = places[nth(nodes, node).place];
    return places.some((other) => other !== place && other.id === place?.id) ? place?.kind : undefined;
  }

  isEnding(node: number): boolean {
    return this.moveCounts[node] === 0;
  }

  isLitter(node: number, move: number): boolean {
    return this.#litter.has(this.moveId(node, move));
  }

  /** Gives the place in which a move that is litter leaves its item. */
  placeLittered(node: number, move: number): number | undefined {
    return this.#litter.get(this.moveId(node, move));
  }

  /** Gives the passing nodes that play can run from a node, itself included, and the waiting nodes that they lead to. */
  stretchFrom(node: number): ReadonlySet<number> {
    return getOrInsert(this.#stretches, node, () =>
      reachableFrom([node], (each) => (this.waits[each] ? [] : this.targets(each))),
    );
  }

  /** Says whether play is sure to wait again after a node, with no fault on the way. */
  comesToWait(node: number): boolean {
    return [...this.stretchFrom(node)].every(
      (each) => this.game.nodes[each]?.kind !== "fault" && !this.#onSilentLoop[each],
    );
  }

  moveId(node: number, move: number): number {
    return (this.firstMove[node] as number) + move;
  }

  /**
   * The nodes at which a search takes stock: those that wait, those that use chance, and any others wanted. A loop
   * with no chance in it is run whole instead. A search that stops within a move must count the nodes passed in it.
   */
  cutPoints(isWanted?: (node: StoryNode, index: number) => boolean): Uint8Array {
    return this.#alwaysCutPoints.map((isAlways, index) => {
      const node = nth(this.game.nodes, index);
      return Number(
        isAlways || (node.kind !== "fault" && !this.#onSilentLoop[index] && isWanted?.(node, index) === true),
      );
    });
  }

  /** The passing nodes that one move can run before or after a silent loop. */
  besideSilentLoops(): ReadonlySet<number> {
    const passing = this.hasSilentLoop ? this.order.filter((node) => this.waits[node] === 0) : [];
    const sources = new Map<number, number[]>();
    for (const node of passing) for (const to of this.targets(node)) addTo(sources, to, node);
    const looping = passing.filter((node) => this.#onSilentLoop[node]);
    const before = reachableFrom(looping, (node) => sources.get(node));
    const after = reachableFrom(looping, (node) => this.targets(node).filter((to) => !this.waits[to]));
    return new Set([...before, ...after]);
  }

  #usesChance(node: StoryNode, index: number): boolean {
    if (node.kind === "branch" && node.arms.some(({ chance }) => chance !== undefined)) return true;
    return nth(this.exits, index).some(
      ({ condition, effects }) => rollsDice(condition) || effects.some(({ value }) => rollsDice(value)),
    );
  }
}
