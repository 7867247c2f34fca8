// Walls and furniture.

import { mountain } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blend,
  box,
  brass,
  cream,
  disc,
  flame,
  frost,
  halo,
  line,
  mirrored,
  night,
  oak,
  oval,
  pine,
  placed,
  polygon,
  red,
  repeat,
  ring,
  rod,
  scatter,
  shadow,
  shape,
  snow,
  solid,
  soot,
  specks,
  tilted,
  wash,
  within,
  words,
} from "./paint.mjs";

export const masonry = (colour, width = 96, height = 48) => [
  box(0, 0, 1280, 720, blend(colour, soot, 0.22)),
  repeat(Math.ceil(720 / height), (row) =>
    repeat(Math.ceil(1280 / width) + 1, (at) =>
      box(
        at * width - (row % 2) * width * 0.5 - between(0, 20, row),
        row * height,
        width - 4,
        height - 4,
        blend(colour, soot, Math.floor(scatter(row * 31 + at) * 3) * 0.06),
        9,
      ),
    ),
  ),
];

export const boards = (y, colour) => [
  box(0, y, 1280, 720 - y, colour),
  repeat(17, (at) => line(`M${at * 80} ${y}L${at * 190 - 880} 720`, blend(colour, soot, 0.3), 2)),
  shadow(`M0 ${y}h1280v10H0Z`),
];
export const rug = (x, y, across, colour) =>
  repeat(5, (band) =>
    oval(x, y, across * (1 - band * 0.15), across * (0.17 - band * 0.028), band % 2 ? "#d8a860" : colour),
  );
export const slab = (x, y, width, height, colour) => solid(`M${x} ${y}h${width}v${height}h${-width}Z`, colour, 4);
export const rafters = [
  mirrored(640, slab(120, 0, 40, 530, bark), solid("M160 170L310 30H260L160 122Z", bark, 4)),
  slab(-10, -4, 1300, 42, bark),
];
export const arch = (x, y, half, height) =>
  `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${y}Z`;

export const nightWindow = (x, y, half, height) => [
  within(
    arch(x, y, half, height),
    wash(arch(x, y, half, height), night, "#4a72c4"),
    specks(16, [x - half, y - height, half * 2, height], 2.4, snow, x),
    mountain(x + 10, y - height * 0.45, half * 1.6, height * 0.5, [snow, frost, frost]),
  ),
  line(`${arch(x, y, half, height)}M${x} ${y}v${-height}M${x - half} ${y - height / 2}h${half * 2}`, "#2a2240", 8),
];

export const notice = (x, y, lean, width, size, ...lines) =>
  tilted(
    x,
    y,
    lean,
    slab(-width / 2, 0, width, size * (1.3 * lines.length + 1.1), "#f2dfb4"),
    disc(0, 3, 3, red),
    lines.map((text, at) => words(0, size * (1.5 + at * 1.3), size, bark, text)),
  );

const logEnd = (x, y, radius) => [
  disc(x, y, radius, bark),
  disc(x, y, radius * 0.82, blend("#e8b878", oak, Math.floor(scatter(x + y) * 3) * 0.25)),
  ring(x + 1, y, radius * 0.42, oak, 1.5),
];
export const logPile = (x, y, across, rows, radius, taper = 1) =>
  repeat(rows, (row) =>
    repeat(across - row * taper, (at) =>
      logEnd(
        x + (at * 2 + (taper ? row : row % 2)) * radius,
        y - row * radius * 1.72,
        radius * between(0.88, 1.08, at + row * 9),
      ),
    ),
  );

export const firePot = (x, y, scale) =>
  placed(
    x,
    y,
    scale,
    rod("M-32-48C-40-104 40-104 32-48", "#9a96b0", 3),
    solid(
      "M-30-54Q-50-26-28 0H28Q42-14 40-24L33-30 38-38 30-54Z",
      "#78748c",
      6,
      [-17, 0, 17].map((across) => box(across - 4, -36, 8, 20, amber, 4)),
    ),
    solid("M-36-52Q0-78 36-52Z", "#9490a8", 3),
    disc(0, -68, 6, brass),
  );
export const kettle = (x, y, scale, colour = "#cf7440") =>
  placed(
    x,
    y,
    scale,
    line("M-22-36C-26-76 26-76 22-36", soot, 5),
    rod("M24-14Q42-16 46-40", colour, 7),
    solid("M-32 0Q-38-44 0-46Q38-44 32 0Z", colour, 6),
    disc(0, -48, 5, soot),
  );
export const cup = (x, y, scale, colour = snow) =>
  placed(
    x,
    y,
    scale,
    ring(15, -13, 6, colour, 3),
    solid("M-14-22H14Q14 0 0 0Q-14 0-14-22Z", colour, 2),
    oval(0, 0, 20, 3, colour),
  );
export const sock = (x, y, scale, colour) =>
  placed(
    x,
    y,
    scale,
    solid("M-10 0H10V36L26 46Q30 62 14 60L-10 46Z", colour, 3, line("M-12 6h24M-12 20h24", cream, 5)),
  );
export const candle = (x, y, scale) =>
  placed(x, y, scale, halo(0, -62, 110), slab(-7, -48, 14, 44, cream), oval(0, -2, 22, 5, brass), flame(0, -49, 0.22));

export const books = (x, y, count, seed) =>
  repeat(count, (at) => {
    const height = between(52, 76, at + seed);
    const cover = [red, pine, oak, "#3f5a9c", "#843a44"][Math.floor(scatter(at * 3 + seed) * 5)];
    return [
      box(x + at * 22, y - height, 20, height, cover, 2),
      box(x + at * 22 + 4, y - height + 10, 12, 10, "#e8c88c"),
    ];
  });

/** Flags along a string that sags between two points. */
export function bunting(x, y, toX, toY, sag, colours = [red, amber, cream, pine]) {
  const count = Math.round((toX - x) / 44);
  const at = (part) => [x + (toX - x) * part, y + (toY - y) * part + 4 * sag * part * (1 - part)];
  return [
    line(`M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + 2 * sag} ${toX} ${toY}`, soot, 2),
    repeat(count, (flag) => {
      const [middle, top] = at((flag + 0.5) / count);
      return shape(
        polygon([at((flag + 0.12) / count), at((flag + 0.88) / count), [middle, top + 36]]),
        colours[flag % colours.length],
      );
    }),
  ];
}
