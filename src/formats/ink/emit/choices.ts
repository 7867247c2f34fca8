import type { Frame } from "../../../compiler/call-stack.ts";
import { assign, type Effect, increase } from "../../../core/effects.ts";
import { allOf, anyOf, apply, type Expression, not, slotValue } from "../../../core/expression.ts";
import { EMPTY_STACK } from "../../../core/heap.ts";
import { memoised } from "../../../core/lists.ts";
import type { Arm, Option } from "../../../core/nodes.ts";
import type { Block, Offer, Term } from "../lower/blocks.ts";
import type { Context } from "./context.ts";
import type { NodeWriter } from "./node-writer.ts";

/** This holds only where one choice can be on offer several times over. */
export const MOST_OFFERS = 200;

const countsChoices = (term: Term | undefined): boolean =>
  term?.kind === "operation" && (term.name === "choiceCnt" || term.operands.some(countsChoices));

/**
 * Lays a story's choices. Most come one after another just before play stops, and become plain options with conditions.
 * The others are gathered: each is put on a stack as play passes it, with the frame to go on in.
 */
export class Choices {
  readonly #context: Context;
  readonly #blocks = new Map<Offer, Block>();
  readonly #countsTurns: boolean;

  constructor(context: Context) {
    this.#context = context;
    const { blocks, story } = context.lowering;
    for (const block of blocks) for (const offer of block.offers) this.#blocks.set(offer, block);
    this.#countsTurns = story.commands.has("turn") || story.commands.has("turns");
  }

  offer(writer: NodeWriter, block: Block, offer: Offer): void {
    const { slots, terms, control, builder } = this.#context;
    const { condition, words, position, point } = offer;
    for (const term of condition ? [words, condition] : [words]) this.#context.guard(writer, term, position);
    if (this.#isPlain(block)) return;
    const { label, slots: kept } = this.#frameOf(offer);
    const stack = slots.stack(point.isFallback ? "fallbacks" : "offers");
    const effects = [
      assign(stack.slot, apply("push", stack.value, apply("push", EMPTY_STACK, ...kept.map(slotValue), label))),
    ];
    // The words come first, since they may count the choices before this one.
    if (!point.isFallback)
      effects.unshift(assign(slots.stack("words").slot, apply("push", slots.stack("words").value, terms.value(words))));
    writer.step((at, next) => {
      const tooMany = `There are more than ${MOST_OFFERS} choices at once.`;
      const limit = control.mayRepeat(block)
        ? [{ condition: stack.holdsAtLeast(MOST_OFFERS), next: writer.fault(tooMany, position) }]
        : [];
      const offered = writer.branch(limit, writer.after(effects, next));
      const arms = [{ condition: this.#conditionOf(offer), next: offered, origin: builder.originOf(position) }];
      builder.define(at, { kind: "branch", place: writer.place, arms, next });
    });
  }

  /** Offers the choices, or takes a fallback, or else goes to the node that `otherwise` lays. */
  stop(writer: NodeWriter, block: Block, otherwise: () => number): number {
    const pending = this.#context.control.pendingAt(block);
    const [choices, fallbacks] = [false, true].map((wanted) =>
      pending.filter(({ point }) => point.isFallback === wanted),
    ) as [Offer[], Offer[]];
    const arms = this.#isPlain(block)
      ? this.#plainArms(writer, block, choices, fallbacks)
      : this.#gatheredArms(writer, block, choices, fallbacks);
    const sure = arms.findIndex(({ condition }) => condition === 1);
    return writer.branch(sure < 0 ? arms : arms.slice(0, sure), arms[sure]?.next ?? otherwise());
  }

  readonly #isPlain = memoised((block: Block): boolean => {
    const { control } = this.#context;
    const { offers, statements, exit } = block;
    return (
      exit.kind === "stop" &&
      control.threadsOf(block).length === 0 &&
      control.pendingAt(block).length === offers.length &&
      statements.slice(statements.length - offers.length).every(({ kind }) => kind === "offer") &&
      !offers.some(({ condition, words }) => countsChoices(condition) || countsChoices(words))
    );
  });

  #plainArms(writer: NodeWriter, block: Block, choices: readonly Offer[], fallbacks: readonly Offer[]): Arm[] {
    const { terms, nodeOf } = this.#context;
    const options = choices.map(
      (offer): Option => ({
        ...this.#optionOf(offer),
        condition: this.#conditionOf(offer),
        shown: terms.value(offer.words),
        next: writer.after(this.#turn, nodeOf(offer.body)),
      }),
    );
    const anyOpen = anyOf(options.map(({ condition = 1 }) => condition));
    return [
      ...(options.length > 0 ? [{ condition: anyOpen, next: writer.stop({ options }, block.position) }] : []),
      ...fallbacks.map((offer) => ({ condition: this.#conditionOf(offer), next: nodeOf(offer.body) })),
    ];
  }

  #gatheredArms(writer: NodeWriter, block: Block, choices: readonly Offer[], fallbacks: readonly Offer[]): Arm[] {
    const { slots, control } = this.#context;
    const [offers, chosen] = [slots.stack("offers"), slots.stack("chosen")];
    const arms: Arm[] = [];
    if (choices.length > 0) {
      const options = choices.map((offer) => ({
        ...this.#optionOf(offer),
        shown: this.#frameOf(offer).label,
        next: this.#takingOf(offer),
      }));
      const repeats = choices.some((offer) => control.mayRepeat(this.#blocks.get(offer) as Block)) ? MOST_OFFERS : 0;
      const gathered = {
        offersSlot: offers.slot,
        wordsSlot: slots.stack("words").slot,
        chosenSlot: chosen.slot,
        repeats,
      };
      arms.push({ condition: offers.value, next: writer.stop({ options, gathered }, block.position) });
    }
    const [first, ...others] = fallbacks.map((offer) => ({
      condition: chosen.hasOnTop(this.#frameOf(offer)),
      next: this.#takingOf(offer),
    }));
    if (first) {
      const { value } = slots.stack("fallbacks");
      arms.push({
        condition: value,
        next: writer.after([assign(chosen.slot, apply("bottom", value))], writer.branch(others, first.next)),
      });
    }
    return arms;
  }

  get #turn(): Effect[] {
    return this.#countsTurns ? [increase(this.#context.slots.turnOf(), 1)] : [];
  }

  #conditionOf({ point, condition }: Offer): Expression {
    const { slots, terms } = this.#context;
    return allOf(
      point.isOnce ? not(slotValue(slots.visitsTo(point.container))) : undefined,
      condition && terms.test(condition),
    );
  }

  #optionOf({ point }: Offer): Omit<Option, "next"> {
    return { text: point.wording, hidden: true, effects: [], origin: this.#originOf(point) };
  }

  /** The tools know an option by its origin, wherever it is offered. */
  readonly #originOf = memoised(({ container }: Offer["point"]) => this.#context.builder.originOf(container.position));

  readonly #frameOf = memoised((offer: Offer): Frame => {
    const { slots, lowering } = this.#context;
    const { container } = offer.point;
    const locals = lowering.variables.localsOf(container.flow);
    return {
      label: this.#context.label(container.id, locals),
      slots: [...locals.map((local) => slots.homeOf(local).slot), slots.calls.slot],
    };
  });

  /** This node goes on from a gathered choice, in the frame that it was offered in. */
  readonly #takingOf = memoised((offer: Offer): number => {
    const { slots, nodeOf, writerFor } = this.#context;
    const effects = [
      ...slots.stack("chosen").popping(this.#frameOf(offer)),
      ...slots.forgetting,
      ...(offer.point.isFallback ? [] : this.#turn),
    ];
    return writerFor(offer.body).after(effects, nodeOf(offer.body));
  });
}
