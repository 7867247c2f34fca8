import type { Canvas } from "../drawing/canvas.ts";
import { centred, type Rect } from "../drawing/rect.ts";
import { theme } from "../drawing/theme.ts";
import { fromColumn, widthOf } from "../text/glyphs.ts";
import { span } from "../text/line.ts";

const TAB_STOP = 8;

export interface Art {
  readonly rows: readonly string[];
  readonly width: number;
}

/** Drops the blank margin all round. The spacing inside is kept exactly. */
export function trimArt(picture = ""): Art {
  const all = picture.split("\n").map((row) => expandTabs(row).trimEnd());
  const inked = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
  const indent = inked.reduce((least, row) => (row ? Math.min(least, row.search(/[^ ]/)) : least), Infinity);
  const rows = inked.map((row) => row.slice(indent));
  return { rows, width: rows.reduce((most, row) => Math.max(most, widthOf(row)), 0) };
}

function expandTabs(row: string): string {
  return row.split("\t").reduce((done, part) => done + " ".repeat(TAB_STOP - (widthOf(done) % TAB_STOP)) + part);
}

export const artFits = (art: Art, { width, height }: Rect): boolean => art.width <= width && art.rows.length <= height;

/** Centres the art in `area`. Where it is too large, `from` is the first column and row shown: by default, its middle. */
export function drawArt(canvas: Canvas, area: Rect, art: Art, from?: { x: number; y: number }): void {
  const place = centred(area, art.width, art.rows.length);
  const { x, y } = from ?? { x: (art.width - place.width) >> 1, y: (art.rows.length - place.height) >> 1 };
  const lines = art.rows.slice(y, y + place.height).map((row) => [span(fromColumn(row, x), theme.text)]);
  canvas.writeLines(place, lines);
}
