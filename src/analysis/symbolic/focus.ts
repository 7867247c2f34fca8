import { slotsRead } from "../../core/expression.ts";
import type { State } from "../../core/state.ts";
import type { Knowledge, Question } from "../prove/knowledge.ts";
import { OutOfRoom, Room } from "../search/budget.ts";
import { findLiveSlots, type SlotSet, slotSet, withSources } from "../search/liveness.ts";
import type { Problem } from "../search/problem.ts";
import { PriorityQueue } from "../search/queue.ts";
import { StateTree } from "../search/state-tree.ts";
import { REFUSED } from "../search/stepper.ts";
import { Basin } from "./basin.ts";
import { NOTHING, type StateSet } from "./diagram-store.ts";
import { type Path, Reach } from "./reach.ts";
import { everyStateWhere } from "./symbolic.ts";

/** Beyond a few for each node, how many real states to try before blaming the guesses. */
const PATIENCE = 5000;
/** So that a question that needs every slot leaves room for the others. */
const SHARES_OF_ROOM = 3;

/** Where a guided search ended: at what it looked for, or nearest to it. */
interface Descent {
  readonly tree: StateTree;
  readonly found?: number;
  readonly nearest: number;
}

/**
 * Answers one question at a time while tracking only the slots that the answer depends on, and guessing every other
 * test. "Never" and "can always finish" then hold for the real game too. "Can" must be confirmed by real play, and
 * where real play cannot follow the guesses, the slots that they were about are tracked from then on.
 */
export class Focus {
  readonly #problem: Problem;
  readonly #knowledge: Knowledge;
  readonly #bytes: number;
  readonly #whole: Room;
  /** For the surveys, which are kept. */
  readonly #room: Room;
  readonly #alwaysTracked: SlotSet;
  readonly #surveys = new Map<string, Reach>();
  /** What each question tracks so far. Null once it has been given up. */
  readonly #tracked = new Map<string, SlotSet | null>();

  constructor(problem: Problem, knowledge: Knowledge, bytes: number, whole: Room) {
    this.#problem = problem;
    this.#knowledge = knowledge;
    this.#bytes = bytes;
    this.#whole = whole;
    this.#room = new Room(bytes, whole);
    this.#alwaysTracked = unguessable(problem);
  }

  /** Gives each open question a turn, until it is paused itself. Returns whether any is worth another. */
  work(turn: number): boolean {
    let anyLeft = false;
    for (const question of this.#knowledge.openQuestions()) {
      const key = JSON.stringify(question);
      try {
        const isDone = this.#problem.budget.turn(turn, () => this.#pursue(question, key));
        anyLeft ||= !isDone;
      } catch (error) {
        if (!(error instanceof OutOfRoom)) throw error;
        this.#tracked.set(key, null);
      }
    }
    return anyLeft;
  }

  #pursue(question: Question, key: string): void {
    const { flow } = this.#problem;
    for (
      let tracked = this.#tracked.has(key) ? this.#tracked.get(key) : this.#alwaysTracked;
      typeof tracked === "bigint";
    ) {
      const reach = this.#survey(tracked);
      if (!this.#knowledge.isOpen(question)) return;
      const doubted = question.kind === "traps" ? this.#askAboutTraps(reach) : this.#askAboutReach(reach, question);
      if (!this.#knowledge.isOpen(question)) return;
      const more = withSources(flow, tracked | doubted);
      tracked = more === tracked ? null : more;
      this.#tracked.set(key, tracked);
    }
  }

  #survey(tracked: SlotSet): Reach {
    const key = tracked.toString(32);
    let reach = this.#surveys.get(key);
    if (!reach) {
      const { flow, budget } = this.#problem;
      const room = new Room(this.#bytes / SHARES_OF_ROOM, this.#room);
      reach = new Reach({ ...this.#problem, live: findLiveSlots(flow, budget, tracked) }, room, tracked);
      this.#surveys.set(key, reach);
    }
    reach.explore();
    this.#knowledge.addSurvey(reach);
    return reach;
  }

  /** Returns the slots to track next, should the question stay open. */
  #askAboutReach(reach: Reach, question: Exclude<Question, { kind: "traps" }>): SlotSet {
    const answers = ({ node, move, to, through }: Path): boolean =>
      question.kind === "move"
        ? node === question.node && move === question.move && to !== REFUSED
        : to === question.node || through?.includes(question.node) === true;
    const targetsAt = (node: number): StateSet =>
      reach
        .pathsFrom(node)
        .reduce((all, path) => (answers(path) ? reach.sets.union(all, reach.takers(path)) : all), NOTHING);
    const basin = new Basin(reach, targetsAt).fill();
    const isMet = ({ met }: StateTree): boolean =>
      (question.kind === "move"
        ? met.moves[this.#problem.flow.moveId(question.node, question.move)]
        : met.nodes[question.node]) === 1;
    const { tree, nearest } = this.#descend(reach, basin, isMet);
    this.#knowledge.addFindings(tree);
    const atNearest = reach.pathsFrom(nearest);
    const isUseful = (path: Path): boolean => answers(path) || (path.to >= 0 && basin.states[path.to] !== NOTHING);
    return (
      guessesIn(atNearest.filter(answers)) ||
      guessesIn(atNearest.filter(isUseful)) ||
      this.#lastGuesses(reach, (node) => basin.states[node] !== NOTHING)
    );
  }

  #askAboutTraps(reach: Reach): SlotSet {
    const { flow, isGoal } = this.#problem;
    const surelyWins = new Basin(reach, everyStateWhere(isGoal), "cautious").fill();
    if (flow.order.every((node) => !flow.waits[node] || surelyWins.outside(node) === NOTHING)) {
      this.#knowledge.settleLosses({ count: 0, routes: () => [] });
      return 0n;
    }
    const mayWin = new Basin(reach, everyStateWhere(isGoal)).fill();
    const lostAt = (node: number): StateSet => (flow.waits[node] ? mayWin.outside(node) : NOTHING);
    const mayLose = new Basin(reach, lostAt).fill();
    const isLost = (_: StateTree, node: number, state: State): boolean => reach.sets.contains(lostAt(node), state);
    const { tree, found, nearest } = this.#descend(reach, mayLose, isLost);
    if (found !== undefined) this.#knowledge.addLoss(tree.routeTo(found));
    const inTheWay = mayLose.states[nearest] === NOTHING ? 0n : guessesIn(reach.pathsFrom(nearest));
    return inTheWay || this.#lastGuesses(reach, (node) => surelyWins.outside(node) !== NOTHING);
  }

  /** The guesses made at the latest node in the story that makes any, of those that matter. */
  #lastGuesses(reach: Reach, matters: (node: number) => boolean): SlotSet {
    const node = this.#problem.flow.order.findLast(
      (each) => reach.states[each] && matters(each) && guessesIn(reach.pathsFrom(each)),
    );
    return node === undefined ? 0n : guessesIn(reach.pathsFrom(node));
  }

  /** Plays for real, always on from the state that the basin ranks nearest to its targets. */
  #descend(reach: Reach, basin: Basin, isFound: (tree: StateTree, node: number, state: State) => boolean): Descent {
    const { start, flow } = this.#problem;
    const tree = new StateTree(this.#problem, reach.stations, new Room(this.#bytes / SHARES_OF_ROOM, this.#whole));
    const { table, run } = tree;
    const queue = new PriorityQueue();
    let [nearest, leastDepth] = [start.node, Number.POSITIVE_INFINITY];
    let found: number | undefined;
    const consider = (id: number, state: State): void => {
      const node = table.nodeOf(id);
      if (isFound(tree, node, state)) found ??= id;
      const depth = basin.depthOf(node, state);
      if (depth === undefined) return;
      queue.push(id, depth);
      if (depth < leastDepth) [nearest, leastDepth] = [node, depth];
    };
    consider(0, start.state);
    for (
      let left = PATIENCE + 4 * flow.order.length;
      left > 0 && found === undefined && queue.first !== undefined;
      left--
    ) {
      tree.expand(queue.pop() ?? 0, (next, _, isNew) => {
        if (isNew) consider(next, run.state);
      });
    }
    return { tree, found, nearest };
  }
}

const guessesIn = (paths: readonly Path[]): SlotSet => paths.reduce((all, { guessed }) => all | guessed, 0n);

/** Guessing where a call returns to, or when a loop that is run whole ends, would lead nowhere. */
function unguessable({ flow, start }: Problem): SlotSet {
  const stations = flow.stations(start.node, () => true);
  const inLoops = flow.exits.flatMap((exits, node) =>
    stations[node] ? [] : exits.flatMap(({ condition }) => slotsRead(condition)),
  );
  const bookkeeping = flow.game.slots.flatMap(({ kind }, slot) => (kind === "back" || kind === "spent" ? slot : []));
  return withSources(flow, slotSet([...new Set([...inLoops, ...bookkeeping])]));
}
