import { clamp } from "../../../core/state.ts";
import type { StatusView } from "../../../engine/view.ts";
import { theme } from "../drawing/theme.ts";
import { type Line, span } from "../text/line.ts";

/** A bar, or nothing for a status without limits. It is empty only at the least value and full only at the most. */
export function meter({ value, range }: Pick<StatusView, "value" | "range">, width: number): Line {
  if (!range || width < 2) return [];
  const share = value >= range.max ? 1 : (value - range.min) / (range.max - range.min);
  const filled = clamp(Math.round(share * width), share > 0 ? 1 : 0, share < 1 ? width - 1 : width);
  return [span("━".repeat(filled), theme.meter), span("─".repeat(width - filled), theme.border)];
}
