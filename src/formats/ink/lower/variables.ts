import type { Constant } from "../../../core/heap.ts";
import { addTo, getOrInsert } from "../../../core/lists.ts";
import type { Story } from "../story.ts";
import { constant, type Scope, type Term, type Variable } from "./blocks.ts";
import { typeOfConstant } from "./types.ts";

/** Finds what each name stands for. Each knot and each stitch has its own temporary variables. */
export class Variables {
  readonly globals = new Map<string, Variable>();
  readonly #items = new Map<string, Constant>();
  readonly #locals = new Map<Scope, Map<string, Variable>>();
  readonly #results = new Map<Scope, Variable>();
  readonly #spares = new Map<Scope, Variable[]>();

  constructor({ globals, items }: Story) {
    for (const [name, value] of globals) this.globals.set(name, { name, types: new Set([typeOfConstant(value)]) });
    for (const [item] of items)
      for (const name of [item, item.slice(item.indexOf(".") + 1)]) this.#items.set(name, ["list", item]);
  }

  named(name: string, scope: Scope): Variable {
    return this.globals.get(name) ?? this.local(name, scope);
  }

  read(name: string, scope: Scope): Term {
    const item = this.globals.has(name) ? undefined : this.#items.get(name);
    return item ? constant(item) : { kind: "variable", variable: this.named(name, scope) };
  }

  local(name: string, scope: Scope): Variable {
    const locals = getOrInsert(this.#locals, scope, () => new Map());
    return getOrInsert(locals, name, () => ({ name, scope, types: new Set() }));
  }

  localsOf(scope: Scope): Variable[] {
    return [...(this.#locals.get(scope)?.values() ?? [])].sort((one, other) => (one.name < other.name ? -1 : 1));
  }

  resultOf(scope: Scope): Variable {
    return getOrInsert(this.#results, scope, () => ({ name: "#result", scope, types: new Set() }));
  }

  /** Gives a new variable, to hold a value that has been worked out and is not used yet. */
  spare(scope: Scope): Variable {
    const variable: Variable = { name: `#${this.sparesOf(scope).length + 1}`, scope, types: new Set() };
    addTo(this.#spares, scope, variable);
    return variable;
  }

  sparesOf(scope: Scope): readonly Variable[] {
    return this.#spares.get(scope) ?? [];
  }
}
