import { clamp } from "../../../core/state.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { artFits, drawArt, trimArt } from "../pictures/ascii-art.ts";
import { isBack, isConfirm, type Key } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { aboveHints } from "../widgets/box.ts";
import { drawHints, type Hint } from "../widgets/hints.ts";
import type { Context } from "./context.ts";

const COLUMNS_A_STEP = 4;

/** The picture with nothing over it. The arrows move ASCII art that is larger even than the screen. */
export class PictureScreen implements Screen {
  readonly #context: Context;
  readonly #from = { x: 0, y: 0 };

  constructor(context: Context) {
    this.#context = context;
  }

  static hasSubject({ play, gallery }: Context): boolean {
    const { picture, scene, portrait } = play.view;
    return Boolean(picture?.trim()) || gallery.has(scene?.background) || gallery.has(portrait);
  }

  draw(canvas: Canvas): void {
    const { play, words, gallery } = this.#context;
    const { picture, scene, portrait } = play.view;
    const area = aboveHints(canvas);
    const art = trimArt(picture);
    const from = this.#from;
    from.x = clamp(from.x, 0, art.width - area.width);
    from.y = clamp(from.y, 0, art.rows.length - area.height);
    if (art.rows.length > 0) drawArt(canvas, area, art, from);
    else canvas.paste(area, gallery.scene(area, scene?.background, portrait));
    const scrolling: Hint[] = artFits(art, area) ? [] : [["←↑↓→", words.scroll]];
    drawHints(canvas, [...scrolling, [words.escapeKey, words.back]]);
  }

  press(key: Key): void {
    if (isBack(key) || isConfirm(key) || key.name === "p") this.#context.screens.pop();
    else if (key.name === "up") this.#from.y -= 1;
    else if (key.name === "down") this.#from.y += 1;
    else if (key.name === "left") this.#from.x -= COLUMNS_A_STEP;
    else if (key.name === "right") this.#from.x += COLUMNS_A_STEP;
  }
}
