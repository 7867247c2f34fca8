import { fill } from "../../../core/words/words.ts";
import type { StoredSlot } from "../../../engine/saves/slots.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { theme } from "../drawing/theme.ts";
import type { Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { span } from "../text/line.ts";
import { drawHints } from "../widgets/hints.ts";
import { Menu } from "../widgets/menu.ts";
import type { Context } from "./context.ts";
import { drawCover } from "./cover.ts";
import { helpScreen } from "./help.ts";
import { SlotsScreen } from "./slots.ts";

export class TitleScreen implements Screen {
  readonly #context: Context;
  readonly #background: string | undefined;
  readonly #menu: Menu;
  #warnings: readonly string[];

  constructor(context: Context, background: string | undefined, warnings: readonly string[]) {
    const { play, words, screens } = context;
    const newest = play.slots.newest();
    this.#context = context;
    this.#background = background;
    this.#warnings = warnings;
    const items = [
      { label: words.newGame, choose: context.newGame },
      { label: words.continue, isDisabled: !newest, choose: () => newest && this.#continueFrom(newest) },
      { label: words.load, choose: () => screens.push(new SlotsScreen(context, "load")) },
      { label: words.quit, choose: () => screens.quit() },
    ];
    this.#menu = new Menu(items, {}, newest ? 1 : 0);
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const { name, author } = this.#context.play.game;
    const headings = [span(name, theme.accent), span(author && fill(words.byAuthor, { author }), theme.quiet)];
    drawCover(canvas, this.#context, {
      background: this.#background,
      headings,
      menu: this.#menu,
      warnings: this.#warnings,
    });
    drawHints(canvas, [
      ["↑↓", words.select],
      [words.enterKey, words.choose],
      ["?", words.help],
      ["Q", words.quit],
    ]);
  }

  press(key: Key): void {
    const { screens } = this.#context;
    if (key.name === "q") screens.quit();
    else if (key.name === "l") screens.push(new SlotsScreen(this.#context, "load"));
    else if (["?", "h", "f1"].includes(key.name)) screens.push(helpScreen(this.#context));
    else this.#menu.press(key);
  }

  #continueFrom(slot: StoredSlot): void {
    const error = this.#context.progress.load(slot);
    if (error === undefined) this.#context.showStory();
    else this.#warnings = [error];
  }
}
