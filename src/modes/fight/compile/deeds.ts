import { capitalised } from "../../../core/capitalised.ts";
import { allOf, anyOf, type Expression, equals, not } from "../../../core/expression.ts";
import { memoised, nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { RoomCompiler } from "../../room/compile/room-compiler.ts";
import { isOfRoom } from "../../room/compile/rule-book.ts";
import { isGear } from "../../room/compile/states.ts";
import { isHeld } from "../../room/rules/positions.ts";
import { wordForVerb } from "../../room/rules/verbs.ts";
import type { Rule, Thing } from "../../room/rules/world.ts";
import type { Deed } from "../rules/fight.ts";
import { DEED_VERBS } from "../rules/typed-deed.ts";
import type { Arena, FightStyle } from "./arena.ts";

/** Gives the rooms' rules for eating, drinking and changing gear, in order of precedence. Each says where it applies. */
const rulesForDuels = memoised((compiler: Compiler): { rule: Rule; thing: Thing }[] => {
  const { world, whereabouts } = compiler.modeOf(RoomCompiler);
  const byRank = new Map(world?.rules.map((rule) => [rule.rank, rule]));
  for (const node of compiler.script.builder.nodes)
    for (const rule of node.kind === "room" ? node.rules : []) {
      const isHere = isOfRoom(rule) ? equals(whereabouts.roomSlot, node.place) : 1;
      byRank.set(rule.rank, { ...rule, condition: allOf(isHere, rule.condition) });
    }
  return [...byRank.values()]
    .sort((one, other) => one.rank - other.rank)
    .flatMap((rule) => {
      const thing = world?.things[rule.thing ?? NONE];
      const item = compiler.script.tables.item.get(thing?.id ?? "");
      if (thing?.heldSlot === undefined || !item || rule.target !== undefined) return [];
      const suits = (verb: string): boolean =>
        verb === "eat" || verb === "drink" || (verb === "remove" ? item.has("armour") : isGear(item));
      return rule.verbs.some((verb) => DEED_VERBS.includes(verb) && suits(verb)) ? { rule, thing } : [];
    });
});

/** Gives the options by which the player uses a thing in place of striking. `first` is the move of the first. */
export function deedsOf(arena: Arena, first: number, next: number): { deeds: Deed[]; options: FightStyle["options"] } {
  const { words, script } = arena.compiler;
  const deeds: Deed[] = [];
  const options: FightStyle["options"][number][] = [];
  for (const { rule, thing } of rulesForDuels(arena.compiler)) {
    const { effects, says, thing: index = NONE } = rule;
    const verbs = rule.verbs.filter((verb) => verb === "use" || DEED_VERBS.includes(verb));
    const condition = allOf(isHeld(thing), rule.condition);
    const earlier = deeds.filter((deed) => deed.thing === index);
    const isFoundBy = (verb: string): Expression =>
      allOf(...earlier.flatMap((deed) => (deed.verbs.includes(verb) ? not(deed.condition) : [])));
    // A rule that leads elsewhere would take the player out of the duel.
    const isMove = effects.length > 0 && rule.next === undefined;
    script.builder.spend(1 + effects.length);
    script.builder.search(deeds.length);
    deeds.push({
      thing: index,
      verbs,
      condition,
      ...(isMove ? { move: first + options.length } : rule.next === undefined && { says }),
    });
    if (!isMove) continue;
    const text = `${capitalised(wordForVerb(words, nth(verbs, 0)))} ${thing.name}`;
    const ways = new Map(verbs.map(isFoundBy).map((way) => [JSON.stringify(way), way]));
    options.push({
      text,
      condition: allOf(condition, anyOf([...ways.values()])),
      hidden: true,
      effects,
      next: arena.say(says, next),
    });
  }
  return { deeds, options };
}
