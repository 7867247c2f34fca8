import { assign, increase, quietly } from "../../../core/effects.ts";
import { binary, type Expression, isAboveZero, negative, not, slotValue } from "../../../core/expression.ts";
import { fill } from "../../../core/words/words.ts";
import { displayName } from "../../../formats/script/cast.ts";
import { countedText, fillText } from "../../../formats/script/descriptions.ts";
import type { Arena, FightStyle } from "./arena.ts";
import { deedsOf } from "./deeds.ts";
import type { DuelRules } from "./duel-rules.ts";
import { gearOf, plus } from "./gear.ts";

const ATTACKING = "a attack hit fight kill again g strike stab punch kick whack bash smash slash swing finish 打";
const USUAL_CATCH = 30;
const BARE_HANDS = 1;

/** Blows in random order, by a formula, with a chance to run to `away`. The first round needs no input. */
export function duelStyle(
  arena: Arena,
  rules: DuelRules,
  wasDefeated: Expression,
  away: number | undefined,
): FightStyle {
  const { words } = arena.compiler;
  const { stats, ours, theirs, asking } = arena.corners;
  const striker = (slot: number): { health: Expression; max_health: number } => ({
    health: slotValue(slot),
    max_health: arena.maxOf(slot),
  });
  const ourDamage = rules.damage({
    ...striker(ours),
    attack: rules.playerAttack,
    weapon: rules.gear("attack"),
    armour: plus(stats.get("armour") ?? 0, gearOf(arena, "wears")),
  });
  const theirDamage = rules.damage({
    ...striker(theirs),
    attack: stats.get("attack") ?? 0,
    weapon: gearOf(arena, "wields"),
    armour: rules.gear("armour"),
  });
  const theirLast = arena.theirBlow(theirDamage, asking);
  const round = arena.either(
    { chance: 50 },
    arena.ourBlow(ourDamage, theirLast),
    arena.theirBlow(theirDamage, arena.ourBlow(ourDamage, asking)),
  );

  const options = [{ text: words.actAttack, effects: [], next: round }];
  const keys = [[...ATTACKING.split(" "), "keep attacking", "keep fighting", words.actAttack]];
  if (away !== undefined) {
    const next = arena.either(
      { chance: stats.get("catch") ?? USUAL_CATCH },
      arena.say(words.caught, theirLast),
      arena.say(words.gotAway, away),
    );
    options.push({ text: words.actRun, effects: [], next });
    keys.push(["r", "run", "flee", "escape", "跑", "逃", words.actRun]);
  }
  // One who has come back and been wounded again keeps the wound. The map would read a branch on health as a fall.
  const revival = increase(theirs, binary("*", arena.maxOf(theirs), not(slotValue(theirs))));
  const start = arena.either({ condition: wasDefeated }, arena.change([revival], round), round);
  const { deeds, options: more } = deedsOf(arena, options.length, theirLast);
  const question = away === undefined ? words.attackOrNothing : words.attackOrRun;
  return { start, options: [...options, ...more], keys, deeds, question };
}

/** Both start fresh. The player picks a weapon and strikes first, with no luck and no running. */
export function weaponsStyle(arena: Arena): FightStyle {
  const { words, script, cast } = arena.compiler;
  const { stats, ours, theirs, asking } = arena.corners;
  const reply = arena.theirBlow(plus(stats.get("attack") ?? 0, gearOf(arena, "wields")), asking);
  const armour = gearOf(arena, "wears");
  const strike = (damage: number): number =>
    arena.ourBlow(plus(damage - (stats.get("armour") ?? 0), negative(armour)), reply);
  const effectsOf = (damage: number): string => fill(words.weaponDamage, { damage });

  const items = [...script.tables.item.values()].flatMap((item) => {
    const damage = item.get("attack");
    if (damage === undefined) return [];
    const held = cast.heldSlot(item);
    const usingUp = item.get("lasting") ? [] : [quietly(increase(held, -1))];
    const name = countedText(words, displayName(item), held);
    const effects = effectsOf(damage);
    const text = fillText(words.itemWithEffects, { item: name, effects });
    return {
      weapon: { name, effects, icon: script.builder.slots[held]?.label?.icon },
      option: { text, condition: isAboveZero(held), hidden: true, effects: usingUp, next: strike(damage) },
    };
  });
  const hands = { name: words.bareHands, effects: effectsOf(BARE_HANDS) };
  const bareHands = fill(words.itemWithEffects, { item: hands.name, effects: hands.effects });
  return {
    start: arena.change(
      [ours, theirs].map((slot) => assign(slot, arena.maxOf(slot))),
      asking,
    ),
    question: words.chooseWeapon,
    options: [
      ...items.map(({ option }) => option),
      { text: bareHands, fallback: true, effects: [], next: strike(BARE_HANDS) },
    ],
    weapons: [...items.map(({ weapon }) => weapon), hands],
  };
}
