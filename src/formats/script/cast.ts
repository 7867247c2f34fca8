import { listOf } from "../../compiler/diagnostics/diagnostics.ts";
import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import { comparable, IdMap, isSameId } from "../../compiler/ids.ts";
import type { Character, PanelEntry } from "../../core/game.ts";
import { addTo, getOrInsert, increment } from "../../core/lists.ts";
import { Speller } from "../../core/speller.ts";
import { clamp, type SlotLabel } from "../../core/state.ts";
import type { Text } from "../../core/text.ts";
import type { TomlValue } from "../toml/document.ts";
import { checkCount, checkRange, rangeOf } from "./ranges.ts";
import type { Definition, Script } from "./script.ts";
import { hasType, withinLimit } from "./value-types.ts";

/** A holder is someone who can have statuses and items. */
export class Holder {
  readonly id: string;
  /** The player of a script that names none has no definition. */
  readonly definition?: Definition<"character">;
  readonly statusSlots = new Map<string, number>();
  readonly itemSlots = new Map<string, number>();
  /** This counts how often its `inventory` lists each item. */
  readonly startingItems = new Map<string, number>();
  readonly portraits = new IdMap<string | undefined>();

  constructor(id: string, definition?: Definition<"character">) {
    this.id = id;
    this.definition = definition;
  }
}

const UNNAMED_PLAYER = "you";

export const displayName = (entry: Definition<"character" | "status" | "item">): string =>
  entry.get("name") ?? entry.id;

export const isCounted = (item: Definition<"item">): boolean => (item.get("max") ?? 1) > 1;

/** A speaker that was not recognised would pass for narration, so nothing that cannot be seen counts. */
const looseName = (name: string): string =>
  comparable(name)
    .replace(/[\xad\u200b-\u200d\u2060\ufeff]|\ufe0f/g, "")
    .replace(/\s+/g, " ")
    .toLowerCase();

/** The characters, and the slots for what each of them has. */
export class Cast {
  readonly player: Holder;
  readonly characters: Character[] = [];
  readonly #script: Script;
  readonly #holders = new IdMap<Holder>();
  readonly #byLooseName = new Map<string, Holder>();
  readonly #holdersByItem = new Map<string, Holder[]>();
  readonly #speller = new Speller();
  #unnamedSpeaker: number | undefined;
  readonly #icons = new Map<string, string | undefined>();

  constructor(script: Script) {
    this.#script = script;
    const { character, status, item } = script.tables;
    for (const definition of status.values()) checkRange(script, definition);
    for (const definition of item.values()) {
      this.#icons.set(definition.id, script.asset(definition.at("icon")));
      checkCount(script, definition);
    }
    for (const definition of character.values()) this.#addCharacter(definition);

    const named = script.follow("character", script.player?.filled("character"));
    this.player = this.#holders.get(named?.id ?? UNNAMED_PLAYER) ?? new Holder(UNNAMED_PLAYER);
    if (this.player.definition) this.player.definition.isUsed = true;
    for (const definition of status.values()) {
      const start = definition.at("start");
      // A player who lists no statuses has all those that no other character lists.
      const isLeftOver = !definition.isUsed && !this.player.definition?.has("status") && !named;
      if (
        this.player.statusSlots.has(definition.id) ||
        !(start || isLeftOver || script.neededByPlayer.has(definition.id))
      )
        continue;
      definition.isUsed = true;
      this.#addStatus(this.player, definition, start);
    }
    // The player has a slot for every item, so that a save can hold any of them.
    for (const definition of item.values()) this.itemSlot(this.player, definition);
  }

  get holders(): Holder[] {
    return [...this.#holders.values()];
  }

  /** The player's statuses or items, without the hidden ones. */
  panel(table: "status" | "item", describe: (definition: Definition<"status" | "item">) => Text): PanelEntry[] {
    const slots = table === "status" ? this.player.statusSlots : this.player.itemSlots;
    return [...this.#script.tables[table].values()].flatMap((definition) => {
      const slot = slots.get(definition.id);
      const label = slot === undefined ? undefined : this.#script.builder.slots[slot]?.label;
      if (slot === undefined || !label) return [];
      return { id: definition.id, name: label.name, description: describe(definition), icon: label.icon, slot };
    });
  }

  holderOf({ id }: Definition<"character">): Holder | undefined {
    return this.#holders.get(id);
  }

  /** The character that a text names, or the player where there is no text. */
  holder(reference: TomlValue | undefined): Holder | undefined {
    return reference ? this.holderNamed(String(reference.value), reference) : this.player;
  }

  holderNamed(id: string, spot: Spot): Holder | undefined {
    if (!isSameId(id, this.player.id)) return this.#script.lookUp("character", id, spot) && this.#holders.get(id);
    this.#script.mention("character", id, spot);
    return this.player;
  }

  /** The character whom one of `lines` names, by id or by name, in any letter case. */
  speakerCalled(name: string): Holder | undefined {
    const holder =
      this.#holders.get(name) ??
      this.#byLooseName.get(name.toLowerCase()) ??
      this.#byLooseName.get(looseName(name)) ??
      (looseName(name) === this.player.id ? this.player : undefined);
    if (holder?.definition) holder.definition.isUsed = true;
    return holder;
  }

  /** The id or name of which this is probably a misspelling. */
  speakerLike(name: string): string | undefined {
    const nearest = this.#speller.nearest(looseName(name), this.#byLooseName.keys());
    // In Chinese, a name and one more letter is a sentence: 小明说 is "Xiaoming says".
    return nearest !== undefined && name.includes(nearest) && !/\p{Ll}/u.test(name) ? undefined : nearest;
  }

  /** A player whom the script does not define joins the characters on first speaking. */
  speakerIndex({ definition, id }: Holder): number {
    if (definition) return definition.index;
    this.#unnamedSpeaker ??=
      this.characters.push({
        id,
        name: this.#script.translator?.translate({ text: "You", note: "the player, as a speaker" }) ?? "You",
      }) - 1;
    return this.#unnamedSpeaker;
  }

  statusSlot(holder: Holder, status: Definition<"status">, spot: Spot): number | undefined {
    const slot = holder.statusSlots.get(status.id);
    if (slot === undefined && !holder.definition?.isDamaged) {
      const message = `Character "${holder.id}" does not have the status "${status.id}"`;
      const suggestion =
        holder === this.player
          ? `Give [status.${status.id}] a start, or write whose it is, as in mara.${status.id}.`
          : `Give it a starting value under [character.${holder.id}.status].`;
      this.#script.diagnostics.report("status-not-held", spot, message, suggestion);
    }
    return slot;
  }

  itemSlot(holder: Holder, item: Definition<"item">): number {
    const { id } = item;
    return getOrInsert(holder.itemSlots, id, () => {
      const label = item.get("hidden") ? undefined : { ...labelOf(holder, item), icon: this.#icons.get(id) };
      const max = Math.max(item.get("max") ?? 1, 1);
      const listed = holder.startingItems.get(id);
      const initial = clamp(listed || (holder === this.player ? (item.get("start") ?? 0) : 0), 0, max);
      addTo(this.#holdersByItem, id, holder);
      return this.#script.builder.addSlot({ kind: "inventory", owner: holder.id, id, min: 0, max, initial, label });
    });
  }

  heldSlot(item: Definition<"item">): number {
    return this.itemSlot(this.player, item);
  }

  /** Everyone's slot for an item, once all have been asked for. */
  slotsOfItem({ id }: Definition<"item">): number[] {
    return this.#holdersOf(id).flatMap(({ itemSlots }) => itemSlots.get(id) ?? []);
  }

  startingHolders({ id }: Definition<"item">): Holder[] {
    return this.#holdersOf(id).filter(({ itemSlots }) => this.#script.builder.slots[itemSlots.get(id) ?? -1]?.initial);
  }

  /** Those with a slot for an item: the player, then the others in the order defined. */
  #holdersOf(id: string): Holder[] {
    const rank = (holder: Holder): number => (holder === this.player ? -1 : (holder.definition?.index ?? 0));
    return (this.#holdersByItem.get(id) ?? []).toSorted((one, other) => rank(one) - rank(other));
  }

  /** The picture for an expression, or for `default` where the expression's own file is missing. */
  portrait({ id, portraits, definition }: Holder, expression: string, spot: Spot): string | undefined {
    this.#script.mention("expression", expression, spot, id);
    if (expression !== "default" && !portraits.has(expression) && !definition?.isDamaged) {
      const { diagnostics } = this.#script;
      const known = portraits.size > 0 ? ` There is ${listOf(portraits.keys(), "and")}.` : "";
      const suggestion = diagnostics.didYouMean(
        expression,
        portraits.keys(),
        `Add it under [character.${id}.tachie].${known}`,
      );
      diagnostics.report("unknown-tachie", spot, `Character "${id}" has no expression "${expression}"`, suggestion);
    }
    return portraits.get(expression) ?? portraits.get("default");
  }

  #addCharacter(definition: Definition<"character">): void {
    const script = this.#script;
    const holder = new Holder(definition.id, definition);
    this.#holders.set(holder.id, holder);
    for (const name of [holder.id, script.sourceNames?.get(holder.id) ?? displayName(definition)].map(looseName)) {
      if (!this.#byLooseName.has(name)) this.#byLooseName.set(name, holder);
    }
    this.characters.push({ id: holder.id, name: displayName(definition), voice: script.asset(definition.at("voice")) });

    const tachie = definition.at("tachie");
    for (const picture of tachie?.entries ?? []) {
      const path = hasType(picture, "text", script.diagnostics) ? script.asset(picture) : undefined;
      holder.portraits.set(String(picture.key), path);
      script.mentionDefinition("expression", picture, holder.id);
    }
    if (tachie && holder.portraits.size > 0 && !holder.portraits.has("default") && !definition.isDamaged) {
      const message = `The portraits of "${holder.id}" have no "default"`;
      script.diagnostics.report("missing-field", tachie.keySpot, message, 'Add default = "path/to/picture.png".');
    }

    for (const start of definition.at("status")?.entries ?? []) {
      const status = script.lookUp("status", String(start.key), start.keySpot);
      const number = withinLimit(start, script.diagnostics);
      const isNumber = hasType(number, "integer", script.diagnostics);
      if (status) this.#addStatus(holder, status, isNumber ? number : undefined);
    }

    const items = definition.list("inventory").flatMap((id) => script.follow("item", id) ?? []);
    for (const { id } of items) increment(holder.startingItems, id);
    for (const item of items) this.itemSlot(holder, item);
  }

  #addStatus(holder: Holder, status: Definition<"status">, start: TomlValue | undefined): void {
    const { builder, diagnostics } = this.#script;
    const { min, max } = rangeOf(status);
    const initial = clamp(Number(start?.value ?? 0), min, max);
    if (start && initial !== start.value) {
      const message = `"${status.id}" starts at ${start.value}, outside its range of ${min} to ${max}`;
      diagnostics.report(
        "start-out-of-range",
        start,
        message,
        `Widen the range, or write ${initial}, which play uses.`,
      );
    }
    const label = status.get("hidden") ? undefined : labelOf(holder, status);
    const slot = builder.addSlot({ kind: "status", owner: holder.id, id: status.id, min, max, initial, label });
    holder.statusSlots.set(status.id, slot);
  }
}

function labelOf({ definition }: Holder, thing: Definition<"status" | "item">): SlotLabel {
  const ownerName = definition && displayName(definition);
  return { name: displayName(thing), ownerName: ownerName?.toLowerCase() === UNNAMED_PLAYER ? undefined : ownerName };
}
