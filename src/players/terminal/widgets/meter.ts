import type { StatusView } from "../../../engine/view.ts";
import { theme } from "../drawing/theme.ts";
import { type Line, span } from "../text/line.ts";
import { filledCells } from "./bars.ts";

/** A bar, or nothing for a status without limits. */
export function meter({ value, range }: Pick<StatusView, "value" | "range">, width: number): Line {
  if (!range || width < 2) return [];
  const share = value >= range.max ? 1 : (value - range.min) / (range.max - range.min);
  const filled = filledCells(share, width);
  return [span("━".repeat(filled), theme.meter), span("─".repeat(width - filled), theme.border)];
}
