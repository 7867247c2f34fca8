import { clamp } from "../../../core/state.ts";
import { type CellStyle, theme } from "../drawing/theme.ts";
import { isConfirm, type Key } from "../session/keys.ts";
import { widthOf } from "../text/glyphs.ts";
import { BLANK, gap, type Line, span } from "../text/line.ts";
import { wrap } from "../text/wrap.ts";
import { SCROLLBAR_WIDTH, Scroller } from "./scroller.ts";

export interface MenuItem {
  readonly label: string;
  /** It stands at the right of the first row. */
  readonly note?: string;
  /** Rows below the label, for a width. */
  readonly details?: (width: number) => Line[];
  readonly isDisabled?: boolean;
  readonly choose: () => void;
  /** Called instead of `choose` while the item is disabled. */
  readonly refuse?: () => void;
}

export interface MenuLook {
  readonly isNumbered?: boolean;
  /** Items have a blank row between them, where that fits. */
  readonly isSpaced?: boolean;
  /** Nothing is selected until an arrow or a number says what, so a stray Enter chooses nothing. */
  readonly startsUnselected?: boolean;
}

/** This is a list to choose from by arrow or number. It scrolls when it must. */
export class Menu {
  readonly #items: readonly MenuItem[];
  readonly #look: MenuLook;
  readonly #scroller = new Scroller();
  #selected: number;
  /** These are the digits so far of a number that may go on. */
  #digits = "";
  /** Rows of the selected item that are out of view, where it is taller than the whole menu. */
  #hidden = { above: 0, below: 0 };

  constructor(items: readonly MenuItem[], look: MenuLook = {}, selected = items.findIndex((item) => !item.isDisabled)) {
    this.#items = items;
    this.#look = look;
    this.#selected = look.startsUnselected ? -1 : Math.max(0, selected);
  }

  get selected(): number {
    return this.#selected;
  }

  get hasSelection(): boolean {
    return this.#selected >= 0;
  }

  /** Gives the width at which no label wraps. */
  get naturalWidth(): number {
    const widthFor = ({ label, note }: MenuItem): number => widthOf(label) + (note ? widthOf(note) + 2 : 0);
    return this.#items.reduce((most, item) => Math.max(most, widthFor(item)), 0) + this.#indent + 1;
  }

  press(key: Key): void {
    const { name } = key;
    const digits = this.#digits;
    this.#digits = "";
    if (isConfirm(key)) this.#choose();
    else if (name === "up" || name === "k") this.#step(-1);
    else if (name === "down" || name === "j") this.#step(1);
    else if (name === "home") this.#selected = 0;
    else if (name === "end") this.#selected = this.#items.length - 1;
    else if (/^\d$/.test(name) && this.#look.isNumbered) this.#type(digits + name);
  }

  lines(width: number, height: number): Line[] {
    let blocks = this.#blocks(width);
    const rows = blocks.flat().length;
    if (rows > height) blocks = this.#blocks(width - SCROLLBAR_WIDTH);
    else if (this.#look.isSpaced && rows + blocks.length - 1 <= height) {
      return blocks.flatMap((block) => [BLANK, ...block]).slice(1);
    }
    const start = blocks.slice(0, Math.max(0, this.#selected)).flat().length;
    const flushWithFoot = start + (blocks[this.#selected]?.length ?? 0) - height;
    const top = clamp(this.#scroller.top, Math.min(start, flushWithFoot), Math.max(start, flushWithFoot));
    this.#scroller.top = top;
    this.#hidden = { above: top - start, below: flushWithFoot - top };
    return this.#scroller.window(blocks.flat(), width, height);
  }

  get #indent(): number {
    return this.#look.isNumbered ? `${this.#items.length}`.length + 4 : 2;
  }

  #choose(): void {
    const item = this.#items[this.#selected];
    if (item?.isDisabled) item.refuse?.();
    else item?.choose();
  }

  #step(direction: 1 | -1): void {
    if ((direction > 0 ? this.#hidden.below : this.#hidden.above) > 0) {
      this.#scroller.top += direction;
      return;
    }
    const count = this.#items.length;
    if (!this.hasSelection && direction < 0) this.#selected = 0;
    for (let tries = 0; tries < count; tries++) {
      this.#selected = (this.#selected + direction + count) % count;
      // A numbered list may scroll, and skipping its disabled items could leave them out of sight.
      if (this.#look.isNumbered || !this.#items[this.#selected]?.isDisabled) return;
    }
  }

  /** A number chooses at once, unless it could be the start of a longer one. Then it waits for a digit or Enter. */
  #type(digits: string): void {
    const number = Number(digits);
    if (number < 1 || number > this.#items.length) return;
    this.#selected = number - 1;
    if (number * 10 > this.#items.length) this.#choose();
    else this.#digits = digits;
  }

  #blocks(width: number): Line[][] {
    const indent = this.#indent;
    const columns = width - indent - 1;
    return this.#items.map(({ label, note = "", details, isDisabled }, index) => {
      const isSelected = index === this.#selected;
      const style = styleOf(isSelected, isDisabled);
      const number = this.#look.isNumbered ? `${index + 1}. `.padStart(indent - 2) : "";
      const pointer = pointerOf(isSelected, isDisabled);
      const shownNote = widthOf(note) < columns * 0.6 ? note : "";
      const rows = wrap(label, columns - (shownNote ? widthOf(shownNote) + 2 : 0)).map(({ text }, row): Line => {
        const right = row === 0 ? shownNote : "";
        return [
          row === 0 ? span(pointer + number, isSelected || isDisabled ? style : theme.accent) : gap(indent, style),
          span(text, style),
          gap(columns - widthOf(text) - widthOf(right), style),
          span(`${right} `, isSelected || isDisabled ? style : theme.quiet),
        ];
      });
      return [...rows, ...(details?.(columns) ?? []).map((line) => [gap(indent), ...line])];
    });
  }
}

function styleOf(isSelected: boolean, isDisabled = false): CellStyle {
  if (isDisabled) return isSelected ? theme.selectedDisabled : theme.disabled;
  return isSelected ? theme.selected : theme.text;
}

/** Tells a disabled item apart where there is no colour. */
function pointerOf(isSelected: boolean, isDisabled = false): string {
  if (isDisabled) return isSelected ? "▹ " : "× ";
  return isSelected ? "▸ " : "  ";
}
