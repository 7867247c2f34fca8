import FlatQueue from "flatqueue";
import type { Game } from "../../core/game.ts";
import { getOrInsert, increment, nth } from "../../core/lists.ts";
import { answersIn } from "../../core/novel.ts";
import { PlayFault, Refusal } from "../../core/run.ts";
import { type SaveData, SaveError } from "../../core/save-data.ts";
import { initialState, NONE, type Slot } from "../../core/state.ts";
import { locate, pointOf, standsFor } from "../../engine/saves/points.ts";
import { restoreSave } from "../../engine/saves/restore.ts";
import { validateSave } from "../../engine/saves/validate.ts";
import { LEAP, Timeline, UNDO_DEPTH } from "../../engine/timeline.ts";
import type { Budget, MemoryBudget } from "../budget.ts";
import { withLaterPlays } from "../later-plays.ts";
import { problemOf } from "../problem.ts";
import type { Proof, StrandedSave } from "../proof.ts";
import { REPLAY_SEED } from "../report/witness.ts";
import { slotsIn, union } from "../static/liveness.ts";
import type { Configuration } from "../stepper.ts";
import { type OldPlay, OldPlayer, witnessOf } from "./old-play.ts";
import { Winnable } from "./winnable.ts";

/** It stops once it has found this many, or has tried so many more saves since the first. */
const MOST_STRANDED = 5;
const SAVES_AFTER_FIRST = 300;
const BYTES_A_SAVE = 600;

const WORK_A_SAVE = 2000;

export interface Versions {
  readonly old: Game;
  readonly game: Game;
  /** This is the new game with its summaries, and its proof. */
  readonly story: Game;
  readonly proof: Proof;
  readonly goal: string | undefined;
  readonly budget: Budget;
  readonly memory: MemoryBudget;
}

interface Visit {
  readonly play: OldPlay;
  readonly parent?: Visit;
  readonly node: number;
  /** These name the old game's state, and that together with the state that its save loads in. */
  readonly oldKey: string;
  readonly key: string;
  /** Its history has been cut short, as that of a long play is. */
  readonly isCut: boolean;
}

/**
 * Plays the old game every way, saves after each move, and loads that in the new game. Loading replays a save's history,
 * and looks one choice ahead as it does. So two plays are taken for one only where they agree, in both games, before
 * and after their last step, and where the new game knows the line that they stand at.
 */
export class SaveSearch {
  saves = 0;
  readonly stranded = new Map<string, StrandedSave>();
  doubtsLongPlay = false;
  readonly #versions: Versions;
  readonly #player: OldPlayer;
  readonly #loader: Timeline;
  readonly #old: Winnable;
  readonly #new = new Map<number, Winnable>();
  readonly #oldSlots: readonly number[];
  readonly #newSlots: readonly number[];
  readonly #seen = new Set<string>();
  readonly #queue = new FlatQueue<Visit>();
  readonly #visitsTo = new Map<number, number>();
  /** By the key of an old state, these steps lead back to it. */
  readonly #loops = new Map<string, readonly OldPlay[]>();
  readonly #strandedIfCut: Visit[] = [];

  constructor(versions: Versions) {
    const { old, game, budget } = versions;
    this.#versions = versions;
    this.#player = new OldPlayer(old, budget, answersIn(game));
    this.#loader = new Timeline(game, REPLAY_SEED);
    this.#old = this.#winnableIn(withLaterPlays(old), old.start);
    const everLive = ({ problem }: Winnable): number[] => slotsIn([...new Set(problem.live)].reduce(union, 0n));
    this.#newSlots = everLive(this.#winnableFrom(game.start));
    const nameOf = ({ kind, owner, id }: Slot): string => JSON.stringify([kind, owner, id]);
    const readToday = new Set(this.#newSlots.map((slot) => nameOf(nth(game.slots, slot))));
    const readThen = new Set(everLive(this.#old));
    this.#oldSlots = old.slots.flatMap((slot, index) =>
      readThen.has(index) || readToday.has(nameOf(slot)) ? index : [],
    );
  }

  run(): void {
    this.#player.extend(undefined, (play) => this.#visit(play, undefined));
    for (let left = SAVES_AFTER_FIRST; this.#queue.length > 0 && left > 0 && this.stranded.size < MOST_STRANDED; ) {
      const [parent, saves] = [this.#queue.pop() as Visit, this.saves];
      this.#player.extend(parent.play, (play) => this.#visit(play, parent));
      if (this.stranded.size > 0) left -= this.saves - saves;
    }
    for (const visit of this.stranded.size === 0 ? this.#strandedIfCut.slice(0, MOST_STRANDED) : [])
      this.#tryLongPlay(visit);
  }

  #visit(play: OldPlay, parent: Visit | undefined): void {
    const { old, game } = this.#versions;
    const { save, position } = this.#player;
    const loaded = this.#load(save);
    const oldKey = keyOf(position, this.#oldSlots);
    const newKey = loaded && keyOf(loaded, this.#newSlots);
    const point = pointOf(old, position.node);
    const hasLeapt = this.#loader.past.at(-1)?.move === LEAP;
    const isKnown =
      loaded && (locate(game, point) === loaded.node || (!hasLeapt && standsFor(game, loaded.node, point)));
    const key = `${oldKey} ${newKey} ${isKnown ? "" : this.saves}`;
    const visit = { play, parent, node: position.node, oldKey, key, isCut: parent?.isCut ?? false };
    this.#noteLoop(visit);
    if (!this.#add(visit, loaded) || !this.#old.problem.flow.mayLoop) return;
    // A long play forgets how it began, so it loads as if it had started from a bare state somewhere on its way.
    const bare = this.#load({ ...save, history: undefined });
    const bareKey = bare && keyOf(bare, this.#newSlots);
    if (bareKey !== newKey)
      this.#add(
        { ...visit, play: { before: play, rolls: [] }, parent: visit, key: `${oldKey} ${bareKey}`, isCut: true },
        bare,
      );
  }

  /** Returns whether play goes on from it. */
  #add(visit: Visit, loaded: Configuration | undefined): boolean {
    const step = `${visit.isCut} ${visit.parent?.key} ${visit.key}`;
    if (this.#seen.has(step)) return false;
    this.#versions.memory.claim(BYTES_A_SAVE + 2 * step.length);
    this.#seen.add(step);
    if (this.#isStranded(loaded)) {
      this.doubtsLongPlay ||= visit.isCut;
      if (visit.isCut) this.#strandedIfCut.push(visit);
      else this.#report(visit.play, loaded);
      return false;
    }
    // The places that have been tried least come first, so a search that cannot finish still goes deep.
    this.#queue.push(visit, increment(this.#visitsTo, visit.node));
    return true;
  }

  #isStranded(loaded: Configuration | undefined): boolean {
    return !(loaded && this.#winnableFrom(loaded.node).from(loaded)) && this.#old.from(this.#player.position);
  }

  #report(play: OldPlay, loaded: Configuration | undefined): void {
    const { save } = this.#player;
    const loadsAt = loaded && this.#loader.now.frame.at;
    const at = save.at ?? "";
    if (!this.stranded.has(at)) this.stranded.set(at, { at, witness: witnessOf(play), save, loadsAt });
  }

  #noteLoop(visit: Visit): void {
    const steps = [visit.play];
    for (let each = visit.parent; each && !this.#loops.has(visit.oldKey) && !visit.isCut; each = each.parent) {
      if (each.oldKey === visit.oldKey) this.#loops.set(visit.oldKey, steps.toReversed());
      steps.push(each.play);
    }
  }

  /** Goes round the last loop on the way for so long that the save really has forgotten what came before. */
  #tryLongPlay(last: Visit): void {
    const visits: Visit[] = [];
    for (let each: Visit | undefined = last; each; each = each.parent)
      if (each.play.input !== undefined || !each.parent) visits.unshift(each);
    const looping = visits.findLast(({ oldKey }) => this.#loops.has(oldKey));
    const loop = this.#loops.get(looping?.oldKey ?? "") ?? [];
    const rounds = Array.from({ length: UNDO_DEPTH / Math.max(loop.length, 1) + 1 }, () => loop).flat();
    const steps = visits.flatMap((visit) => [visit.play, ...(visit === looping ? rounds : [])]);
    const play = steps.reduce((before, step) => ({ ...step, before }));
    this.#player.replay(play);
    const loaded = this.#load(this.#player.save);
    if (this.#isStranded(loaded)) this.#report(play, loaded);
  }

  #load(save: SaveData): Configuration | undefined {
    const loader = this.#loader;
    this.saves++;
    this.#versions.budget.spend(WORK_A_SAVE);
    try {
      restoreSave(loader, validateSave(JSON.stringify(save), loader.run.game));
      return { node: loader.now.node, state: loader.run.state.slice() };
    } catch (error) {
      if (error instanceof SaveError || error instanceof PlayFault || error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** A save may load at a place that no link leads to any more. */
  #winnableFrom(node: number): Winnable {
    const { story } = this.#versions;
    const whole = getOrInsert(this.#new, story.start, () => this.#winnableIn(story, story.start));
    if (whole.problem.flow.rank[node] !== NONE) return whole;
    return getOrInsert(this.#new, node, () => this.#winnableIn(story, node));
  }

  #winnableIn(game: Game, node: number): Winnable {
    const { budget, memory, goal } = this.#versions;
    const ownGoal = game.places.some(({ id }) => id === goal) ? goal : undefined;
    return new Winnable(problemOf(game, { node, state: initialState(game.slots) }, budget, ownGoal), memory);
  }
}

const keyOf = ({ node, state }: Configuration, slots: readonly number[]): string =>
  `${node}:${slots.map((slot) => state[slot])}`;
