import type { GameBuilder } from "../../../compiler/builder.ts";
import type { Arm } from "../../../core/nodes.ts";
import type { Position } from "../front-end/sources.ts";
import type { Block, Term } from "../lower/blocks.ts";
import type { Control } from "../lower/control.ts";
import type { Lowering } from "../lower/lowering.ts";
import type { Director, NodeWriter } from "./node-writer.ts";
import type { InkSlots } from "./slots.ts";
import type { Terms } from "./terms.ts";

/** A story that a script includes shares these with it. */
export interface Host {
  /** The story's places come after so many of the script's. */
  readonly placeCount: number;
  /** It leads on from each call that can be on top of the stack, whichever language made it. */
  readonly returns: Arm[];
  returningFrom(place: number, message: string): number;
  entryOf(name: string): number;
  readonly direct: Director;
}

/** What laying any part of a story needs at hand. */
export interface Context {
  readonly builder: GameBuilder;
  readonly lowering: Lowering;
  readonly control: Control;
  readonly slots: InkSlots;
  readonly terms: Terms;
  readonly host: Host | undefined;
  nodeOf(block: Block): number;
  writerFor(block: Block): NodeWriter;
  /** Gives a value that names a call or a choice in saves. The locals are those of its frame. */
  label(name: string, locals: readonly { readonly name: string }[]): number;
  /** Leads play to a fault if working the term out fails. */
  guard(writer: NodeWriter, term: Term, position: Position): void;
}
