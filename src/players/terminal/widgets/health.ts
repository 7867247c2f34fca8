import { clamp } from "../../../core/state.ts";
import type { FighterView } from "../../../core/world.ts";
import { type Style, theme } from "../drawing/theme.ts";
import { type Line, span, spread } from "../text/line.ts";

/** A name and a figure over a bar. What has been lost since `before` stays on the bar as a shadow. */
export function healthLines({ name, health, max }: FighterView, width: number, before = health): Line[] {
  // Empty only at no health, and full only at all of it.
  const cells = (value: number): number =>
    Math.min(
      width,
      clamp(Math.round((value / (max || 1)) * width), value > 0 ? 1 : 0, value < max ? width - 1 : width),
    );
  const filled = cells(health);
  const lost = Math.max(0, cells(before) - filled);
  const wound = before > health ? [span(`▼${before - health}  `, theme.loss)] : [];
  return [
    spread(
      span(name, theme.strong),
      [...wound, span(`${health}`, theme.strong), span(` / ${max}`, theme.quiet)],
      width,
    ),
    [
      span("█".repeat(filled), styleOfShare(health / max)),
      span("▒".repeat(lost), theme.loss),
      span("░".repeat(width - filled - lost), theme.border),
    ],
  ];
}

export function styleOfShare(share: number): Style {
  if (share > 0.5) return theme.gain;
  return share > 0.25 ? theme.warning : theme.loss;
}
