import { binary, type Expression, isAboveZero } from "../../../core/expression.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { Arena } from "./arena.ts";
import { whereaboutsIn } from "./spoils.ts";

const GEAR = { wields: "attack", wears: "armour" } as const;

/** An opponent starts with their gear, unless the script has put it somewhere else. */
export function handOutGear(compiler: Compiler, foe: Definition<"character">): void {
  const [{ start }, holder] = [whereaboutsIn(compiler), compiler.cast.holderOf(foe)];
  for (const key of Object.keys(GEAR)) {
    const item = compiler.script.tables.item.get(String(foe.source.child("fight").child(key).value));
    if (!item || !holder) continue;
    compiler.cast.itemSlot(holder, item);
    if (!start.isPlaced(item)) start.give(holder, item);
  }
}

/** Gives what an opponent's weapon or armour adds, for as long as they have it. */
export function gearOf({ compiler, corners: { foe, stats } }: Arena, key: keyof typeof GEAR): Expression {
  const [item, holder] = [compiler.script.follow("item", stats.at(key)), compiler.cast.holderOf(foe)];
  if (!item || !holder) return 0;
  if (!item.has(GEAR[key]))
    stats.refuse(key, `${item.title} has no "${GEAR[key]}"`, `Give it one, such as ${GEAR[key]} = 2.`);
  return binary("*", isAboveZero(compiler.cast.itemSlot(holder, item)), item.get(GEAR[key]) ?? 0);
}

export const plus = (base: number, gear: Expression): Expression => (gear === 0 ? base : binary("+", base, gear));
