import { type BuildStep, type GameBuilder, LARGEST_AMOUNT } from "../../../compiler/builder.ts";
import { assign, type Effect, increase } from "../../../core/effects.ts";
import { allOf, binary, equals, not, slotValue } from "../../../core/expression.ts";
import type { Arm } from "../../../core/nodes.ts";
import { clamp, VALUE_LIMIT } from "../../../core/state.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Tokens } from "../../../formats/script/language/tokens.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { Consequence, RuleReader } from "./authored-rules.ts";
import { lastOf } from "./keywords.ts";

type Fuse = Definition<"fuse">;

/** A fuse's slot is 0 while it is out. It goes off at this value, and has a turn left for each one more. */
const DUE = 1;

/** Keeps the slots of the turn count and the fuses. A turn is a command that changes the game. */
export class Clock {
  /** A game that never asks for the count has none. */
  turnsSlot: number | undefined;
  readonly #compiler: Compiler;

  constructor(compiler: Compiler) {
    const { names, script } = compiler;
    const takeFuse = (tokens: Tokens): Fuse => names.defined("fuse", tokens, tokens.takeName("a fuse"));
    this.#compiler = compiler;
    if (script.tables.room.size === 0) return;
    names.numbers.set("turns", () => {
      const range = { min: 0, max: VALUE_LIMIT, initial: 0 };
      this.turnsSlot ??= script.builder.addSlot({ kind: "turns", traits: { isAmount: true }, id: "turns", ...range });
      return slotValue(this.turnsSlot);
    });
    names.numbers.set("fuse", (tokens) => {
      const fuse = tokens.accept(".") ? takeFuse(tokens) : tokens.unexpected("a dot and a fuse, as in fuse.bomb");
      return binary("min", binary("max", binary("-", slotValue(this.slotOf(fuse)), DUE), 0), turnsOf(fuse));
    });
    // The turn in which a fuse is started has yet to end, and does not count.
    names.actions.set("start", (tokens) => {
      const fuse = takeFuse(tokens);
      return lastOf(tokens, [assign(this.slotOf(fuse), DUE + turnsOf(fuse) + 1)]);
    });
    names.actions.set("stop", (tokens) => lastOf(tokens, [assign(this.slotOf(takeFuse(tokens)), 0)]));
  }

  slotOf(fuse: Fuse): number {
    const burning = DUE + turnsOf(fuse);
    const range = { min: 0, max: burning + 1, initial: fuse.get("lit") ? burning : 0 };
    return this.#compiler.script.builder.sharedSlot({
      kind: "fuse",
      traits: { isAmount: true },
      id: fuse.id,
      ...range,
    });
  }

  /** It is set by a command that leads away, so that its turn ends when play next comes to a room. */
  get actedSlot(): number {
    return this.#compiler.script.builder.sharedMark("acted", "turn", { followsRoute: true });
  }
}

const turnsOf = (fuse: Fuse): number => clamp(fuse.get("turns") ?? 1, 1, LARGEST_AMOUNT);

/** Reads all that happens as a turn ends, and lays it out in each room. */
export class TurnEnd {
  readonly #compiler: Compiler;
  readonly #clock: Clock;
  readonly #fuses: readonly (Consequence & { readonly slot: number })[];
  readonly #everywhere: readonly Consequence[];

  constructor(compiler: Compiler, clock: Clock, reader: RuleReader) {
    const { script, names } = compiler;
    this.#compiler = compiler;
    this.#clock = clock;
    this.#everywhere = script.settings.flatMap((file) =>
      reader.happenings(file.at("every_turn"), { id: "the script", context: { names } }, "every turn"),
    );
    this.#fuses = Array.from(script.tables.fuse.values(), (fuse) => {
      if (turnsOf(fuse) !== (fuse.get("turns") ?? 1))
        fuse.refuse("turns", "A fuse burns for a turn at least, and a million at most", "Write 1 or more.");
      if (fuse.get("lit")) fuse.isUsed = true;
      return {
        ...reader.consequence(fuse, { id: `fuse.${fuse.id}`, context: { names } }, "fuse"),
        slot: clock.slotOf(fuse),
      };
    });
  }

  get rules(): readonly Consequence[] {
    return [...this.#everywhere, ...this.#fuses];
  }

  /** This is right only once every test has been read. */
  get isNeeded(): boolean {
    return this.#clock.turnsSlot !== undefined || this.rules.length > 0;
  }

  /** Makes a room's nodes for the end of a turn, and returns the first. `walking` moves the people on. */
  lay(place: number, own: readonly Consequence[], walking: readonly BuildStep[], rest: number): number {
    const { builder } = this.#compiler.script;
    const { turnsSlot } = this.#clock;
    const counting = turnsSlot === undefined ? [] : [builder.effectsStep(place, [increase(turnsSlot, 1)])];
    const burning = this.#fuses.map(({ slot }) => ({
      condition: binary(">", slotValue(slot), DUE),
      effects: [increase(slot, -1)],
      says: "",
    }));
    const goingOff = this.#fuses.flatMap(({ slot, ...fuse }) => {
      const [isDue, out] = [equals(slot, DUE), assign(slot, 0)];
      const fizzling =
        fuse.condition === 1 ? [] : [{ condition: allOf(isDue, not(fuse.condition)), effects: [out], says: "" }];
      return [...fizzling, { ...fuse, condition: isDue, effects: [out, ...fuse.effects] }];
    });
    // Only one rule can lead away, so those come last, and a fuse among them that must wait goes off next turn.
    const happenings: Consequence[] = [...goingOff, ...own, ...this.#everywhere].map((rule) =>
      this.#afterBurning(rule),
    );
    const ordered = happenings.toSorted(
      (one, other) => Number(one.next !== undefined) - Number(other.next !== undefined),
    );
    const step = (rule: Consequence): BuildStep => consequenceStep(builder, place, rule);
    return builder.leadInto(place, [...counting, ...burning.map(step), ...walking, ...ordered.map(step)], rest);
  }

  /** A fuse that is started as a turn ends has missed that turn's burning. */
  #afterBurning(rule: Consequence): Consequence {
    const { slots } = this.#compiler.script.builder;
    const sooner = (effect: Effect): Effect =>
      slots[effect.slot]?.kind === "fuse" && typeof effect.value === "number" && effect.value > 0
        ? { ...effect, value: effect.value - 1 }
        : effect;
    return { ...rule, effects: rule.effects.map(sooner) };
  }
}

/** Follows a rule if it applies, and goes on unless it leads away. */
export function consequenceStep(builder: GameBuilder, place: number, rule: Consequence): BuildStep {
  return (at, next) => builder.define(at, { kind: "branch", place, arms: [armFor(builder, place, rule, next)], next });
}

export function armFor(builder: GameBuilder, place: number, rule: Consequence, onward: number): Arm {
  const { condition, effects, says, next = onward, origin } = rule;
  const said = says === "" ? next : builder.add({ kind: "aside", place, text: says, next });
  return { condition, next: builder.add({ kind: "effects", place, effects, next: said }), origin };
}
