import { type Notice, warning } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { LoadedState } from "../../core/mode.ts";
import { changeNotice, ownedName } from "../../core/notices.ts";
import type { Run } from "../../core/run.ts";
import type { SaveData, SavedValue, ValueName } from "../../core/save-data.ts";
import { clamp, EVENT_SLOT, leftOutId, MUSIC_SLOT, NONE, SCENE_SLOT, valuesToPut } from "../../core/state.ts";
import { fill } from "../../core/words/words.ts";
import { findPlace, playerOf, type SavedEntry, savedEntries, slotFinder, valueToday } from "./names.ts";

/** A value that names something which the game no longer has. */
export const LOST = Number.NEGATIVE_INFINITY;

const quoted = ({ owner, id }: ValueName): string => (owner === undefined ? `"${id}"` : `"${id}" (${owner})`);

/** A save's state in the slots of today's game, which may have been edited since. */
export class SavedState implements LoadedState {
  /** A slot that is absent has its starting value. */
  readonly values = new Map<number, number>();
  readonly slotOf: (name: ValueName) => number | undefined;
  readonly #game: Game;
  readonly #entries: readonly { readonly entry: SavedEntry; readonly slot: number | undefined }[];

  constructor(game: Game, save: SaveData) {
    this.#game = game;
    this.slotOf = slotFinder(game, save);
    this.#entries = [...savedEntries(save)]
      .filter(({ kind }) => kind !== "position")
      .map((entry) => ({ entry, slot: this.slotOf(entry) }));
    for (const { entry, slot } of this.#entries)
      if (slot !== undefined) this.values.set(slot, this.read(slot, entry.value));

    const eventIndex = valueToday(game, EVENT_SLOT, save.event ?? "") ?? NONE;
    const event = game.events[eventIndex];
    const scene = save.scene === undefined ? undefined : valueToday(game, SCENE_SLOT, save.scene);
    this.values.set(EVENT_SLOT, eventIndex);
    this.values.set(SCENE_SLOT, scene ?? event?.scene ?? NONE);
    this.values.set(MUSIC_SLOT, save.music === undefined ? (event?.music ?? NONE) : game.tracks.indexOf(save.music));
  }

  read(slot: number, saved: SavedValue): number {
    return valueToday(this.#game, slot, saved) ?? LOST;
  }

  /** Tells of what the save holds and the game has no slot for. */
  droppedNotices(): Notice[] {
    const game = this.#game;
    const missedKinds = ["inventory", "flag", "variable", ...game.modes.flatMap((mode) => mode.missedKinds ?? [])];
    return this.#entries.flatMap(({ entry, slot }) => {
      const { kind, owner, id, value } = entry;
      if (slot !== undefined) {
        // Where the way back is lost, play is put somewhere else, with a notice of its own.
        const isLost = this.values.get(slot) === LOST && kind !== "back" && kind !== "stack";
        return isLost ? warning(fill(game.words.saveDropped, { thing: `"${value}"` })) : [];
      }
      // A release has no name for what only its drafts use.
      if (this.slotOf({ kind: "scratch", id: leftOutId(entry, value) }) !== undefined) return [];
      // Nobody misses an item that was not held, or a visit that the script no longer asks about.
      const isGone = kind === "seen" && owner === "dialogue" && findPlace(game, id, undefined) === NONE;
      const isMissed = isGone || kind === "status" || (missedKinds.includes(kind) && value !== 0);
      return isMissed ? warning(fill(game.words.saveDropped, { thing: quoted(entry) })) : [];
    });
  }

  /** Tells of each value that a narrower range has cut. */
  clampedNotices(): Notice[] {
    const { slots, words } = this.#game;
    return this.#entries.flatMap(({ entry, slot }) => {
      const old = this.values.get(slot ?? NONE) ?? LOST;
      // What follows the route is set afresh where the route has changed.
      if (slot === undefined || old === LOST || nth(slots, slot).traits.followsRoute) return [];
      const { min, max, label } = nth(slots, slot);
      const [thing, value] = [label ? ownedName(words, label) : quoted(entry), clamp(old, min, max)];
      return value === old ? [] : warning(fill(words.saveClamped, { thing, old, value }));
    });
  }

  /** Tells of each status, and each of the player's items, that loading has left other than it was saved. */
  changeNotices(run: Run): Notice[] {
    const { slots, words } = this.#game;
    const player = playerOf(this.#game);
    const changes = slots.flatMap((slot, index) => {
      if (slot.kind === "inventory" && slot.owner !== player) return [];
      const old = this.values.get(index) ?? slot.initial;
      const [before, after] = [clamp(old, slot.min, slot.max), run.get(index)];
      return (old !== LOST && before !== after && changeNotice(words, slot, before, after)) || [];
    });
    return changes.length > 0 ? [warning(words.saveEdited), ...changes] : [];
  }
}

export function putValues(run: Run, values: ReadonlyMap<number, number>): void {
  for (const [slot, value] of values) {
    // An edit may have given a single item another place to start in.
    if (value !== LOST) for (const change of valuesToPut(run.game.slots, slot, value)) run.set(...change);
  }
}
