import { clamp } from "../../../core/state.ts";
import { type Style, theme } from "../drawing/theme.ts";

/** How many cells of a bar a share of it fills. It is empty only at nothing, and full only at all of it. */
export const filledCells = (share: number, width: number): number =>
  Math.min(width, clamp(Math.round(share * width), share > 0 ? 1 : 0, share < 1 ? width - 1 : width));

export function styleOfShare(share: number): Style {
  if (share > 0.5) return theme.gain;
  return share > 0.25 ? theme.warning : theme.loss;
}
