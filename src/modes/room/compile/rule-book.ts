import { addTo, getOrInsert, increment } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { Script } from "../../../formats/script/script.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";
import type { Rule } from "../rules/world.ts";
import type { Reference, WrittenRule } from "./authored-rules.ts";
import type { Things } from "./things.ts";

/** A rule's tier decides its precedence before its order does. */
export const TIERS = { ofRoom: 0, ofThing: 1, ofScript: 2, ofExit: 3, usual: 4 } as const;
const RANKS_A_TIER = 100_000_000;

export const isOfRoom = ({ rank }: Rule): boolean => rank < TIERS.ofThing * RANKS_A_TIER;

/** Puts each rule in the rooms where its things can be, or once in the world if that is everywhere. */
export class RuleBook {
  readonly #script: Script;
  readonly #things: Things;
  /** These are by place, and the world's are under NONE. */
  readonly #rules = new Map<number, Rule[]>();
  readonly #placeSets = new Map<number, ReadonlyMap<number, number>>();

  readonly #hasTime: boolean;
  #count = 0;

  /** Where time passes, waiting is a move even if its rule changes nothing. */
  constructor(script: Script, things: Things, hasTime: boolean) {
    this.#hasTime = hasTime;
    this.#script = script;
    this.#things = things;
  }

  /** Within a tier, rules are ranked as they are added. With a place, they are for that room alone. */
  add(rules: readonly WrittenRule[], tier: number, place?: number): void {
    for (const { except: _, ...written } of rules) {
      const rank = tier * RANKS_A_TIER + this.#count++;
      const [things, targets] = [written.thing, written.target].map((reference) => this.#meanings(reference, place));
      const limits = [things, targets]
        .flatMap((meanings) => meanings ?? [])
        .sort((one, other) => one.size - other.size);
      const places = place === undefined ? (limits[0]?.keys() ?? [NONE]) : [place];
      for (const each of places) {
        this.#script.builder.spend(1);
        if (!limits.every((meanings) => meanings.has(each))) continue;
        const [thing, target] = [things?.get(each) ?? written.thing, targets?.get(each) ?? written.target];
        addTo(this.#rules, each, { ...written, thing, target, rank } as Rule);
      }
    }
  }

  /** Gives a room's rules, or the world's, with the moves first and numbered. */
  rulesOf(place: number): { rules: Rule[]; moves: number } {
    const all = (this.#rules.get(place) ?? []).filter(({ condition }) => condition !== 0);
    const namesakes = new Map<string, number>();
    for (const { verbs, thing, target, exit, origin } of all.sort((one, other) => one.rank - other.rank)) {
      // In play, each of these must rule out all the namesakes before it.
      this.#script.builder.spend(
        increment(namesakes, `${verbs[0]} ${thing} ${origin === undefined && target} ${exit}`) - 1,
      );
    }
    const isMove = ({ verbs, effects, next, spares }: Rule): boolean =>
      effects.length > 0 || next !== undefined || (this.#hasTime && verbs.includes("wait") && !spares);
    const moves = all.filter(isMove).map((rule, move) => ({ ...rule, move }));
    return { rules: [...moves, ...all.filter((rule) => !isMove(rule))], moves: moves.length };
  }

  /** Gives the thing that a reference means in each room where it can be. A roamer sets no such limit. */
  #meanings(reference: Reference | undefined, place: number | undefined): ReadonlyMap<number, number> | undefined {
    if (typeof reference === "object") {
      const scenery = this.#things.sceneryCalled(String(reference.value));
      if (place === undefined ? scenery.size === 0 : !scenery.has(place)) this.#reportUnknown(reference);
      return scenery;
    }
    const places = this.#things.movables[reference ?? NONE]?.places;
    if (reference === undefined || typeof places !== "object") return undefined;
    return getOrInsert(this.#placeSets, reference, () => new Map(places.map((each) => [each, reference])));
  }

  #reportUnknown(reference: TomlValue): void {
    const { diagnostics } = this.#script;
    const advice = "Name an item or a character by id, or add this to the scenery of the room.";
    const isHidden = this.#script.tables.item.get(String(reference.value))?.get("hidden");
    const suggestion = isHidden
      ? "This item is hidden, so a player can never name it. Take out its `hidden`."
      : diagnostics.didYouMean(
          String(reference.value),
          this.#things.all.map(({ id }) => id),
          advice,
        );
    const message = `There is no item, character or scenery "${reference.value}" for this rule`;
    diagnostics.report("unknown-thing", reference, message, suggestion);
  }
}
