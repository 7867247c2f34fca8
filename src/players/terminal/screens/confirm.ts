import type { Canvas } from "../drawing/canvas.ts";
import { theme } from "../drawing/theme.ts";
import { isBack, type Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { BLANK, paragraph } from "../text/line.ts";
import { dialogRoom, drawDialog } from "../widgets/box.ts";
import { menuHints } from "../widgets/hints.ts";
import { Menu } from "../widgets/menu.ts";
import type { Context } from "./context.ts";

/** Asks before something that cannot be undone. It starts on No, so that a doubled Enter does no harm. */
export class ConfirmScreen implements Screen {
  readonly isOverlay = true;
  readonly #context: Context;
  readonly #question: string;
  readonly #agree: () => void;
  readonly #menu: Menu;

  constructor(context: Context, question: string, act: () => void) {
    const { words, screens } = context;
    this.#context = context;
    this.#question = question;
    this.#agree = () => {
      screens.pop();
      act();
    };
    const yes = { label: words.yes, note: "Y", choose: this.#agree };
    this.#menu = new Menu([yes, { label: words.no, note: "N", choose: () => screens.pop() }], {}, 1);
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const { width, height } = dialogRoom(canvas, 40);
    const question = [...paragraph(this.#question, width, theme.strong), BLANK].slice(0, Math.max(1, height - 2));
    const lines = [...question, ...this.#menu.lines(width, 2)];
    const area = drawDialog(canvas, { width, height: lines.length }, {}, menuHints(words));
    canvas.writeLines(area, lines);
  }

  press(key: Key): void {
    if (key.name === "y") this.#agree();
    else if (key.name === "n" || isBack(key)) this.#context.screens.pop();
    else this.#menu.press(key);
  }
}
