import { addTo, nth } from "../../../core/lists.ts";
import { isCounted } from "../../../formats/script/cast.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { canHold, type Viewpoint } from "../rules/positions.ts";
import type { Thing } from "../rules/world.ts";
import type { WrittenRule } from "./authored-rules.ts";
import { carryingOne, carryingPile, keepingRules, type PilePlace, stowingOne } from "./carrying.ts";
import type { RoomSetting } from "./room-setting.ts";

import { openingRules, switchRules, wearingRules } from "./state-rules.ts";
import type { Placeable, Things } from "./things.ts";

/** Some rules, for one room or else for wherever their things can be. */
interface Placed {
  readonly rules: readonly WrittenRule[];
  readonly place?: number;
}

/** Gathers all that Wend does with a thing by itself, in order of precedence. */
export class UsualRules {
  readonly #compiler: Compiler;
  readonly #setting: RoomSetting;
  readonly #things: Things;
  readonly #rooms: readonly Viewpoint[];
  readonly #holders: readonly Required<Omit<PilePlace, "isLit">>[];
  /** By key, these are the things that it locks. */
  readonly #locks = new Map<number | undefined, [Definition<"item">, Thing][]>();

  constructor(compiler: Compiler, setting: RoomSetting, things: Things, rooms: readonly Viewpoint[]) {
    this.#compiler = compiler;
    this.#setting = setting;
    this.#things = things;
    this.#rooms = rooms;
    this.#holders = things.all.flatMap((thing, index) =>
      thing.holds ? { place: thing.holds.place, holder: { index, thing } } : [],
    );
    for (const { index, definition } of things.movables) {
      const thing = nth(things.all, index);
      if (thing.key !== undefined) addTo(this.#locks, thing.key, [definition as Definition<"item">, thing]);
    }
  }

  /** `own` are those that its keys give it, such as eating it. */
  of({ index, definition: item }: Placeable, own: readonly WrittenRule[]): Placed[] {
    const { whereabouts, states } = this.#setting;
    if (!whereabouts.isItem(item)) return [{ rules: own }];
    const thing = nth(this.#things.all, index);
    const context = { compiler: this.#compiler, whereabouts, states, item, index, thing };
    const handling = [...wearingRules(context), ...switchRules(context), ...openingRules(context), ...own];
    if (thing.isFixed) return [{ rules: handling }];
    this.#compiler.script.builder.search(this.#holders.length);
    const holders = this.#holders.filter(({ holder }) => canHold(holder.thing.holds, index, thing));
    const carrying = isCounted(item)
      ? [
          ...this.#rooms.map((room) => ({ rules: carryingPile(context, room), place: room.place })),
          { rules: holders.flatMap((holder) => carryingPile(context, holder)) },
        ]
      : [{ rules: [...carryingOne(context), ...holders.flatMap((holder) => stowingOne(context, holder))] }];
    return [{ rules: keepingRules(context, this.#locks.get(index) ?? []) }, ...carrying, { rules: handling }];
  }
}
