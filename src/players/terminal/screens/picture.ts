import { figuresIn } from "../../../core/novel.ts";
import { clamp } from "../../../core/state.ts";
import { artFits, drawArt, trimArt } from "../pictures/ascii-art.ts";
import { isBack, isConfirm } from "../session/keys.ts";
import type { Screen } from "../session/screen.ts";
import { aboveHints } from "../widgets/box.ts";
import { drawHints, type Hint } from "../widgets/hints.ts";
import type { Context } from "./context.ts";

const COLUMNS_A_STEP = 4;

export function hasPicture({ play, gallery }: Context): boolean {
  const { view } = play;
  const paths = [
    view.scene?.background,
    view.stage?.illustration?.picture,
    ...figuresIn(view).map(({ portrait }) => portrait),
  ];
  return Boolean(view.picture?.trim()) || paths.some((path) => gallery.has(path));
}

/** Shows the picture with nothing over it. The arrows move ASCII art that is larger even than the screen. */
export function pictureScreen({ play, words, gallery, screens }: Context): Screen {
  const { view } = play;
  const art = trimArt(view.picture);
  const from = { x: 0, y: 0 };
  return {
    draw(canvas) {
      const area = aboveHints(canvas);
      from.x = clamp(from.x, 0, art.width - area.width);
      from.y = clamp(from.y, 0, art.rows.length - area.height);
      if (art.rows.length > 0) drawArt(canvas, area, art, from);
      else canvas.paste(area, gallery.stage(area, view));
      const scrolling: Hint[] = artFits(art, area) ? [] : [["←↑↓→", words.scroll]];
      drawHints(canvas, [...scrolling, [words.escapeKey, words.back]]);
    },
    press(key) {
      if (isBack(key) || isConfirm(key) || key.name === "p") screens.pop();
      else if (key.name === "up") from.y -= 1;
      else if (key.name === "down") from.y += 1;
      else if (key.name === "left") from.x -= COLUMNS_A_STEP;
      else if (key.name === "right") from.x += COLUMNS_A_STEP;
    },
  };
}
