import type { Canvas } from "../drawing/canvas.ts";
import type { Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { drawMenuDialog } from "../widgets/box.ts";
import { menuHints } from "../widgets/hints.ts";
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
    drawMenuDialog(canvas, words.menu, this.#menu, menuHints(words));
  }

  press(key: Key): void {
    if (key.name === "escape" || key.name === "m") this.#context.screens.pop();
    else if (!runShortcut(this.#context, key)) this.#menu.press(key);
  }
}
