import type { LevelListing } from "../../../../core/level.ts";
import { secondsOf } from "../../../../core/level.ts";
import { fill } from "../../../../core/words/words.ts";
import type { Canvas } from "../../drawing/canvas.ts";
import { isBack, type Key } from "../../session/keys.ts";
import type { Screen } from "../../session/screen.ts";
import { drawMenuDialog } from "../../widgets/box.ts";
import type { Hint } from "../../widgets/hints.ts";
import { Menu } from "../../widgets/menu.ts";
import type { Context } from "../context.ts";
import { aboutScreen } from "./about.ts";
import { asMenuKey } from "./menus.ts";

const NARROWEST = 44;

/** A pack's levels. It opens on the first that is not won. */
export class LevelListScreen implements Screen {
  readonly #context: Context;
  readonly #menu: Menu;

  constructor(context: Context, levels: readonly LevelListing[]) {
    const { words, progress } = context;
    const items = levels.map(({ id, caption, isWon, best }, index) => ({
      label: caption || fill(words.levelNumber, { number: id }),
      note: isWon ? `${best ? fill(words.seconds, { seconds: secondsOf(best) }) : words.levelIsWon} ✓` : undefined,
      choose: () => progress.move(`${index + 1}`),
    }));
    this.#context = context;
    this.#menu = new Menu(
      items,
      { isNumbered: true, isSpaced: true },
      levels.findIndex(({ isWon }) => !isWon),
    );
  }

  draw(canvas: Canvas): void {
    const { words } = this.#context;
    const hints: Hint[] = [
      ["↑↓", words.select],
      [`${words.enterKey} G`, words.choose],
      ["?", words.about],
      [words.escapeKey, words.back],
    ];
    drawMenuDialog(canvas, words.levels, this.#menu, hints, NARROWEST);
  }

  press(key: Key): void {
    if (isBack(key)) this.#context.showTitle();
    else if (key.name === "?") this.#context.screens.push(aboutScreen(this.#context));
    else this.#menu.press(asMenuKey(key));
  }
}
