import type { Constant } from "../../core/heap.ts";
import type { COMMANDS } from "./front-end/inkjs.ts";
import type { Position } from "./front-end/sources.ts";

/** A compiled story is a tree of containers of instructions for a stack machine. */
export interface Story {
  readonly root: Container;
  /** The top of the story, then each knot and stitch. */
  readonly flows: readonly Container[];
  /** These are the containers that a value can name, by their ids. */
  readonly targets: ReadonlyMap<string, Container>;
  readonly globals: ReadonlyMap<string, Constant>;
  readonly items: readonly (readonly [name: string, value: number])[];
  /** It holds the name of each command that the story uses. */
  readonly commands: ReadonlySet<string>;
}

export class Container {
  readonly name: string;
  readonly parent: Container | undefined;
  /** This is its position in its parent's content. One that only a divert leads to has none. */
  readonly index: number | undefined;
  readonly content: Instruction[] = [];
  readonly named = new Map<string, Container>();
  /** A divert leads to each of these positions in its content. */
  readonly joins = new Set<number>();
  /** These are the knot, and the knot or stitch, that it is in. It may be that itself. */
  readonly knot: Container;
  readonly flow: Container;
  position: Position;
  /** Saves know it by this: its path, where an author has named it, or else its first words. */
  id = "";
  isNamed = false;
  isFunction = false;
  /** It stands for a place in the script. */
  isBorrowed = false;
  countsVisits = false;
  countsTurns = false;
  countsStartOnly = false;

  constructor(name: string, position: Position, parent?: Container, index?: number) {
    this.name = name;
    this.position = position;
    this.parent = parent;
    this.index = index;
    const isKnot = !parent || (index === undefined && !parent.parent);
    this.knot = isKnot ? this : parent.knot;
    this.flow = isKnot || (index === undefined && parent === parent.knot) ? this : parent.flow;
  }
}

export interface Pointer {
  readonly container: Container;
  readonly index: number;
}

export type CallKind = "function" | "tunnel" | "thread";

export type Instruction = { readonly position: Position } & (
  | { readonly kind: "container" | "target" | "count"; readonly container: Container }
  | { readonly kind: "value"; readonly value: Constant }
  | { readonly kind: "command"; readonly name: (typeof COMMANDS)[number] }
  | { readonly kind: "native" | "external"; readonly name: string; readonly arity: number }
  | { readonly kind: "read" | "pointer"; readonly name: string }
  | { readonly kind: "assign"; readonly name: string; readonly isNew: boolean }
  /** A divert through a variable has that variable's name. */
  | {
      readonly kind: "divert";
      readonly to: Pointer | string;
      readonly call?: CallKind;
      readonly isConditional: boolean;
    }
  | ChoicePoint
);

export interface ChoicePoint {
  readonly kind: "choice";
  readonly container: Container;
  readonly wording: string;
  /** It takes its condition, if it has one, and then this many strings from the stack. */
  readonly strings: number;
  readonly hasCondition: boolean;
  readonly isFallback: boolean;
  readonly isOnce: boolean;
}

export const startOf = (container: Container): Pointer => ({ container, index: 0 });

export const isCommand = (instruction: Instruction | undefined, name: (typeof COMMANDS)[number]): boolean =>
  instruction?.kind === "command" && instruction.name === name;
