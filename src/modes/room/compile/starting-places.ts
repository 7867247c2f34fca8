import { getOrInsert, increment, nth } from "../../../core/lists.ts";
import { innerPlace, NONE } from "../../../core/state.ts";
import type { Holder } from "../../../formats/script/cast.ts";
import { isCounted } from "../../../formats/script/cast.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";

export type Movable = Definition<"item"> | Definition<"character">;

/** Reads where the script puts each thing at the start. Each container and supporter is a place too. */
export class StartingPlaces {
  readonly rooms: ReadonlyMap<number, Definition<"room">>;
  readonly holders = new Map<Definition<"item">, number>();
  /** A single thing starts in one place. */
  readonly homes = new Map<Movable, number>();
  /** By place, this holds how many of each thing start there. */
  readonly counts = new Map<number, Map<Movable, number>>();
  readonly #compiler: Compiler;

  constructor(compiler: Compiler) {
    const { script, links, cast } = compiler;
    const { tables, builder } = script;
    this.#compiler = compiler;
    this.rooms = new Map(Array.from(tables.room.values(), (room) => [links.placeOf(room), room]));
    for (const item of tables.item.values()) {
      if (item.get("worn") && cast.startingHolders(item).length === 0) this.give(cast.player, item);
      if (!item.has("contains") && !item.has("supports")) continue;
      if (item.has("contains")) item.refuseBeside("contains", ["supports"], "Make two items, one on the other.");
      if (isCounted(item)) item.refuse("max", "A counted item cannot hold things", 'Take away its "max".');
      builder.innerPlaces ??= [];
      const name = `${item.has("contains") ? "in" : "on"} ${item.id}`;
      this.holders.set(item, innerPlace(builder.innerPlaces.push(name) - 1));
    }
    for (const [place, room] of this.rooms) {
      this.#place(place, "item", room.list("items"));
      this.#place(place, "character", room.list("characters"));
    }
    for (const [holder, place] of this.holders)
      this.#place(place, "item", [...holder.list("contains"), ...holder.list("supports")]);
  }

  /** Gives the name by which saves know a place. */
  idOf(place: number): string | undefined {
    return this.rooms.get(place)?.id ?? this.#compiler.script.builder.innerPlaces?.[innerPlace(place)];
  }

  isPlaced(item: Definition<"item">): boolean {
    return this.#otherPlaceOf(item) !== undefined;
  }

  /** Has someone start with an item that their `inventory` does not list. */
  give(holder: Holder, item: Definition<"item">): void {
    const { cast, script } = this.#compiler;
    const slot = cast.itemSlot(holder, item);
    item.isUsed = true;
    script.builder.slots[slot] = { ...nth(script.builder.slots, slot), initial: 1 };
  }

  #place(place: number, table: "item" | "character", references: readonly TomlValue[]): void {
    const { script } = this.#compiler;
    for (const reference of references) {
      const thing = script.follow(table, reference) as Movable | undefined;
      if (!thing) continue;
      const other = this.#otherPlaceOf(thing);
      increment(
        getOrInsert(this.counts, place, () => new Map()),
        thing,
      );
      if (table === "item" && isCounted(thing as Definition<"item">)) continue;
      if (other === undefined) this.homes.set(thing, place);
      else {
        const advice = table === "item" ? ', or give the item a "max" to make it counted' : "";
        script.diagnostics.report(
          "placed-twice",
          reference,
          `${thing.title} is already ${other}`,
          `Keep one of the two${advice}.`,
        );
      }
    }
  }

  #otherPlaceOf(thing: Movable): string | undefined {
    const { script, cast } = this.#compiler;
    const home = this.homes.get(thing);
    if (home !== undefined)
      return home > NONE ? `in room "${this.idOf(home)}"` : this.idOf(home)?.replace(/ (.*)/s, ' "$1"');
    const item = script.tables.item.get(thing.id);
    const [holder] = item === thing ? cast.startingHolders(item) : [];
    return holder && `held by "${holder.id}"`;
  }
}
