import type { Chance } from "./chance.ts";
import type { Effect } from "./effects.ts";
import { type Application, type Expression, evaluate } from "./expression.ts";
import type { Report } from "./frame.ts";
import type { Game } from "./game.ts";
import { type Heap, heapOf } from "./heap.ts";
import { nth } from "./lists.ts";
import { changeNotice } from "./notices.ts";
import { clamp, initialState, type State } from "./state.ts";

/** It evaluates only the operands that it needs. It never throws, since a search leaves stale values in dead slots. */
export type Operation = (run: Run, operands: readonly Expression[]) => number;

/** What a step works on. Rules touch state only through these methods, so undo and search can watch them. */
export class Run {
  readonly game: Game;
  chance: Chance;
  readonly heap: Heap;
  readonly state: State;
  /** It collects what the player should see. A search has none, since it builds no text. */
  report: Report | undefined;
  /** Each change as a pair: the slot, then the value that it had. */
  journal: number[] = [];

  constructor(game: Game, chance: Chance, state: State = initialState(game.slots)) {
    this.game = game;
    this.chance = chance;
    this.state = state;
    this.heap = heapOf(game.constants);
  }

  get(slot: number): number {
    return this.state[slot] as number;
  }

  /** Stores the value, clamped to the slot's range. */
  set(slot: number, value: number): void {
    const { min, max } = nth(this.game.slots, slot);
    this.journal.push(slot, this.state[slot] as number);
    this.state[slot] = clamp(value, min, max);
  }

  add(slot: number, change: number): void {
    this.set(slot, this.get(slot) + change);
  }

  change({ slot, op, value }: Effect): void {
    this[op](slot, evaluate(value, this));
  }

  test(condition: Expression): boolean {
    return evaluate(condition, this) !== 0;
  }

  operate({ name, operands }: Application): number {
    return (this.game.operations[name] as Operation)(this, operands);
  }

  /** Takes back the changes in a journal, newest first, until it has this length. */
  revert(journal: number[] = this.journal, length = 0): void {
    while (journal.length > length) {
      const value = journal.pop() as number;
      this.state[journal.pop() as number] = value;
    }
  }
}

export function applyEffects(effects: readonly Effect[], run: Run): void {
  for (const effect of effects) {
    const { slot, tell } = effect;
    const before = run.report ? run.get(slot) : 0;
    run.change(effect);

    if (!run.report || run.game.slots[slot]?.traits.followsRoute) continue;
    if (run.report.effects) run.report.effects.push(effect);
    else run.report.effects = [effect];
    if (tell === "never") continue;
    const after = run.get(slot);
    if (after === before && tell !== "always") continue;
    const notice = changeNotice(run.game.words, nth(run.game.slots, slot), before, after);
    if (notice) run.report.notices.push(notice);
  }
}

/** A step that cannot be finished, through a fault in the game. */
export class PlayFault extends Error {}

/** An input that makes no sense now. The message is for the player. */
export class Refusal extends Error {}
