import type { GameBuilder } from "../../../compiler/builder.ts";
import { callStackOf, FrameStack } from "../../../compiler/call-stack.ts";
import { assign, type Effect } from "../../../core/effects.ts";
import { getOrInsert } from "../../../core/lists.ts";
import { VALUE_LIMIT } from "../../../core/state.ts";
import type { Variable } from "../lower/blocks.ts";
import { familyOf } from "../lower/types.ts";
import type { Container, Story } from "../story.ts";

/** A slot holds any value, unless it is a flag, which holds 1 for true and 0 for false. */
export interface Home {
  readonly slot: number;
  readonly isFlag: boolean;
}

/** Gives each part of a story's state a slot, when it is first asked for. */
export class InkSlots {
  /** A script puts its own slots here, for the variables that it shares. */
  readonly homes = new Map<Variable, Home>();
  readonly visits = new Map<Container, number>();
  readonly #builder: GameBuilder;
  readonly #story: Story;
  readonly #stacks = new Map<string, FrameStack>();

  constructor(builder: GameBuilder, story: Story) {
    this.#builder = builder;
    this.#story = story;
  }

  homeOf(variable: Variable): Home {
    return getOrInsert(this.homes, variable, () => {
      const builder = this.#builder;
      const { name: id, scope, types } = variable;
      if (scope) return { slot: builder.valueSlot({ kind: "local", owner: scope.id, id }), isFlag: false };
      const initial = this.#story.globals.get(id) ?? 0;
      const isFlag = types.size === 1 && types.has("bool");
      const slot = isFlag
        ? builder.addSlot({ kind: "flag", id, min: 0, max: 1, initial: Number(initial) })
        : builder.valueSlot({ kind: "variable", id }, builder.heap.intern(initial), [
            ...new Set(Array.from(types, familyOf)),
          ]);
      return { slot, isFlag };
    });
  }

  /** A save finds a choice with no label by its words, as it does a script's option. */
  visitsTo(container: Container): number {
    return getOrInsert(this.visits, container, () => {
      const { id, flow, isNamed, name } = container;
      const range = { min: 0, max: VALUE_LIMIT, initial: 0 };
      const isUnlabelledChoice = !isNamed && name.startsWith("c-");
      return this.#builder.addSlot(
        isUnlabelledChoice
          ? { kind: "used", owner: flow.id, id: id.slice(flow.id.length + 1), ...range }
          : { kind: "visits", id, ...range },
      );
    });
  }

  /** Without a container, it counts the choices made. With one, it holds one more than that count at the last visit. */
  turnOf(container?: Container): number {
    return this.#builder.sharedSlot({ kind: "turn", id: container?.id ?? "", min: 0, max: VALUE_LIMIT, initial: 0 });
  }

  /** These hold the generator after SEED_RANDOM, the luck that has been foreseen, and the strings under way. */
  own(id: "seed" | "foreseen" | "capture"): number {
    return this.#builder.valueSlot({ kind: "local", id });
  }

  dealtFrom({ id }: Container): number {
    return this.#builder.valueSlot({ kind: "local", owner: id, id: "dealt" });
  }

  get calls(): FrameStack {
    return callStackOf(this.#builder);
  }

  /** These end whatever the story has under way, apart from its calls. */
  get forgetting(): Effect[] {
    const stacks = (["threads", "offers", "words", "fallbacks"] as const).map((id) => this.stack(id).clearing);
    return [...stacks, assign(this.own("capture"), 0)];
  }

  stack(id: "threads" | "offers" | "words" | "fallbacks" | "chosen"): FrameStack {
    return getOrInsert(this.#stacks, id, () => new FrameStack(this.#builder.valueSlot({ kind: "stack", id })));
  }
}
