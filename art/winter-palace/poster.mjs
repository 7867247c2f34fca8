// The inks of a railway poster, and the motifs that several pictures share. Nothing is outlined:
// every form is a lit side and a shaded side, large enough to survive a terminal.
import { box, disc, line, oval, placed, repeat, shape } from "../shared/shapes.mjs";

export const ink = {
  black: "#1d2a33",
  slate: "#35505e",
  violet: "#62598a",
  lilac: "#a394b8",
  ice: "#cfe4df",
  aqua: "#7fbfb2",
  jade: "#3f8f82",
  yew: "#1f5148",
  leaf: "#7d9f4e",
  cream: "#f7ecd4",
  straw: "#f3d483",
  gold: "#f0b24a",
  peach: "#f2a37f",
  brick: "#c65a41",
  maroon: "#78333c",
  brown: "#8c5f3f",
};

/** Stripes of equal depth across the whole sheet, from the top down to `bottom`. */
export const bands = (bottom, ...colours) =>
  colours.map((colour, index) => box(0, (index * bottom) / colours.length, 1280, 720, colour));

export const arch = (x, y, width, height, fill) =>
  shape(`M${x} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}Z`, fill);

export const dusk = (bottom) => bands(bottom, ink.jade, ink.aqua, ink.ice, ink.straw, ink.peach);

export const tortoise = (x, y, scale) =>
  placed(x, y, scale, [
    [-70, 40].map((left) => box(left, -14, 34, 44, ink.leaf, 12)),
    line("M80 -14Q118 -22 126 -56", ink.leaf, 30),
    oval(138, -62, 30, 21, ink.leaf),
    disc(144, -68, 4, ink.black),
    shape("M-104 0Q-96 -112 0 -112T104 0Z", ink.yew),
    repeat(3, (index) => placed(index * 58 - 58, index === 1 ? -62 : -42, 1, disc(0, 0, 25, ink.gold))),
    box(-110, -10, 220, 16, ink.black, 8),
  ]);
