import { type Bounds, boundsOf, exactly } from "../../core/bounds.ts";
import type { Effect } from "../../core/effects.ts";
import { type Expression, not, rollsDice, slotsRead } from "../../core/expression.ts";
import { getOrInsert, memoised, nth } from "../../core/lists.ts";
import { Run } from "../../core/run.ts";
import { clamp, type Slot } from "../../core/state.ts";
import type { MemoryBudget } from "../budget.ts";
import type { Portable, SingleItem, Stock } from "../hints.ts";
import { asComparison, type Comparison, isConnective, piecesOf, slotOf } from "../static/comparisons.ts";
import { amountAdded } from "../static/counters.ts";
import { waysToRoll } from "../static/dice.ts";
import type { Flow } from "../static/flow.ts";
import { hasSlot, type SlotSet, slotsIn } from "../static/liveness.ts";
import { Trail } from "../trail.ts";
import { type Happening, type Label, Labels, PLAIN } from "./labels.ts";
import { ownableIn, type Precision, slotsOfItem } from "./precision.ts";
/** The rules asked for the value of a slot that is not tracked, so the abstraction must start again with it. */
export class Untracked {
  readonly slot: number;

  constructor(slot: number) {
    this.slot = slot;
  }
}

/** Luck may go as the player likes. A guess stands for states that differ, so every answer to it must be coped with. */
export interface Fork {
  readonly isGuess: boolean;
  readonly answer: number;
  /** This is what the step had done before it. */
  readonly label: Label;
}

/** It notes the forks of the present run. */
export class ForkingTrail extends Trail {
  forks: Fork[] = [];
  label = PLAIN;

  override fork(count: number, isGuess = false): number {
    const answer = super.fork(count);
    this.forks.push({ isGuess, answer, label: this.label });
    return answer;
  }
}

/** In a state, a clock's slot holds one of these above its least value. */
const [STILL, LOWERED, RAISED] = [0, 1, 2];
const [UNTESTED, GUESSED, CLOCK, TRACKED] = [0, 1, 2, 3];

interface Atom extends Comparison {
  readonly slots: readonly number[];
  /** Tests of the same term have the same key, which for a slot is its number. A roll of dice is never the same. */
  readonly key: number | string | undefined;
}

const atomOf = memoised((test: Exclude<Expression, number>): Atom => {
  const comparison = asComparison(test);
  const { term } = comparison;
  const key = slotOf(term) ?? (rollsDice(term) ? undefined : JSON.stringify(term));
  return { ...comparison, slots: [...new Set(slotsRead(term))], key };
});

/**
 * Runs the engine's own step on the tracked slots. Any other slot has bounds, which a guess narrows and an effect moves,
 * until the step ends. An owned item counts as held in a state, and forks into held and lying when a step first looks.
 */
export class AbstractRun extends Run {
  readonly trail: ForkingTrail;
  /** These items are taken to be held, or to lie in one place, with no fork. */
  assumed: { readonly held: SlotSet; readonly lying?: { readonly item: Portable; readonly place: number } } = {
    held: 0n,
  };
  /** While it is there, it gathers each test as it has come out. */
  answers: Expression[] | undefined;
  readonly #labels: Labels;
  readonly #kinds: Uint8Array;
  readonly #itemOf: (Portable | undefined)[] = [];
  readonly #facts = new Map<number | string, Bounds>();
  readonly #moved = new Map<number, number>();
  /** These are the items that the step has looked at, and whether each was owned before it. */
  readonly #seen = new Map<SingleItem, boolean>();
  /** Of each stock that the step has looked at, so many were taken to be held, and so many to lie somewhere. */
  readonly #counted = new Map<Stock, { readonly held: number; readonly away: number }>();
  /** These are the piles that the step has changed, as they were before it. */
  readonly #pilesBefore = new Map<number, number>();
  /** These are the slots that say where an owned item lies, which is not known. */
  readonly #open = new Set<number>();

  constructor(flow: Flow, precision: Precision, memory: MemoryBudget, trail = new ForkingTrail()) {
    super(flow.searchedGame, trail);
    this.trail = trail;
    this.#labels = new Labels(memory);
    this.#kinds = new Uint8Array(flow.game.slots.length);
    for (const slot of slotsTestedIn(flow)) this.#kinds[slot] = GUESSED;
    for (const slot of slotsIn(precision.clocks)) this.#kinds[slot] = CLOCK;
    for (const slot of slotsIn(precision.tracked)) this.#kinds[slot] = TRACKED;
    for (const item of ownableIn(flow, precision)) for (const slot of slotsOfItem(item)) this.#itemOf[slot] = item;
  }

  /** Forgets all that the latest step has learnt. */
  begin(): void {
    for (const known of [this.#facts, this.#moved, this.#seen, this.#counted, this.#pilesBefore, this.#open])
      if (known.size > 0) known.clear();
    this.trail.forks = [];
    this.trail.label = PLAIN;
  }

  /** Puts the state in the form in which it is stored. A step that is litter gives the place where it was taken. */
  end(litteredPlace?: number): void {
    for (const [item, wasOwned] of this.#seen) {
      const { heldSlot, lyingSlot, whereSlot, putDown } = item;
      const isLying = this.state[lyingSlot] === putDown;
      if (isLying && !this.#open.has(whereSlot) && !(wasOwned && this.state[whereSlot] === litteredPlace)) continue;
      if (isLying) super.set(heldSlot, 1);
      if (isLying) super.set(lyingSlot, 0);
      super.set(whereSlot, nth(this.game.slots, whereSlot).initial);
    }
    for (const [stock, { away }] of this.#counted) this.#gather(stock, away, litteredPlace);
    for (const [slot, way] of this.#moved)
      if (this.#kinds[slot] === CLOCK) super.set(slot, this.#range(slot).min + way);
  }

  /** Says whether the step has picked up an item, or some of a stock, that was assumed to lie. */
  hasTaken(item: Portable): boolean {
    if ("piles" in item) return this.get(item.heldSlot) > (this.#counted.get(item)?.held ?? 0);
    return this.get(item.lyingSlot) !== item.putDown;
  }

  override get(slot: number): number {
    if (!this.#isKnown(slot)) throw new Untracked(slot);
    return this.state[slot] as number;
  }

  override set(slot: number, value: number): void {
    if (this.#kinds[slot] !== TRACKED) {
      this.#assign(slot, exactly(value));
      return;
    }
    this.#isKnown(slot);
    const item = this.#itemOf[slot];
    if (item && "piles" in item && slot !== item.heldSlot) getOrInsert(this.#pilesBefore, slot, () => this.get(slot));
    if (this.#open.delete(slot)) this.#facts.delete(slot);
    this.#forgetTerms();
    super.set(slot, value);
  }

  override change(effect: Effect): void {
    const { slot, value } = effect;
    if (this.#kinds[slot] === TRACKED) super.change(effect);
    else {
      const amount = amountAdded(effect);
      if (amount === undefined) this.#assign(slot, this.#boundsOf(value, true));
      else this.#shift(slot, this.#boundsOf(amount, true));
    }
  }

  override test(condition: Expression): boolean {
    if (typeof condition === "number" || isConnective(condition)) return super.test(condition);
    const holds = this.#answer(condition);
    this.answers?.push(holds ? condition : not(condition));
    return holds;
  }

  #answer(condition: Exclude<Expression, number>): boolean {
    const atom = atomOf(condition);
    let isKnown = true;
    for (const slot of atom.slots) isKnown = this.#isKnown(slot) && isKnown;
    if (isKnown) return super.test(condition);

    const { key, min, max } = atom;
    const pieces = piecesOf((key !== undefined && this.#facts.get(key)) || this.#boundsOf(atom.term), atom);
    if (pieces.length > 1) for (const slot of atom.slots) if (!this.#isKnown(slot)) this.#note("guessed", slot);
    const piece = nth(pieces, pieces.length > 1 ? this.trail.fork(pieces.length, true) : 0);
    if (key !== undefined) this.#facts.set(key, piece);
    if (typeof key === "number") this.#lookAtClock(key, piece);
    return (piece.min >= min && piece.max <= max) === atom.holdsInside;
  }

  #isKnown(slot: number): boolean {
    const item = this.#itemOf[slot];
    if (!item) return this.#kinds[slot] === TRACKED;
    if (!("piles" in item)) {
      if (!this.#seen.has(item)) this.#lookAt(item);
    } else if (!this.#counted.has(item)) this.#count(item);
    return !this.#open.has(slot);
  }

  #count(stock: Stock): void {
    const { heldSlot, piles } = stock;
    const { held, lying } = this.assumed;
    const owned = this.state[heldSlot] as number;
    const least = Number(stock === lying?.item);
    const isSettled = owned <= least || (least === 0 && hasSlot(held, heldSlot));
    const away = least + (isSettled ? 0 : this.trail.fork(owned + 1 - least, true));
    this.#counted.set(stock, { held: owned - away, away });
    if (owned > 0) this.#note(away === 0 ? "present" : "absent", heldSlot);
    super.set(heldSlot, owned - away);
    const pile = stock === lying?.item ? piles.get(lying.place) : undefined;
    if (pile !== undefined) super.set(pile, (this.state[pile] as number) + 1);
  }

  /** What the player has put down, or has left of a pile that they took from, is owned. More than fits cannot be. */
  #gather({ heldSlot, piles }: Stock, away: number, litteredPlace: number | undefined): void {
    let owned = (this.state[heldSlot] as number) + away;
    for (const [place, pile] of this.#pilesBefore.size > 0 ? piles : []) {
      const now = this.state[pile] as number;
      const before = this.#pilesBefore.get(pile) ?? now;
      const left = now < before ? 0 : place === litteredPlace ? before : now;
      owned += now - left;
      if (left !== now) super.set(pile, left);
    }
    if (owned > this.#range(heldSlot).max) throw new Untracked(heldSlot);
    super.set(heldSlot, owned);
  }

  #lookAt(item: SingleItem): void {
    const { heldSlot, lyingSlot, whereSlot, putDown } = item;
    const { held, lying } = this.assumed;
    const isOwned = this.state[heldSlot] === 1;
    this.#seen.set(item, isOwned);
    if (!isOwned) return;
    const isHeld = item !== lying?.item && (hasSlot(held, heldSlot) || this.trail.fork(2, true) === 0);
    this.#note(isHeld ? "present" : "absent", heldSlot);
    if (isHeld) return;
    super.set(heldSlot, 0);
    super.set(lyingSlot, putDown);
    if (item === lying?.item) super.set(whereSlot, lying.place);
    else this.#open.add(whereSlot);
  }

  #range(slot: number): Bounds {
    return this.game.slots[slot] as Slot;
  }

  /** A tracked slot may be stale here, since it is not live for the sake of a guess, so it has its whole range. */
  readonly #boundsOfSlot = (slot: number): Bounds => this.#facts.get(slot) ?? this.#range(slot);

  /** Bounds that allow for any roll are always on offer. Luck may also give the lowest or the highest on every die. */
  #boundsOf(expression: Expression, mayPickLuck = false): Bounds {
    if (typeof expression === "number") return exactly(expression);
    const rolls = waysToRoll(expression);
    return boundsOf(
      nth(rolls, mayPickLuck && rolls.length > 1 ? this.trail.fork(rolls.length) : 0),
      this.#boundsOfSlot,
    );
  }

  #assign(slot: number, value: Bounds): void {
    const [before, after] = [this.#boundsOfSlot(slot), this.#within(slot, value)];
    if (after.max < before.min) this.#note("fell", slot);
    if (after.min > before.max) this.#note("rose", slot);
    this.#move(slot, after, after.min < before.max, after.max > before.min, STILL);
  }

  #shift(slot: number, { min, max }: Bounds): void {
    const before = this.#boundsOfSlot(slot);
    this.#noteProgress(slot, before, max < 0 ? LOWERED : min > 0 ? RAISED : STILL);
    const after = this.#within(slot, { min: before.min + min, max: before.max + max });
    this.#move(slot, after, min < 0, max > 0, max < 0 ? LOWERED : min > 0 ? RAISED : STILL);
  }

  #move(slot: number, after: Bounds, mayFall: boolean, mayRise: boolean, way: number): void {
    this.#forgetTerms();
    this.#facts.set(slot, after);
    if (mayFall) this.#note("mayFall", slot);
    if (mayRise) this.#note("mayRise", slot);
    if (mayFall || mayRise) this.#moved.set(slot, way);
  }

  /** A change may be lost at the end of a slot's range. It was not if a test then finds the slot short of that end. */
  #lookAtClock(slot: number, bounds: Bounds): void {
    const stored = this.#kinds[slot] === CLOCK ? (this.state[slot] as number) - this.#range(slot).min : STILL;
    this.#noteProgress(slot, bounds, this.#moved.get(slot) ?? stored);
    this.#moved.set(slot, STILL);
  }

  #noteProgress(slot: number, { min, max }: Bounds, way: number): void {
    if (way === LOWERED && min > this.#range(slot).min) this.#note("fell", slot);
    if (way === RAISED && max < this.#range(slot).max) this.#note("rose", slot);
  }

  #within(slot: number, bounds: Bounds): Bounds {
    const { min, max } = this.#range(slot);
    return { min: clamp(bounds.min, min, max), max: clamp(bounds.max, min, max) };
  }

  #forgetTerms(): void {
    for (const key of this.#facts.keys()) if (typeof key === "string") this.#facts.delete(key);
  }

  #note(happening: Happening, slot: number): void {
    if (this.#kinds[slot] !== UNTESTED) this.trail.label = this.#labels.with(this.trail.label, happening, slot);
  }
}

const slotsTestedIn = memoised(({ game, exits }: Flow): Set<number> => {
  const tested: number[] = [];
  for (const { condition } of [...game.triggers, ...exits.flat()]) slotsRead(condition, tested);
  return new Set(tested);
});
