import { withTraits } from "../../../compiler/builder.ts";
import { entriesOf, type Game } from "../../../core/game.ts";
import { type Constant, FIRST_CONSTANTS, indexOfHandle, isHandle } from "../../../core/heap.ts";
import type { ModeData } from "../../../core/mode.ts";
import { leftOutId, MUSIC_SLOT, SCENE_SLOT, type Slot } from "../../../core/state.ts";
import { dataOf, withModes } from "../../../engine/modes.ts";
import { savedValue } from "../../../engine/saves/names.ts";
import { linkReader } from "../../../engine/step.ts";
import { releasedNode } from "./nodes.ts";
import { Reach } from "./reach.ts";

/**
 * A game that plays the same, but holds no text, id or path that no link leads to. What is left out leaves a blank in
 * its list, so that every index still holds.
 */
export function withoutDrafts(game: Game): Game {
  const reach = new Reach(game);
  const nodes = game.nodes.map((node, index) => releasedNode(game, node, index, reach));
  const speakers = new Set(nodes.map((node) => ("speaker" in node ? node.speaker : undefined)));
  const released: Game = {
    ...game,
    nodes,
    places: game.places.map((place) =>
      entriesOf(place).some((entry) => reach.linked.has(entry))
        ? place
        : { id: "", kind: "dialogue", entry: place.entry, stops: [], origin: 0 },
    ),
    events: game.events.map((event) => (reach.linked.has(event.entry) ? event : { ...event, id: "" })),
    characters: game.characters.map((character, index) => (speakers.has(index) ? character : { id: "", name: "" })),
    scenes: game.scenes.map((scene, index) => (reach.isAssigned(SCENE_SLOT, index) ? scene : { id: "", name: "" })),
    tracks: game.tracks.map((track, index) => (reach.isAssigned(MUSIC_SLOT, index) ? track : "")),
    items: game.items.filter(({ slot }) => reach.canBeHeld(slot)),
  };
  const { modes } = withModes(released, game.modes.slice(1));
  const modeData = Object.assign(
    {},
    ...modes.map(
      ({ name, release }) => release?.data?.(released, reach) ?? { [name]: game.modeData[name as keyof ModeData] },
    ),
  );
  // A mode that only the drafts use may still have slots that name them.
  const whole = { ...released, modes, modeData, slots: releasedSlots({ ...released, modeData }, reach) };
  const constants = releasedConstants(whole);
  const texts = game.glossary && constants.filter((each) => typeof each === "string").join("\n");
  const glossary =
    game.glossary &&
    Object.entries(game.glossary).filter(([text]) => text.split(/\s+/).every((word) => texts?.includes(word)));
  return { ...whole, constants, glossary: glossary && Object.fromEntries(glossary) };
}

/** A constant that nothing in the release refers to is left blank. */
function releasedConstants(game: Game): Constant[] {
  const used = new Set([...FIRST_CONSTANTS.keys()]);
  const slots = game.slots.flatMap(({ kind, initial }) => (kind === "scratch" ? [] : initial));
  JSON.stringify({ ...dataOf(game), constants: [], slots }, (_, value) => {
    if (typeof value === "number" && isHandle(value)) used.add(indexOfHandle(value));
    return value;
  });
  return game.constants.map((constant, index) => (used.has(index) ? constant : null));
}

/** A slot that the release has no use for keeps its value, but loses its name and is not saved. */
function releasedSlots(game: Game, reach: Reach): Slot[] {
  const named = slotsNamedIn(game);
  const panel = new Set(game.items.map(({ slot }) => slot));
  const hiders = game.modes.flatMap(({ release }) => release?.hidesSlot?.(game) ?? []);
  const isKept = (slot: Slot, index: number): boolean => {
    if (hiders.some((hides) => hides(slot))) return false;
    return reach.tellsPresence(index)
      ? !reach.isFixed(index) || panel.has(index)
      : slot.kind === "position" || named.has(index);
  };
  return game.slots.map((slot, index) => {
    const { min, max, initial, values } = slot;
    if (!isKept(slot, index))
      return withTraits({ kind: "scratch", id: leftOutId(slot, savedValue(game, index, initial)), min, max, initial });
    return values
      ? { ...slot, values: values.map((name, value) => (reach.isAssigned(index, value) ? name : "")) }
      : slot;
  });
}

/** Every field that holds a slot, or a list of them, is named for that. */
function slotsNamedIn(game: Game): Set<unknown> {
  const named = new Set<unknown>(game.nodes.flatMap(linkReader(game)).flatMap(({ uses = [] }) => uses));
  JSON.stringify({ ...dataOf(game), slots: [] }, (key, value) => {
    if (/slots?$/i.test(key)) for (const slot of [value].flat()) named.add(slot);
    return value;
  });
  return named;
}
