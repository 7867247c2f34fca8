import { assign, type Effect } from "../../../core/effects.ts";
import { allOf, anyOf, binary, isAboveZero, not, slotValue } from "../../../core/expression.ts";
import { addTo, nth } from "../../../core/lists.ts";
import type { StoryNode } from "../../../core/nodes.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { World } from "../rules/world.ts";
import type { RoomSetting } from "./room-setting.ts";

/**
 * In a game with rooms, a single item is in one place at most. So wherever the compiled game can put one somewhere,
 * this adds the effects that take it from everywhere else. It runs last, when all who can hold it are known.
 */
export function keepItemsInOnePlace(compiler: Compiler, setting: RoomSetting, world: World): World {
  const [{ script, cast }, { whereabouts }] = [compiler, setting];
  const { builder, tables, diagnostics } = script;
  const groups = new Map<
    number,
    { readonly slots: readonly number[]; readonly held: number; readonly where?: number }
  >();
  for (const item of tables.item.values()) {
    if (whereabouts.isCounted(item) || item.get("hidden")) continue;
    const [first, second] = cast.startingHolders(item);
    if (first && second) {
      const message = `${item.title} is held by both "${first.id}" and "${second.id}"`;
      diagnostics.report(
        "placed-twice",
        item.source,
        message,
        'Keep one of the two, or give the item a "max" to make it counted.',
      );
    }
    const placing = whereabouts.itemSlots.get(item);
    const slots = [...cast.slotsOfItem(item), ...(placing ? [placing.lyingSlot] : [])];
    for (const slot of slots) {
      groups.set(slot, { slots, held: cast.heldSlot(item), where: placing?.whereSlot });
      builder.spend(slots.length);
      builder.slots[slot] = { ...nth(builder.slots, slot), rivals: slots };
    }
  }

  const widen = (effects: readonly Effect[]): Effect[] =>
    effects.flatMap((effect) => {
      const { slot, value } = effect;
      const group = groups.get(slot);
      if (!group || (typeof value === "number" && value <= 0)) return effect;
      builder.spend(group.slots.length);
      const isSure = typeof value === "number";
      const clearing = group.slots
        .filter((other) => other !== slot)
        .map(
          (other): Effect => ({
            ...assign(other, isSure ? 0 : binary("*", slotValue(other), not(slotValue(slot)))),
            tell: other === group.held ? undefined : "never",
          }),
        );
      // A room that no longer means anything is forgotten, so that equal situations are equal states.
      const forgetting =
        isSure && group.where !== undefined ? [assign(group.where, nth(builder.slots, group.where).initial)] : [];
      return [effect, ...clearing, ...forgetting];
    });

  const withSequels = sequelsOfHolding(compiler, setting);
  const widened = <T extends { readonly effects: readonly Effect[] }>(part: T): T => {
    builder.search(part.effects.length);
    return { ...part, effects: withSequels(widen(part.effects), "carrying" in part && part.carrying === "drop") };
  };
  const rewrite = (node: StoryNode): StoryNode => {
    if (node.kind === "effects") return widened(node);
    if (node.kind === "room") return { ...node, rules: node.rules.map(widened) };
    return "options" in node ? { ...node, options: node.options.map(widened) } : node;
  };
  for (const [index, node] of builder.nodes.entries()) builder.define(index, rewrite(node));
  return { ...world, rules: world.rules.map(widened) };
}

/**
 * The function that it gives adds what follows from gaining or losing an item. Clothes that come back are not worn,
 * and a lock that the player has turned needs its key again once the story takes that key away.
 */
function sequelsOfHolding(
  { script, cast }: Compiler,
  { whereabouts, states }: RoomSetting,
): (effects: readonly Effect[], isPlayersDrop: boolean) => Effect[] {
  const [before, after] = [new Map<number, Effect[]>(), new Map<number, Effect[]>()];
  for (const item of script.tables.item.values()) {
    const key = script.tables.item.get(item.get("key") ?? "");
    if (item.has("worn")) {
      const worn = whereabouts.markSlot("equipped", item);
      addTo(before, cast.heldSlot(item), assign(worn, whereabouts.isEquipped(item)));
    }
    if (!key) continue;
    const [locked, relocked, hasKey] = [
      states.slot(item, "locked"),
      states.slot(item, "relocked"),
      isAboveZero(cast.heldSlot(key)),
    ];
    addTo(
      after,
      cast.heldSlot(key),
      assign(locked, anyOf([slotValue(locked), allOf(slotValue(relocked), not(hasKey))])),
    );
    addTo(after, cast.heldSlot(key), assign(relocked, allOf(slotValue(relocked), hasKey)));
  }
  return (effects, isPlayersDrop) =>
    effects.flatMap((effect) => {
      const { slot, value } = effect;
      const [mayGain, mayLose] = typeof value === "number" ? [value > 0, value <= 0] : [true, true];
      return [
        ...((mayGain && before.get(slot)) || []),
        effect,
        ...((mayLose && !isPlayersDrop && after.get(slot)) || []),
      ];
    });
}
