import type { BuildStep } from "../../../compiler/builder.ts";
import { assign } from "../../../core/effects.ts";
import { allOf, binary, type Expression, equals, joined, not, slotValue } from "../../../core/expression.ts";
import { NONE } from "../../../core/state.ts";
import type { Text } from "../../../core/text.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { choose, testAt, together } from "../../../formats/script/descriptions.ts";
import { sentenceOn } from "../rules/listing.ts";
import type { RoomNode, Thing } from "../rules/world.ts";
import type { Things } from "./things.ts";
import { consequenceStep } from "./time.ts";
import type { Whereabouts } from "./whereabouts.ts";

interface Mover {
  readonly thing: Thing;
  readonly whereSlot: number;
  /** They move only while this holds, and only if they are somewhere. */
  readonly condition: Expression;
}

interface Walker extends Mover {
  readonly route: readonly number[];
  readonly stopSlot: number;
}

/** Moves the characters who follow the player, and those who keep to a route. */
export class People {
  readonly #compiler: Compiler;
  readonly #whereabouts: Whereabouts;
  readonly #followers: Mover[] = [];
  readonly #walkers: Walker[] = [];

  constructor(compiler: Compiler, whereabouts: Whereabouts, things: Things) {
    const { script, names, links } = compiler;
    this.#compiler = compiler;
    this.#whereabouts = whereabouts;
    for (const character of script.tables.character.values()) {
      const thing = things.all[things.indexOf(character) ?? NONE];
      if (!thing || !(character.has("follows") || character.has("route"))) continue;
      const route = character
        .list("route")
        .flatMap((id) => script.follow("room", id) ?? [])
        .map((room) => links.placeOf(room));
      const [first] = route;
      if (first !== undefined && !whereabouts.start.homes.has(character)) whereabouts.start.homes.set(character, first);
      const whereSlot = whereabouts.characterSlot(character);
      const isSomewhere = binary("!=", slotValue(whereSlot), NONE);
      const follows = testAt(character.at("follows"), { names }, 0);
      if (follows !== 0) this.#followers.push({ thing, whereSlot, condition: allOf(follows, isSomewhere) });
      for (const place of follows === 0 ? route : [NONE]) whereabouts.allow(character, place);
      if (first === undefined) continue;
      const initial = Math.max(route.indexOf(whereabouts.start.homes.get(character) ?? NONE), 0);
      const stopSlot = script.builder.addSlot({
        kind: "stop",
        id: character.id,
        min: 0,
        max: route.length - 1,
        initial,
      });
      const condition = allOf(testAt(character.at("walks"), { names }, 1), not(follows), isSomewhere);
      this.#walkers.push({ thing, whereSlot, condition, route, stopSlot });
    }
  }

  get hasWalkers(): boolean {
    return this.#walkers.length > 0;
  }

  /** These steps bring the followers to a room. They come before the player's own room changes. */
  following(place: number): BuildStep[] {
    const { script, words } = this.#compiler;
    return this.#followers.map(({ thing, whereSlot, condition }) => {
      const isBeside = binary("==", slotValue(whereSlot), slotValue(this.#whereabouts.roomSlot));
      return consequenceStep(script.builder, place, {
        condition: allOf(condition, isBeside, not(equals(whereSlot, place))),
        effects: [assign(whereSlot, place)],
        says: sentenceOn(words.followsYou, thing),
      });
    });
  }

  /** These steps move each walker on by one stop, and tell a player in this room of whoever comes or goes. */
  walking({ place, exits, isLit }: Pick<RoomNode, "place" | "exits" | "isLit">): BuildStep[] {
    const { script, words } = this.#compiler;
    const { builder } = script;
    return this.#walkers.map(({ thing, whereSlot, condition, route, stopSlot }): BuildStep => {
      builder.spend(route.length);
      const toldFor = (to: number): Text => {
        const exit = exits.find(({ leads, listedIf }) => listedIf === 1 && leads.some((lead) => lead.place === to));
        const leaving = sentenceOn(exit ? words.leavesBy : words.leaves, thing, { exit: exit?.name ?? "" });
        return to === place
          ? choose(equals(whereSlot, place), "", sentenceOn(words.arrives, thing))
          : choose(equals(whereSlot, place), leaving, "");
      };
      const text = together(...route.map((to, stop) => choose(equals(stopSlot, stop), toldFor(to), "")));
      const room = joined(
        "+",
        route.map((to, stop) => binary("*", equals(stopSlot, stop), to)),
        0,
      );
      const onward = assign(stopSlot, binary("%", binary("+", slotValue(stopSlot), 1), route.length));
      return (at, next) => {
        const moved = builder.add({ kind: "effects", place, effects: [assign(whereSlot, room)], next });
        const told = builder.add({ kind: "aside", place, text: choose(isLit, text, ""), next: moved });
        consequenceStep(builder, place, { condition, effects: [onward], says: "", next: told })(at, next);
      };
    });
  }
}
