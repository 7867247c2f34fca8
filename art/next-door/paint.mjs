// The palette and the brushes. A scene is painted in daylight colours, dimmed to blue away from
// its one source of light, and then given whatever shines.
import { box, clipped, disc, faded, line, moved, oval, placed, repeat, scatter, shape } from "../shared/shapes.mjs";

export {
  box,
  clipped,
  disc,
  faded,
  line,
  moved,
  oval,
  placed,
  repeat,
  ring,
  scatter,
  shape,
} from "../shared/shapes.mjs";

export const soot = "#1b1730";
export const night = "#101a45";
export const blue = "#2c4a94";
export const frost = "#8fb0e6";
export const snow = "#f1f5ff";
export const cream = "#fff1cf";
export const amber = "#ffc04a";
export const orange = "#f5822e";
export const red = "#c93a36";
export const brass = "#dfa23a";
export const pine = "#2b6b5a";
export const oak = "#a5683f";
export const bark = "#5e382e";
export const iron = "#3a3850";

let serial = 0;
const freshId = () => `n${serial++}`;
export const between = (low, high, seed) => low + (high - low) * scatter(seed);
export const polygon = (points) => `M${points.join(" ")}Z`;
export const flipped = (x, y, scale, ...parts) => moved(`translate(${x} ${y}) scale(${-scale} ${scale})`, parts);
export const tilted = (x, y, degrees, ...parts) => moved(`translate(${x} ${y}) rotate(${degrees})`, parts);
export const mirrored = (x, ...parts) => [parts, flipped(2 * x, 0, 1, parts)];
export const round = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
export const words = (x, y, size, fill, text) =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="middle"
    font-family="URW Bookman, serif" font-weight="bold">${text}</text>`;

/** The colour that lies `part` of the way from one to the other. */
export function blend(from, to, part) {
  const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - part) + channel(to, at) * part));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function graded(kind, geometry, colours, draw) {
  const id = freshId();
  const stops = colours.map((colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`);
  return [`<${kind}Gradient id="${id}" ${geometry}>`, stops, `</${kind}Gradient>`, draw(`url(#${id})`)];
}
const blended = (mode, parts) => [`<g style="mix-blend-mode:${mode}">`, parts, "</g>"];

/** A shape whose colours run from top to bottom. */
export const wash = (path, ...colours) => graded("linear", 'x2="0" y2="1"', colours, (fill) => shape(path, fill));
export const sky = (...colours) => wash("M0 0H1280V540H0Z", ...colours).concat(box(0, 539, 1280, 181, colours.at(-1)));
export const halo = (x, y, across, colour = amber, down = across) =>
  graded(
    "radial",
    "",
    ["c0", "58", "20", "00"].map((alpha) => colour + alpha),
    (fill) => oval(x, y, across, down, fill),
  );

/** Tints all that lies beneath it, by distance from the light. */
export const lighting = (x, y, reach, colours = ["#fffaea", "#ffe0b0", "#b4848c", "#40488c", "#1c2868"]) => [
  graded("radial", `gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${reach}"`, colours, (fill) =>
    blended("multiply", box(0, 0, 1280, 720, fill)),
  ),
  // Snow-light gets into every shadow, so none is black.
  blended("lighten", box(0, 0, 1280, 720, "#0e102c")),
  graded(
    "radial",
    `gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${reach}"`,
    ["#000", "#000", "#000", "#020a20", "#020a22"],
    (fill) => blended("screen", box(0, 0, 1280, 720, fill)),
  ),
];

/** An inked form with firelight on its right edge and cold shadow on its left. */
export const solid = (path, colour, depth = 8, ...markings) => [
  clipped(
    freshId(),
    shape(path, colour),
    shape(path, blend(colour, "#ffd98a", 0.5)),
    clipped(
      freshId(),
      `<path d="${path}" transform="translate(${-depth * 0.45} ${depth * 0.15})"/>`,
      shape(path, blend(colour, "#35265e", 0.36)),
      placed(depth * 1.3, -depth * 0.6, 1, shape(path, colour)),
    ),
    markings,
  ),
  line(path, blend(colour, soot, 0.78), Math.min(4, 1.2 + depth * 0.25)),
];
export const within = (path, ...parts) => clipped(freshId(), shape(path, soot), parts);
export const rod = (path, colour, width) => [
  line(path, blend(colour, soot, 0.78), width + 5),
  line(path, colour, width),
];
export const shadow = (path, depth = 0.35) => faded(depth, shape(path, soot));

const tongues =
  "M0 0C-44 0-56-36-42-66C-40-56-34-52-30-52C-36-84-6-96-4-136C18-118 26-98 22-76C30-80 34-88 34-96C62-56 52 0 0 0Z";
export const flame = (x, y, scale) =>
  placed(
    x,
    y,
    scale,
    wash(tongues, "#f0562c", orange),
    flipped(0, -2, 0.74, shape(tongues, amber)),
    placed(0, -3, 0.42, shape(tongues, cream)),
  );
export const specks = (count, [x, y, width, height], size, colour, seed = 0) =>
  repeat(count, (at) =>
    disc(
      x + width * scatter(at + seed),
      y + height * scatter(at * 1.7 + seed + 9),
      size * between(0.4, 1, at * 3.1),
      colour,
    ),
  );

export const canvas = (width, height, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.flat(30).join("")}</svg>`;
