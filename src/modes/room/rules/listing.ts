import { capitalised } from "../../../core/capitalised.ts";
import { nth } from "../../../core/lists.ts";
import { countedName } from "../../../core/notices.ts";
import { renderText } from "../../../core/render-text.ts";
import type { Run } from "../../../core/run.ts";
import { NONE } from "../../../core/state.ts";
import { fill, type Words } from "../../../core/words/words.ts";
import { countIn, isHeld, isIn, isOpen, thingsInView, thingsWithin } from "./positions.ts";
import { type RoomNode, type Thing, worldOf } from "./world.ts";

/** Fills in a sentence about a thing, with its article and with the verb that agrees with it. */
export function sentenceOn(
  wording: string,
  { definite, isPlural }: Pick<Thing, "definite" | "isPlural">,
  values: Readonly<Record<string, string>> = {},
): string {
  const sentence = fill(wording, { thing: definite, count: isPlural ? 2 : 1, ...values });
  return sentence.startsWith(definite) ? capitalised(sentence) : sentence;
}

/** Gives the wording for putting a thing in a container, or on a supporter. */
export const stowedIn = (words: Words, { holds }: Thing): string =>
  holds?.preposition === "in" ? words.putIn : words.putOn;

/** Gives the word for a state that can be seen at a glance, if the thing has one. */
function stateOf(run: Run, { states = {} }: Thing): string | undefined {
  const { words } = run.game;
  if (states.open !== undefined) return run.test(states.open) ? words.stateOpen : words.stateShut;
  if (states.on !== undefined) return run.test(states.on) ? words.stateOn : words.stateOff;
  return undefined;
}

function entryFor(run: Run, thing: Thing, count: number): string {
  const { words } = run.game;
  const name = countedName(words, { name: thing.name, count });
  const isWorn = run.test(thing.states?.worn ?? 0);
  const state = isWorn ? words.stateWorn : stateOf(run, thing);
  if (run.test(thing.states?.inUse ?? 0)) return fill(words.inUse, { thing: name });
  return state === undefined ? name : fill(words.withState, { thing: name, state });
}

const listIn = ({ game }: Run, wording: string, entries: readonly string[]): string[] =>
  entries.length > 0 ? [fill(wording, { list: entries.join(game.words.listSeparator) })] : [];

/** Gives a line for what is in or on a holder, or in a character's hands, and more for the holders among those. */
export function linesWithin(run: Run, holder: Thing): string[] {
  const [{ words }, world, { holds, carries }] = [run.game, worldOf(run.game), holder];
  const within = thingsWithin(run, world, holder);
  const countOf = (index: number): number =>
    holds
      ? countIn(run, nth(world.things, index), holds.place)
      : run.get(carries?.find(({ thing }) => thing === index)?.slot ?? NONE);
  const listed = within.filter((index) => !nth(world.things, index).isUnlisted);
  const entries = listed.map((index) => entryFor(run, nth(world.things, index), countOf(index)));
  const wording = holds ? (holds.preposition === "in" ? words.listIn : words.listOn) : words.listCarried;
  const nested = holds ? within.flatMap((index) => linesWithin(run, nth(world.things, index))) : [];
  return [...listIn(run, sentenceOn(wording, holder, { list: "{list}" }), entries), ...nested];
}

/** Lists the items that lie in a lit room, what they hold, and then the people there. */
export function linesOfRoom(run: Run, node: RoomNode): string[] {
  const [{ words }, world] = [run.game, worldOf(run.game)];
  const present = thingsInView(run, world, node)
    .map((index) => nth(world.things, index))
    .filter(({ position }) => run.test(isIn(position, node.place)));
  const entries = (kind: Thing["kind"]): string[] =>
    present
      .filter((thing) => thing.kind === kind && !thing.isUnlisted)
      .map((thing) => entryFor(run, thing, countIn(run, thing, node.place)));
  return [
    ...listIn(run, words.youSee, entries("item")),
    ...present.flatMap((thing) => (thing.holds ? linesWithin(run, thing) : [])),
    ...listIn(run, words.peopleHere, entries("character")),
  ];
}

export function inventoryOf(run: Run): string {
  const held = worldOf(run.game).things.filter((thing) => run.test(isHeld(thing)));
  const entries = held.map((thing) => entryFor(run, thing, run.get(thing.heldSlot ?? NONE)));
  const lines = [
    ...listIn(run, run.game.words.carriedList, entries),
    ...held.flatMap((each) => linesWithin(run, each)),
  ];
  return lines.join("\n") || run.game.words.carryingNothing;
}

/** Gives what examining a thing shows: its description, its state, and what it holds. */
export function describeThing(run: Run, thing: Thing): string {
  const { words } = run.game;
  const within = linesWithin(run, thing);
  const isEmpty = thing.holds?.preposition === "in" && within.length === 0 && run.test(isOpen(thing));
  const state = isEmpty ? words.stateEmpty : within.length > 0 ? undefined : stateOf(run, thing);
  const lines = [renderText(thing.description, run).text, state && sentenceOn(words.isInState, thing, { state })];
  return [...lines, ...within].filter(Boolean).join("\n") || sentenceOn(words.nothingSpecial, thing);
}
