import type { GameBuilder } from "../../../compiler/builder.ts";
import { binary } from "../../../core/expression.ts";
import type { Place } from "../../../core/game.ts";
import { FLUSH, type InkData } from "../../../core/ink.ts";
import { addTo, getOrInsert, increment } from "../../../core/lists.ts";
import { NONE } from "../../../core/state.ts";
import type { Position } from "../front-end/sources.ts";
import type { Block, Statement, Term } from "../lower/blocks.ts";
import { Control, successorsOf } from "../lower/control.ts";
import type { Lowering } from "../lower/lowering.ts";
import { mayFail, TARGET } from "../lower/types.ts";
import type { Container } from "../story.ts";
import { Calls, keptBy } from "./calls.ts";
import { Choices } from "./choices.ts";
import type { Context, Host } from "./context.ts";
import { NodeWriter } from "./node-writer.ts";
import type { InkSlots } from "./slots.ts";
import { endCapture, failIfError, layDraw, laySeed, laySet, layWrite, visit } from "./statements.ts";
import { Terms } from "./terms.ts";

const MOST_JUMPS = 20;

/** Lays a story's blocks as Wend's nodes, with a place for each knot and stitch. */
export class Emitter implements Context {
  readonly builder: GameBuilder;
  readonly lowering: Lowering;
  readonly control: Control;
  readonly slots: InkSlots;
  readonly terms: Terms;
  readonly host: Host | undefined;
  readonly #nodes = new Map<Block, number>();
  readonly #places = new Map<Container, number>();
  readonly #stops = new Map<Container, { node: number; position: Position }[]>();
  /** Each flow in which the story can end has true, unless it only does so for want of any choice. */
  readonly #endings = new Map<Container, boolean>();
  readonly #labels = new Map<string, number>();
  readonly #calls: Calls;
  readonly #choices: Choices;

  /** Play enters the story at each of the flows in `entries`, by the node that is reserved for it. */
  constructor(
    builder: GameBuilder,
    lowering: Lowering,
    slots: InkSlots,
    entries: ReadonlyMap<Container, number>,
    host?: Host,
  ) {
    this.builder = builder;
    this.lowering = lowering;
    this.slots = slots;
    this.host = host;
    const { story, blocks, variables } = lowering;
    for (const [flow, node] of entries) this.#nodes.set(lowering.entries.get(flow) as Block, node);
    this.control = new Control(blocks, [...this.#nodes.keys()], host !== undefined);
    this.terms = new Terms(builder.heap, slots, story, (site) => keptBy(site, this.control, variables));
    for (const flow of story.flows.toSorted(
      (one, other) => Number(one.knot.isFunction) - Number(other.knot.isFunction),
    ))
      if (isPlace(flow) && (flow.parent || entries.has(flow)))
        this.#places.set(flow, (host?.placeCount ?? 0) + this.#places.size);
    for (const variable of variables.globals.values()) slots.homeOf(variable);
    this.#calls = new Calls(this);
    this.#choices = new Choices(this);
    for (const flow of this.#places.keys()) this.nodeOf(lowering.starts.get(flow) as Block);
    // Walking a Map visits what is added on the way.
    for (const [block, node] of this.#nodes) this.#lay(block, node);
  }

  get places(): Place[] {
    const sideEntries = new Map<Container, number[]>();
    for (const from of this.#nodes.keys()) {
      for (const next of successorsOf(from)) {
        const to = this.#behind(next);
        if (to.flow !== from.flow && this.#nodes.has(to)) addTo(sideEntries, to.flow, this.nodeOf(to));
      }
    }
    return Array.from(this.#places.keys(), (flow): Place => {
      const entry = this.nodeOf(this.lowering.starts.get(flow) as Block);
      const stops = (this.#stops.get(flow) ?? []).sort(
        (one, other) => one.position.compare(other.position) || one.node - other.node,
      );
      const others = [...new Set(sideEntries.get(flow))].filter((node) => node !== entry);
      return {
        id: flow.id,
        kind: flow.knot.isFunction ? "function" : "knot",
        entry,
        sideEntries: others.length > 0 ? others : undefined,
        stops: stops.map(({ node }) => node),
        ending: this.#endings.has(flow) ? "" : undefined,
        mayNeverEnd: this.#endings.get(flow) === false || undefined,
        origin: this.builder.originOf(flow.position.naming(flow.name)),
      };
    });
  }

  get data(): Omit<InkData, "speakers"> {
    const { story, blocks } = this.lowering;
    const loops: Record<number, string> = {};
    for (const { exit, position } of blocks) {
      if (exit.kind !== "jump" || exit.to.flow.knot.isFunction || position.compare(exit.to.start) < 0) continue;
      const node = this.#nodes.get(this.#behind(exit.to));
      if (node !== undefined) loops[node] = `${exit.to.start}`;
    }
    return {
      items: story.items,
      loops,
      captureSlot: this.slots.own("capture"),
      foreseenSlot: this.slots.own("foreseen"),
    };
  }

  readonly nodeOf = (block: Block): number =>
    getOrInsert(this.#nodes, this.#behind(block), () => this.builder.reserve());

  readonly writerFor = ({ flow }: Block): NodeWriter =>
    new NodeWriter(
      this.builder,
      this.#places.get(flow) ?? NONE,
      (node, position) => addTo(this.#stops, flow, { node, position }),
      this.host?.direct,
    );

  label(name: string, locals: readonly { readonly name: string }[]): number {
    return this.builder.heap.intern([
      "at",
      name,
      `${increment(this.#labels, name)}`,
      ...locals.map((local) => local.name),
    ]);
  }

  guard(writer: NodeWriter, term: Term, position: Position): void {
    if (mayFail(term)) failIfError(writer, this.terms.value(term), position);
  }

  /** A block that only jumps needs no node, unless it starts a place or is part of a loop of such blocks. */
  #behind(first: Block): Block {
    let block = first;
    for (let left = MOST_JUMPS; left > 0; left--) {
      const { exit, statements, flow } = block;
      if (exit.kind !== "jump" || statements.length > 0 || this.lowering.starts.get(flow) === block) return block;
      block = exit.to;
    }
    return first;
  }

  #lay(block: Block, at: number): void {
    const writer = this.writerFor(block);
    for (const statement of block.statements) this.#layStatement(writer, block, statement);
    writer.finish(at, this.#layExit(writer, block));
  }

  #layStatement(writer: NodeWriter, block: Block, statement: Statement): void {
    if (statement.kind === "set") laySet(this, writer, statement);
    else if (statement.kind === "write") layWrite(this, writer, block, this.#calls, statement);
    else if (statement.kind === "endCapture") writer.change(...endCapture(this, statement));
    else if (statement.kind === "visit") writer.change(...visit(this, statement));
    else if (statement.kind === "draw") layDraw(this, writer, statement);
    else if (statement.kind === "seed") laySeed(this, writer, statement);
    else this.#choices.offer(writer, block, statement);
  }

  #layExit(writer: NodeWriter, block: Block): number {
    const { exit, position } = block;
    const { nodeOf, terms, builder } = this;
    switch (exit.kind) {
      case "jump":
        return nodeOf(exit.to);
      case "branch": {
        this.guard(writer, exit.condition, position);
        const arm = {
          condition: terms.test(exit.condition),
          next: nodeOf(exit.yes),
          origin: builder.originOf(position),
        };
        return writer.branch([arm], nodeOf(exit.no));
      }
      case "switch": {
        const value = terms.value(exit.term);
        const arms = Array.from(exit.cases, ([{ id }, to]) => ({
          condition: binary("==", value, builder.heap.intern([TARGET, id])),
          next: nodeOf(to),
        }));
        const sure = exit.term.kind === "constant" ? arms.pop() : undefined;
        return writer.branch(
          arms,
          sure?.next ?? writer.fault("This diverts to a variable that holds no divert target.", position),
        );
      }
      case "call":
        return this.#calls.call(writer, exit);
      case "return":
        writer.change(...this.#calls.clearing(block));
        return this.#calls.backToOneOf(writer, block, this.control.callersOf(block));
      case "onwards":
        return this.#calls.onwards(writer, block, exit.to);
      case "stop":
        return this.#layStop(writer, block, exit.isDone);
      case "end":
        return this.#ending(writer, block, true);
      case "leave":
        writer.change(...this.slots.forgetting);
        writer.write(FLUSH, position);
        return this.host?.entryOf(exit.name) ?? builder.broken;
      case "fault":
        return writer.fault(exit.message, position);
    }
  }

  #layStop(writer: NodeWriter, block: Block, isDone: boolean): number {
    const { control } = this;
    const threads = control.threadsOf(block);
    if (!control.mayBeOutsideThreads(block)) return this.#calls.backToOneOf(writer, block, threads);
    const hasChoices = control.pendingAt(block).length > 0;
    const cause = hasChoices
      ? "none of its choices is left. Add a fallback choice, or a divert"
      : "it needs a divert, such as -> END or -> DONE";
    const stop = this.#choices.stop(writer, block, () =>
      isDone
        ? this.#ending(writer, block, !hasChoices)
        : writer.fault(`The story runs out of content in "${block.flow.id}": ${cause}.`, block.position),
    );
    return this.#calls.back(writer, threads, stop);
  }

  #ending(writer: NodeWriter, { flow, position }: Block, isMeant: boolean): number {
    this.#endings.set(flow, isMeant || this.#endings.get(flow) === true);
    return writer.stop({}, position);
  }
}

/** A knot that only leads to its first stitch is no place of its own. */
function isPlace({ isBorrowed, content, flow }: Container): boolean {
  const [only, second] = content.filter(({ kind }) => kind !== "assign");
  const first = only?.kind === "divert" && !second && typeof only.to !== "string" ? only.to.container : undefined;
  return !isBorrowed && !(flow.parent && first?.parent === flow && first.flow === first);
}
