import { CAPTURE } from "../../../core/ink.ts";
import type { Position } from "../front-end/sources.ts";
import type { Container } from "../story.ts";
import { type Block, constant, operation, type Scope, type Term, type Variable } from "./blocks.ts";
import type { Variables } from "./variables.ts";

/** What ink's machine holds at some instruction, as far as that is known before play. */
export interface MachineState {
  readonly stack: readonly Term[];
  /** So many strings are being put together. */
  readonly captures: number;
  readonly isEvaluating: boolean;
  readonly isFunction: boolean;
  /** A choice's first words are a subroutine, which goes back to this. */
  readonly returnLabel?: Container;
  /** It is in a copy of a function, made for the one call that goes on at `resume`. */
  readonly copy?: { readonly scope: Scope; readonly resume: Block };
}

export const AT_REST: MachineState = { stack: [], captures: 0, isEvaluating: false, isFunction: false };

/** It runs ink's machine on terms in place of values, and adds a statement to its block for whatever has an effect. */
export class Machine {
  readonly block: Block;
  position: Position;
  isEvaluating: boolean;
  readonly isFunction: boolean;
  returnLabel: Container | undefined;
  readonly copy: MachineState["copy"];
  readonly #variables: Variables;
  readonly #stack: Term[];
  /** Play puts together the outer strings. The inner ones are only terms so far, and mostly stay so. */
  #captures: number;
  readonly #strings: Term[][] = [];

  constructor(block: Block, variables: Variables, state: MachineState) {
    this.block = block;
    this.position = block.position;
    this.#variables = variables;
    this.#stack = [...state.stack];
    this.#captures = state.captures;
    this.isEvaluating = state.isEvaluating;
    this.isFunction = state.isFunction;
    this.returnLabel = state.returnLabel;
    this.copy = state.copy;
  }

  /** Reading this hands the strings under way to play, since they will go on in another block. */
  get state(): MachineState {
    this.#startCaptures();
    const { isEvaluating, isFunction, returnLabel, copy } = this;
    return { stack: [...this.#stack], captures: this.#captures, isEvaluating, isFunction, returnLabel, copy };
  }

  get scope(): Scope {
    return this.copy?.scope ?? this.block.flow;
  }

  get depth(): number {
    return this.#stack.length;
  }

  push(term: Term): void {
    this.#stack.push(term);
  }

  pop(): Term {
    return this.#stack.pop() ?? constant(null);
  }

  take(count: number): Term[] {
    return Array.from({ length: count }, () => this.pop()).reverse();
  }

  write(term: Term, isPlain = true): void {
    // A function that is copied says nothing, so its line ends are always dropped.
    if (this.copy && term.kind === "constant" && term.value === "\n") return;
    const string = isPlain ? this.#strings.at(-1) : undefined;
    if (string) string.push(term);
    else {
      this.#startCaptures();
      this.block.statements.push({ kind: "write", term, isCaptured: this.#captures > 0, position: this.position });
    }
  }

  beginString(): void {
    this.#strings.push([]);
    this.isEvaluating = false;
  }

  endString(): void {
    const parts = this.#strings.pop();
    this.isEvaluating = true;
    if (parts) this.push(joined(parts));
    else {
      this.#captures = Math.max(0, this.#captures - 1);
      this.produce((variable) => this.block.statements.push({ kind: "endCapture", variable, position: this.position }));
    }
  }

  /** Pushes a new variable, once a statement has been added to give it its value. */
  produce(add: (variable: Variable) => void): void {
    const variable = this.#variables.spare(this.block.flow);
    this.settle();
    add(variable);
    this.push({ kind: "variable", variable });
  }

  set(variable: Variable, term: Term, isNew = true): void {
    this.settle();
    this.#assign(variable, term, isNew);
  }

  visit(container: Container): void {
    if (!container.countsVisits && !container.countsTurns) return;
    this.settle();
    this.block.statements.push({ kind: "visit", container, position: this.position });
  }

  /** Works out the terms that are waiting, since what they read is about to change. */
  settle(): void {
    this.#startCaptures();
    this.#stack.forEach((term, index) => {
      if (term.kind !== "pointer") this.#stack[index] = this.kept(term);
    });
  }

  /** Gives a term with the same value, which later statements cannot change. */
  kept(term: Term): Term {
    if (term.kind === "constant" || (term.kind === "variable" && /^#\d/.test(term.variable.name))) return term;
    const variable = this.#variables.spare(this.block.flow);
    this.#assign(variable, term);
    return { kind: term.kind === "pointer" ? "pointer" : "variable", variable };
  }

  #assign(variable: Variable, term: Term, isNew = true): void {
    if (term.kind === "pointer") variable.referents ??= new Set();
    this.block.statements.push({ kind: "set", variable, term, isNew, position: this.position });
  }

  #startCaptures(): void {
    for (const parts of this.#strings.splice(0)) {
      this.#captures++;
      for (const term of [constant(CAPTURE), ...parts]) this.write(term);
    }
  }
}

export function joined(parts: readonly Term[]): Term {
  const texts = parts.flatMap((part) => (part.kind === "constant" && typeof part.value === "string" ? part.value : []));
  return texts.length === parts.length ? constant(texts.join("")) : operation("join", ...parts);
}
