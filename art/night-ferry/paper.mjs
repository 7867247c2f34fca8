// The palette, the lettering and the light, beside the shared shapes. Colours are flat and shadows
// are hard, so that the pictures quantise well and still read at the size of a terminal.
import { disc, faded } from "../shared/shapes.mjs";

export * from "../shared/shapes.mjs";

export const ink = "#11162e";
export const navy = "#1c2b52";
export const sea = "#1f4d6b";
export const teal = "#2f8087";
export const mist = "#a3cbc0";
export const cream = "#faeecd";
export const amber = "#f6bb42";
export const orange = "#e67d3a";
export const red = "#c4432f";
export const plum = "#5b3048";
export const wood = "#93503c";
export const rose = "#f0a58a";
export const green = "#3f8f5a";

export const lettering = (x, y, size, fill, text) =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="middle"
    font-family="URW Gothic, sans-serif" font-weight="bold">${text}</text>`;

/** Lamp light as rings of tissue paper. */
export const glow = (x, y, radius, colour = amber) =>
  [1, 0.68, 0.42].map((part) => faded(0.14, disc(x, y, radius * part, colour)));
