import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import type { Effect } from "../../../core/effects.ts";
import { nth } from "../../../core/lists.ts";
import type { Text } from "../../../core/text.ts";
import { isSamePhrase, type Phrase, textOf } from "../../../engine/typed/phrases.ts";
import { definiteName } from "../../../formats/script/articles.ts";
import { displayName } from "../../../formats/script/cast.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { firstOf, readVariants } from "../../../formats/script/descriptions.ts";
import type { Context } from "../../../formats/script/language/expressions.ts";
import type { Names } from "../../../formats/script/language/names.ts";
import type { Definition } from "../../../formats/script/script.ts";
import { hasType, refuseTags } from "../../../formats/script/value-types.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";
import type { Thing } from "../rules/world.ts";
import type { Movable } from "./starting-places.ts";
import type { ItemStates } from "./states.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Whereabouts } from "./whereabouts.ts";

export interface Placeable {
  readonly index: number;
  readonly definition: Movable;
  /** The player can take it from room to room. */
  travels: boolean;
  /** Once it is settled, these are the rooms that it can be in. */
  places?: readonly number[] | "anywhere";
}

export const contextOf = (names: Names, { id }: Definition<"room">): Context => ({
  names,
  within: { table: "room", id },
});

/** Everything that a command can name: items, characters, and each room's scenery. */
export class Things {
  readonly all: Thing[] = [];
  readonly movables: Placeable[] = [];
  /** This holds the scenery of every room, by place. */
  readonly scenery = new Map<number, number[]>();
  readonly #compiler: Compiler;
  readonly #whereabouts: Whereabouts;
  readonly #vocabulary: Vocabulary;
  readonly #indexes = new Map<Movable, number>();
  readonly #spots: Spot[] = [];
  readonly #reported = new Set<number>();
  /** By name, and then by place, this holds the scenery that is so called. */
  readonly #sceneryByName = new Map<string, Map<number, number>>();

  constructor(compiler: Compiler, whereabouts: Whereabouts, states: ItemStates, vocabulary: Vocabulary) {
    const { script, cast } = compiler;
    this.#vocabulary = vocabulary;
    this.#whereabouts = whereabouts;
    this.#compiler = compiler;
    for (const item of script.tables.item.values()) {
      if (item.get("hidden")) continue;
      const heldSlot = cast.heldSlot(item);
      const { initial = 0, label } = script.builder.slots[heldSlot] ?? {};
      const isFixed = Boolean(item.get("fixed")) || states.doors.has(item.id);
      const travels = !isFixed || initial > 0;
      this.#addMovable(item, travels, {
        kind: "item",
        icon: label?.icon,
        heldSlot: travels ? heldSlot : undefined,
        isFixed: isFixed || undefined,
        states: states.testsOf(item),
      });
    }
    for (const item of script.tables.item.values()) {
      const [lock, key] = [item, script.follow("item", item.at("key"))].map((each) => each && this.indexOf(each));
      if (lock === undefined || key === undefined) continue;
      this.change(lock, { key });
      this.change(key, { isKey: true });
    }
    for (const character of script.tables.character.values()) {
      if (character !== cast.player.definition) this.#addMovable(character, false, { kind: "character" });
    }
    for (const room of script.tables.room.values()) this.#addScenery(room);
  }

  /**
   * A fixed item that one of these effects hands to the player, such as a sword in a stone, goes with them. So does
   * one that an opponent can hold, since it falls wherever they do.
   */
  allowGifts(effects: readonly Effect[], isOpponent: (id: string) => boolean): void {
    const { script, cast } = this.#compiler;
    const raised = new Set(
      effects.filter(({ value }) => typeof value !== "number" || value > 0).map(({ slot }) => slot),
    );
    const canBeLoot = (item: Definition<"item">): boolean =>
      cast.slotsOfItem(item).some((slot) => isOpponent(nth(script.builder.slots, slot).owner ?? ""));
    for (const movable of this.movables) {
      const { index, definition } = movable;
      if (movable.travels || !this.#whereabouts.isItem(definition)) continue;
      if (!raised.has(cast.heldSlot(definition)) && !canBeLoot(definition)) continue;
      movable.travels = true;
      this.change(index, { heldSlot: cast.heldSlot(definition) });
    }
  }

  change(index: number, changes: Partial<Thing>): void {
    this.all[index] = { ...nth(this.all, index), ...changes };
  }

  indexOf(definition: Movable): number | undefined {
    return this.#indexes.get(definition);
  }

  /** A topic is named by its key, as scenery is, but is in no room. */
  addTopic(source: TomlValue): number {
    return this.#addByKey(source, "topic", "");
  }

  /** Finds an item or a character by its id. */
  withId(id: string): number | undefined {
    const { item, character } = this.#compiler.script.tables;
    const definition = item.get(id) ?? character.get(id);
    if (definition) definition.isUsed = true;
    return definition && this.#indexes.get(definition);
  }

  /** Gives the scenery with this name in each room that has some, by place. */
  sceneryCalled(name: string): ReadonlyMap<number, number> {
    return this.#sceneryByName.get(textOf(this.#vocabulary.namePhrase(name))) ?? new Map();
  }

  /** Reports any two of these that the player could not tell apart. */
  checkNames(inOneRoom: readonly number[]): void {
    const { diagnostics } = this.#compiler.script;
    const byName = new Map<string | undefined, Thing>();
    for (const index of inOneRoom) {
      const thing = nth(this.all, index);
      const key = thing.names[0]?.join(" ");
      const first = byName.get(key);
      if (!first) byName.set(key, thing);
      if ((!first && key) || this.#reported.has(index)) continue;
      this.#reported.add(index);
      const message = first
        ? `The ${first.kind} "${first.id}" and the ${thing.kind} "${thing.id}" can be in view together, and both are called "${thing.name}"`
        : `The name of the ${thing.kind} "${thing.id}" has no word that a player could type`;
      diagnostics.report("ambiguous-name", nth(this.#spots, index), message, "Give it a name with a word of its own.");
    }
  }

  #addMovable(
    definition: Movable,
    travels: boolean,
    details: Pick<Thing, "kind" | "icon" | "heldSlot" | "isFixed" | "states">,
  ): void {
    const entry = definition as Definition<"item" | "character">;
    const name = displayName(entry);
    const aliases = entry.list("aliases").map(({ value }) => String(value));
    const description = this.#compiler.descriptionOf(entry);
    const names = [name, ...aliases].map((each) => this.#vocabulary.namePhrase(each));
    const hasKeyWord = (phrase: Phrase): boolean =>
      this.#vocabulary.keyWords.some(
        (word) => isSamePhrase(phrase.slice(-word.length), word) || (phrase[0] === word[0] && phrase.length > 2),
      );
    const index = this.#add(
      {
        id: entry.id,
        name,
        definite: definiteName(this.#compiler, name, entry.get("article")),
        names,
        description,
        isPlural: entry.get("plural"),
        isUnlisted: entry.get("listed") === false || undefined,
        isKey: (details.kind === "item" && names.some(hasKeyWord)) || undefined,
        ...details,
      },
      entry.at("name") ?? entry.source,
    );
    this.#indexes.set(definition, index);
    this.movables.push({ index, definition, travels });
  }

  #addScenery(room: Definition<"room">): void {
    const { names, script, links } = this.#compiler;
    const indexes = (room.at("scenery")?.entries ?? []).map((source) => {
      const variants = hasType(source, "variants", script.diagnostics)
        ? readVariants(source, contextOf(names, room))
        : [];
      return this.#addByKey(source, "scenery", firstOf(variants));
    });
    this.scenery.set(links.placeOf(room), indexes);
    for (const index of indexes.toReversed()) {
      for (const name of nth(this.all, index).names.map(textOf))
        this.#sceneryByName.set(name, (this.#sceneryByName.get(name) ?? new Map()).set(links.placeOf(room), index));
    }
  }

  #addByKey({ key, keySpot }: TomlValue, kind: "scenery" | "topic", description: Text): number {
    refuseTags(key, keySpot, kind === "topic" ? "topics" : kind, this.#compiler.script.diagnostics);
    const written = String(key)
      .split(/[,，、]/)
      .map((each) => each.trim());
    const [name = ""] = written;
    const names = written.map((each) => this.#vocabulary.namePhrase(each));
    return this.#add(
      { id: name, kind, name, definite: definiteName(this.#compiler, name), names, description },
      keySpot,
    );
  }

  #add(thing: Thing, spot: Spot): number {
    this.#spots.push(spot);
    return this.all.push(thing) - 1;
  }
}
