import type { Constant } from "../../../core/heap.ts";
import { addTo, getOrInsert } from "../../../core/lists.ts";
import type { Container, Story } from "../story.ts";
import { constant, type Term, type Variable } from "./blocks.ts";
import { typeOfConstant } from "./types.ts";

/** Finds what each name stands for. Each knot and each stitch has its own temporary variables. */
export class Variables {
  readonly globals = new Map<string, Variable>();
  readonly #items = new Map<string, Constant>();
  readonly #locals = new Map<Container, Map<string, Variable>>();
  readonly #results = new Map<Container, Variable>();
  readonly #spares = new Map<Container, Variable[]>();

  constructor({ globals, items }: Story) {
    for (const [name, value] of globals) this.globals.set(name, { name, types: new Set([typeOfConstant(value)]) });
    for (const [item] of items)
      for (const name of [item, item.slice(item.indexOf(".") + 1)]) this.#items.set(name, ["list", item]);
  }

  named(name: string, flow: Container): Variable {
    return this.globals.get(name) ?? this.local(name, flow);
  }

  read(name: string, flow: Container): Term {
    const item = this.globals.has(name) ? undefined : this.#items.get(name);
    return item ? constant(item) : { kind: "variable", variable: this.named(name, flow) };
  }

  local(name: string, flow: Container): Variable {
    const locals = getOrInsert(this.#locals, flow, () => new Map());
    return getOrInsert(locals, name, () => ({ name, flow, types: new Set() }));
  }

  localsOf(flow: Container): Variable[] {
    return [...(this.#locals.get(flow)?.values() ?? [])].sort((one, other) => (one.name < other.name ? -1 : 1));
  }

  resultOf(flow: Container): Variable {
    return getOrInsert(this.#results, flow, () => ({ name: "#result", flow, types: new Set() }));
  }

  /** Gives a new variable, to hold a value that has been worked out and is not used yet. */
  spare(flow: Container): Variable {
    const variable: Variable = { name: `#${this.sparesOf(flow).length + 1}`, flow, types: new Set() };
    addTo(this.#spares, flow, variable);
    return variable;
  }

  sparesOf(flow: Container): readonly Variable[] {
    return this.#spares.get(flow) ?? [];
  }
}
