import type { Constant, Tagged, Value } from "../../../core/heap.ts";
import type { InkData } from "../../../core/ink.ts";
import { groupBy, memoised } from "../../../core/lists.ts";
import { is, itemsOf } from "./values.ts";

const originOf = (name: string): string => name.split(".", 1)[0] as string;
const originsOf = (list: Tagged): string[] => [...new Set(list.slice(1).map(originOf))];

/** Works with the lists of one story. */
export class Lists {
  readonly #values: ReadonlyMap<string, number>;
  readonly #byOrigin: ReadonlyMap<string, string[]>;

  constructor({ items }: InkData) {
    this.#values = new Map(items);
    this.#byOrigin = groupBy(this.#values.keys(), originOf);
  }

  /** An empty list keeps the origins of another. */
  make(items: string[], from: Tagged = []): Tagged {
    const list = ["list", ...(items.length > 0 ? new Set(items) : originsOf(from))];
    // Order shows only between equal numbers of different lists, so any other list has one form for each set of items.
    return items.length > 1 && originsOf(list).length === 1 ? ["list", ...this.#sorted(list)] : list;
  }

  /** Leaves out the items that the story no longer has. */
  known(list: Tagged): Tagged {
    return this.make(
      itemsOf(list).filter((item) => this.#values.has(item)),
      list,
    );
  }

  text(list: Tagged): string {
    return this.#sorted(list)
      .map((item) => item.slice(item.indexOf(".") + 1))
      .join(", ");
  }

  /** Gives the item of a number, if its list has one. */
  numbered(origin: string, value: Value): string[] {
    return this.#all([origin])
      .filter((item) => this.#valueOf(item) === value)
      .slice(0, 1);
  }

  range(list: Tagged, from: Value, to: Value): Tagged {
    const bound = (value: Value, sign: number, otherwise: number): number =>
      typeof value === "number"
        ? value
        : (this.#values.get(this.#extreme(is("list", value) ? value : [], sign)[0] ?? "") ?? otherwise);
    const [least, most] = [bound(from, -1, 0), bound(to, 1, Infinity)];
    const items = this.#sorted(list);
    return this.make(
      items.filter((item) => this.#valueOf(item) >= least && this.#valueOf(item) <= most),
      items.length > 0 ? list : [],
    );
  }

  /** Gives undefined if the operation does not apply to the values. */
  calculate(name: string, list: Tagged, other: Value | undefined): Constant | undefined {
    const items = itemsOf(list);
    if (other === undefined) return this.#unary(name, list, items);
    if (is("list", other)) return this.#binary(name, list, items, other);
    const step = typeof other === "number" && other % 1 === 0 ? { "+": other, "-": -other }[name] : undefined;
    if (step === undefined) return undefined;
    return this.make(items.flatMap((item) => this.numbered(originOf(item), this.#valueOf(item) + step)));
  }

  #unary(name: string, list: Tagged, items: string[]): Constant | undefined {
    switch (name) {
      case "!":
        return Number(items.length === 0);
      case "LIST_COUNT":
        return items.length;
      case "LIST_VALUE":
        return this.#valueOf(this.#extreme(list, 1)[0]);
      case "LIST_MIN":
      case "LIST_MAX":
        return this.make(this.#extreme(list, name === "LIST_MAX" ? 1 : -1));
      case "LIST_ALL":
      case "LIST_INVERT":
        return this.make(this.#all(originsOf(list)).filter((item) => name === "LIST_ALL" || !items.includes(item)));
    }
    return undefined;
  }

  #binary(name: string, list: Tagged, items: string[], other: Tagged): Constant | undefined {
    const others = itemsOf(other);
    const shared = items.filter((item) => others.includes(item));
    switch (name) {
      case "+":
        return this.make([...items, ...others], list);
      case "-":
        return this.make(
          items.filter((item) => !others.includes(item)),
          list,
        );
      case "^":
        return this.make(shared);
      case "?":
      case "!?":
        return (shared.length > 0 && shared.length === others.length) === (name === "?");
      case "==":
      case "!=":
        return (shared.length === items.length && shared.length === others.length) === (name === "==");
      case "<":
      case "<=":
        return this.#isAbove(other, list, name === "<");
      case ">":
      case ">=":
        return this.#isAbove(list, other, name === ">");
    }
    return undefined;
  }

  #isAbove(high: Tagged, low: Tagged, isStrict: boolean): boolean {
    const [highs, lows] = [high, low].map((list) => itemsOf(list).map((item) => this.#valueOf(item))) as [
      number[],
      number[],
    ];
    if (highs.length === 0 || lows.length === 0) return highs.length > 0;
    const { min, max } = Math;
    return isStrict ? min(...highs) > max(...lows) : min(...highs) >= min(...lows) && max(...highs) >= max(...lows);
  }

  #valueOf(item = ""): number {
    return this.#values.get(item) ?? 0;
  }

  #all(origins: readonly string[]): string[] {
    return origins.flatMap((origin) => this.#byOrigin.get(origin) ?? []);
  }

  #sorted(list: Tagged): string[] {
    return itemsOf(list).sort(
      (one, other) => this.#valueOf(one) - this.#valueOf(other) || originOf(one).localeCompare(originOf(other), "en"),
    );
  }

  /** Gives the first of its highest items, or of its lowest. */
  #extreme(list: Tagged, sign: number): string[] {
    return itemsOf(list)
      .sort((one, other) => sign * (this.#valueOf(other) - this.#valueOf(one)))
      .slice(0, 1);
  }
}

export const listsOf = memoised((data: InkData) => new Lists(data));
