import { assign, type Effect } from "../../core/effects.ts";
import { nth } from "../../core/lists.ts";
import type { Option } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import type { Text, TextPart } from "../../core/text.ts";
import type { Step } from "../builder.ts";
import type { Book } from "./book.ts";
import type { Argument } from "./patterns.ts";

/** Where a book's modules begin, and what `J` needs to know about the jumps between them. */
export interface Routes {
  /** By place. */
  readonly entries: readonly number[];
  /** By module number. */
  readonly starts: ReadonlyMap<number, { readonly place: number; readonly entry: number }>;
  /** Holds the place that made the latest jump. Absent in a book without `J`. */
  readonly backSlot?: number;
  /** For each place, the places that jump to it. */
  readonly jumpers: readonly Set<number>[];
}

export interface Showing {
  readonly passage: Argument;
  readonly picture?: Argument;
  readonly atOnce?: boolean;
}

const AT_ONCE: TextPart = { kind: "cue", cue: { speed: 0 } };

/** The pieces from which one module's commands are built. */
export class ModuleWriter {
  readonly book: Book;
  readonly routes: Routes;
  readonly place: number;
  readonly stops: number[] = [];
  hasJumped = false;

  constructor(book: Book, routes: Routes, place: number) {
    this.book = book;
    this.routes = routes;
    this.place = place;
  }

  /** The node that jumps to a module. */
  jump(module: Argument, effects: readonly Effect[] = []): number {
    const { builder } = this.book;
    const { starts, backSlot, jumpers } = this.routes;
    const target = this.book.find("modules", module) && starts.get(module.number);
    if (!target) return builder.broken;
    this.hasJumped = true;
    nth(jumpers, target.place).add(this.place);
    const all = backSlot === undefined ? effects : [...effects, assign(backSlot, this.place)];
    return this.leadInto(all.length > 0 ? [this.change(all)] : [], target.entry);
  }

  change(effects: readonly Effect[]): Step {
    return this.book.builder.effectsStep(this.place, effects);
  }

  leadInto(steps: readonly Step[], next: number): number {
    return this.book.builder.leadInto(this.place, steps, next);
  }

  line(text: Text, picture?: string, options?: (next: number) => Option[]): Step {
    return (at, next) => {
      this.stops.push(at);
      const line = { kind: "line", place: this.place, text, picture } as const;
      this.book.builder.define(
        at,
        options ? { ...line, options: options(next), next: NONE } : { ...line, options: [], next },
      );
    };
  }

  aside(text: Text, picture?: string): Step {
    return (at, next) => this.book.builder.define(at, { kind: "aside", place: this.place, text, picture, next });
  }

  /** A passage's pages. Each waits, but `last` decides what becomes of the last one. */
  show(
    { passage, picture, atOnce }: Showing,
    last: (text: Text, picture?: string) => Step = (text, art) => this.line(text, art),
  ): Step {
    const pages = this.book.pages(passage, picture);
    const steps = pages.map(({ parts, picture: art }, index) => {
      const words = parts.filter((part) => typeof part === "string");
      const text = atOnce ? [AT_ONCE, ...words] : words.length === parts.length ? words.join("") : parts;
      return index === pages.length - 1 ? last(text, art) : this.line(text, art);
    });
    return (at, next) => this.book.builder.chain(this.place, steps, at, next);
  }

  /** A passage whose last page offers choices. They are built once the node after the command is known. */
  ask(showing: Showing, options: (next: number) => Option[]): Step {
    return this.show(showing, (text, picture) => this.line(text, picture, options));
  }

  option({ text, spot }: Pick<Argument, "text" | "spot">, next: number): Option {
    return { text, effects: [], next, origin: this.book.builder.originOf(spot) };
  }
}
