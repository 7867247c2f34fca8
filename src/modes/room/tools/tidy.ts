import { slotsRead } from "../../../core/expression.ts";
import type { Game } from "../../../core/game.ts";
import { reachableFrom } from "../../../core/graphs.ts";
import { getOrInsert, nth } from "../../../core/lists.ts";
import { Run } from "../../../core/run.ts";
import type { State } from "../../../core/state.ts";
import { NONE } from "../../../core/state.ts";
import { Luck } from "../../../engine/luck.ts";
import { canHold, isIn } from "../rules/positions.ts";
import { type Rule, type Thing, worldOf } from "../rules/world.ts";
import { StoryLogic } from "./story-logic.ts";

/**
 * Gives a game whose player never shuts, locks or stows anything, except where the story could tell. Such a move can be
 * undone on the spot and in no time, so each state that it leads to is won or lost with the tidy state in which the
 * thing is open, and the item lies on the floor beside the holder, or is held if the holder is.
 */
export function tidied(game: Game, from: State): Game {
  const world = worldOf(game);
  if (!world.things.some(({ holds, states }) => holds || states?.open !== undefined)) return game;
  const [tidiness, start] = [new Tidiness(game), new Run(game, new Luck(0), from)];
  const things = world.things.map((thing, holder): Thing => {
    const { holds } = thing;
    if (!holds?.takesAny) return thing;
    const mayHold = (item: Thing, index: number): boolean =>
      holds.things.includes(index) ||
      (canHold(holds, index, item) &&
        (start.test(isIn(item.position, holds.place)) || !tidiness.canStow(index, holder)));
    const kept = world.things.flatMap((item, index) => (mayHold(item, index) ? index : []));
    return { ...thing, holds: { ...holds, takesAny: false, things: kept } };
  });
  const isNeedless = ({ verbs: [verb], thing = NONE, target, origin, move }: Rule): boolean => {
    if (origin !== undefined || move === undefined) return false;
    if (verb === "close" || verb === "lock")
      return verb === "close" ? tidiness.canShut(thing) : tidiness.canLock(thing);
    const isEmpty =
      verb === "get" && target !== undefined && !canHold(nth(things, target).holds, thing, nth(things, thing));
    return isEmpty || (verb === "put" && target !== undefined && tidiness.canStow(thing, target));
  };
  const tidy = (rules: readonly Rule[]): Rule[] =>
    rules.map((rule) => (isNeedless(rule) ? { ...rule, condition: 0, effects: [] } : rule));
  return {
    ...game,
    nodes: game.nodes.map((node) => (node.kind === "room" ? { ...node, rules: tidy(node.rules) } : node)),
    modeData: { ...game.modeData, room: { ...world, things, rules: tidy(world.rules) } },
  };
}

const placeSlotsOf = ({ position }: Thing): (number | undefined)[] => {
  if (!position) return [];
  return "piles" in position
    ? Object.values(position.piles).map(({ slot }) => slot)
    : [position.whereSlot, position.lyingSlot];
};

/** Says which moves the player can make with nothing in the story being able to tell. */
class Tidiness {
  readonly #things: readonly Thing[];
  readonly #logic: StoryLogic;
  readonly #hasTurns: boolean;
  readonly #arounds = new Map<number, number[]>();

  constructor(game: Game) {
    const rooms = game.nodes.filter((node) => node.kind === "room");
    this.#things = worldOf(game).things;
    this.#logic = new StoryLogic(game);
    this.#hasTurns = rooms.some(({ turnEnd }) => turnEnd !== undefined);
  }

  canLock(index: number): boolean {
    return this.canShut(index) && this.#unlocksFreely(index);
  }

  canStow(index: number, holder: number): boolean {
    const [item, container] = [nth(this.#things, index), nth(this.#things, holder)];
    const [slots, around] = [placeSlotsOf(item), this.#around(holder)];
    const isPile = item.position !== undefined && "piles" in item.position;
    // A bag carries many things in one turn, more of one than its `max`, and past any test of what is in hand.
    const isLikeHolding = !this.#logic.isTimed && !isPile && this.#logic.onlyWants(item.heldSlot);
    return (
      !this.#logic.reads(slots) &&
      !this.#logic.hasRule(index, ["drop", "get"]) &&
      !(isPile && this.#hasTurns && this.#logic.hasRule(undefined, ["wait"])) &&
      around.every((each) => this.#isSteady(each)) &&
      (container.holds?.isAnchored === true || isLikeHolding)
    );
  }

  #isSteady(holder: number): boolean {
    const thing = nth(this.#things, holder);
    return (
      this.canShut(holder) &&
      this.#unlocksFreely(holder) &&
      !this.#logic.writes([thing.heldSlot, ...placeSlotsOf(thing)])
    );
  }

  canShut(index: number): boolean {
    const slots = slotsRead(nth(this.#things, index).states?.open);
    const isAuthors = this.#logic.reads(slots) || this.#logic.writes(slots, (value) => value === 0);
    return slots.length === 0 || !(isAuthors || this.#logic.hasRule(index, ["open", "close"]));
  }

  /** A player who has locked something keeps its key, so having the key must never be a hindrance. */
  #unlocksFreely(index: number): boolean {
    const { states, key } = nth(this.#things, index);
    const [locked, ...relocked] = slotsRead(states?.locked);
    if (this.#logic.writes([locked], (value) => value > 0)) return false;
    if (key === undefined) return true;
    const isKeyFree =
      this.#logic.onlyWants(nth(this.#things, key).heldSlot) &&
      !this.#logic.reads(placeSlotsOf(nth(this.#things, key)));
    return isKeyFree && !this.#logic.reads(relocked) && !this.#logic.hasRule(index, ["lock", "unlock"]);
  }

  /** Gives a holder, and all that it can be inside. */
  #around(holder: number): number[] {
    const outer = (inner: number): number[] =>
      this.#things.flatMap(({ holds }, index) => (canHold(holds, inner, nth(this.#things, inner)) ? index : []));
    return getOrInsert(this.#arounds, holder, () => [...reachableFrom([holder], outer)]);
  }
}
