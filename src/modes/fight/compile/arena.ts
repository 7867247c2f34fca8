import type { GameBuilder } from "../../../compiler/builder.ts";
import { assign, type Effect, increase, quietly } from "../../../core/effects.ts";
import { binary, type Expression, isAboveZero, negative, slotValue } from "../../../core/expression.ts";
import { nth } from "../../../core/lists.ts";
import type { Option } from "../../../core/nodes.ts";
import type { Text } from "../../../core/text.ts";
import { fill } from "../../../core/words/words.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { choose, fillText, firstOf, numberText, type Variant } from "../../../formats/script/descriptions.ts";
import type { Entry } from "../../../formats/script/entry.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { FightNode } from "../rules/fight.ts";
import type { FIGHT } from "./schema.ts";

export interface Corners {
  readonly place: number;
  readonly foe: Definition<"character">;
  /** These fill a sentence about the opponent: `foe` is their bare name, `who` has its article, and `count` is for plurals. */
  readonly naming: { readonly foe: string; readonly who: string; readonly count: number };
  readonly stats: Entry<typeof FIGHT>;
  /** The slots of the player's health, the opponent's, and the damage of the latest blow. */
  readonly ours: number;
  readonly theirs: number;
  readonly damage: number;
  /** The author's own accounts of a blow that does harm. */
  readonly strikes: readonly Variant[];
  readonly struck: readonly Variant[];
  /** The nodes for the pause between rounds, a win and a defeat. */
  readonly asking: number;
  readonly won: number;
  readonly lost: number;
}

/** What sets one style of fight apart from another. */
export interface FightStyle extends Pick<FightNode, "keys" | "deeds" | "weapons"> {
  readonly start: number;
  readonly question: string;
  readonly options: readonly Omit<Option, "origin">[];
}

/** The pieces from which every style of fight builds its rounds. Each adds nodes, and returns the first. */
export class Arena {
  readonly compiler: Compiler;
  readonly corners: Corners;
  readonly #builder: GameBuilder;

  constructor(compiler: Compiler, corners: Corners) {
    this.compiler = compiler;
    this.corners = corners;
    this.#builder = compiler.script.builder;
  }

  maxOf(slot: number): number {
    return nth(this.#builder.slots, slot).max;
  }

  change(effects: readonly Effect[], next: number): number {
    return this.#builder.add({ kind: "effects", place: this.corners.place, effects, next });
  }

  say(text: Text, next: number): number {
    return this.#builder.add({ kind: "aside", place: this.corners.place, text, next });
  }

  either(test: { condition: Expression } | { chance: number }, yes: number, no: number): number {
    return this.#builder.add({ kind: "branch", place: this.corners.place, arms: [{ ...test, next: yes }], next: no });
  }

  ourBlow(formula: Expression, next: number): number {
    const { youHit, youMiss } = this.compiler.words;
    return this.#blow(formula, this.corners.theirs, [this.corners.struck, youHit, youMiss], this.corners.won, next);
  }

  theirBlow(formula: Expression, next: number): number {
    const { foeHits, foeMisses } = this.compiler.words;
    return this.#blow(formula, this.corners.ours, [this.corners.strikes, foeHits, foeMisses], this.corners.lost, next);
  }

  #blow(
    formula: Expression,
    target: number,
    [own, hit, miss]: readonly [readonly Variant[], string, string],
    fall: number,
    next: number,
  ): number {
    const { naming, damage } = this.corners;
    const { foe, who, count } = naming;
    const usual = {
      condition: 1,
      text: fillText(fill(hit, { count }), { foe, who, damage: numberText(slotValue(damage)) }),
    };
    const told = choose(isAboveZero(damage), firstOf([...own, usual]), fill(miss, naming));
    const wound = quietly(increase(target, negative(slotValue(damage))));
    const isDown = binary("<=", slotValue(target), Math.max(nth(this.#builder.slots, target).min, 0));
    // Rolling and wounding are separate nodes, so that a search need not pair every striker with every target.
    return this.change(
      [assign(damage, formula)],
      this.change([wound], this.say(told, this.either({ condition: isDown }, fall, next))),
    );
  }
}
