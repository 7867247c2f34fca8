import { assign, type Effect } from "../../../core/effects.ts";
import { allOf, not, slotValue } from "../../../core/expression.ts";
import { addTo, groupBy, nth } from "../../../core/lists.ts";
import type { Text } from "../../../core/text.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { choose, together } from "../../../formats/script/descriptions.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { sentenceOn } from "../rules/listing.ts";
import type { Consequence, WrittenRule } from "./authored-rules.ts";
import type { ExitArm, WrittenExit } from "./exits.ts";
import type { ItemStates } from "./states.ts";
import type { Things } from "./things.ts";

/** A room's exits, as the script has them. */
export interface Doorways {
  readonly place: number;
  readonly exits: readonly WrittenExit[];
}

/** A door stands in the way back too, where the room beyond has just one exit that leads back, and it has no door. */
export function withBothSides<T extends Doorways>(rooms: readonly T[]): T[] {
  const doors = new Map<string, Definition<"item">[]>();
  for (const { place, exits } of rooms)
    for (const { door, place: to } of exits.flatMap(({ arms }) => arms)) if (door) addTo(doors, `${to} ${place}`, door);
  return rooms.map((room) => {
    const ways = groupBy(
      room.exits.flatMap(({ arms }) => arms),
      ({ place }) => place,
    );
    const withDoor = (arm: ExitArm): ExitArm => {
      const [door, other] = new Set(doors.get(`${room.place} ${arm.place}`));
      return arm.door || other || ways.get(arm.place)?.length !== 1 ? arm : { ...arm, door };
    };
    return { ...room, exits: room.exits.map((exit) => ({ ...exit, arms: exit.arms.map(withDoor) })) };
  });
}

interface Context {
  readonly compiler: Compiler;
  readonly states: ItemStates;
  readonly things: Things;
  /** An author has a rule for opening or unlocking each of these, so going through does neither in passing. */
  readonly guarded: ReadonlySet<unknown>;
}

export function exitRules(context: Context, { place, exits }: Doorways): WrittenRule[] {
  return exits.flatMap(({ arms, closed }, exit) => {
    const going = { verbs: ["go"], exit };
    const rules = arms.flatMap((arm) => armRules(context, place, arm).map((rule) => ({ ...going, ...rule })));
    return closed === undefined ? rules : [...rules, { ...going, condition: 1, effects: [], says: closed }];
  });
}

function armRules({ compiler, states, things, guarded }: Context, place: number, arm: ExitArm): Consequence[] {
  const { words, script, triggers } = compiler;
  const { condition, effects, says, next = script.builder.broken, origin, door } = arm;
  const index = door && things.indexOf(door);
  // Triggers are tested as a move is made, and must not keep the player from getting where they were going.
  if (index === undefined && (triggers.length === 0 || effects.length === 0))
    return [{ condition, effects, says, next, origin }];
  const aside = (text: Text, to: number): number =>
    text === "" ? to : script.builder.add({ kind: "aside", place, text, next: to });
  const onward = (changes: readonly Effect[]): number =>
    script.builder.add({ kind: "effects", place, effects: changes, next: aside(says, next) });
  const passing = { condition, effects: [], says: "", origin };
  if (!door || index === undefined) return [{ ...passing, next: onward(effects) }];

  const thing = nth(things.all, index);
  const [open, [locked, relocked]] = [states.slot(door, "open"), states.locks(door)];
  const state = (word: string): string => sentenceOn(words.isInState, thing, { state: word });
  // On an exit with a test, `closed` is about the test.
  const whyLocked = (condition === 1 && arm.closed) || state(words.stateLocked);
  const barred = { condition, effects: [], says: choose(thing.states?.locked ?? 0, whyLocked, state(words.stateShut)) };
  if (guarded.has(index))
    return [{ ...passing, condition: allOf(condition, slotValue(open)), next: onward(effects) }, barred];
  const unlocking =
    relocked === undefined ? "" : choose(slotValue(relocked), `${sentenceOn(words.youUnlock, thing)} `, "");
  const opening = choose(slotValue(open), "", together(unlocking, sentenceOn(words.youOpen, thing)));
  const changes = [assign(open, 1), ...(relocked === undefined ? [] : [assign(relocked, 0)]), ...effects];
  const isUnlocked = locked === undefined ? 1 : not(slotValue(locked));
  return [{ ...passing, condition: allOf(condition, isUnlocked), next: aside(opening, onward(changes)) }, barred];
}
