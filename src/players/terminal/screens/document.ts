import { fill } from "../../../core/words/words.ts";
import type { Canvas } from "../drawing/canvas.ts";
import type { Rect } from "../drawing/rect.ts";
import { isBack, isConfirm, type Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import type { Line } from "../text/line.ts";
import { dialogRoom, drawDialog } from "../widgets/box.ts";
import type { Hint } from "../widgets/hints.ts";
import { SCROLLBAR_WIDTH, Scroller } from "../widgets/scroller.ts";
import type { Context } from "./context.ts";

export interface Document {
  readonly title: string;
  /** The key that opened it closes it too. */
  readonly key: string;
  readonly width: number;
  readonly startsAtEnd?: boolean;
  /** The lines of each page, for the room there is. */
  pages(room: Pick<Rect, "width" | "height">): Line[][];
}

/** A dialog of text to read, in pages that scroll if they must. */
export class DocumentScreen implements Screen {
  readonly isOverlay = true;
  readonly #context: Context;
  readonly #document: Document;
  readonly #scroller: Scroller;
  #page = 0;
  /** Kept until the room changes: a backlog can have thousands of lines to wrap. */
  #laidOut = { width: -1, height: -1, pages: [] as Line[][] };

  constructor(context: Context, document: Document) {
    this.#context = context;
    this.#document = document;
    this.#scroller = new Scroller(document.startsAtEnd ? Infinity : 0);
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const { width, height: room } = dialogRoom(canvas, this.#document.width);
    if (width !== this.#laidOut.width || room !== this.#laidOut.height) {
      const pages = this.#document.pages({ width: width - SCROLLBAR_WIDTH - 1, height: room });
      this.#laidOut = { width, height: room, pages };
    }
    const { pages } = this.#laidOut;
    const lines = pages[this.#page] ?? [];
    // As tall as the longest page, so that turning one does not resize the box.
    const height = Math.min(room, Math.max(...pages.map((page) => page.length)));
    const hints: Hint[] = [[words.escapeKey, words.back]];
    if (lines.length > height) hints.unshift(["↑↓", words.scroll]);
    if (pages.length > 1) hints.unshift(["←→", words.turnPage]);
    const footer = pages.length > 1 ? `◂ ${fill(words.pageOf, { page: this.#page + 1, pages: pages.length })} ▸` : "";
    const area = drawDialog(canvas, { width, height }, { title: this.#document.title, footer }, hints);
    canvas.writeLines({ ...area, x: area.x + 1, width: width - 1 }, this.#scroller.window(lines, width - 1, height));
  }

  press(key: Key): void {
    if (isBack(key) || isConfirm(key) || key.name === this.#document.key) this.#context.screens.pop();
    else if (key.name === "left") this.#turn(-1);
    else if (key.name === "right" || key.name === "tab") this.#turn(1);
    else this.#scroller.press(key);
  }

  #turn(direction: 1 | -1): void {
    const count = this.#laidOut.pages.length;
    if (count < 2) return;
    this.#page = (this.#page + direction + count) % count;
    this.#scroller.top = 0;
  }
}
