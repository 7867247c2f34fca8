import type { Report } from "../../core/frame.ts";
import { nth } from "../../core/lists.ts";
import { ownedName } from "../../core/notices.ts";
import type { Run } from "../../core/run.ts";
import type { SaveData, SavedValue } from "../../core/save-data.ts";
import { EVENT_SLOT, MUSIC_SLOT, NONE, SCENE_SLOT } from "../../core/state.ts";
import { fill } from "../../core/words/words.ts";
import type { Luck } from "../luck.ts";
import { findLine, findPlace, holdsPlace, mapAt } from "./bookmark.ts";

interface SavedEntry {
  readonly kind: string;
  readonly owner?: string;
  readonly id: string;
  readonly value: SavedValue;
}

type Warn = (text: string) => void;

/** Lays a save over a new game's state, and returns the node to go to. The script may have changed since. */
export function applySave(save: SaveData, run: Run, luck: Luck, report: Report): number {
  const { game } = run;
  const warn: Warn = (text) => void report.notices.push({ text, tone: "warning" });
  if (save.luck) luck.state = save.luck;
  applyState(save, run, warn);

  const eventIndex = game.events.findIndex(({ id }) => id === save.event);
  const event = game.events[eventIndex];
  const scene = game.scenes.findIndex(({ id }) => id === save.scene);
  run.set(EVENT_SLOT, eventIndex);
  run.set(SCENE_SLOT, scene === NONE ? (event?.scene ?? NONE) : scene);
  run.set(MUSIC_SLOT, save.music === undefined ? (event?.music ?? NONE) : game.tracks.indexOf(save.music));

  const place = game.places[findPlace(game, save.at, save.kind)];
  if (!place) {
    if (!event) warn(game.words.saveRestarted);
    else if (save.at !== undefined) warn(game.words.saveMoved);
    return event?.entry ?? game.start;
  }
  const line = save.line && findLine(game, place, save.line);
  if (line === undefined) return place.entry;
  if (save.map !== undefined && save.map !== mapAt(game, line)) {
    warn(game.words.saveLevelChanged);
    return place.entry;
  }
  if (save.memory) report.memory = { ...save.memory };
  if (save.aside) {
    const { text, cues = [], picture } = save.aside;
    report.asides.push({ passage: { text, cues }, picture });
  }
  return line;
}

function applyState(save: SaveData, run: Run, warn: Warn): void {
  const { slots, places, words } = run.game;
  const keyOf = ({ kind, owner, id }: Omit<SavedEntry, "value">): string => JSON.stringify([kind, owner, id]);
  const slotsByKey = new Map(slots.map((slot, index) => [keyOf(slot), index]));

  for (const entry of savedEntries(save)) {
    const index = entry.kind === "position" ? undefined : slotsByKey.get(keyOf(entry));
    const thing = entry.owner === undefined ? `"${entry.id}"` : `"${entry.id}" (${entry.owner})`;
    if (index === undefined) {
      if (wouldBeMissed(entry)) warn(fill(words.saveDropped, { thing }));
      continue;
    }
    const slot = nth(slots, index);
    const { kind, label } = slot;
    const isName = holdsPlace(slot) || slot.values !== undefined;
    const named = (): number =>
      slot.values?.indexOf(String(entry.value)) ??
      findPlace(run.game, entry.value, kind === "where" ? "room" : undefined);
    const value = isName ? named() : entry.value;
    if (typeof value !== "number" || (isName && value === NONE && entry.value !== "")) {
      warn(fill(words.saveDropped, { thing: `"${entry.value}"` }));
      // A dialogue or a duel must have a room to return to.
      if (kind === "where" && entry.owner === "player")
        run.set(
          index,
          places.findIndex((place) => place.kind === "room"),
        );
      continue;
    }
    // An edit may have given a single item another place to start in.
    if (value > 0) for (const rival of slot.rivals ?? []) run.set(rival, 0);
    run.set(index, value);
    // A level whose map has changed starts afresh anyway.
    if (run.get(index) === value || kind === "level") continue;
    warn(
      fill(words.saveClamped, { thing: label ? ownedName(words, label) : thing, old: value, value: run.get(index) }),
    );
  }
}

/** Nobody misses an item that was not held, or Wend's own record of something that the script no longer asks. */
function wouldBeMissed({ kind, value }: SavedEntry): boolean {
  return kind === "status" || ((kind === "inventory" || kind === "flag") && value !== 0);
}

function* savedEntries({ state }: SaveData): Generator<SavedEntry> {
  for (const [kind, entries] of Object.entries(state)) {
    for (const [key, entry] of Object.entries(entries)) {
      if (typeof entry !== "object") yield { kind, id: key, value: entry };
      else for (const [id, value] of Object.entries(entry)) yield { kind, owner: key, id, value };
    }
  }
}
