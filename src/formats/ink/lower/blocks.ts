import type { Constant } from "../../../core/heap.ts";
import type { Position } from "../front-end/sources.ts";
import type { CallKind, ChoicePoint, Container } from "../story.ts";

// A story without its stack machine: blocks of statements, whose terms read variables and change nothing.

/** This is `int`, `float`, `bool`, `string`, `list`, `void`, `error`, or `->` and the id of a divert target. */
export type Type = string;

/** Temporary variables belong to a knot, a stitch, or one copy of a function. */
export interface Scope {
  readonly id: string;
}

export interface Variable {
  readonly name: string;
  /** A global has none. */
  readonly scope?: Scope;
  /** It may hold values of any of these. */
  readonly types: Set<Type>;
  /** A `ref` parameter stands for one of these. */
  referents?: Set<Variable>;
  /** The script has declared it, so whatever it is given is turned into its type. */
  isTyped?: boolean;
}

export type Term =
  | { readonly kind: "constant"; readonly value: Constant }
  | { readonly kind: "variable"; readonly variable: Variable }
  /** It is an argument for a `ref` parameter, once the call has been made. */
  | { readonly kind: "pointer"; readonly variable: Variable; readonly site?: Site }
  | { readonly kind: "count"; readonly container: Container }
  | OperationTerm;

export interface OperationTerm {
  readonly kind: "operation";
  readonly name: string;
  readonly operands: readonly Term[];
}

export const constant = (value: Constant): Term => ({ kind: "constant", value });
export const operation = (name: string, ...operands: Term[]): OperationTerm => ({ kind: "operation", name, operands });

export type Statement = { readonly position: Position } & (
  | { readonly kind: "set"; readonly variable: Variable; readonly term: Term; readonly isNew: boolean }
  | { readonly kind: "write"; readonly term: Term; readonly isCaptured: boolean }
  | { readonly kind: "endCapture"; readonly variable: Variable }
  | { readonly kind: "visit"; readonly container: Container }
  /** The term uses luck. A shuffle's has the sequence's count of visits and its length. */
  | { readonly kind: "draw"; readonly variable: Variable; readonly term: OperationTerm; readonly within: Container }
  | { readonly kind: "seed"; readonly term: Term }
  | Offer
);

export interface Offer {
  readonly kind: "offer";
  readonly position: Position;
  readonly point: ChoicePoint;
  readonly words: Term;
  readonly condition?: Term;
  readonly body: Block;
}

/** A call, of a function, a tunnel or a thread. */
export interface Site {
  readonly kind: "call";
  readonly call: CallKind;
  readonly callee: Container;
  readonly from: Block;
  readonly body: Block;
  readonly resume: Block;
  /** These hold the operands that were waiting when it was made. */
  readonly waiting: readonly Variable[];
  readonly isCaptured: boolean;
}

/** A divert through a variable has a case for each target that is found to reach it. */
export interface Switch {
  readonly kind: "switch";
  readonly term: Term;
  readonly cases: Map<Container, Block>;
  caseFor(target: Container): Block;
}

export type BlockExit =
  | { readonly kind: "jump"; readonly to: Block }
  | { readonly kind: "branch"; readonly condition: Term; readonly yes: Block; readonly no: Block }
  | Site
  | Switch
  /** It returns from a function, or from a tunnel, perhaps to go on elsewhere. */
  | { readonly kind: "return" }
  | { readonly kind: "onwards"; readonly to?: Block }
  /** Content runs out, or says DONE. A thread is then over, or choices are offered, or the story is. */
  | { readonly kind: "stop"; readonly isDone: boolean }
  | { readonly kind: "end" }
  | { readonly kind: "leave"; readonly name: string }
  | { readonly kind: "fault"; readonly message: string };

export class Block {
  readonly flow: Container;
  readonly statements: Statement[] = [];
  exit: BlockExit = { kind: "end" };
  /** These are where it starts, and where its exit was written. */
  readonly start: Position;
  position: Position;

  constructor(flow: Container, position: Position) {
    this.flow = flow;
    this.start = position;
    this.position = position;
  }

  get offers(): Offer[] {
    return this.statements.filter((statement) => statement.kind === "offer");
  }
}
