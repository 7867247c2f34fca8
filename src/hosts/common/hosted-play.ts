import { evaluate } from "../../core/expression.ts";
import type { Frame } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { heapOf, VOID } from "../../core/heap.ts";
import { nth } from "../../core/lists.ts";
import type { Mode } from "../../core/mode.ts";
import { eager } from "../../core/operations.ts";
import type { Operation } from "../../core/run.ts";
import type { SaveData } from "../../core/save-data.ts";
import { clamp } from "../../core/state.ts";
import { Playthrough, type PlaythroughSetup } from "../../engine/playthrough.ts";
import type { Timeline } from "../../engine/timeline.ts";
import { type External, fromHeap, type HostValue, heldFor, intoHeap, slotCalled, valueIn } from "./host-values.ts";

export interface HostSetup {
  /** These run in place of ink's EXTERNAL functions of the same names. */
  readonly externals?: Readonly<Record<string, External>>;
  /** These take the place of the starting values that the story gives. */
  readonly variables?: Readonly<Record<string, HostValue>>;
}

/** A play that a host program takes part in. */
export class HostedPlay extends Playthrough {
  /** ink settles its choices when it offers them, so a value that would change them waits here for the next move. */
  readonly #deferred: Map<number, number>;

  constructor(game: Game, setup: PlaythroughSetup & HostSetup) {
    const deferred = new Map<number, number>();
    const languages = Array.from(
      setup.languages ?? [],
      ([tag, read]) => [tag, () => hosted(read(), setup, deferred)] as const,
    );
    super(hosted(game, setup, deferred), { ...setup, languages: setup.languages && new Map(languages) });
    this.#deferred = deferred;
  }

  get(name: string): HostValue | undefined {
    const slot = slotCalled(this.game, name);
    return valueIn(this.game, slot, this.#deferred.get(slot) ?? this.timeline.run.get(slot));
  }

  set(name: string, value: HostValue): Frame {
    const slot = slotCalled(this.game, name);
    const [held, old] = [heldFor(this.game, slot, value), this.timeline.run.get(slot)];
    const { frame: before, node } = this.moment;
    this.#deferred.delete(slot);
    const frame = this.#store(slot, held);
    const hasSameChoices = JSON.stringify(frame.choices) === JSON.stringify(before.choices);
    if (this.game.nodes[node]?.kind !== "ink" || hasSameChoices) return frame;
    this.#deferred.set(slot, held);
    return this.#store(slot, old);
  }

  /** Loading makes a save's moves again, which must not call the host's functions a second time. */
  protected override replay(timeline: Timeline, save: SaveData): void {
    this.#deferred.clear();
    super.replay(timeline, this.game.hasExternals ? { ...save, history: undefined } : save);
  }

  override undo(): Frame {
    this.#deferred.clear();
    return super.undo();
  }

  #store(slot: number, held: number): Frame {
    const { timeline } = this;
    return this.answer(() => {
      timeline.amend(() => timeline.run.set(slot, held));
      return timeline.now.notices;
    });
  }
}

function hosted(game: Game, { externals, variables }: HostSetup, deferred: Map<number, number>): Game {
  if (!externals && !variables && !game.modeData.ink) return game;
  const heap = heapOf(game.constants);
  const slots = [...game.slots];
  for (const [name, value] of Object.entries(variables ?? {})) {
    const slot = slotCalled(game, name);
    const old = nth(slots, slot);
    slots[slot] = { ...old, initial: clamp(heldFor(game, slot, value), old.min, old.max) };
  }
  const bound = new Map(Object.entries(externals ?? {}));
  const operations = {
    ...game.operations,
    isBound: eager((_, name) => Number(bound.has(`${heap.get(name)}`))),
    external: ((run, operands) => {
      const [name, ...values] = operands.map((operand) => fromHeap(heap, evaluate(operand, run)));
      return intoHeap(game, bound.get(`${name}`)?.(...(values as never[]))) ?? VOID;
    }) satisfies Operation,
  };
  const withDeferred = (mode: Mode): Mode => ({
    ...mode,
    arrive(run, target) {
      if (deferred.size > 0) {
        for (const [slot, held] of target === game.start ? [] : deferred) run.set(slot, held);
        deferred.clear();
      }
      mode.arrive?.(run, target);
    },
  });
  const modes = game.modes.map((mode) => (mode.arrive ? withDeferred(mode) : mode));
  return { ...game, slots, modes, operations, hasExternals: externals !== undefined };
}
