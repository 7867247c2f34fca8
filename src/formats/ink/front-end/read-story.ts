import type { Constant } from "../../../core/heap.ts";
import { END_TAG, GLUE, TAG, withoutMarks } from "../../../core/ink.ts";
import { increment } from "../../../core/lists.ts";
import { Container, type Instruction, type Story } from "../story.ts";
import type { Compiled } from "./compile.ts";
import { COMMANDS, type RuntimeContainer, type RuntimeList, type RuntimeObject, TUNNEL, VALUE_TYPES } from "./inkjs.ts";
import { FLOAT_MARK } from "./json.ts";
import { partsOf } from "./problems.ts";
import type { Position } from "./sources.ts";
import { choiceWording, firstWords } from "./wording.ts";

/** This is the id of what comes before the first knot. No knot can have it. */
export const TOP = "(top)";
const DECLARATIONS = "global decl";
/** The compiler gives these names to choices, gathers, branches and wordings. */
const GENERATED = /^([cg]-\d+|b|s\d*|\$r\d|)$/;

export const readStory = (compiled: Compiled): Story => new StoryReader(compiled).story;

/** Copies inkjs's objects into Wend's own, with every path resolved. */
class StoryReader {
  readonly story: Story;
  readonly #compiled: Compiled;
  readonly #containers = new Map<RuntimeContainer, Container>();
  readonly #commands = new Set<string>();
  readonly #ids = new Map<string, number>();
  readonly #labels = new Map<RuntimeContainer, string>();
  readonly #wordings = new Map<Container, string>();

  constructor(compiled: Compiled) {
    this.#compiled = compiled;
    const { runtime, parsed, start, borrowedPlaces } = compiled;
    const root = this.#addContainer(runtime.mainContentContainer, start);
    for (const { identifier, isFunction, innerContentContainer } of partsOf(parsed)) {
      if (identifier && innerContentContainer) this.#labels.set(innerContentContainer, identifier.name);
      const knot = identifier && isFunction ? root.named.get(identifier.name) : undefined;
      if (knot) knot.isFunction = true;
    }
    // A choice's wording needs the start content that lies after it.
    const isStart = ([source]: [RuntimeContainer, Container]): number => Number(source.name === "s");
    for (const entry of [...this.#containers].sort((one, other) => isStart(other) - isStart(one))) this.#fill(...entry);
    for (const [source, container] of this.#containers) this.#name(source, container);
    for (const knot of root.named.values()) knot.isBorrowed = borrowedPlaces?.has(knot.name) === true;

    const all = [...this.#containers.values()];
    const declared = runtime.mainContentContainer.namedContent.get(DECLARATIONS)?.content ?? [];
    const names = declared.flatMap(({ isNewDeclaration, variableName = "" }) => (isNewDeclaration ? variableName : []));
    this.story = {
      root,
      flows: all.filter((container) => container.flow === container),
      targets: new Map(all.map((container) => [container.id, container])),
      globals: new Map(names.map((name) => [name, this.#valueOf(runtime.variablesState.GetVariableWithName(name))])),
      items: (runtime.listDefinitions?.lists ?? []).flatMap(({ items }) =>
        Array.from(items, ([key, value]) => [itemName(key), value] as const),
      ),
      commands: this.#commands,
    };
  }

  #addContainer(source: RuntimeContainer, near: Position, parent?: Container, index?: number): Container {
    const position = this.#compiled.files.positionOf(source.ownDebugMetadata) ?? near;
    const container = new Container(source.name ?? "", position, parent, index);
    this.#containers.set(source, container);
    source.content.forEach((each, at) => {
      if ("namedContent" in each) this.#addContainer(each as RuntimeContainer, position, container, at);
    });
    for (const [name, inner] of source.namedContent) {
      if (name !== DECLARATIONS)
        container.named.set(name, this.#containers.get(inner) ?? this.#addContainer(inner, position, container));
    }
    return container;
  }

  #fill(source: RuntimeContainer, container: Container): void {
    container.countsVisits ||= source.visitsShouldBeCounted;
    container.countsTurns = source.turnIndexShouldBeCounted;
    container.countsStartOnly = source.countingAtStartOnly;
    let { position } = container;
    for (const each of source.content) {
      position = this.#compiled.files.positionOf(each.ownDebugMetadata) ?? position;
      container.content.push(this.#instruction(each, container, position));
    }
  }

  #name(source: RuntimeContainer, container: Container): void {
    const { parent, flow } = container;
    const label =
      this.#labels.get(source) ?? (flow === container || !GENERATED.test(container.name) ? container.name : undefined);
    container.isNamed = label !== undefined;
    // A later edition of the story may ask about any of these, so they are always counted.
    container.countsVisits ||= container.isNamed && !!parent && !container.knot.isFunction;
    const wording = this.#wordings.get(container);
    if (!container.isNamed && wording === undefined && !container.countsVisits && !container.countsTurns) return;
    const own = label ?? wording ?? firstWords(container);
    const scope = flow === container ? parent : flow;
    const id = parent ? (scope?.parent || !label ? `${scope?.id}.${own}` : own) : TOP;
    const count = increment(this.#ids, id);
    container.id = count > 1 ? `${id} ${count}` : id;
  }

  #instruction(source: RuntimeObject, within: Container, position: Position): Instruction {
    const { commandType, valueType, variableName: name = "", choiceTarget } = source;
    if (commandType !== undefined) {
      const command = COMMANDS[commandType] ?? "nop";
      this.#commands.add(command);
      within.knot.isFunction ||= command === "~ret" && within.knot.parent !== undefined;
      return { kind: "command", name: command, position };
    }
    if (valueType === VALUE_TYPES.pointer) return { kind: "pointer", name, position };
    if (valueType === VALUE_TYPES.target) return { kind: "target", container: this.#targetOf(source), position };
    if (valueType !== undefined) return { kind: "value", value: this.#valueOf(source), position };
    if ("namedContent" in source)
      return { kind: "container", container: this.#find(source as RuntimeContainer), position };
    if (source.isConditional !== undefined) return this.#divert(source, position);
    if (source.isNewDeclaration !== undefined)
      return { kind: "assign", name, isNew: source.isNewDeclaration, position };
    if (source.pathForCount) return { kind: "count", container: this.#find(source.containerForCount), position };
    if (source.pathForCount === null) return { kind: "read", name: `${source.name}`, position };
    if (source.numberOfParameters)
      return { kind: "native", name: `${source.name}`, arity: source.numberOfParameters, position };
    if (choiceTarget) return this.#choice(source, within, position);
    // Stories that were compiled before ink 1.1 have each tag whole.
    if (source.text !== undefined)
      return { kind: "value", value: `${TAG}${withoutMarks(source.text)}${END_TAG}`, position };
    return { kind: "value", value: `${source}` === "Glue" ? GLUE : null, position };
  }

  #choice({ flags = 0, choiceTarget }: RuntimeObject, within: Container, position: Position): Instruction {
    const container = this.#find(choiceTarget);
    const [hasCondition, hasStart, hasOwn, isFallback, isOnce] = [1, 2, 4, 8, 16].map((flag) => (flags & flag) > 0) as [
      boolean,
      boolean,
      boolean,
      boolean,
      boolean,
    ];
    const strings = Number(hasStart) + Number(hasOwn);
    const wording = choiceWording(within, strings);
    this.#wordings.set(container, wording);
    container.position = position;
    return { kind: "choice", container, wording, strings, hasCondition, isFallback, isOnce, position };
  }

  #divert(source: RuntimeObject, position: Position): Instruction {
    const { isExternal, externalArgs: arity = 0, variableDivertName, isConditional = false } = source;
    if (isExternal) {
      const name = `${source.targetPath}`;
      const fallback = this.#find(this.#compiled.runtime.mainContentContainer).named.get(name);
      if (fallback) fallback.isFunction = true;
      return { kind: "external", name, arity, position };
    }
    const call = source.pushesToStack ? (source.stackPushType === TUNNEL ? "tunnel" : "function") : undefined;
    if (variableDivertName) return { kind: "divert", to: variableDivertName, call, isConditional, position };
    const { container: target, index = 0 } = source.targetPointer ?? {};
    const container = this.#find(target);
    container.joins.add(index);
    container.isFunction ||= call === "function";
    return { kind: "divert", to: { container, index }, call, isConditional, position };
  }

  #targetOf({ targetPath }: RuntimeObject): Container {
    return this.#find(this.#compiled.runtime.mainContentContainer.ContentAtPath(targetPath).correctObj);
  }

  #valueOf(source: RuntimeObject): Constant {
    const { valueType, value } = source;
    if (valueType === VALUE_TYPES.target) return ["->", this.#targetOf(source).id];
    if (valueType === VALUE_TYPES.list) return listOf(value as RuntimeList);
    if (valueType === VALUE_TYPES.float && Number.isInteger(value)) return ["float", `${value}`];
    if (typeof value !== "string") return value as number | boolean;
    return value.startsWith(FLOAT_MARK) ? ["float", `${Number(value.slice(1))}`] : withoutMarks(value);
  }

  #find(source: RuntimeContainer | null | undefined): Container {
    const container = source && this.#containers.get(source);
    if (!container) throw new Error("a divert leads nowhere");
    return container;
  }
}

function itemName(key: string): string {
  const { originName, itemName } = JSON.parse(key);
  return `${originName}.${itemName}`;
}

/** A list that is drawn from one origin has its items in order, as play keeps them. */
function listOf(list: RuntimeList): Constant {
  const origins = new Set(list.originNames);
  const items = origins.size > 1 ? [...list] : [...list].sort(([, one], [, other]) => one - other);
  return ["list", ...(list.size > 0 ? items.map(([key]) => itemName(key)) : origins)];
}
