import type { Effect } from "../../core/effects.ts";
import type { Game } from "../../core/game.ts";
import { addTo, nth } from "../../core/lists.ts";
import type { Run } from "../../core/run.ts";
import { effectCount, effectFingerprint } from "./effect-fingerprints.ts";
import type { Ledger } from "./saved-play.ts";
import { LOST } from "./saved-state.ts";

/**
 * How the effects on one slot differ between a stretch of a saved play and its replay. An effect is `rewritten` if the
 * author has changed or deleted it, and `moved` if it has only left this stretch.
 */
export type Difference = "rewritten" | "moved" | "added";

/** Leaves out the slots whose effects are the same. */
export function compareEffects(game: Game, saved: Ledger, replayed: readonly Effect[]): Map<number, Difference> {
  const unmatched = new Map<number, string[]>();
  for (const effect of replayed) addTo(unmatched, effect.slot, effectFingerprint(game, effect));
  const differences = new Map<number, Difference>();
  for (const [slot, applied] of saved.effects) {
    const others = unmatched.get(slot) ?? [];
    for (const { fingerprint, count } of applied) {
      const index = others.indexOf(fingerprint);
      if (index >= 0) others.splice(index, 1);
      else if (effectCount(game, slot, fingerprint) < count) differences.set(slot, "rewritten");
      else if (!differences.has(slot)) differences.set(slot, "moved");
    }
  }
  for (const [slot, others] of unmatched)
    if (others.length > 0 && !differences.has(slot)) differences.set(slot, "added");
  return differences;
}

/** What a stretch of a saved play makes of a slot that holds `value` before it. */
export function carriedValue({ changes, effects }: Ledger, slot: number, value: number): number {
  const { before, after } = changes.get(slot) ?? { before: value, after: value };
  const isSum = effects.get(slot)?.every(({ fingerprint }) => fingerprint.startsWith("+"));
  return isSum && before !== LOST ? value + after - before : after;
}

/**
 * The values to put right after a replayed stretch. What a player has earned or paid stands, though its amount has been
 * edited since. The replay wins only where an effect has moved or is new, so that each one counts exactly once.
 */
export function corrections(
  run: Run,
  saved: Ledger,
  differences: ReadonlyMap<number, Difference>,
  valueBefore: (slot: number) => number,
): Map<number, number> {
  const values = new Map<number, number>();
  for (const [slot, { before }] of saved.changes) {
    if (nth(run.game.slots, slot).traits.followsRoute) continue;
    const [difference, start] = [differences.get(slot), valueBefore(slot)];
    const stands = difference === "rewritten" || (difference === undefined && start === before);
    const value = carriedValue(saved, slot, start);
    if (stands && value !== run.get(slot)) values.set(slot, value);
  }
  return values;
}
