import { parseJson } from "../../core/json.ts";
import type { SavedValue } from "../../core/save-data.ts";
import { clamp, type Slot, VALUE_LIMIT } from "../../core/state.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { playerOf } from "../../engine/saves/names.ts";

import { valueIn } from "../../tools/walkthrough/holdings.ts";
import { element } from "../map-viewer/dom.ts";

const HEADINGS = new Map<string, string>([
  ["status", "Statuses"],
  ["inventory", "Items"],
  ["flag", "Flags"],
  ["variable", "Variables"],
]);
/** More would make every move slow. The filter finds the rest. */
const MOST_ROWS = 150;

/** A list or a divert target is saved as a tag and its names. */
function shownValue(saved: unknown): string {
  const value = parseJson(`${saved}`);
  if (!Array.isArray(value)) return `${value}`;
  return value[0] === "list" ? value.flatMap((name) => name.split(".")[1] ?? []).join(", ") : value[1];
}

/** Shows every status, item, flag and variable, hidden ones and other characters' too, each in a field that changes it. */
export class StateSheet {
  readonly #change: (slot: Slot, value: SavedValue) => void;
  readonly #filter = element("input", "filter");
  readonly #rows = element("div", "");
  readonly children = [this.#filter, this.#rows];
  readonly #fields = new Map<Slot, HTMLInputElement>();
  #play: Playthrough | undefined;

  constructor(change: (slot: Slot, value: SavedValue) => void) {
    this.#change = change;
    Object.assign(this.#filter, { type: "search", placeholder: "Filter", ariaLabel: "Filter the state" });
    this.#filter.addEventListener("input", () => this.#list());
  }

  /** The fields stay, so that the one in use keeps the focus. */
  follow(play: Playthrough): void {
    const isNew = play !== this.#play;
    this.#play = play;
    if (isNew) this.#list();
    else this.#fill();
  }

  #list(): void {
    const all = this.#play?.game.slots.filter(({ kind }) => HEADINGS.has(kind)) ?? [];
    const player = this.#play && playerOf(this.#play.game);
    const sought = this.#filter.value.trim().toLowerCase();
    const found = all.filter(({ owner, id, label }) => `${owner}.${id} ${label?.name}`.toLowerCase().includes(sought));
    this.#filter.hidden = all.length < 12;
    this.#fields.clear();
    const sections = Array.from(HEADINGS, ([kind, heading]) => {
      const slots = found
        .filter((slot) => slot.kind === kind)
        .sort((one, other) => Number(other.owner === player) - Number(one.owner === player));
      const rows = slots.slice(0, MOST_ROWS).map((slot) => this.#rowOf(slot, slot.owner !== player));
      const rest =
        slots.length > MOST_ROWS && element("p", "summary", `Filter to see the other ${slots.length - MOST_ROWS}.`);
      return (
        slots.length > 0 && element("div", "", element("h2", "", heading), element("div", "holdings", ...rows), rest)
      );
    });
    const none = all.length === 0 && element("p", "summary", "This game has no statuses, items, flags or variables.");
    this.#rows.replaceChildren(element("div", "", ...sections, none));
    this.#fill();
  }

  #rowOf(slot: Slot, namesOwner: boolean): Node {
    const { kind, owner, id, min, max, label } = slot;
    const isSwitch = kind !== "status" && min === 0 && max === 1;
    const [type = "string", otherType] = slot.traits.types ?? [];
    const isText = kind === "variable" && (type !== "int" || otherType !== undefined);
    const field = element("input", "");
    if (isText) field.readOnly = type !== "string" || otherType !== undefined;
    else Object.assign(field, { type: isSwitch ? "checkbox" : "number", min, max });
    if (max < VALUE_LIMIT && !isSwitch) field.title = `From ${min} to ${max}`;
    field.addEventListener("change", () => {
      const value = isSwitch ? Number(field.checked) : Math.round(field.valueAsNumber);
      if (isText) this.#change(slot, JSON.stringify(field.value));
      else if (!Number.isNaN(value))
        this.#change(slot, clamp(value, Math.max(min, -VALUE_LIMIT), Math.min(max, VALUE_LIMIT)));
      this.#fill();
    });
    this.#fields.set(slot, field);
    const code = namesOwner && owner ? `${owner}.${id}` : id;
    const name = label && label.name !== code && element("small", "", label.name);
    return element("label", "holding row", element("span", "", element("code", "", code), name), field);
  }

  #fill(): void {
    const save = this.#play?.snapshot();
    if (!save) return;
    for (const [slot, field] of this.#fields) {
      const value = valueIn(save, slot);
      if (field.type === "checkbox") field.checked = value > 0;
      else if (field.type === "number") field.valueAsNumber = value;
      else field.value = shownValue(save.state.variable?.[slot.id]);
    }
  }
}
