// The pass, in three weathers.

import { goat, postSledge, villager } from "./folk.mjs";
import { cloud, drift, fir, forest, mountain, refuge, smoke } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blue,
  box,
  cream,
  disc,
  faded,
  flipped,
  halo,
  line,
  moved,
  placed,
  repeat,
  rod,
  shape,
  sky,
  snow,
  tilted,
  wash,
} from "./paint.mjs";
import { notice } from "./props.mjs";

const sunlit = ["#fffaf0", "#8aa6e0", "#c4d8f4"];

const pass = [
  sky("#3f78cc", "#8dbbea", "#fdeed4"),
  halo(800, 120, 240, cream),
  disc(800, 120, 36, "#fffdf2"),
  cloud(560, 120, 1, "#eaf2ff"),
  cloud(1130, 90, 0.8, "#eaf2ff"),
  mountain(700, 200, 300, 260, ["#f4f0f4", "#aec4ec", "#d5e2f6"]),
  mountain(60, 130, 300, 380, sunlit),
  mountain(350, 70, 340, 440, sunlit),
  mountain(1060, 96, 380, 420, sunlit),
  drift("M0 400Q300 370 600 430Q900 380 1280 350", "#dbe6fa", "#9db8e8"),
  forest(24, [0, 396], [480, 416], 0.55, "#5f86b8", "#dbe6fa"),
  forest(22, [820, 404], [1280, 356], 0.55, "#5f86b8", "#dbe6fa"),
  drift("M0 540Q500 480 800 452Q1050 430 1280 440", "#fffaf0", "#dbe6fa", "#9db8e8"),
  line("M0 596Q300 540 480 518M0 614Q300 556 500 526", "#a9bfea", 4),
  tilted(650, 500, -5, postSledge(0, 0, 1.08)),
  rod("M990 470V330", bark, 7),
  notice(1016, 326, -6, 150, 14, "YONDER WICK"),
  notice(1000, 372, 4, 124, 12, "IF YOU MUST"),
  flipped(1120, 476, 0.9, goat(0, 0, 1, "#c8a888")),
  fir(70, 640, 4, "#1d4a58", snow),
  fir(210, 600, 2.3, "#2a5c68", snow),
  fir(1250, 620, 3.4, "#1d4a58", snow),
  drift("M0 620Q240 590 560 690Q940 690 1280 580", "#a9bfea", "#6f8fd2"),
];

const gust = (x, y, scale, colour) =>
  tilted(x, y, 11, placed(0, 0, scale, shape("M-400 0Q-200-50 0-14Q200 20 400-30Q220 50 0 8Q-200-26-400 0Z", colour)));

const blizzard = [
  sky("#111a4a", "#2c4488", "#6a88c4"),
  mountain(260, 80, 460, 480, ["#5874b8", "#32498e", "#5f7cbc"]),
  mountain(1060, 50, 480, 510, ["#5874b8", "#32498e", "#5f7cbc"]),
  repeat(7, (at) => gust(between(100, 1200, at + 3), 50 + at * 64, 1.5, "#b4c8f428")),
  drift("M0 500Q400 430 700 460Q1000 490 1280 450", "#8ca8e0", "#3d58a4"),
  [
    [150, 520, 2.2],
    [300, 490, 1.4],
    [1010, 490, 1.5],
    [1150, 510, 2.3],
  ].map(([x, y, size]) => moved(`translate(${x} ${y}) skewX(-16)`, fir(0, 0, size, "#22346f", "#8ca8e0"))),
  tilted(726, 204, 66, smoke(0, 0, 1.1, "#a9bce8")),
  refuge(640, 474, 1.38, "#d5e0fb", amber),
  drift("M0 560Q300 500 470 420Q540 410 620 466Q760 500 860 462Q1080 530 1280 540", "#c3d3f7", "#5f7cc4", "#2a3f88"),
  halo(700, 496, 170, amber, 40),
  rod("M884 480L900 380", bark, 6),
  notice(902, 366, 14, 96, 12, "SCENIC", "VIEW"),
  repeat(5, (at) => gust(between(0, 1280, at + 20), 300 + at * 90, 1.3, "#e4ecff38")),
  repeat(170, (at) =>
    line(
      `M${between(-40, 1280, at)} ${between(0, 720, at * 1.3 + 7)}l${between(8, 46, at * 2)} ${between(2, 12, at * 2)}`,
      "#eef3ffa0",
      between(1, 3, at * 5),
    ),
  ),
];

const rosy = ["#ffd0b0", "#7c74b8", "#c498bc"];

const climbers = (seed) =>
  repeat(9, (at) => {
    const [x, y, size] = [
      556 - at * at * 3.2 - at * 30,
      434 + at * 15 + at * at * 0.5 + (at % 3) * at * 2,
      (0.52 + at * 0.085) * (at % 3 === 2 ? 0.72 : 1),
    ];
    return [
      faded(0.25, shape(`M${x - 14 * size} ${y}h${28 * size}l${-50 * size} ${46 * size}h${-30 * size}Z`, blue)),
      villager(x, y, size, seed + at, at % 4 === 0),
      at % 4
        ? [
            halo(x + 29 * size, y - 26 * size, 34 * size),
            box(x + 24 * size, y - 34 * size, 10 * size, 15 * size, cream, 2),
          ]
        : "",
    ];
  });

const dawn = [
  sky("#34489c", "#9a84c0", "#ffb8a0", "#ffe2a0", "#fff1cf"),
  repeat(9, (at) => tilted(766, 300, -84 + at * 21, shape("M0 0L-70-900H70Z", "#fff1cf16"))),
  halo(766, 300, 360, cream),
  disc(766, 300, 66, "#fffbe8"),
  cloud(420, 110, 1.2, "#f5b4b4"),
  cloud(960, 160, 1, "#ffd0b4"),
  cloud(1130, 70, 0.8, "#d8a0bc"),
  mountain(860, 300, 240, 180, ["#ffdcb8", "#dca4b4", "#f5c4b4"]),
  mountain(450, 270, 240, 220, ["#ffdcb8", "#dca4b4", "#f5c4b4"]),
  mountain(190, 100, 400, 470, rosy),
  flipped(1280, 0, 1, mountain(170, 120, 400, 450, rosy)),
  forest(14, [0, 520], [380, 470], 0.6, "#6a5c9c", "#e8b8c8"),
  forest(14, [900, 470], [1280, 520], 0.6, "#6a5c9c", "#e8b8c8"),
  drift("M0 580Q300 500 500 424Q640 384 780 424Q980 500 1280 580", "#fff0d8", "#dcb8d0", "#7c80c8"),
  wash("M560 416H720L640 640H300Z", "#6a68b880", "#6a68b800"),
  smoke(695, 232, 1, "#fff6e8"),
  refuge(636, 416, 0.95, "#fff4e8", amber),
  climbers(0),
  flipped(1280, 0, 1, climbers(13)),
  flipped(820, 520, 0.6, goat(0, 0, 1)),
  fir(20, 780, 2.2, "#34346c", "#b4a0d4"),
  fir(1260, 790, 2.2, "#34346c", "#b4a0d4"),
];

export const passScenes = { pass, blizzard, dawn };
