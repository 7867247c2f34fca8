// The inks, and the outline that every near thing has. Far things go without, and so stay behind.
import { line, moved, oval, shape } from "../shared/shapes.mjs";

export const ink = {
  black: "#10262e",
  deep: "#174a5a",
  sea: "#1f8a96",
  lagoon: "#6cc9bd",
  sky: "#bfe6dc",
  white: "#fdf6e3",
  sand: "#f3d9a0",
  sun: "#f4b63f",
  coral: "#e2583e",
  pink: "#f0a08c",
  tan: "#c48a52",
  brown: "#7d4b30",
  palm: "#2f7d4a",
  lime: "#93bf55",
  grey: "#a3b1b0",
  slate: "#5d7278",
};

export const outlined = (width, ...parts) =>
  `<g stroke="${ink.black}" stroke-width="${width}" stroke-linejoin="round">${parts.flat(9).join("")}</g>`;

/** Colour inside an outlined thing that has no outline of its own. */
export const tint = (...parts) => outlined(0, parts);

/** A thick line with an outline. */
export const rod = (path, colour, width, edge = 4) => [
  line(path, ink.black, width + edge * 2),
  line(path, colour, width),
];

export const turned = (degrees, ...parts) => moved(`rotate(${degrees} 64 64)`, parts);

/** The left half of a portrait, and its reflection. */
export const paired = (...parts) => [parts, moved("translate(480 0) scale(-1 1)", parts)];

export const blade = (x, y, degrees, scale, colour) =>
  moved(`translate(${x} ${y}) rotate(${degrees}) scale(${scale})`, shape("M0 0Q20 -20 46 0Q20 20 0 0Z", colour));

export const eye = (x, y, radius, colour) => [
  oval(x, y, radius, radius * 0.9, colour),
  tint(oval(x + 2, y, radius * 0.36, radius * 0.5, ink.black)),
];
