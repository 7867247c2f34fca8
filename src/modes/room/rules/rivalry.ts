import { allOf, anyOf, type Expression, not } from "../../../core/expression.ts";
import { addTo } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import { NEEDING_LIGHT } from "./verbs.ts";
import type { RoomNode, Rule } from "./world.ts";

interface Rival {
  readonly rule: Rule;
  readonly condition: Expression;
}

const subjectOf = ({ thing, target, exit, isOneOf }: Rule): string => [thing, target, exit, isOneOf].join();

/** An author's rule for one thing also comes before Wend's own for a part of it, or for it and a holder. */
export const refinesOneThing = ({ origin, target, isOneOf }: Rule): boolean =>
  origin === undefined && (target !== undefined || isOneOf === true);

/** Works out which of a room's rules stand in the way of each later one. The parser finds them in the same order. */
export class Rivalry {
  readonly #room: RoomNode;
  /** Each rule stands here under every name by which a later one could be taken for it. */
  readonly #earlier = new Map<string, Rival[]>();

  constructor(room: RoomNode) {
    this.#room = room;
  }

  add(rule: Rule, readings: readonly string[], condition: Expression): void {
    const [rival, subject] = [{ rule, condition }, subjectOf(rule)];
    for (const verb of rule.verbs) {
      addTo(this.#earlier, rule.spares ? `any ${rule.thing} ${verb}` : `${subject} ${verb}`, rival);
    }
    for (const reading of readings) addTo(this.#earlier, `"${reading}`, rival);
  }

  /** Tests that at least one of a rule's verbs gets as far as the rule. */
  isFound(rule: Rule, readings: readonly string[]): Expression {
    const ways = new Map<string, Expression>();
    for (const [index, verb] of rule.verbs.entries()) {
      const rivals = this.#rivalsOf(rule, verb, readings[index]);
      const needsLight = NEEDING_LIGHT.has(verb) && !rule.spares;
      // Most verbs of a rule have the same rivals, or none.
      const key = [needsLight, ...rivals.map((rival) => rival.rule.rank)].join();
      ways.set(key, allOf(needsLight ? this.#room.isLit : 1, ...rivals.map(({ condition }) => not(condition))));
    }
    return anyOf([...ways.values()]);
  }

  #rivalsOf(rule: Rule, verb: string, reading: string | undefined): Rival[] {
    const under = (name: string): Rival[] => this.#earlier.get(name) ?? [];
    const [{ thing }, subject] = [rule, subjectOf(rule)];
    const direction = this.#room.exits[rule.exit ?? NONE]?.direction ?? "";
    const catching = [...under(`any undefined ${verb}`), ...(thing === undefined ? [] : under(`any ${thing} ${verb}`))];
    return [
      ...under(`${subject} ${verb}`),
      ...catching.filter((rival) => !rival.rule.spares?.includes(direction)),
      ...(refinesOneThing(rule) ? under(`${thing},,, ${verb}`).filter((rival) => rival.rule.origin !== undefined) : []),
      // Rules that differ can still read alike, as the verb "pull lever" does with "pull" on the lever.
      ...under(`"${reading}`).filter((rival) => subjectOf(rival.rule) !== subject),
    ];
  }
}
