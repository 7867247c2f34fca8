import { assign, type Effect } from "../../../core/effects.ts";
import { allOf, anyOf, type Expression, isAboveZero, not, slotValue } from "../../../core/expression.ts";
import type { Text } from "../../../core/text.ts";
import { fill } from "../../../core/words/words.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { together } from "../../../formats/script/descriptions.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { sentenceOn } from "../rules/listing.ts";
import type { Thing } from "../rules/world.ts";
import type { WrittenRule } from "./authored-rules.ts";
import { type ItemStates, isGear } from "./states.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** Making one of Wend's own rules for an item needs these. */
export interface ItemContext {
  readonly compiler: Compiler;
  readonly whereabouts: Whereabouts;
  readonly states: ItemStates;
  readonly item: Definition<"item">;
  readonly index: number;
  readonly thing: Thing;
}

export const answer = (verbs: string[], thing: number, says: Text, condition: Expression = 1): WrittenRule => ({
  verbs,
  thing,
  condition,
  effects: [],
  says,
});

/**
 * Gives the rules for opening, shutting, locking and unlocking. Shutting and locking take no time, and undoing them
 * takes neither time nor light, so a search can leave them out wherever nothing else depends on them.
 */
export function openingRules({ compiler, states, item, index, thing }: ItemContext): WrittenRule[] {
  if (!states.has(item, "open")) return [];
  const { words, script, cast } = compiler;
  const [open, [locked, relocked]] = [states.slot(item, "open"), states.locks(item)];
  const shut = states.slot(item, "shut");
  const rule = (verb: string, says: Text, condition: Expression, ...effects: Effect[]): WrittenRule => ({
    ...answer([verb], index, says, condition),
    effects,
  });
  const instant = (...parts: Parameters<typeof rule>): WrittenRule => ({ ...rule(...parts), takesNoTime: true });
  const undoing = (...parts: Parameters<typeof rule>): WrittenRule => ({ ...instant(...parts), isByFeel: true });
  const say = (wording: string): string => sentenceOn(wording, thing);
  const opened = together(
    say(words.youOpen),
    thing.holds ? [{ kind: "told", mode: "room", subject: thing.holds.place }] : "",
  );
  const isUnlocked = not(thing.states?.locked ?? 0);
  const canOpen = allOf(not(slotValue(open)), isUnlocked);
  const shutting = [assign(shut, anyOf([shut, open].map(slotValue))), assign(open, 0)];
  const rules = [
    undoing("open", opened, allOf(slotValue(shut), canOpen), assign(open, 1), assign(shut, 0)),
    rule("open", opened, canOpen, assign(open, 1)),
    instant("close", say(words.youClose), slotValue(open), ...shutting),
  ];
  const key = script.tables.item.get(item.get("key") ?? "");
  if (!key || locked === undefined || relocked === undefined) return rules;
  const hasKey = isAboveZero(cast.heldSlot(key));
  return [
    ...rules,
    rule("unlock", say(words.youUnlock), allOf(slotValue(locked), hasKey), assign(locked, 0), assign(relocked, 0)),
    undoing("unlock", say(words.youUnlock), allOf(slotValue(relocked), not(slotValue(locked))), assign(relocked, 0)),
    instant("lock", say(words.youLock), allOf(isUnlocked, hasKey), assign(relocked, 1), ...shutting),
  ];
}

/** A light that the player has switched off can be switched on in the dark. */
export function switchRules({ compiler, states, item, index, thing }: ItemContext): WrittenRule[] {
  if (!states.has(item, "on")) return [];
  const [{ words }, on, isLight] = [compiler, states.slot(item, "on"), item.has("light")];
  const verbs = ["switch on", ...(isLight ? ["light"] : []), "switch", "use"];
  const turningOn = {
    ...answer(verbs, index, sentenceOn(words.youSwitchOn, thing), not(slotValue(on))),
    effects: [assign(on, 1)],
  };
  const turningOff = answer(["turn off", "switch", "use"], index, sentenceOn(words.youSwitchOff, thing), slotValue(on));
  if (!isLight) return [turningOn, { ...turningOff, effects: [assign(on, 0)] }];
  const dimmed = states.slot(item, "dimmed");
  const relighting = { ...turningOn, effects: [assign(on, 1), assign(dimmed, 0)] };
  return [
    relighting,
    { ...relighting, condition: allOf(turningOn.condition, slotValue(dimmed)), isByFeel: true },
    { ...turningOff, effects: [assign(on, 0), assign(dimmed, 1)] },
  ];
}

/** The player has one weapon and one piece of armour in use at most, and any amount of clothing. */
export function wearingRules({ compiler, whereabouts, item, index, thing }: ItemContext): WrittenRule[] {
  if (!isGear(item) && !item.has("worn")) return [];
  const { words, cast, script } = compiler;
  const isWeapon = item.has("attack");
  const isRival = (other: Definition<"item">): boolean =>
    isGear(item) && isGear(other) && other.has("attack") === isWeapon;
  const rivals = isGear(item) ? [...script.tables.item.values()].filter(isRival) : [item];
  script.builder.search(isGear(item) ? script.tables.item.size : 0);
  script.builder.spend(rivals.length);
  const effects = rivals.map((each) => assign(whereabouts.markSlot("equipped", each), Number(each === item)));
  const verbs = isWeapon ? ["wield", "use"] : ["wear", "use", ...(isGear(item) ? ["wield"] : [])];
  const says = fill(isWeapon ? words.nowWielding : words.nowWearing, { thing: thing.name });
  // A fixed item can be used where it lies, but not wielded or worn there.
  const isHeld = item.get("fixed") ? isAboveZero(cast.heldSlot(item)) : 1;
  const mark = whereabouts.markSlot("equipped", item);
  const removed = sentenceOn(isWeapon ? words.youPutAway : words.youTakeOff, thing);
  return [
    { verbs, thing: index, condition: allOf(isHeld, not(slotValue(mark))), effects, says },
    answer(
      verbs,
      index,
      isWeapon ? words.alreadyInUse : sentenceOn(words.isAlready, thing, { state: words.stateWorn }),
      isHeld,
    ),
    { ...answer(["remove"], index, removed, whereabouts.isEquipped(item)), effects: [assign(mark, 0)] },
  ];
}
