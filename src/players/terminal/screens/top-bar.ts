import type { StatusView, View } from "../../../engine/view.ts";
import type { Canvas } from "../drawing/canvas.ts";
import { theme } from "../drawing/theme.ts";
import { widthOf } from "../text/glyphs.ts";
import { gap, type Line, lineWidth, span, spread } from "../text/line.ts";
import { meter } from "../widgets/meter.ts";

/** Below this many rows, the two bars give theirs to the story. */
export const ROWS_FOR_BARS = 7;

const METER_WIDTH = 6;

/** Where the player is, and as many statuses as fit. */
export function drawTopBar(canvas: Canvas, gameName: string, view: View, heading?: string): void {
  const { scene, statuses, surroundings } = view;
  const width = canvas.width - 2;
  const place = heading || surroundings?.name || scene?.name || gameName;
  const room = width - Math.min(widthOf(place), width >> 1) - 1;
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, theme.panel);
  canvas.write(1, 0, spread(span(place, theme.strong), glance(statuses, room), width));
}

function glance(statuses: readonly StatusView[], room: number): Line {
  const reading = (status: StatusView, bar: Line = []): Line => [
    span(`  ${status.name} `, theme.quiet),
    ...(bar.length > 0 ? [...bar, gap(1)] : []),
    span(`${status.value}`, theme.text),
  ];
  const withBars = statuses.flatMap((status) => reading(status, meter(status, METER_WIDTH)));
  if (lineWidth(withBars) <= room) return withBars;
  let line: Line = [];
  for (const [index, status] of statuses.entries()) {
    const longer = [...line, ...reading(status)];
    const ellipsis = span(" …", theme.quiet);
    if (lineWidth(index < statuses.length - 1 ? [...longer, ellipsis] : longer) > room) {
      return index === 0 ? [] : [...line, ellipsis];
    }
    line = longer;
  }
  return line;
}
