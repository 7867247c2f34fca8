import { theme } from "../../../players/terminal/drawing/theme.ts";
import { type Line, lineWidth, span, spread } from "../../../players/terminal/text/line.ts";
import { filledCells, styleOfShare } from "../../../players/terminal/widgets/bars.ts";
import type { FighterView } from "../rules/fight.ts";

/** Draws a name and a figure over a bar. What has been lost since `before` stays on the bar as a shadow. */
export function healthLines({ name, health, max }: FighterView, unit: string, width: number, before = health): Line[] {
  const cells = (value: number): number => filledCells(value / (max || 1), width);
  const filled = cells(health);
  const lost = Math.max(0, cells(before) - filled);
  const wound = before > health ? [span(`▼${before - health}  `, theme.loss)] : [];
  const figure = [...wound, span(`${health}`, theme.strong), span(` / ${max}`, theme.quiet)];
  const marked = [...figure, span(` ${unit}`, theme.quiet)];
  // The name matters more than the unit, where both do not fit.
  const fits = unit !== "" && lineWidth([span(name), ...marked]) < width;
  return [
    spread(span(name, theme.strong), fits ? marked : figure, width),
    [
      span("█".repeat(filled), styleOfShare(health / max)),
      span("▒".repeat(lost), theme.loss),
      span("░".repeat(width - filled - lost), theme.border),
    ],
  ];
}
