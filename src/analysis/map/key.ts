import type { Edge, Shape, Tone } from "./drawing.ts";
import { boxMarkup, edgeMarkup } from "./svg-parts.ts";

export const KEY_CELL = { width: 150, height: 28 } as const;

const box = (shape: Shape, tone: Tone = "plain"): string =>
  boxMarkup({ shape, tone, rows: [], vertices: [], x: 2, y: 5, width: 32, height: 18 }, 0);

const edge = (tone: Edge["tone"], dashed = false): string =>
  edgeMarkup({ tone, dashed, rows: [], from: 0, to: 0, points: [2, 33].map((x) => [x, 14]) });

const ENTRIES: readonly (readonly [sample: string, meaning: string])[] = [
  [box("start"), "► Start"],
  [box("ending"), "■ Ending"],
  [box("door"), "→ Goes on there"],
  [box("trigger"), "Trigger"],
  [box("place", "trap"), "▲ Trap"],
  [box("place", "unreachable"), "× Unreachable"],
  [edge("fatal"), "▲ No way back"],
  [edge("dead"), "× Dead option"],
  [edge("plain", true), "◊ Has a condition"],
];

export const keyHeight = (columns: number): number => Math.ceil(ENTRIES.length / columns) * KEY_CELL.height;

/** What the shapes and lines mean. */
export function keyMarkup(columns: number): string {
  const cells = ENTRIES.map(([sample, meaning], index) => {
    const [x, y] = [(index % columns) * KEY_CELL.width, Math.floor(index / columns) * KEY_CELL.height];
    return `<g transform="translate(${x} ${y})">${sample}<text class="text" x="42" y="18">${meaning}</text></g>`;
  });
  return cells.join("");
}
