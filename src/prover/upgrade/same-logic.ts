import { type Expression, slotValue } from "../../core/expression.ts";
import type { Game, Place } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { type Heap, heapOf, isHandle } from "../../core/heap.ts";
import { getOrInsert, memoised, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { isLine, isWaiting, type StoryNode } from "../../core/nodes.ts";
import type { SaveData, SavedPoint } from "../../core/save-data.ts";
import { NONE } from "../../core/state.ts";
import { findLine, markLine } from "../../engine/saves/bookmark.ts";
import { savedValue, slotFinder } from "../../engine/saves/names.ts";
import { locate, pointOf, standsFor } from "../../engine/saves/points.ts";
import { exitsOf } from "../../engine/step.ts";
import { hintsIn } from "../hints.ts";
import { optionOf } from "../static/guards.ts";
import { isIdle, sliced } from "../static/slicing.ts";
/**
 * Says whether every play of the old game is also a play of the new one, which loading a save then finds again move by
 * move. Words may differ, and the new game may have more lines, more options, and whatever lies behind those.
 */
export function keepsEveryPlay(oldGame: Game, newGame: Game): boolean {
  const [old, game] = [sliced(oldGame, []), sliced(newGame, [])];
  const vocabularyOf = (each: Game): string =>
    JSON.stringify(hintsIn(each).flatMap((hints) => hints.vocabularyOf?.(each) ?? []));
  const [before, after] = [new Spelling(old, (slot) => slotToday(old, game, slot)), new Spelling(game, (slot) => slot)];
  const triggersOf = ({ triggers }: Game, spelling: Spelling): string =>
    triggers.map(({ condition, spentSlot }) => spelling.of(condition) + spelling.of(slotValue(spentSlot))).join();
  if (vocabularyOf(old) !== vocabularyOf(game) || triggersOf(old, before) !== triggersOf(game, after)) return false;

  const partners = new Map<number, number>();
  const pair = (from: number, to: number): boolean => {
    const node = firstBusy(old, from);
    const partner = firstBusy(game, to, isWaiting(nth(old.nodes, node)) ? pointOf(oldGame, node) : "any");
    return getOrInsert(partners, node, () => partner) === partner;
  };
  if (
    !pair(old.start, game.start) ||
    !old.triggers.every(({ next }, index) => pair(next, nth(game.triggers, index).next))
  )
    return false;
  for (const [index, partner] of partners) {
    const [node, other] = [nth(old.nodes, index), nth(game.nodes, partner)];
    const [exits, others] = [exitsOf(old, node), exitsOf(game, other)];
    const waits = isWaiting(node);
    if (shapeOf(node) !== shapeOf(other) || (waits && !isFoundAgain(oldGame, index, newGame, partner))) return false;
    const positions = waits ? optionsToday(pointOf(oldGame, index), pointOf(newGame, partner)) : undefined;
    if (!positions && exits.length !== others.length) return false;
    for (const [position, exit] of exits.entries()) {
      const same = others[positions?.[position] ?? position];
      if (!same || before.ofExit(exit) !== after.ofExit(same) || !pair(exit.to, same.to)) return false;
      if (positions && optionOf(old, index, exit.move)?.fallback && exits.length !== others.length) return false;
      if (optionOf(old, index, exit.move)?.fallback !== optionOf(game, partner, same.move)?.fallback) return false;
    }
  }
  return true;
}

/** Passes over what only shows words. With a point, that includes the new lines before the one that stands for it. */
function firstBusy(game: Game, from: number, point?: SavedPoint | "any"): number {
  let index = from;
  for (let left = MOST_PASSED_OVER; left > 0; left--) {
    const node = nth(game.nodes, index);
    const isLineOnly = isLine(node) && node.options.length === 0 && node.next !== NONE && game.triggers.length === 0;
    const isNewLine = isLineOnly && point !== undefined && (point === "any" || !standsFor(game, index, point));
    if (!isIdle(node) && !isNewLine) break;
    index = node.next;
  }
  return index;
}

/** A replay looks no further ahead than this for the next line that it knows. */
const MOST_PASSED_OVER = 400;

const shapeOf = (node: StoryNode): string =>
  JSON.stringify([node.kind, node.kind === "branch" && [node.weighted, node.arms.map(({ chance }) => chance)]]);

/** Says whether a save made at a node, with or without its history, is sure to load at another. */
function isFoundAgain(old: Game, node: number, game: Game, partner: number): boolean {
  const [point, place] = [pointOf(old, node), old.places[nth(old.nodes, node).place]];
  if (isWordedAlike(old, place, game, game.places[nth(game.nodes, partner).place]))
    return JSON.stringify(point) === JSON.stringify(pointOf(game, partner));
  const found = place && findLine(game, { at: point.at, kind: point.kind, line: markLine(old, place, node) });
  const isAtLine = found?.isSure === true && found.node === partner;
  return isAtLine && standsFor(game, partner, point) && (locate(game, point) ?? partner) === partner;
}

const wordingsIn = new WeakMap<Place, string>();

/** Looking for a line among those of its place takes long, and most places have not been touched. */
function isWordedAlike(old: Game, place: Place | undefined, game: Game, other: Place | undefined): boolean {
  const wordingsOf = (each: Game, within: Place): string =>
    getOrInsert(wordingsIn, within, () => fingerprint(JSON.stringify(within.stops.map((stop) => pointOf(each, stop)))));
  return place !== undefined && other !== undefined && wordingsOf(old, place) === wordingsOf(game, other);
}

/** Gives the position that each old option has today, as a replay would find it. */
function optionsToday({ options: old }: SavedPoint, { options = [] }: SavedPoint): number[] | undefined {
  const isOnce = (wording: string, all: readonly string[]): boolean =>
    all.filter((each) => each === wording).length === 1;
  return old?.map((wording, position) => {
    if (isOnce(wording, old) && isOnce(wording, options)) return options.indexOf(wording);
    const there = options[position] ?? "";
    return there === wording || !old.includes(there) ? position : NONE;
  });
}

/** Gives the slot that a save's value goes to, if it has the same range and starts the same. */
function slotToday(old: Game, game: Game, index: number): number {
  const slot = nth(old.slots, index);
  const { kind, owner, id } = slot;
  const values = { [id]: 1 };
  const named = slotsByName(game).get(JSON.stringify([kind, owner, id]));
  const state = { [kind]: owner === undefined ? values : { [owner]: values } };
  const found = named ?? slotFinder(game, { state } as SaveData)(slot) ?? NONE;
  const describe = (each: Game, at: number): string => {
    const { min, max, initial = 0, values } = each.slots[at] ?? {};
    return at === NONE ? "" : JSON.stringify([min, max, values, savedValue(each, at, initial)]);
  };
  return describe(old, index) === describe(game, found) ? found : NONE;
}

const slotsByName = memoised(
  ({ slots }: Game) => new Map(slots.map(({ kind, owner, id }, index) => [JSON.stringify([kind, owner, id]), index])),
);

/** Writes a game's logic down in terms that two versions share. */
class Spelling {
  readonly #heap: Heap;
  readonly #slots = new Map<number, number>();
  readonly #rename: (slot: number) => number;

  constructor({ constants }: Game, rename: (slot: number) => number) {
    this.#heap = heapOf(constants);
    this.#rename = rename;
  }

  ofExit({ condition, effects, uses = [] }: Exit): string {
    const changes = effects.map(({ slot, op, value }) => `${this.#slot(slot)} ${op} ${this.of(value)}`);
    return [this.of(condition ?? 1), ...changes, ...uses.map((slot) => this.#slot(slot))].join(";");
  }

  of(expression: Expression): string {
    return JSON.stringify(expression, (key, value) => {
      if (typeof value !== "number") return value;
      return key === "slot" ? this.#slot(value) : isHandle(value) ? JSON.stringify([this.#heap.get(value)]) : value;
    });
  }

  #slot(slot: number): number {
    return getOrInsert(this.#slots, slot, () => this.#rename(slot));
  }
}
