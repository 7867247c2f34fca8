import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import type { Effect } from "../../../core/effects.ts";
import { apply, type Expression, isAboveZero, slotValue } from "../../../core/expression.ts";
import { type InkData, wordsOf } from "../../../core/ink.ts";
import { getOrInsert, nth } from "../../../core/lists.ts";
import { clamp } from "../../../core/state.ts";
import { Emitter } from "../../../formats/ink/emit/emitter.ts";
import { InkSlots } from "../../../formats/ink/emit/slots.ts";
import type { Compiled } from "../../../formats/ink/front-end/compile.ts";
import type { Variable } from "../../../formats/ink/lower/blocks.ts";
import { Lowering } from "../../../formats/ink/lower/lowering.ts";
import { Variables } from "../../../formats/ink/lower/variables.ts";
import { reportUnbound } from "../../../formats/ink/read-ink.ts";
import type { Container, Story } from "../../../formats/ink/story.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Guest, Value, ValueType } from "../../../formats/script/guest.ts";
import { direction } from "./directions.ts";
import type { SharedNames } from "./shared-names.ts";
import { speakersIn } from "./speakers.ts";

const SCRIPT_TYPES = new Map<string, ValueType>([
  ["int", "number"],
  ["bool", "test"],
  ["string", "text"],
]);
const TYPE_NAMES = { number: "a whole number", test: "true or false", text: "a string" };

/** The ink that a script includes. Each language can go to the other's places, and read and change the other's values. */
export class IncludedStory implements Guest {
  readonly #compiler: Compiler;
  readonly #shared: SharedNames;
  readonly #story: Story;
  readonly #slots: InkSlots;
  readonly #lowering: Lowering;
  readonly #flows: ReadonlyMap<string, Container>;
  readonly #entries = new Map<Container, number>();

  constructor(compiler: Compiler, shared: SharedNames, story: Story, compiled: Compiled) {
    const { builder, diagnostics, tables, shape } = compiler.script;
    this.#compiler = compiler;
    this.#shared = shared;
    this.#story = story;
    this.#slots = new InkSlots(builder, story);
    const own = story.flows.filter(({ parent, isBorrowed, knot }) => parent && !isBorrowed && !knot.isFunction);
    this.#flows = new Map(own.map((flow) => [flow.id, flow]));
    for (const { id, position } of own.filter((flow) => tables.dialogue.has(flow.id)))
      diagnostics.report(
        "duplicate-id",
        position.naming(id),
        `The script has a dialogue called "${id}" too`,
        "Give one of the two another name.",
      );
    for (const knot of story.root.named.values()) {
      const place = knot.isBorrowed ? shared.places.get(knot.name) : undefined;
      if (place && shape.visited.includes(place.kind))
        this.#slots.visits.set(knot, compiler.visits.slotFor(place.kind, place.id));
    }
    const variables = new Variables(story);
    for (const variable of variables.globals.values()) this.#share(variable, compiled);
    this.#lowering = new Lowering(story, builder, variables);
    reportUnbound(this.#lowering, diagnostics);
  }

  get forgetting(): Effect[] {
    return this.#slots.forgetting;
  }

  entryOf(id: string, spot: Spot): number | undefined {
    const flow = this.#flowCalled(id, spot);
    return flow && this.#entry(flow);
  }

  opening(): number | undefined {
    const { root } = this.#story;
    const first = saysAnything(root) ? root : this.#flows.get("start");
    return first && this.#entry(first);
  }

  seen(id: string, spot: Spot): Expression | undefined {
    const flow = this.#flowCalled(id, spot);
    return flow && isAboveZero(this.#slots.visitsTo(flow));
  }

  get valueNames(): Iterable<string> {
    return this.#story.globals.keys();
  }

  /** A variable that holds one plain type is the script's to change too. Any other can be shown, or read as a number. */
  valueOf(id: string): Value | undefined {
    const variable = this.#lowering.variables.globals.get(id);
    if (!variable) return undefined;
    const { slot } = this.#slots.homeOf(variable);
    const [first = "", other] = variable.types;
    const type = other === undefined ? SCRIPT_TYPES.get(first) : undefined;
    if (type) return { type, slot, expression: slotValue(slot) };
    const isNumber = [...variable.types].every((each) => each === "int" || each === "float");
    return { type: isNumber ? "number" : "text", expression: apply(isNumber ? "INT" : "join", slotValue(slot)) };
  }

  /** Defines its nodes and adds its places, once the script has asked for all the ways in that it needs. */
  lay(): InkData {
    const { script, links, calls, places, cast } = this.#compiler;
    const { builder } = script;
    this.opening();
    const [first] = this.#flows.values();
    if (this.#entries.size === 0 && first) this.#entry(first);
    const firstNode = builder.nodes.length;
    const emitter = new Emitter(builder, this.#lowering, this.#slots, this.#entries, {
      placeCount: places.length,
      returns: calls.returns,
      returningFrom: (place, message) => calls.returningFrom(place, message),
      entryOf: (name) => links.entryOf(this.#shared.places.get(name)?.definition),
      direct: (tag, position, place) => direction(this.#compiler, this.#shared, tag, position, place),
    });
    for (const place of emitter.places) places.push(place);
    return {
      ...emitter.data,
      speakers: speakersIn(wordsOf(builder.nodes.slice(firstNode), builder.heap.values), cast, script.sourceNames),
    };
  }

  /** Where the script has nothing to start with, play starts in the first knot. */
  get firstEntry(): number | undefined {
    return this.#entries.values().next().value;
  }

  #flowCalled(id: string, spot: Spot): Container | undefined {
    const flow = this.#flows.get(id);
    const owner = flow?.knot === flow ? undefined : flow?.knot.id;
    if (flow && !owner) this.#compiler.script.mention("knot", id, spot);
    return flow;
  }

  #entry(flow: Container): number {
    return getOrInsert(this.#entries, flow, () => this.#compiler.script.builder.reserve());
  }

  /** A VAR that has the name of a value of the script's is that value, so the story still plays by itself in Inky. */
  #share(variable: Variable, { files, parsed }: Compiled): void {
    const { builder, diagnostics, tables, top } = this.#compiler.script;
    const value = this.#shared.values.get(variable.name);
    if (!value) return;
    const [inkType = ""] = variable.types;
    const type = SCRIPT_TYPES.get(inkType);
    const declaration = files.positionOf(parsed?.variableDeclarations?.get(variable.name)?.debugMetadata);
    if (type !== value.type && !(value.kind === "item" && type === "test")) {
      const message = `"${variable.name}" is the script's ${value.kind} "${value.id}" too, which is ${TYPE_NAMES[value.type]}`;
      diagnostics.report(
        "wrong-type",
        declaration?.naming(variable.name) ?? top.source,
        message,
        "Give it such a value, or another name.",
      );
      return;
    }
    const slot = value.use();
    variable.isTyped = true;
    this.#slots.homes.set(variable, { slot, isFlag: type === "test" });
    // The script's starting value counts where it has written one.
    const old = nth(builder.slots, slot);
    const isUnset =
      value.kind === "flag" ||
      (old.initial === clamp(0, old.min, old.max) &&
        !tables.status.get(value.id)?.has("start") &&
        value.kind !== "text");
    if (declaration && isUnset)
      builder.slots[slot] = {
        ...old,
        initial: clamp(Number(this.#story.globals.get(variable.name)), old.min, old.max),
      };
  }
}

/** The top of a file that only holds knots and declarations is just line ends, and then DONE. */
const saysAnything = ({ content }: Container): boolean =>
  content.some((each) => {
    if (each.kind === "container") return saysAnything(each.container);
    return each.kind === "value" ? each.value !== "\n" : each.kind !== "command" || each.name !== "done";
  });
