import type { Environment } from "../session/host.ts";

/** 0xRRGGBB. */
export type Colour = number;

export type ColourDepth = "none" | "256" | "true";

export const rgb = (red: number, green: number, blue: number): Colour => (red << 16) | (green << 8) | blue;

const channelsOf = (colour: Colour): [number, number, number] => [colour >> 16, (colour >> 8) & 255, colour & 255];

export function colourDepthOf({ NO_COLOR, COLORTERM = "", TERM = "", WT_SESSION }: Environment): ColourDepth {
  if (NO_COLOR || /^(dumb|vt\d+)$|-mono$/.test(TERM)) return "none";
  // Windows Terminal sets neither of the usual variables.
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || WT_SESSION) return "true";
  return /direct|truecolor|kitty|alacritty|ghostty|wezterm|foot/.test(TERM) ? "true" : "256";
}

/** `share` is how much of `to` there is, from 0 to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return rgb(channel(16), channel(8), channel(0));
}

/** What follows 38 or 48 in the escape that sets a colour. */
export function colourCode(colour: Colour, depth: "256" | "true"): string {
  return depth === "true" ? `2;${channelsOf(colour).join(";")}` : `5;${nearestOf256(colour)}`;
}

const cubeStep = (value: number): number => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
const cubeLevel = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);

/** From the colour cube or the grey ramp. The first sixteen differ from one terminal to the next. */
export function nearestOf256(colour: Colour): number {
  const channels = channelsOf(colour);
  const [red, green, blue] = channels;
  const greyStep = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const errorOf = (level: (value: number) => number): number =>
    channels.reduce((sum, value) => sum + (value - level(value)) ** 2, 0);
  if (errorOf(() => 8 + 10 * greyStep) < errorOf((value) => cubeLevel(cubeStep(value)))) return 232 + greyStep;
  return 16 + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
}
