// Things that appear in more than one scene.
import * as p from "./paper.mjs";

const { box, disc, line, repeat, ring, shape, sheet } = p;

export const backdrop = (fill) => box(0, 0, 1280, 720, fill);

export const night = [p.ink, p.navy, "#1e3c60", "#2a6078", "#4a8f92"];

/** Bands of sky, from the top down to the horizon. */
export const sky = (colours, horizon) =>
  colours.map((colour, index) => {
    const y = index ? horizon * (index / colours.length) ** 0.7 : -60;
    return shape(`M0 ${y + 14}Q340 ${y - 34} 680 ${y}T1280 ${y - 18}V720H0Z`, colour);
  });

export const stars = (count, depth) =>
  repeat(count, (index) => {
    const size = 1.2 + p.scatter(index + 500) * 1.8;
    return disc(p.scatter(index) * 1280, p.scatter(index + 200) * depth, size, p.cream);
  });

export const moon = (x, y, radius) => [
  p.glow(x, y, radius * 3, p.mist),
  sheet(disc(x, y, radius, p.cream)),
  p.faded(0.3, [
    disc(x - radius * 0.3, y - radius * 0.25, radius * 0.22, p.amber),
    disc(x + radius * 0.35, y + radius * 0.3, radius * 0.15, p.amber),
  ]),
];

export function waves(y, length, fill) {
  const crests = `q${length / 2} ${length / 4} ${length} 0`.repeat(1400 / length + 2);
  return sheet(shape(`M${-p.scatter(y) * length} ${y}${crests}V720H-200Z`, fill));
}

export const reflection = (x, y, rows, colour) =>
  repeat(rows, (row) => {
    const width = 40 + row * 12 + p.scatter(row + x) * 70;
    const drift = (p.scatter(row + y) - 0.5) * 50;
    return box(x - width / 2 + drift, y + row * 21, width, 6, colour, 3);
  });

export const cloud = (x, y, scale, fill) =>
  p.placed(x, y, scale, sheet(box(0, 0, 300, 30, fill, 15), box(70, -22, 150, 40, fill, 20)));

export const fogBank = (y, x) =>
  p.faded(0.42, box(x, y, 760, 46, p.cream, 23), box(x + 240, y + 34, 700, 40, p.cream, 20));

export const house = (x, y, scale, wall, window) =>
  p.placed(x, y, scale, [
    box(8, -76, 9, 26, p.plum),
    box(0, -42, 64, 70, wall),
    shape("M-6 -42L16 -68H48L70 -42Z", p.plum),
    box(11, -30, 13, 17, window),
    box(39, -30, 13, 17, window),
  ]);

/** The Dorothy, about 560 wide, with her waterline at the origin. */
export const ferry = () => [
  p.faded(0.35, [disc(-40, -268, 20, p.mist), disc(-80, -290, 28, p.mist), disc(-134, -302, 35, p.mist)]),
  line("M170 -70V-262M170 -254L282 -92M170 -254L-268 -72", p.ink, 4),
  p.glow(170, -264, 44),
  disc(170, -264, 8, p.amber),
  repeat(10, (index) => disc(130 - index * 40, -231 + index * 16.6, 5, p.amber)),
  sheet(shape("M-40 -130L-48 -236H16L26 -130Z", p.red), shape("M-48 -236H16L18 -216H-46Z", p.ink)),
  shape("M-45 -198H20L21 -182H-44Z", p.cream),
  sheet(shape("M40 -120V-186H138L150 -120Z", p.cream), box(30, -196, 122, 13, p.red, 5)),
  repeat(3, (index) => box(52 + index * 29, -173, 22, 27, p.orange, 4)),
  sheet(box(-196, -128, 384, 80, p.cream, 12), box(-210, -134, 410, 11, p.teal, 5)),
  repeat(8, (index) => box(-176 + index * 44, -112, 30, 30, index === 2 ? p.sea : p.amber, 7)),
  sheet(shape("M-276 -70Q40 -50 296 -98Q276 -30 236 20H-236Q-274 -16 -276 -70Z", p.ink)),
  line("M-272 -68Q40 -48 292 -96", p.cream, 7),
  shape("M-258 -12H257L236 20H-236Z", p.red),
  repeat(6, (index) => disc(-200 + index * 52, -35, 7, p.amber)),
  p.lettering(186, -36, 22, p.cream, "DOROTHY"),
];

export const lifebelt = (x, y, scale) =>
  p.placed(x, y, scale, [
    sheet(ring(0, 0, 56, p.cream, 30)),
    repeat(4, (index) => p.moved(`rotate(${45 + index * 90})`, shape("M-19 -69Q0 -74 19 -69L11 -40H-11Z", p.red))),
  ]);

export const lamp = (x, y) => [
  p.glow(x, y + 10, 170),
  line(`M${x} 0V${y - 30}`, p.ink, 5),
  disc(x, y + 4, 19, p.cream),
  sheet(shape(`M${x - 52} ${y}q6 -44 52 -44t52 44Z`, p.red)),
];

export const dial = (x, y, radius, angle) =>
  p.placed(x, y, radius / 50, [
    sheet(disc(0, 0, 50, p.amber)),
    disc(0, 0, 40, p.cream),
    repeat(7, (index) => p.moved(`rotate(${index * 40 - 120})`, line("M0 -34V-27", p.ink, 3))),
    p.moved(`rotate(${angle})`, line("M0 6V-28", p.red, 5)),
    disc(0, 0, 6, p.ink),
  ]);

export const porthole = (x, y, radius) => [
  sheet(disc(x, y, radius + 16, p.amber)),
  p.clipped(`porthole-${x}`, disc(x, y, radius, p.ink), [
    backdrop(p.navy),
    stars(160, y),
    waves(y + 10, 70, p.sea),
    waves(y + 42, 90, p.teal),
  ]),
  repeat(8, (index) => p.moved(`rotate(${index * 45} ${x} ${y})`, disc(x, y - radius - 8, 3.5, p.wood))),
];
