import type { Effect } from "../../core/effects.ts";
import type { Game } from "../../core/game.ts";
import { fingerprint } from "../../core/hash.ts";
import { getOrInsert, memoised, nth } from "../../core/lists.ts";
import type { SaveData, SavedHistory, SavedStep, SavedValue } from "../../core/save-data.ts";
import { NODE_SLOT } from "../../core/state.ts";
import { LEAP, type PastMove, type Timeline, UNDO_DEPTH } from "../timeline.ts";
import { effectCount, effectFingerprint } from "./effect-fingerprints.ts";
import { savedValue } from "./names.ts";
import { pointOf } from "./points.ts";

/** This counts journal entries, letters of input, and as one, four effects or letters of a value. Fewer large moves are kept, so a save stays small. */
const LARGEST_HISTORY = 50_000;

/** Each move of a line of input arrives at a node. */
export const movesIn = ({ journal }: PastMove): number =>
  journal.filter((entry, index) => index % 2 === 0 && entry === NODE_SLOT).length;

/** The value that each slot which some moves changed had before them. */
export function valuesBefore(moves: readonly PastMove[]): Map<number, number> {
  const values = new Map<number, number>();
  for (const { journal } of moves)
    for (let index = 0; index < journal.length; index += 2)
      if (!values.has(nth(journal, index))) values.set(nth(journal, index), nth(journal, index + 1));
  return values;
}

export const stateFingerprint = (state: unknown): string => fingerprint(JSON.stringify(state));

/** Gives undefined where there is no move to tell of. */
export function captureHistory(timeline: Timeline, state: SaveData["state"]): SavedHistory | undefined {
  const { past, opening, now } = timeline;
  const { game } = timeline.run;
  let space = LARGEST_HISTORY;
  const all = opening ? [opening, ...past] : past;
  const changesOf = memoised((move: PastMove) => changesIn(game, move));
  const isTooOld = (move: PastMove, index: number): boolean => {
    space -= move.journal.length / 2 + move.input.length + (move.from.effects?.length ?? 0) / 4;
    for (const [slot, value] of changesOf(move))
      if (nth(game.slots, slot).traits.holdsValues) space -= `${value}`.length / 4;
    return space < 0 || all.length - index > UNDO_DEPTH;
  };
  const kept = all.slice(all.findLastIndex(isTooOld) + 1);
  const [first] = kept;
  if (!first) return undefined;

  const [slots, nodes, effects]: [number[], number[], Effect[]] = [[], [], []];
  const [slotNumber, nodeNumber] = [numbering(slots), numbering(nodes)];
  const effectNumber = numbering(effects, (effect) => `${effect.slot} ${effectFingerprint(game, effect)}`);
  const start = first === opening ? undefined : nodeNumber(first.from.node);
  const steps = kept.map((move, index): SavedStep => {
    const to = kept[index + 1]?.from ?? now;
    const was = changesOf(move).map(([slot, value]) => [slotNumber(slot), value] as const);
    const applied = to.effects ?? [];
    return {
      to: nodeNumber(to.node),
      ...(move !== opening && inputOf(game, move)),
      ...(to.rolls.length > 0 && { rolls: to.rolls, luck: move.luck }),
      ...(was.length > 0 && { was }),
      ...(applied.length > 0 && { effects: applied.map(effectNumber) }),
    };
  });
  return {
    leadsTo: stateFingerprint(state),
    slots: slots.map((index) => {
      const { kind, owner, id, initial } = nth(game.slots, index);
      return { kind, owner, id, initial: savedValue(game, index, initial) };
    }),
    points: nodes.map((node) => pointOf(game, node)),
    effects: effects.map((effect) => {
      const print = effectFingerprint(game, effect);
      return [slotNumber(effect.slot), print, effectCount(game, effect.slot, print)];
    }),
    start,
    memory: first === opening ? undefined : first.from.memory,
    steps,
  };
}

/** Numbers things in the order in which they are first met, and lists them in `all`. */
function numbering<T>(all: T[], keyOf = (thing: T): unknown => thing): (thing: T) => number {
  const numbers = new Map<unknown, number>();
  return (thing) => getOrInsert(numbers, keyOf(thing), () => all.push(thing) - 1);
}

function inputOf(game: Game, past: PastMove): Pick<SavedStep, "option" | "input" | "moves"> {
  const { from, move, input } = past;
  // No input makes that many moves, so a later replay leaps here too.
  if (move === LEAP) return { input, moves: LEAP };
  // A move beyond the options is a further offer of one of them.
  if (from.frame.awaiting === "choice" && move < (pointOf(game, from.node).options?.length ?? Infinity))
    return { option: move };
  if (from.frame.awaiting === "continue" && input === "") return {};
  const moves = movesIn(past);
  return moves === 1 ? { input } : { input, moves };
}

function changesIn(game: Game, move: PastMove): [slot: number, before: SavedValue][] {
  return [...valuesBefore([move])]
    .filter(([slot]) => slot !== NODE_SLOT && nth(game.slots, slot).kind !== "scratch")
    .map(([slot, value]) => [slot, savedValue(game, slot, value)]);
}
