import { clamp } from "../../../core/state.ts";
import type { StatusView } from "../../../engine/view.ts";
import { theme } from "../drawing/theme.ts";
import { type Line, lineWidth, span, spread } from "../text/line.ts";
import { filledCells, styleOfShare } from "./bars.ts";

/** What a change would do to a status, once its limits have had their say. */
export interface Forecast {
  readonly wanted: number;
  readonly taken: number;
}

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

export function forecastOf({ value, range }: StatusView, wanted: number): Forecast {
  return { wanted, taken: range ? clamp(value + wanted, range.min, range.max) - value : wanted };
}

/** A name, the latest change and a figure, over a bar that also shows a forecast. */
export function gaugeLines(status: StatusView, width: number, forecast?: Forecast): Line[] {
  const { name, value, change } = status;
  const moved = change > 0 ? span(`▲${change} `, theme.gain) : span(`▼${-change} `, theme.loss);
  const figure = [...(change === 0 ? [] : [moved]), span(`${value}`, theme.strong)];
  const label = forecast ? forecastLabel(forecast) : [];
  const bar = barOf(status, width, forecast?.taken ?? 0);
  const heading = spread(span(name, forecast ? theme.accent : theme.text), figure, width);
  // The label covers the start of the bar, or else its end, whichever is further from what would change.
  const cut = lineWidth(label);
  const isHigh = status.range !== undefined && 2 * value > status.range.min + status.range.max;
  return [heading, isHigh ? [...label, ...bar.slice(cut)] : [...bar.slice(0, Math.max(0, width - cut)), ...label]];
}

/** "+5/10" is five of ten, where the rest would be wasted. */
function forecastLabel({ wanted, taken }: Forecast): Line {
  if (wanted > 0 && taken < wanted) return [span(` ${signed(taken)}/${wanted} `, theme.plate)];
  return [span(` ${signed(wanted)} `, { ...theme.plate, paper: (wanted > 0 ? theme.gain : theme.loss).ink })];
}

/** One span a cell. */
function barOf({ value, range }: StatusView, width: number, ahead: number): Line {
  if (!range || width < 2) return [];
  const shareOf = (amount: number): number => (amount - range.min) / (range.max - range.min || 1);
  const now = filledCells(shareOf(value), width);
  // However small a change is, it gets a cell.
  const then = now + Math.sign(ahead) * Math.max(1, Math.abs(filledCells(shareOf(value + ahead), width) - now));
  return Array.from({ length: width }, (_, cell) => {
    if (cell < Math.min(now, then)) return span("█", styleOfShare(shareOf(value)));
    if (cell < Math.max(now, then)) return span("▒", ahead > 0 ? theme.strong : theme.loss);
    return span("░", theme.border);
  });
}
