import { type Art, layOutArt } from "../../shared/art.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { centred, type Rect } from "../drawing/rect.ts";
import { theme } from "../drawing/theme.ts";
import { fromColumn, widthOf } from "../text/glyphs.ts";
import { span } from "../text/line.ts";

export const trimArt = (picture = ""): Art => layOutArt(picture, widthOf);

export const artFits = (art: Art, { width, height }: Rect): boolean => art.width <= width && art.rows.length <= height;

/** Centres the art in `area`. Where it is too large, `from` is the first column and row shown: by default, its middle. */
export function drawArt(canvas: Canvas, area: Rect, art: Art, from?: { x: number; y: number }): void {
  const place = centred(area, art.width, art.rows.length);
  const { x, y } = from ?? { x: (art.width - place.width) >> 1, y: (art.rows.length - place.height) >> 1 };
  const lines = art.rows.slice(y, y + place.height).map((row) => [span(fromColumn(row, x), theme.text)]);
  canvas.writeLines(place, lines);
}
