import type { Name } from "../../../compiler/mentions.ts";
import type { Lender } from "../../../formats/ink/front-end/compile.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { ValueType } from "../../../formats/script/guest.ts";
import type { TableName } from "../../../formats/script/shape.ts";

/** A status, a flag, an item or a text of the script's. Its slot is made on demand, since not everyone has each item. */
export interface ScriptValue extends Name {
  readonly type: ValueType;
  use(): number;
}

export interface ScriptPlace extends Name {
  readonly kind: TableName;
  readonly definition: object;
}

const SAMPLES = { number: "0", test: "false", text: '""' };

/** A name in ink cannot hold a hyphen, a space or a dot, so it has `_` in their place. */
export const inkName = (id: string): string => id.replace(/[-. ]/g, "_");

/** These are the script's values and places, by the names that ink has for them. */
export class SharedNames implements Lender {
  readonly values = new Map<string, ScriptValue>();
  readonly places = new Map<string, ScriptPlace>();

  constructor({ script, cast, names }: Compiler) {
    const { tables, shape } = script;
    // Whatever comes later wins, so a name means what it does in the script's own expressions.
    for (const holder of [...cast.holders, cast.player]) {
      const add = (kind: "item" | "status", id: string, use: () => number): void => {
        const value: ScriptValue = { kind, id, type: "number", use: () => this.#using(tables[kind].get(id), use()) };
        this.values.set(inkName(`${holder.id}.${id}`), value);
        if (holder === cast.player) this.values.set(inkName(id), value);
      };
      for (const item of tables.item.values()) add("item", item.id, () => cast.itemSlot(holder, item));
      for (const [id, slot] of holder.statusSlots) add("status", id, () => slot);
    }
    for (const [id, { kind, type, slot }] of names.variables)
      this.values.set(inkName(id), { kind, id, type, use: () => this.#using(script.variables.get(id), slot) });
    for (const kind of [...shape.linked, "event", "dialogue"] as TableName[]) {
      for (const [id, definition] of tables[kind]) this.places.set(inkName(id), { kind, id, definition });
    }
  }

  hasPlace(name: string): boolean {
    return this.places.has(name);
  }

  sampleOf(name: string): string | undefined {
    const type = this.values.get(name)?.type;
    return type && SAMPLES[type];
  }

  nameOf(name: string): Name | undefined {
    return this.values.get(name) ?? this.places.get(name);
  }

  #using(definition: { isUsed: boolean } | undefined, slot: number): number {
    if (definition) definition.isUsed = true;
    return slot;
  }
}
