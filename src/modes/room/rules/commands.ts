import type { Effect } from "../../../core/effects.ts";
import { allOf, anyOf, type Expression } from "../../../core/expression.ts";
import type { Game, GameData } from "../../../core/game.ts";
import { addTo, getOrInsert, memoised, nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import { phraseOf, textOf } from "../../../engine/typed/phrases.ts";
import { isCarriedBy, isHeld, isInView, liesInView, type Viewpoint } from "./positions.ts";
import { Rivalry } from "./rivalry.ts";
import { spellCommand } from "./spelling.ts";
import { NEEDING_HOLDING, SPEAKING } from "./verbs.ts";
import type { Command, RoomNode, Rule, World } from "./world.ts";
import { worldOf } from "./world.ts";

const readingsOf = new WeakMap<Rule, readonly string[]>();

const rulesByThing = memoised(({ rules }: World) => {
  const index = new Map<number | undefined, Rule[]>();
  for (const rule of rules) {
    addTo(index, rule.thing, rule);
    if (rule.target !== undefined) addTo(index, rule.target, rule);
  }
  return index;
});

/** Gives the world's rules that name one of these things. `undefined` stands for those that name none. */
export function rulesAbout(world: World, things: readonly (number | undefined)[]): Rule[] {
  return [...new Set(things.flatMap((thing) => rulesByThing(world).get(thing) ?? []))];
}

export const ruleOf = (game: Game, { rules, ownMoves }: RoomNode, move: number): Rule =>
  move < ownMoves ? nth(rules, move) : nth(worldOf(game).rules, move - ownMoves);

/** A search can follow a fixed room far more cheaply than "the room that the player is in". */
export function effectsIn(game: GameData, { place }: RoomNode, { effects, carrying }: Rule): readonly Effect[] {
  if (carrying !== "drop") return effects;
  const isPlacing = ({ slot, value }: Effect): boolean =>
    typeof value !== "number" && !!game.slots[slot]?.traits.placeKind;
  return effects.map((effect) => (isPlacing(effect) ? { ...effect, value: place } : effect));
}

export const stayIn = ({ places }: GameData, { place }: RoomNode): number => places[place]?.stops[0] ?? NONE;

export const nextAfter = (game: GameData, room: RoomNode, { next, takesNoTime }: Rule): number =>
  next ?? (takesNoTime ? undefined : room.turnEnd) ?? stayIn(game, room);

export const staysIn = (game: GameData, room: RoomNode, { next }: Command): boolean =>
  next === room.turnEnd || next === stayIn(game, room);

/**
 * Makes commands of a room's own rules and some of the world's, in order of precedence. A command applies only while
 * one of its verbs finds no earlier one, so that every allowed move is one that a player can really make. A rule about
 * a thing that is out of view fails anyway, so play can leave those out.
 */
export function commandsOf(game: GameData, room: RoomNode, shared: readonly Rule[]): Command[] {
  const rules = [
    ...room.rules.map((rule) => ({ rule, first: 0 })),
    ...shared.map((rule) => ({ rule, first: room.ownMoves })),
  ];
  const commands: Command[] = [];
  const rivalry = new Rivalry(room);
  const readingWith = (rule: Rule, verb: string): string => textOf(phraseOf(spellCommand(game, room, rule, verb)));
  for (const { rule, first } of rules.sort((one, other) => one.rule.rank - other.rule.rank)) {
    const { rank, verbs, thing, target, exit, says, origin, spares, isSecret, carrying, isOneOf } = rule;
    const own = ownCondition(worldOf(game), room, rule);
    const move = rule.move === undefined ? undefined : first + rule.move;
    const readings =
      move === undefined ? [] : getOrInsert(readingsOf, rule, () => verbs.map((verb) => readingWith(rule, verb)));
    const condition = allOf(own, rivalry.isFound(rule, readings));
    if (condition === 0) continue;
    rivalry.add(rule, readings, own);
    const [effects, next] = [effectsIn(game, room, rule), nextAfter(game, room, rule)];
    // Rules come in many shapes, and spreading those is several times slower.
    commands.push({
      rank,
      verbs,
      thing,
      target,
      exit,
      condition,
      effects,
      says,
      next,
      origin,
      spares,
      isSecret,
      carrying,
      isOneOf,
      move,
      readings,
    });
  }
  return commands;
}

const latestInView = new WeakMap<RoomNode, { readonly things: string; readonly commands: readonly Command[] }>();

/** Most moves leave the same things in view, so each room keeps the commands that were last made for it. */
export function commandsInView(game: GameData, room: RoomNode, inView: readonly number[]): readonly Command[] {
  const [things, latest] = [inView.join(), latestInView.get(room)];
  if (latest?.things === things) return latest.commands;
  const commands = commandsOf(game, room, rulesAbout(worldOf(game), [undefined, ...inView]));
  latestInView.set(room, { things, commands });
  return commands;
}

function ownCondition({ things }: World, room: RoomNode, rule: Rule): Expression {
  const { verbs, thing, target, condition, carrying, spares } = rule;
  if (thing === undefined) return allOf(target === undefined ? 1 : isInView(things, target, room), condition);
  const [first, from] = [nth(things, thing), rule.isByFeel ? { ...room, isLit: 1 } : room];
  const needsHolding =
    first.heldSlot !== undefined &&
    !first.isFixed &&
    (carrying === "drop" || (!spares && verbs.some((verb) => NEEDING_HOLDING.has(verb))));
  const isAtHand = needsHolding ? isHeld(first) : isInView(things, thing, from);
  // A pile is taken from one place, which the rule's own condition names.
  const isSingle = first.position !== undefined && "whereSlot" in first.position;
  const isSpokenOf = target !== undefined && verbs.some((verb) => SPEAKING.has(verb));
  return allOf(
    carrying === "get" && isSingle ? liesInView(things, thing, from) : isAtHand,
    target === undefined ? 1 : anyOf([isInView(things, target, room), isSpokenOf ? isCarriedBy(first, target) : 0]),
    condition,
  );
}

/** Gives the world's rules as they apply to things that have left their homes, wherever these may be. */
export function commandsAbroad(game: GameData, room: RoomNode): Command[] {
  const rules = worldOf(game).rules.map((rule) => ({ ...rule, next: nextAfter(game, room, rule) }));
  return commandsOf(game, { ...room, ...abroad(game), rules: [] }, rules);
}

/** This stands for any lit room that is nobody's home. */
export function abroad(game: GameData): Viewpoint {
  const { elsewhere, holders } = worldOf(game);
  return { place: elsewhere, isLit: 1, holders };
}
