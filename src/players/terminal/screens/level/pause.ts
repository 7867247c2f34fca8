import type { Canvas } from "../../drawing/canvas.ts";
import type { Key } from "../../session/keys.ts";
import type { Screen } from "../../session/screen.ts";
import { dialogRoom, drawDialog } from "../../widgets/box.ts";
import { Menu, type MenuItem } from "../../widgets/menu.ts";
import type { Context } from "../context.ts";
import { asMenuKey, itemFor } from "./menus.ts";

/** The menu on Esc in a level. It closes before it acts. */
export class LevelPauseScreen implements Screen {
  readonly isOverlay = true;
  readonly #context: Context;
  readonly #items: readonly MenuItem[];
  readonly #menu: Menu;

  constructor(context: Context, items: readonly MenuItem[]) {
    this.#context = context;
    this.#items = items.map((item) => ({
      ...item,
      choose: (): void => {
        context.screens.pop();
        item.choose();
      },
    }));
    this.#menu = new Menu(this.#items);
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const { width, height } = dialogRoom(canvas, Math.max(26, this.#menu.naturalWidth));
    const lines = this.#menu.lines(width, height);
    const area = drawDialog(canvas, { width, height: lines.length }, { title: words.paused }, [
      ["↑↓", words.select],
      [words.enterKey, words.choose],
      [words.escapeKey, words.back],
    ]);
    canvas.writeLines(area, lines);
  }

  press(key: Key): void {
    const item = itemFor(this.#items, key);
    if (key.name === "escape") this.#context.screens.pop();
    else if (item) item.choose();
    else this.#menu.press(asMenuKey(key));
  }
}
