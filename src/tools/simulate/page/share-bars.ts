import { percent } from "./numbers.ts";
import { bottomAxis, diamond, folded, uprightGrid, whisker } from "./parts.ts";
import { type AxisScale, across, shareScale } from "./scale.ts";
import type { Series } from "./series.ts";

export interface ShareBar {
  readonly series: Series;
  readonly share: number;
  readonly interval?: readonly [low: number, high: number];
  readonly exact?: number;
}

export interface ShareRow {
  /** It is markup, and stands outside the SVG, where a long title can wrap. */
  readonly label: string;
  readonly bars: readonly ShareBar[];
  /** A total stands above its parts. */
  readonly role?: "total" | "part";
}

const MOST_ROWS = 12;
const MIDDLE = 12;

/** Draws horizontal bars on one scale, each with its figures beside it. */
export function shareBars(rows: readonly ShareRow[], mostRows = MOST_ROWS): string {
  const highest = rows
    .flatMap(({ bars }) => bars)
    .reduce((most, { share, interval, exact }) => Math.max(most, share, interval?.[1] ?? 0, exact ?? 0), 0);
  const scale = shareScale(highest);
  const axis = `<svg class="ruler" aria-hidden="true">${bottomAxis(scale, "Share of plays")}</svg>`;
  const drawRow = ({ label, bars, role }: ShareRow): string =>
    `<div class="row${role ? ` ${role}` : ""}"><p class="label">${label}</p>${bars.map((bar) => drawBar(bar, scale, bars.length > 1)).join("")}</div>`;
  return folded(
    rows,
    mostRows,
    (some) => `<div class="bars">${some.map(drawRow).join("\n")}\n<div class="row">${axis}</div></div>`,
  );
}

function drawBar({ series, share, interval, exact }: ShareBar, scale: AxisScale, isNamed: boolean): string {
  const marks = [
    uprightGrid(scale),
    `<rect class="bar ${series.kind}" y="${MIDDLE - 8}" width="${across(scale, share)}%" height="16"/>`,
    interval ? whisker(across(scale, interval[0]), across(scale, interval[1]), MIDDLE) : "",
    exact === undefined ? "" : diamond(across(scale, exact), MIDDLE),
  ];
  const range = interval && ` <small>${interval.map((end) => (end * 100).toFixed(1)).join("–")}</small>`;
  const name = isNamed ? `<span class="unseen">${series.name}: </span>` : "";
  return `<svg aria-hidden="true">${marks.join("")}</svg><p class="value">${name}<b>${percent(share)}</b>${range ?? ""}</p>`;
}
