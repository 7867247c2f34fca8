import type { BuildStep, GameBuilder } from "../../../compiler/builder.ts";
import type { Effect } from "../../../core/effects.ts";
import type { Expression } from "../../../core/expression.ts";
import { END_TAG, FLUSH, type InkNode, TAG, type Token } from "../../../core/ink.ts";
import type { Arm, Option } from "../../../core/nodes.ts";
import { NONE } from "../../../core/state.ts";
import type { Position } from "../front-end/sources.ts";
import { plainWording } from "../front-end/wording.ts";

/** Says what a tag does on the stage, if it is a direction. */
export type Director = (tag: string, position: Position, place: number) => { step?: BuildStep; question?: BuildStep };

const NO_OPTIONS: readonly Option[] = [];

/** Lays the nodes of one block. Effects that come together share a node, and so does output up to the end of a line. */
export class NodeWriter {
  readonly place: number;
  readonly #builder: GameBuilder;
  readonly #onStop: (node: number, position: Position) => void;
  readonly #steps: BuildStep[] = [];
  #effects: Effect[] = [];
  #output: Token[] = [];
  #lastBranch = NONE;
  readonly #director: Director | undefined;
  /** A tag has asked for this, and it comes once its line has been written. */
  #question: BuildStep | undefined;

  /** `onStop` is told of each node that waits. */
  constructor(
    builder: GameBuilder,
    place: number,
    onStop: (node: number, position: Position) => void,
    director?: Director,
  ) {
    this.#director = director;
    this.#builder = builder;
    this.place = place;
    this.#onStop = onStop;
  }

  change(...effects: Effect[]): void {
    if (effects.length > 0 && this.#output.length > 0) this.#close();
    this.#effects.push(...effects);
  }

  write(token: Token, position: Position): void {
    if (this.#effects.length > 0) this.#close();
    this.#output.push(token);
    if (token === END_TAG) this.#direct(position);
    if (token !== "\n" && token !== FLUSH) return;
    const output = this.#output;
    this.#output = [];
    this.#steps.push((at, next) => this.#defineStop(at, { output, next }, position));
    this.#ask();
  }

  /** A direction comes before the words of its line, so that play takes it back with them if it has read too far. */
  #direct(position: Position): void {
    const tokens = this.#output.slice(this.#output.lastIndexOf(TAG), -1);
    if (!this.#director || tokens[0] !== TAG || tokens.some((token) => typeof token !== "string")) return;
    const { step, question } = this.#director(tokens.slice(1).join("").trim(), position, this.place);
    if (step) this.#steps.push(step);
    if (question)
      this.#question = (at, next) => {
        question(at, next);
        this.#onStop(at, position);
      };
  }

  #ask(): void {
    if (this.#question) this.#steps.push(this.#question);
    this.#question = undefined;
  }

  step(step: BuildStep): void {
    this.#close();
    this.#steps.push(step);
  }

  /** Play goes aside to a node if the condition holds. */
  unless(condition: Expression, next: number): void {
    this.step((at, onward) =>
      this.#builder.define(at, {
        kind: "branch",
        place: this.place,
        arms: [{ condition, next }],
        next: onward,
        goesBack: false,
      }),
    );
  }

  finish(at: number, next: number): void {
    this.#close();
    this.#ask();
    const exit = this.#builder.nodes[next];
    const isOwnBranch = next === this.#lastBranch && next === this.#builder.nodes.length - 1;
    // A block that only branches is that branch.
    if (this.#steps.length === 0 && exit && isOwnBranch) this.#builder.define(at, this.#builder.nodes.pop() ?? exit);
    else this.#builder.chain(this.place, this.#steps, at, next);
  }

  // The rest each add a node apart from the chain, and return it.

  after(effects: readonly Effect[], next: number): number {
    return effects.length > 0 ? this.#builder.add({ kind: "effects", place: this.place, effects, next }) : next;
  }

  branch(arms: readonly Arm[], next: number, goesBack = false): number {
    if (arms.length === 0) return next;
    this.#lastBranch = this.#builder.add({ kind: "branch", place: this.place, arms, next, goesBack });
    return this.#lastBranch;
  }

  stop(fields: Partial<InkNode>, position: Position): number {
    const at = this.#builder.reserve();
    this.#defineStop(at, fields, position);
    return at;
  }

  /** The text before a fault is shown first, even if its line has not ended. */
  fault(message: string, position: Position, cause?: Expression): number {
    const origin = this.#builder.originOf(position);
    const next = this.#builder.add({
      kind: "fault",
      place: this.place,
      message: `${position}: ${message}`,
      origin,
      cause,
    });
    return this.stop({ output: [FLUSH], next }, position);
  }

  #defineStop(
    at: number,
    { output = [], options = NO_OPTIONS, next = NONE, gathered }: Partial<InkNode>,
    position: Position,
  ): void {
    this.#builder.define(at, {
      kind: "ink",
      place: this.place,
      text: wordingOf(output),
      output,
      options,
      next,
      gathered,
    });
    this.#onStop(at, position);
  }

  #close(): void {
    const [effects, output, place] = [this.#effects, this.#output, this.place];
    if (effects.length > 0) this.#steps.push(this.#builder.effectsStep(place, effects));
    if (output.length > 0)
      this.#steps.push((at, next) =>
        this.#builder.define(at, { kind: "aside", place, text: wordingOf(output), output, next }),
      );
    [this.#effects, this.#output] = [[], []];
  }
}

const wordingOf = (output: readonly Token[]): string =>
  output.length === 0 ? "" : plainWording(output.map((token) => (typeof token === "string" ? token : "…")).join(""));
