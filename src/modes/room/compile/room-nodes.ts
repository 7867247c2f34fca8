import { assign } from "../../../core/effects.ts";
import { allOf, apply, binary, type Expression, not, slotValue } from "../../../core/expression.ts";
import type { Place } from "../../../core/game.ts";
import type { Arm } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import type { Text } from "../../../core/text.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { snippetOf } from "../../../formats/script/dialogue-writer.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { RoomNode } from "../rules/world.ts";
import { IS_BRIEF } from "../rules/world.ts";
import type { Consequence, WrittenRule } from "./authored-rules.ts";
import type { Doorways } from "./exit-rules.ts";
import { describeRoom } from "./listings.ts";
import type { People } from "./people.ts";
import type { RoomSetting } from "./room-setting.ts";

import { armFor, consequenceStep, type TurnEnd } from "./time.ts";

/** A room as written. */
export interface Plan extends Doorways {
  readonly room: Definition<"room">;
  readonly isMapped: boolean;
  readonly isDark: Expression;
  readonly description: Text;
  readonly own: readonly WrittenRule[];
  readonly entering: readonly Consequence[];
  readonly everyTurn: readonly Consequence[];
}

export type RoomParts = Pick<
  RoomNode,
  "isLit" | "cell" | "things" | "holders" | "exits" | "rules" | "ownMoves" | "moveCount"
>;

/** Lays out each room's nodes: the way in, the end of a turn, and the one at which play waits. */
export class RoomNodes {
  readonly #compiler: Compiler;
  readonly #setting: RoomSetting;
  readonly #people: People;
  readonly #turnEnd: TurnEnd | undefined;
  /** Each arm fires a trigger that has come true on the way to a room. */
  readonly #triggers: readonly Arm[];

  constructor(compiler: Compiler, setting: RoomSetting, people: People, turnEnd: TurnEnd | undefined) {
    const { builder } = compiler.script;
    this.#compiler = compiler;
    this.#setting = setting;
    this.#people = people;
    this.#turnEnd = turnEnd;
    this.#triggers = compiler.triggers.map(({ condition, spentSlot, next }) => ({
      condition: allOf(not(slotValue(spentSlot)), condition),
      next: builder.add({ kind: "effects", place: NONE, effects: [assign(spentSlot, 1)], next }),
    }));
  }

  lay(plan: Plan, parts: RoomParts): Place {
    const { script, links, visits, stage, calls, words } = this.#compiler;
    const { whereabouts, returns, clock } = this.#setting;
    const { builder } = script;
    const { room, place } = plan;
    const stay = builder.reserve();
    const name = room.get("name") ?? room.id;
    const seenSlot = plan.isMapped ? visits.slotFor("room", room.id) : undefined;
    const shown = { ...plan, ...parts, name };

    // A trigger that waited for the next command would take that command's place.
    builder.spend(this.#triggers.length);
    const arms = this.#triggers;
    const rest = arms.length > 0 ? builder.add({ kind: "branch", place, arms, next: stay, testsTriggers: true }) : stay;
    const turnEnd = this.#turnEnd?.lay(place, plan.everyTurn, this.#people.walking({ ...parts, place }), rest);
    const picture = stage.picture(snippetOf(room.at("picture")));
    builder.define(stay, {
      kind: "room",
      place,
      name,
      description: describeRoom(words, stay, shown),
      picture,
      seenSlot,
      turnEnd,
      ...parts,
    });

    const ending = (next: number): Consequence => ({
      condition: slotValue(clock.actedSlot),
      effects: [assign(clock.actedSlot, 0)],
      says: "",
      next,
    });
    const arrived = builder.leadInto(
      place,
      turnEnd === undefined ? [] : [consequenceStep(builder, place, ending(turnEnd))],
      rest,
    );
    const isBrief = seenSlot === undefined ? 0 : allOf(binary(">", slotValue(seenSlot), 1), apply(IS_BRIEF));
    const look = builder.add({ kind: "aside", place, text: describeRoom(words, stay, shown, isBrief), next: arrived });
    const staging = stage.setting(snippetOf(room.at("scene")), snippetOf(room.at("bgm")));
    // A dialogue may have changed the scene, so coming back from one sets it again.
    builder.chain(place, [builder.effectsStep(place, staging)], returns.get(place) ?? builder.broken, look);
    const entering = plan.entering.map((rule) => armFor(builder, place, rule, look));
    const next = entering.length > 0 ? builder.add({ kind: "branch", place, arms: entering, next: look }) : look;
    const arriving = builder.effectsStep(place, [assign(whereabouts.roomSlot, place), ...staging, ...calls.forgetting]);
    const entry = links.entryOf(room);
    builder.chain(place, [...this.#people.following(place), arriving], entry, next);
    return { id: room.id, kind: "room", entry, stops: [stay], origin: builder.originOf(room.source) };
  }
}
