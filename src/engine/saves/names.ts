import { type Game, isDialogueOrModule, type Place } from "../../core/game.ts";
import { parseJson } from "../../core/json.ts";
import { addTo, memoised, nth } from "../../core/lists.ts";
import type { SaveData, SavedValue, ValueName } from "../../core/save-data.ts";
import { EVENT_SLOT, innerPlace, MUSIC_SLOT, NONE, SCENE_SLOT, type Slot } from "../../core/state.ts";
import { likeness } from "./likeness.ts";
import { readValue, writeValue } from "./values.ts";

export interface SavedEntry extends ValueName {
  readonly value: SavedValue;
}

/** The id of a player whom the script gives no character. */
const UNNAMED_PLAYER = "you";
/** A reworded option competes only with the others of its dialogue, so a little likeness is enough. */
const LEAST_OPTION_LIKENESS = 0.3;

/** Places of different kinds may share an id. Those that are read line by line need no kind in a save. */
export const savedKind = (place: Place): string | undefined => (isDialogueOrModule(place) ? undefined : place.kind);

const placeIndexes = memoised(
  ({ places }: Game) => new Map(places.map((place, index) => [`${savedKind(place)} ${place.id}`, index])),
);

/** The index of a saved place, or NONE. */
export function findPlace(game: Game, id: SavedValue | undefined, kind: string | undefined): number {
  return (id === undefined ? undefined : placeIndexes(game).get(`${kind} ${id}`)) ?? NONE;
}

const holdsPlace = ({ kind, values, traits }: Slot): boolean =>
  (kind === "back" && !values) || traits.placeKind !== undefined;

/** The list that a slot's value picks from, unless the value is a plain number. */
function choicesOf(game: Game, index: number): readonly (string | { readonly id: string })[] | undefined {
  if (index === EVENT_SLOT) return game.events;
  if (index === SCENE_SLOT) return game.scenes;
  if (index === MUSIC_SLOT) return game.tracks;
  const slot = nth(game.slots, index);
  return holdsPlace(slot) ? game.places : slot.values;
}

const idOf = (choice: string | { readonly id: string }): string => (typeof choice === "string" ? choice : choice.id);

/** A value as a save writes it. An index into a list becomes an id, since an edit may reorder the list. */
export function savedValue(game: Game, index: number, value: number): SavedValue {
  if (nth(game.slots, index).traits.holdsValues) return writeValue(game, value);
  const choices = choicesOf(game, index);
  return choices ? idOf(choices[value] ?? game.innerPlaces?.[innerPlace(value)] ?? "") : value;
}

/** Reads a saved value back. Gives undefined if it names something that the game no longer has. */
export function valueToday(game: Game, index: number, saved: SavedValue): number | undefined {
  const [choices, slot] = [choicesOf(game, index), nth(game.slots, index)];
  if (slot.traits.holdsValues) return readValue(game, parseJson(`${saved}`));
  if (!choices) return typeof saved === "number" ? saved : undefined;
  if (saved === "") return NONE;
  const value = holdsPlace(slot)
    ? findPlace(game, saved, slot.traits.placeKind)
    : choices.findIndex((choice) => idOf(choice) === String(saved));
  // An inner place that the game lacks comes to NONE as well.
  const found = value === NONE ? innerPlace(game.innerPlaces?.indexOf(`${saved}`) ?? NONE) : value;
  return found === NONE ? undefined : found;
}

/** What an author gives a starting value is always saved, since an edit may change that value. */
export const isAlwaysSaved = ({ kind }: ValueName): boolean =>
  ["status", "inventory", "flag", "variable"].includes(kind);

export function* savedEntries({ state }: SaveData): Generator<SavedEntry> {
  for (const [kind, entries] of Object.entries(state)) {
    for (const [key, entry] of Object.entries(entries)) {
      if (typeof entry !== "object") yield { kind, id: key, value: entry };
      else for (const [id, value] of Object.entries(entry)) yield { kind, owner: key, id, value };
    }
  }
}

export const playerOf = ({ slots, statuses, items }: Game): string | undefined =>
  slots[(statuses[0] ?? items[0])?.slot ?? NONE]?.owner;

export const isHolding = ({ kind }: ValueName): boolean => kind === "status" || kind === "inventory";

const keyOf = ({ kind, owner, id }: ValueName): string => JSON.stringify([kind, owner, id]);

/** Finds the slot for each name in a save, though the player has been renamed or a `once` option reworded. */
export function slotFinder(game: Game, save: SaveData): (name: ValueName) => number | undefined {
  const indexes = new Map(game.slots.map((slot, index) => [keyOf(slot), index]));
  const entries = [...savedEntries(save)];
  const [player, savedPlayer] = [playerOf(game), renamedPlayer(game, entries)];
  const find = (name: ValueName): number | undefined =>
    indexes.get(
      keyOf(savedPlayer && isHolding(name) && name.owner === savedPlayer ? { ...name, owner: player } : name),
    );

  const named = new Set(entries.map(find));
  const unclaimed = new Map<string | undefined, number[]>();
  game.slots.forEach(({ kind, owner }, index) => {
    if (kind === "used" && !named.has(index)) addTo(unclaimed, owner, index);
  });
  // Where the history holds the use of an option, making that choice again tells better which one it is today.
  const recent = new Set(save.history?.slots.map(keyOf));
  for (const entry of entries) {
    if (entry.kind !== "used" || find(entry) !== undefined) continue;
    const candidates = unclaimed.get(entry.owner) ?? [];
    const scores = candidates.map((index) => likeness(nth(game.slots, index).id, entry.id, LEAST_OPTION_LIKENESS));
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    if (best > 0 || (candidates.length === 1 && !recent.has(keyOf(entry))))
      indexes.set(keyOf(entry), nth(candidates.splice(scores.indexOf(best), 1), 0));
  }
  return find;
}

/** The id that a save has for the player, if the game now has another. */
function renamedPlayer(game: Game, entries: readonly SavedEntry[]): string | undefined {
  const owners = new Set(game.slots.filter(isHolding).map(({ owner }) => owner));
  const holdings = entries.filter(isHolding);
  const gone = new Map<string | undefined, SavedEntry[]>();
  for (const entry of holdings) if (!owners.has(entry.owner)) addTo(gone, entry.owner, entry);
  if (gone.has(UNNAMED_PLAYER)) return UNNAMED_PLAYER;
  const player = playerOf(game);
  if (holdings.some(({ owner }) => owner === player)) return undefined;
  // A player has an entry for every item, held or not, so nobody else has as many.
  return [...gone].sort(([, ours], [, theirs]) => theirs.length - ours.length)[0]?.[0];
}
