import FlatQueue from "flatqueue";
import { allOf, type Expression, not } from "../../core/expression.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { addTo, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { goesBack, isLine } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { type MemoryBudget, OutOfMemory } from "../budget.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Problem } from "../problem.ts";
import { guardOf, type NodeExit, optionOf } from "../static/guards.ts";
import { type Aim, attempt } from "./attempt.ts";
import { Estimates } from "./estimates.ts";
import { type PlayStep, PlayTree, routeOf } from "./play-tree.ts";

/** An aim is given up after this many attempts, the last of which would need more memory than there is. */
const MOST_ROUNDS = 30;

interface Task {
  readonly aim: Aim;
  readonly round: number;
}

/**
 * Plays for real, with whatever luck it likes. Each way out of the part of the story that it has met is an aim, and it
 * tries them all before it tries any harder. It finds things, and proves none absent.
 */
export class GuidedSearch {
  readonly tree: PlayTree;
  /** Another search has set it an aim since its last turn. */
  hasSuspects = false;
  readonly #problem: Problem;
  readonly #knowledge: Knowledge;
  readonly #memory: MemoryBudget;
  readonly #estimates: Estimates;
  readonly #variant: number;
  /** The landmarks of these nodes have not had their own moves tried. */
  readonly #fresh = new FlatQueue();
  readonly #tasks = new FlatQueue<Task>();
  /** Another search has set an aim that is near one of these nodes. */
  readonly #suspected: number[] = [];
  readonly #stuckSought = new Set<string>();
  /** From these nodes, links lead to an open question without passing a node that this search has met. */
  #useful: ReadonlySet<number> = new Set();

  /** Searches with different variants make different attempts. */
  constructor(problem: Problem, knowledge: Knowledge, memory: MemoryBudget, variant = 0) {
    this.#variant = variant;
    const { flow } = problem;
    this.#problem = problem;
    this.#knowledge = knowledge;
    this.#memory = memory;
    this.#estimates = new Estimates(problem);
    this.tree = new PlayTree(problem, memory);
    this.tree.onMet = (node) => this.#goOnFrom(node);
    this.tree.onStuck = (step) => knowledge.addLoss(`stuck ${step.node}`, { route: routeOf(step) });
    this.tree.begin();
    for (const { condition, next } of flow.game.triggers) this.#add(this.#toEnter(next, undefined, condition));
  }

  /** Goes on until it is paused, or has nothing left to try. */
  work(): void {
    const { tree } = this;
    this.#findUseful();
    this.hasSuspects = false;
    for (;;) {
      const fresh = tree.landmarks.get(this.#fresh.pop() ?? NONE);
      const task = fresh ? undefined : this.#tasks.pop();
      try {
        if (fresh) {
          tree.retrace(fresh);
          tree.expand(fresh, () => {});
        } else if (!task) return;
        else if (!task.aim.isOver()) this.#attempt(task);
      } catch (error) {
        if (fresh) this.#fresh.push(fresh.node, fresh.cost);
        else if (task) this.#add(task.aim, task.round);
        throw error;
      }
    }
  }

  get hasTriedAll(): boolean {
    return this.#fresh.length === 0 && this.#tasks.peek()?.round !== 0;
  }

  get hasWork(): boolean {
    return this.#fresh.length + this.#tasks.length > 0;
  }

  /** The aim is tried before any that have been tried already. */
  pursue(aim: Aim): void {
    this.#suspected.push(aim.near);
    this.hasSuspects = true;
    this.#add(aim);
  }

  /** Aims for a state at a node in which a test holds, since no move would be allowed there. */
  pursueStuck(node: number, test: Expression): void {
    if (this.#stuckSought.size === this.#stuckSought.add(JSON.stringify([node, test])).size) return;
    this.pursue({
      near: node,
      estimate: (taste) => this.#estimates.of(node, test, taste),
      isOver: () => this.tree.stuck.has(node) || !this.#knowledge.isOpen({ kind: "traps" }),
    });
  }

  #attempt({ aim, round }: Task): void {
    try {
      attempt(this.#problem, this.tree, aim, { round, variant: this.#variant }, this.#memory);
      if (round < MOST_ROUNDS) this.#add(aim, round + 1);
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
    }
  }

  #add(aim: Aim, round = 0): void {
    const { rank } = this.#problem.flow;
    this.#tasks.push({ aim, round }, round * rank.length + nth(rank, aim.near));
  }

  #goOnFrom(node: number): void {
    const { flow } = this.#problem;
    const { met, landmarks } = this.tree;
    const landmark = landmarks.get(node) as PlayStep;
    if (landmark.node === node) this.#fresh.push(node, landmark.cost);
    const from = nth(flow.game.nodes, node);
    if (from.kind === "effects" && from.resume !== undefined)
      this.#add({ ...this.#toEnter(from.resume, from.resume), near: node });
    // Where a return leads is decided by its call.
    if (goesBack(from) || flow.exits[node]?.length === 0) return;
    for (const exit of nth(flow.exits, node)) {
      const { to, move } = exit;
      const isOption = move !== undefined && exit.origin !== undefined && isLine(from);
      if (met.nodes[to] && !isOption) continue;
      const isTaken = (): boolean => move !== undefined && met.moves[flow.moveId(node, move)] === 1;
      const isAsked = (): boolean => isOption && this.#knowledge.isOpen({ kind: "move", node, move });
      this.#add({
        near: node,
        estimate: (taste) => this.#estimates.of(node, this.#testFor({ node, exit }), taste),
        isOver: () => (!this.#isWanted(to) && (isTaken() || !isAsked())) || this.#isRuledOut(node, move),
      });
    }
  }

  #toEnter(node: number, target: number | undefined, test?: Expression): Aim {
    return {
      near: this.tree.root.node,
      estimate: (taste) => this.#estimates.of(target, test, taste),
      isOver: () => !this.#isWanted(node),
    };
  }

  #isWanted(node: number): boolean {
    return !this.tree.met.nodes[node] && this.#useful.has(node);
  }

  #isRuledOut(node: number, move: number | undefined): boolean {
    return move !== undefined && !this.#knowledge.possible.moves[this.#problem.flow.moveId(node, move)];
  }

  /** A fallback needs the other options to be closed. */
  #testFor(way: NodeExit): Expression | undefined {
    const { flow } = this.#problem;
    const isFallback = (exit: Exit): boolean => optionOf(flow.game, way.node, exit.move)?.fallback === true;
    const others = isFallback(way.exit) ? nth(flow.exits, way.node).filter((exit) => !isFallback(exit)) : [];
    return allOf(guardOf(flow, way), ...others.map(({ condition }) => not(condition ?? 1)));
  }

  #findUseful(): void {
    const { flow } = this.#problem;
    const { possible } = this.#knowledge;
    const isAhead = (node: number): boolean => possible.nodes[node] === 1 && !this.tree.met.nodes[node];
    const sources = new Map<number, number[]>();
    for (const node of flow.order.filter(isAhead)) for (const to of flow.targets(node)) addTo(sources, to, node);
    const asked = [...this.#knowledge.openQuestions()].flatMap((question) => ("node" in question ? question.node : []));
    this.#useful = reachableFrom([...asked, ...this.#suspected], (node) => sources.get(node));
  }
}
