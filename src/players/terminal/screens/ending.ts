import type { Canvas } from "../drawing/canvas.ts";
import { theme } from "../drawing/theme.ts";
import type { Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { span } from "../text/line.ts";
import { drawHints, menuHints } from "../widgets/hints.ts";
import { Menu } from "../widgets/menu.ts";
import type { Context } from "./context.ts";
import { drawCover } from "./cover.ts";
import { runShortcut, shortcutsOf } from "./shortcuts.ts";

export class EndingScreen implements Screen {
  readonly #context: Context;
  readonly #menu: Menu;

  constructor(context: Context) {
    const { words } = context;
    const { undo, load, backlog, quit } = shortcutsOf(context);
    this.#context = context;
    this.#menu = new Menu([
      { label: words.titleScreen, choose: context.showTitle },
      { label: words.newGame, choose: context.newGame },
      undo,
      load,
      backlog,
      quit,
    ]);
  }

  draw(canvas: Canvas): void {
    const { play, words } = this.#context;
    const headings = [span(words.theEnd, theme.accent), span(play.frame.endingTitle ?? "", theme.strong)];
    drawCover(canvas, this.#context, { background: play.view.scene?.background, headings, menu: this.#menu });
    drawHints(canvas, menuHints(words));
  }

  press(key: Key): void {
    if (key.name === "escape") this.#context.screens.pop();
    else if (!runShortcut(this.#context, key)) this.#menu.press(key);
  }
}
