// Mountains, trees and houses.
import {
  amber,
  bark,
  between,
  blend,
  blue,
  box,
  cream,
  disc,
  faded,
  halo,
  line,
  moved,
  night,
  placed,
  polygon,
  red,
  repeat,
  scatter,
  shape,
  solid,
  soot,
  specks,
  wash,
  within,
  words,
} from "./paint.mjs";

/** A peak whose left face is in shade. Both faces sink into the haze at its foot. */
export function mountain(x, y, width, height, [lit, shade, haze]) {
  const edge = (lean, rough, seed) =>
    repeat(11, (step) => [
      x + lean * (step / 10) ** 1.15 + (step ? between(-rough, rough, x + step + seed) : 0),
      y + (height * step) / 10,
    ]);
  const [left, right] = [edge(-width, width / 20, 1), edge(width, width / 20, 30)];
  const spine = edge(width * 0.02, width / 13, 60);
  const crags = repeat(10, (at) => {
    const down = between(0.12, 0.7, x + at * 5);
    const size = between(0.03, 0.09, at + y) * height;
    const side = between(-0.75, 0.75, at * 7 + x);
    const lean = Math.sign(side) * size;
    const path = `M${x + side * down * width} ${y + down * height}l${lean} ${size * 1.2}l${-lean * 0.5} ${-size * 0.2}l${lean * 0.1} ${size * 0.7}l${-lean * 0.7} ${-size}Z`;
    return faded(0.8 - down, shape(path, side > 0 ? shade : blend(shade, night, 0.4)));
  });
  const outline = polygon([...left.toReversed(), ...right]);
  const gullies = [2, 4, 6].map((step) =>
    shape(
      polygon([
        right[step],
        [right[step + 3][0] - width * 0.3, right[step + 3][1]],
        [right[step + 1][0] - width * 0.08, right[step + 1][1]],
        [right[step + 3][0] - width * 0.16, right[step + 3][1]],
      ]),
      shade,
    ),
  );
  return within(
    outline,
    wash(outline, lit, blend(lit, haze, 0.3), haze),
    faded(0.5, gullies),
    wash(polygon([...left.toReversed(), ...spine]), shade, shade, haze),
    crags,
  );
}

export const fir = (x, y, scale, needles, load) =>
  moved(
    `translate(${x} ${y}) scale(${scale}) rotate(${between(-3, 3, x)})`,
    box(-3, -14, 6, 18, needles),
    repeat(5, (tier) =>
      placed(
        0,
        -8 - tier * 19,
        1 - tier * 0.17,
        shape("M0-44Q-14-14-36-2L-24-1-20 4-9 0 0 6 9 0 21 4 24-1 36-2Q14-14 0-44Z", needles),
        load ? shape("M0-44Q-12-18-29-7Q-20-5-14-12Q-8-4 1-12Q10-3 16-10Q24-3 33-5Q14-16 0-44Z", load) : "",
      ),
    ),
  );

/** Firs strewn along a slope. */
export const forest = (count, [x, y], [toX, toY], scale, needles, load) =>
  repeat(count, (at) => {
    const along = (at + scatter(at + x)) / count;
    return fir(
      x + (toX - x) * along,
      y + (toY - y) * along + between(0, 30, at + y) * scale,
      scale * between(0.6, 1.2, at * 3 + x),
      needles,
      load,
    );
  });

export const icicles = (x, y, width, length, colour) =>
  repeat(Math.floor(width / (length * 0.22)), (at) =>
    shape(
      `M${x + at * length * 0.22} ${y}h${length * 0.2}l${-length * 0.1} ${length * between(0.4, 1, at + x) ** 2}Z`,
      colour,
    ),
  );

export const pane = (x, y, width, height, light, frame = bark) => [
  box(x - 2, y - 2, width + 4, height + 4, frame, 2),
  box(x, y, width, height, light, 1),
  line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, frame, width / 10),
];

const cottage = (x, y, scale, wall, roof, light) =>
  placed(
    x,
    y,
    scale,
    shape("M-30 8V-36L0-64 30-36V8Z", wall),
    shape("M30 8V-36H66V4Z", blend(wall, night, 0.4)),
    shape("M-46 12Q-28-4 0 4Q24 8 36 2Q60-6 82 10Q20 18-46 12Z", blend(roof, blue, 0.4)),
    box(30, -80, 10, 22, wall),
    box(28, -84, 14, 6, roof, 3),
    shape("M0-72L42-68Q56-48 76-34Q54-26 30-30L0-60-32-30Q-42-28-40-36Z", roof),
    pane(-19, -26, 12, 15, light, wall),
    pane(6, -26, 12, 15, scatter(x) > 0.4 ? light : night, wall),
    disc(0, -43, 4, light),
  );

export const village = (x, y, scale, wall, roof, light) =>
  placed(
    x,
    y,
    scale,
    shape("M-14 0V-84H14V0Z", wall),
    shape("M-21-82Q-4-104 0-134Q4-104 21-82Z", roof),
    disc(0, -68, 6, light),
    [
      [-62, -4],
      [36, -8],
      [-112, 16],
      [88, 14],
      [-28, 22],
      [30, 40],
      [-84, 48],
      [112, 52],
    ].map(([across, down], at) =>
      cottage(across, down, 0.52 + at * 0.025, blend(wall, red, scatter(at) * 0.25), roof, light),
    ),
  );

/** The refuge hut, whose chimney ends at (62, -196). */
export const refuge = (x, y, scale, roof, light) =>
  placed(
    x,
    y,
    scale,
    solid("M46-110L48-190H76L80-90Z", "#6b6488", 4),
    box(42, -198, 40, 12, roof, 6),
    solid(
      "M-104 6V-84L-6-164 104-84V6Z",
      "#6d4340",
      6,
      repeat(11, (at) => line(`M-110 ${-at * 15}H110`, "#452b3a", 2.5)),
    ),
    solid("M-74 6V-72H-30V6Z", "#9c3a3c", 4),
    disc(-38, -32, 3, amber),
    box(-30, -120, 54, 18, "#d9b88c", 2),
    words(-3, -107, 10.5, bark, "REFUGE"),
    line("M-126-68L-6-164 126-68", soot, 10),
    icicles(-132, -68, 44, 36, roof),
    icicles(92, -68, 44, 36, roof),
    shape(
      "M-142-68Q-150-86-126-98L-24-182Q-6-196 14-182L128-98Q152-84 140-66Q120-62 104-80Q80-84 62-110Q30-124-6-158Q-40-126-66-114Q-84-90-104-84Q-120-62-142-68Z",
      roof,
    ),
    halo(34, -50, 120, light),
    pane(10, -74, 50, 44, light),
    box(4, -31, 62, 7, roof, 4),
  );

export const smoke = (x, y, scale, colour) =>
  placed(
    x,
    y,
    scale,
    wash(
      "M-5 0C-22-40 26-56 6-96C-24-150 20-200 110-230L190-200C90-190 24-156 40-104C52-56-4-40 5 0Z",
      `${colour}00`,
      `${colour}aa`,
      colour,
    ),
  );
export const cloud = (x, y, scale, colour) =>
  placed(
    x,
    y,
    scale,
    shape("M-170 0Q-120-6-100-16Q-80-38-46-28Q-14-62 30-34Q70-42 90-16Q130-8 190 0Q20 12-170 0Z", colour),
  );
export const star = (x, y, size, colour = cream) =>
  placed(x, y, size, shape("M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1Z", colour));

export const moonlit = ["#b4cbf5", "#4663ae", "#3a58a4"];
export const stars = [
  specks(110, [0, 0, 1280, 330], 1.6, "#c4d4ff"),
  repeat(8, (at) => star(70 + at * 136, between(20, 150, at + 33), between(4, 8, at))),
];
export const drift = (path, ...colours) => wash(`${path}V720H0Z`, ...colours);
