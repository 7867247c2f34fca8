import { TooLarge } from "../../../compiler/too-large.ts";
import { assign, type Effect } from "../../../core/effects.ts";
import { allOf, anyOf, type Expression, not } from "../../../core/expression.ts";
import { addTo, nth } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { firstOf, readVariants, testAt } from "../../../formats/script/descriptions.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { isInView, type Viewpoint } from "../rules/positions.ts";
import type { World } from "../rules/world.ts";
import { RuleReader, type WrittenRule } from "./authored-rules.ts";
import { placeThings, settleThings } from "./contents.ts";
import { exitRules, withBothSides } from "./exit-rules.ts";
import { type ExitArm, readExits } from "./exits.ts";
import { layOutRooms } from "./grid.ts";
import { People } from "./people.ts";
import { type Plan, RoomNodes } from "./room-nodes.ts";
import type { RoomSetting } from "./room-setting.ts";
import { RuleBook, TIERS } from "./rule-book.ts";
import { answer } from "./state-rules.ts";
import { characterRules, itemRules, type ThingRules } from "./thing-rules.ts";
import { contextOf, type Placeable, Things } from "./things.ts";
import { TurnEnd } from "./time.ts";
import { UsualRules } from "./usual-rules.ts";
import { ANY, Vocabulary } from "./vocabulary.ts";

/** Each portable counted item has a pile, and rules of its own, in each room. */
export const MOST_ROOMS_TIMES_ITEMS = 100_000;

/** Reads everything about rooms when it is made, and lays them out later, once it is known what can be put where. */
export class Rooms {
  readonly #compiler: Compiler;
  readonly #setting: RoomSetting;
  readonly #vocabulary: Vocabulary;
  readonly #things: Things;
  readonly #people: People;
  readonly #turnEnd: TurnEnd;
  readonly #plans: readonly Plan[];
  readonly #thingRules: readonly ThingRules[];
  readonly #generalRules: readonly WrittenRule[];
  readonly #lights = new Map<Placeable, Expression>();

  constructor(compiler: Compiler, setting: RoomSetting) {
    const { script, names, links } = compiler;
    const { whereabouts, states, clock } = setting;
    const vocabulary = new Vocabulary(compiler);
    this.#setting = setting;
    this.#compiler = compiler;
    this.#vocabulary = vocabulary;
    this.#things = new Things(compiler, whereabouts, states, vocabulary);
    const reader = new RuleReader(compiler, this.#things, vocabulary);
    this.#people = new People(compiler, whereabouts, this.#things);
    this.#thingRules = this.#things.movables.map((movable) => {
      const { index, definition } = movable;
      if (!whereabouts.isItem(definition)) return characterRules(compiler, reader, definition, index);
      const isLight = testAt(definition.at("light"), { names }, 0);
      if (isLight !== 0) this.#lights.set(movable, allOf(isLight, nth(this.#things.all, index).states?.on));
      return itemRules(compiler, reader, definition, index, isLight);
    });
    this.#generalRules = script.settings.flatMap((file) =>
      reader.rules(file.at("on"), { id: "the script", context: { names } }),
    );
    this.#turnEnd = new TurnEnd(compiler, clock, reader);
    const plans = Array.from(script.tables.room.values(), (room): Plan => {
      const owner = { id: `room.${room.id}`, context: contextOf(names, room) };
      return {
        room,
        place: links.placeOf(room),
        isMapped: room.get("mapped") ?? true,
        isDark: testAt(room.at("dark"), owner.context, 0),
        description: firstOf(readVariants(room.at("desc"), owner.context)),
        own: reader.rules(room.at("on"), owner),
        entering: reader.happenings(room.at("enter"), owner, "enter"),
        everyTurn: reader.happenings(room.at("every_turn"), owner, "every turn"),
        exits: readExits(compiler, reader, vocabulary, room, owner),
      };
    });
    this.#plans = withBothSides(plans);
  }

  lay(): World {
    const [compiler, things] = [this.#compiler, this.#things];
    const { script, places, links } = compiler;
    const { whereabouts } = this.#setting;
    this.#settle();
    const { roamers, contents } = placeThings(things, whereabouts);
    const isHolder = (index: number): boolean => nth(things.all, index).holds !== undefined;
    const holders = roamers.map(({ thing }) => thing).filter(isHolder);
    const views = this.#plans.map(({ place, isDark }): Viewpoint => {
      const here = {
        place,
        isLit: 1,
        holders: [...new Set([...(contents.get(place) ?? []).filter(isHolder), ...holders])],
      };
      script.builder.spend((contents.get(place)?.length ?? 0) + holders.length);
      return { ...here, isLit: this.#lightIn(here, isDark) };
    });
    const hasTime =
      this.#turnEnd.isNeeded || this.#people.hasWalkers || this.#plans.some(({ everyTurn }) => everyTurn.length > 0);
    const book = this.#ruleBook(views, hasTime);
    const { rules, moves } = book.rulesOf(NONE);
    const cells = layOutRooms(this.#plans);
    const nodes = new RoomNodes(compiler, this.#setting, this.#people, hasTime ? this.#turnEnd : undefined);
    for (const [order, plan] of this.#plans.entries()) {
      const { place, ...view } = nth(views, order);
      const own = book.rulesOf(place);
      places[place] = nodes.lay(plan, {
        ...view,
        cell: cells.get(place) ?? { x: 0, y: 0, floor: 0 },
        things: contents.get(place) ?? [],
        exits: plan.exits.map(({ arms, closed: _, ...exit }) => ({ ...exit, door: this.#doorsOf(arms)[0] })),
        rules: own.rules,
        ownMoves: own.moves,
        moveCount: own.moves + moves,
      });
    }
    const tests = [...this.#plans.map(({ isDark }) => isDark), ...this.#lights.values()];
    const lightTests = tests.filter((test) => typeof test !== "number");
    return {
      things: things.all,
      roamers,
      holders,
      rules,
      lightTests,
      elsewhere: links.placeCount,
      ...this.#vocabulary.finished,
    };
  }

  #doorsOf(arms: readonly ExitArm[]): number[] {
    return arms.flatMap(({ door }) => (door && this.#things.indexOf(door)) ?? []);
  }

  #settle(): void {
    const [{ whereabouts, opponents, keptForLater }, things] = [this.#setting, this.#things];
    const opponentIds = new Set(Array.from(opponents.keys(), ({ id }) => id));
    things.allowGifts(this.#authoredEffects(), (id) => opponentIds.has(id));
    const piles = things.movables.filter(({ travels, definition }) => travels && whereabouts.isCounted(definition));
    if (this.#plans.length * piles.length > MOST_ROOMS_TIMES_ITEMS) {
      const message = `Rooms times portable counted items may be ${MOST_ROOMS_TIMES_ITEMS} at most`;
      const advice = 'Make some items "fixed", or scenery, or take away their "max".';
      throw new TooLarge(message, advice, nth(this.#plans, 0).room.source);
    }
    const doorRooms = new Map<number, number[]>();
    for (const { place, exits } of this.#plans)
      for (const door of new Set(this.#doorsOf(exits.flatMap(({ arms }) => arms)))) addTo(doorRooms, door, place);
    settleThings(this.#compiler, whereabouts, things, doorRooms, keptForLater);
  }

  #lightIn(room: Viewpoint, isDark: Expression): Expression {
    if (isDark === 0) return 1;
    this.#compiler.script.builder.spend(this.#lights.size * (1 + room.holders.length));
    const lights = [...this.#lights].flatMap(([{ index, places }, isOn]) => {
      const canBeHere = places === "anywhere" || places?.includes(room.place);
      return canBeHere ? allOf(isInView(this.#things.all, index, room), isOn) : [];
    });
    return anyOf([not(isDark), ...lights]);
  }

  #ruleBook(views: readonly Viewpoint[], hasTime: boolean): RuleBook {
    const [compiler, things] = [this.#compiler, this.#things];
    const { states, clock, opponents } = this.#setting;
    const ofThings = this.#thingRules.flatMap(({ authored }) => authored);
    const authored = [...this.#plans.flatMap(({ own }) => own), ...ofThings, ...this.#generalRules];
    const verbsInUse = new Set(authored.flatMap(({ verbs }) => verbs));
    const guarded = new Set(
      authored.flatMap(({ verbs, thing }) =>
        verbs.some((verb) => ["open", "unlock", ANY].includes(verb)) ? [thing] : [],
      ),
    );
    const finished = (rule: WrittenRule): WrittenRule => {
      const { verbs, except = [], spares, next, effects } = rule;
      const spared = this.#vocabulary.widened(except, verbsInUse);
      const caught =
        spares || verbs.includes(ANY)
          ? this.#vocabulary.widened(verbs, verbsInUse).filter((verb) => !spared.includes(verb))
          : verbs;
      compiler.script.builder.search(caught.length);
      return {
        ...rule,
        verbs: caught,
        effects: hasTime && next !== undefined ? [...effects, assign(clock.actedSlot, 1)] : effects,
      };
    };
    const book = new RuleBook(compiler.script, things, hasTime);
    const add = (rules: readonly WrittenRule[], tier: number, place?: number): void =>
      book.add(
        rules.map(finished).filter(({ verbs }) => verbs.length > 0),
        tier,
        place,
      );
    for (const plan of this.#plans) {
      add(plan.own, TIERS.ofRoom, plan.place);
      add(exitRules({ compiler, states, things, guarded }, plan), TIERS.ofExit, plan.place);
    }
    add(ofThings, TIERS.ofThing);
    add(this.#generalRules, TIERS.ofScript);
    if (hasTime) add([{ verbs: ["wait"], condition: 1, effects: [], says: compiler.words.timePasses }], TIERS.usual);
    const usualRules = new UsualRules(compiler, this.#setting, things, views);
    for (const movable of things.movables) {
      const { index, definition, places } = movable;
      if (places?.length === 0) continue;
      const attack = opponents.get(definition as Definition<"character">);
      const own = [
        ...nth(this.#thingRules, index).usual,
        ...(attack ? [{ ...answer(["attack"], index, ""), next: attack() }] : []),
      ];
      for (const { rules, place } of usualRules.of(movable, own)) add(rules, TIERS.usual, place);
    }
    return book;
  }

  #authoredEffects(): Effect[] {
    const inStory = this.#compiler.script.builder.nodes.flatMap((node): readonly { effects: readonly Effect[] }[] =>
      node.kind === "effects" ? [node] : "options" in node ? node.options : [],
    );
    const inRooms = this.#plans.flatMap(({ own, exits, entering, everyTurn }) => [
      ...own,
      ...exits.flatMap(({ arms }) => arms),
      ...entering,
      ...everyTurn,
    ]);
    const ofThings = this.#thingRules.flatMap(({ authored }) => authored);
    return [...inStory, ...inRooms, ...ofThings, ...this.#generalRules, ...this.#turnEnd.rules].flatMap(
      ({ effects }) => effects,
    );
  }
}
