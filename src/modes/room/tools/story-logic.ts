import type { Effect } from "../../../core/effects.ts";
import { type Expression, slotsRead } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { reachableFrom } from "../../../core/graphs.ts";
import { addTo, groupBy, nth } from "../../../core/lists.ts";
import { isWaiting } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import { exitsOf } from "../../../engine/step.ts";
import { NEEDING_HOLDING } from "../rules/verbs.ts";
import { type Rule, worldOf } from "../rules/world.ts";

/** Sums up what the author's own tests and actions have to do with each slot, as opposed to Wend's rules. */
export class StoryLogic {
  /** Time can change something that matters, so it counts how many turns a deed takes. */
  readonly isTimed: boolean;
  readonly #rulesByThing: Map<number | undefined, Rule[]>;
  readonly #watched: ReadonlySet<number>;
  readonly #read = new Set<number>();
  /** A test may pass because one of these is low. */
  readonly #readBothWays = new Set<number>();
  readonly #writes = new Map<number, Effect[]>();
  /** An action takes one of these from the player's hands alone, and not from wherever it is. */
  readonly #lost = new Set<number>();

  constructor(game: Game) {
    const world = worldOf(game);
    const rooms = game.nodes.filter((node) => node.kind === "room");
    const all = new Map([...world.rules, ...rooms.flatMap(({ rules }) => rules)].map((rule) => [rule.rank, rule]));
    const authored = [...all.values()].filter(({ origin }) => origin !== undefined);
    this.#rulesByThing = groupBy(
      authored.filter(({ exit }) => exit === undefined),
      ({ thing }) => thing,
    );
    const moves = groupBy(
      [...all.values()].filter(({ move }) => move !== undefined),
      ({ thing, exit }) => `${thing} ${exit}`,
    );
    const inOneRoom = new Map(rooms.flatMap(({ rules }) => rules.map((rule) => [rule.rank, rules] as const)));
    for (const rule of authored) {
      const { rank, verbs, thing, exit, spares, condition, effects } = rule;
      const fellows =
        exit === undefined ? moves.get(`${thing} ${exit}`) : inOneRoom.get(rank)?.filter((each) => each.exit === exit);
      // Its failing lets a later rule apply.
      const isLater = (other: Rule): boolean =>
        other.rank > rank && other.move !== undefined && other.verbs.some((verb) => verbs.includes(verb));
      this.#note(condition, spares === undefined && !fellows?.some(isLater));
      const isInHand = thing !== undefined && !spares && verbs.some((verb) => NEEDING_HOLDING.has(verb));
      this.#noteEffects(game, effects, isInHand ? world.things[thing]?.heldSlot : undefined);
    }
    for (const test of [...world.lightTests, ...game.triggers.map(({ condition }) => condition)])
      this.#note(test, false);
    const turnNodes = reachableFrom(
      rooms.flatMap(({ turnEnd }) => turnEnd ?? []),
      (index) => {
        const node = nth(game.nodes, index);
        return isWaiting(node)
          ? []
          : node.kind === "branch" && node.testsTriggers
            ? [node.next]
            : exitsOf(game, node).map(({ to }) => to);
      },
    );
    const others = [...game.nodes.entries()].filter(([, node]) => node.kind !== "room");
    const noteNodes = (areOfTurns: boolean): void => {
      for (const [index, node] of others)
        for (const { condition, effects } of turnNodes.has(index) === areOfTurns ? exitsOf(game, node) : []) {
          this.#note(condition, false);
          this.#noteEffects(game, effects);
        }
    };
    noteNodes(false);
    const matters = ({ slot }: Effect): boolean =>
      this.#read.has(slot) ||
      nth(game.slots, slot).traits.isPresence === true ||
      nth(game.slots, slot).traits.adjective !== undefined;
    this.isTimed = [...turnNodes].some((index) => {
      const node = nth(game.nodes, index);
      return (
        game.places[node.place]?.kind !== "room" ||
        game.places[node.place]?.entry === index ||
        (node.kind === "effects" && node.effects.some(matters))
      );
    });
    noteNodes(true);
    const between = others.flatMap(([index, node]) => (turnNodes.has(index) ? exitsOf(game, node) : []));
    const expressions = [
      ...[...game.triggers, ...between].map(({ condition }) => condition),
      ...between.flatMap(({ effects }) => effects.map(({ value }) => value)),
    ];
    this.#watched = new Set(expressions.flatMap((expression) => slotsRead(expression)));
  }

  reads(slots: readonly (number | undefined)[]): boolean {
    return slots.some((slot) => this.#read.has(slot ?? NONE));
  }

  /** Says whether an action can set one of the slots to a value that fits, or to one that is worked out in play. */
  writes(slots: readonly (number | undefined)[], fits: (value: number) => boolean = () => true): boolean {
    const mayFit = ({ op, value }: Effect): boolean => op === "add" || typeof value !== "number" || fits(value);
    return slots.some((slot) => this.#writes.get(slot ?? NONE)?.some(mayFit));
  }

  /** Says whether a slot is read between commands, by a trigger or as a turn ends. */
  watches(slot: number): boolean {
    return this.#watched.has(slot);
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

  #note(test: Expression | undefined, isWanted: boolean): void {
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
    }
  }

  /** `inHand` is the slot of an item that is sure to be held. */
  #noteEffects({ slots }: Game, effects: readonly Effect[], inHand?: number): void {
    for (const effect of effects) {
      const { slot, value } = effect;
      this.#note(value, false);
      addTo(this.#writes, slot, effect);
      const isGain = typeof value === "number" && value > 0;
      const isMoved = effects.some(
        (other) =>
          other.slot !== slot &&
          nth(slots, slot).rivals?.includes(other.slot) &&
          typeof other.value === "number" &&
          other.value > 0,
      );
      if (!isGain && slot !== inHand && !isMoved) this.#lost.add(slot);
    }
  }
}
