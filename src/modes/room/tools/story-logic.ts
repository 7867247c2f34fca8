import type { Effect } from "../../../core/effects.ts";
import { type Expression, slotsRead } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { addTo, groupBy, nth } from "../../../core/lists.ts";
import type { Exit } from "../../../core/mode.ts";
import { NONE } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";
import { NEEDING_HOLDING } from "../rules/verbs.ts";
import { type RoomNode, type Rule, worldOf } from "../rules/world.ts";
import { isWalkersRoom, leadsAway, nodesOfTurns } from "./turns.ts";

/** Sums up what the author's own tests and actions have to do with each slot, as opposed to Wend's rules. */
export class StoryLogic {
  /** Time can change something that matters, so it counts how many turns a deed takes. */
  readonly isTimed: boolean;
  readonly #game: Game;
  readonly #rulesByThing = new Map<number | undefined, Rule[]>();
  readonly #read = new Set<number>();
  /** A test may pass because one of these is low. */
  readonly #readBothWays = new Set<number>();
  /** These are read between commands: by a trigger, or as a turn ends. */
  readonly #watched = new Set<number>();
  readonly #writes = new Map<number, Effect[]>();
  /** An action takes one of these from the player's hands alone, and not from wherever it is. */
  readonly #lost = new Set<number>();

  constructor(game: Game) {
    const rooms = game.nodes.filter((node) => node.kind === "room");
    this.#game = game;
    this.#noteRules(rooms);
    for (const test of worldOf(game).lightTests) this.#note(test);
    for (const { condition } of game.triggers) this.#note(condition, false, true);
    const turnNodes = nodesOfTurns(game);
    for (const [index, node] of game.nodes.entries())
      if (node.kind !== "room" && !turnNodes.has(index)) this.#noteExits(exitsOf(game, node), false);
    const ofTurns = [...turnNodes].map((index) => nth(game.nodes, index));
    const changes = ofTurns.flatMap((node) => (node.kind === "effects" ? node.effects : []));
    this.isTimed = leadsAway(game, turnNodes) || changes.some(({ slot }) => this.#mattersWhen(slot));
    for (const node of ofTurns) if (node.kind !== "room") this.#noteExits(exitsOf(game, node), true);
  }

  reads(slots: readonly (number | undefined)[]): boolean {
    return slots.some((slot) => this.#read.has(slot ?? NONE));
  }

  watches(slot: number): boolean {
    return this.#watched.has(slot);
  }

  /** Says whether an action can set one of the slots to a value that fits, or to one that is worked out in play. */
  writes(slots: readonly (number | undefined)[], fits: (value: number) => boolean = () => true): boolean {
    const mayFit = ({ op, value }: Effect): boolean => op === "add" || typeof value !== "number" || fits(value);
    return slots.some((slot) => this.#writes.get(slot ?? NONE)?.some(mayFit));
  }

  /** Says whether an action can do anything but add to one of the slots. */
  resets(slots: readonly number[]): boolean {
    return slots.some((slot) => this.#writes.get(slot)?.some(({ op }) => op === "set"));
  }

  /** Says whether the author has a rule for one of the verbs with this thing alone, or with anything. */
  hasRule(thing: number | undefined, verbs: readonly string[]): boolean {
    const rules = [thing, undefined].flatMap((each) => this.#rulesByThing.get(each) ?? []);
    return rules.some((rule) => rule.target === undefined && rule.verbs.some((verb) => verbs.includes(verb)));
  }

  /** Says whether holding an item is never worse than leaving it in a bag. */
  onlyWants(heldSlot = NONE): boolean {
    return !this.#readBothWays.has(heldSlot) && !this.#lost.has(heldSlot);
  }

  /** Someone who only ever goes round a route comes by again, so a player who is late for them need only wait. */
  #mattersWhen(slot: number): boolean {
    const { slots } = this.#game;
    const { traits } = nth(slots, slot);
    if (!isWalkersRoom(slots, nth(slots, slot)))
      return this.#read.has(slot) || !!traits.isPresence || !!traits.adjective;
    return this.writes([slot], (place) => place !== NONE) || this.watches(slot) || this.hasRule(undefined, ["wait"]);
  }

  #noteRules(rooms: readonly RoomNode[]): void {
    const { rules: shared, things } = worldOf(this.#game);
    // Many rooms may have a copy of one rule.
    const ranked = (rules: readonly Rule[], place: number): [number, { rule: Rule; subject: string }][] =>
      rules.map((rule) => [
        rule.rank,
        { rule, subject: rule.exit === undefined ? this.#nameOf(rule) : `${place} ${rule.exit}` },
      ]);
    const all = [
      ...new Map([...ranked(shared, NONE), ...rooms.flatMap(({ rules, place }) => ranked(rules, place))]).values(),
    ];
    const moves = groupBy(
      all.filter(({ rule }) => rule.move !== undefined),
      ({ subject }) => subject,
    );
    for (const { rule, subject } of all) {
      const { rank, verbs, thing, exit, spares, origin } = rule;
      if (origin === undefined) continue;
      if (exit === undefined) addTo(this.#rulesByThing, thing, rule);
      const letsOtherApply = moves
        .get(subject)
        ?.some(({ rule: other }) => other.rank > rank && other.verbs.some((verb) => verbs.includes(verb)));
      this.#note(rule.condition, !spares && !letsOtherApply);
      const isInHand = thing !== undefined && !spares && verbs.some((verb) => NEEDING_HOLDING.has(verb));
      this.#noteEffects(rule.effects, false, isInHand ? things[thing]?.heldSlot : undefined);
    }
  }

  /** A rule about scenery has another thing in each room, so they all count as one. */
  #nameOf({ thing = NONE }: Rule): string {
    return worldOf(this.#game).things[thing]?.kind === "scenery" ? "scenery" : `${thing}`;
  }

  #noteExits(exits: readonly Exit[], isWatched: boolean): void {
    for (const { condition, effects } of exits) {
      this.#note(condition, false, isWatched);
      this.#noteEffects(effects, isWatched);
    }
  }

  /** With `isWanted`, the test's holding only ever allows more. */
  #note(test: Expression | undefined, isWanted = false, isWatched = false): void {
    if (typeof test !== "object") return;
    if (isWanted && (test.op === "and" || test.op === "or")) {
      for (const part of [test.left, test.right]) this.#note(part, true);
      return;
    }
    const isHaving =
      isWanted && test.op === ">" && test.right === 0 && typeof test.left === "object" && test.left.op === "slot";
    for (const slot of slotsRead(test)) {
      this.#read.add(slot);
      if (!isHaving) this.#readBothWays.add(slot);
      if (isWatched) this.#watched.add(slot);
    }
  }

  /** `inHand` is the slot of an item that is sure to be held. */
  #noteEffects(effects: readonly Effect[], isWatched: boolean, inHand?: number): void {
    const raises = ({ value }: Effect): boolean => typeof value === "number" && value > 0;
    for (const effect of effects) {
      const { slot, value } = effect;
      const { rivals } = nth(this.#game.slots, slot);
      this.#note(value, false, isWatched);
      addTo(this.#writes, slot, effect);
      const goesElsewhere = effects.some(
        (other) => other.slot !== slot && rivals?.includes(other.slot) && raises(other),
      );
      if (!raises(effect) && slot !== inHand && !goesElsewhere) this.#lost.add(slot);
    }
  }
}
