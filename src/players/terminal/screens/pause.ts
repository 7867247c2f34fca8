import type { Canvas } from "../drawing/canvas.ts";
import type { Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { dialogRoom, drawDialog } from "../widgets/box.ts";
import { Menu } from "../widgets/menu.ts";
import type { Context } from "./context.ts";
import { runShortcut, shortcutsOf } from "./shortcuts.ts";

/** The menu on Esc. It holds every shortcut, so that none has to be remembered. */
export class PauseScreen implements Screen {
  readonly isOverlay = true;
  readonly #context: Context;
  readonly #menu: Menu;

  constructor(context: Context) {
    const { words, screens } = context;
    const { quit, ...others } = shortcutsOf(context);
    this.#context = context;
    this.#menu = new Menu([
      { label: words.continue, choose: () => screens.pop() },
      ...Object.values(others),
      { label: words.titleScreen, choose: context.showTitle },
      quit,
    ]);
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const { width, height } = dialogRoom(canvas, Math.max(26, this.#menu.naturalWidth));
    const lines = this.#menu.lines(width, height);
    const area = drawDialog(canvas, { width, height: lines.length }, { title: words.menu }, [
      ["↑↓", words.select],
      [words.enterKey, words.choose],
      [words.escapeKey, words.back],
    ]);
    canvas.writeLines(area, lines);
  }

  press(key: Key): void {
    if (key.name === "escape" || key.name === "m") this.#context.screens.pop();
    else if (!runShortcut(this.#context, key)) this.#menu.press(key);
  }
}
