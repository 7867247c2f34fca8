// Out of doors. A phone shows only x 470 to 810, and text covers all below y 530.

import { goat, postSledge, robin, villager } from "./folk.mjs";
import { cloud, fir, forest, icicles, mountain, pane, refuge, smoke, star, village } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blue,
  box,
  brass,
  cream,
  disc,
  faded,
  flame,
  flipped,
  frost,
  halo,
  lighting,
  line,
  mirrored,
  moved,
  oak,
  orange,
  oval,
  pine,
  placed,
  red,
  repeat,
  rod,
  scatter,
  shape,
  sky,
  snow,
  solid,
  soot,
  specks,
  tilted,
  wash,
  within,
  words,
} from "./paint.mjs";
import { arch, bunting, firePot, logPile, notice, slab } from "./props.mjs";

const moonlit = ["#b4cbf5", "#4663ae", "#3a58a4"];
const stars = [
  specks(110, [0, 0, 1280, 330], 1.6, "#c4d4ff"),
  repeat(8, (at) => star(70 + at * 136, between(20, 150, at + 33), between(4, 8, at))),
];
const drift = (path, ...colours) => wash(`${path}V720H0Z`, ...colours);

const bearer = [
  line("M-4-18L-14-8-20 0M6-18L14-8 12 0h6", soot, 7),
  shape("M-8-60Q-24-72-38-62Q-50-56-62-66L-60-54Q-46-46-34-54Q-22-60-8-52Z", red),
  solid("M-8-62Q-22-44-28-14Q0-6 20-14Q22-46 12-62Z", "#2c3468", 5),
  disc(5, -72, 12, "#ffcf9c"),
  disc(11, -72, 1.6, soot),
  disc(17, -69, 3, "#f0906c"),
  solid("M-8-68Q-14-84-30-80Q-16-102 4-92Q16-88 17-78Z", red, 3),
  disc(-32, -79, 5, cream),
  line("M-7-59Q4-55 14-60", red, 6),
  rod("M4-48L22-44 40-54", "#2c3468", 6),
  firePot(44, -12, 0.48),
  halo(44, -25, 13, cream),
  disc(42, -55, 4.5, red),
];
const aurora = (x, y, scale) =>
  placed(
    x,
    y,
    scale,
    repeat(3, (layer) =>
      shape(`M-620 90C-200 ${-90 - layer * 60} 40 ${170 - layer * 90} 460-150C140 220-200-40-620 90Z`, "#6fe0d018"),
    ),
  );

const title = [
  sky("#0a1038", "#16286a", "#2f58a8", "#6a9cd4"),
  aurora(660, 110, 1.1),
  stars,
  faded(0.1, disc(1130, 96, 70, frost), disc(1130, 96, 52, frost)),
  shape("M1136 62A35 35 0 1 0 1162 110A29 29 0 0 1 1136 62Z", cream),
  mountain(540, 270, 240, 200, ["#6a92d0", "#4870b8", "#5a86c8"]),
  mountain(800, 262, 220, 220, ["#6a92d0", "#4870b8", "#5a86c8"]),
  mountain(110, 190, 320, 360, moonlit),
  mountain(1230, 210, 300, 340, moonlit),
  mountain(390, 110, 330, 450, moonlit),
  mountain(960, 128, 330, 430, moonlit),
  halo(620, 324, 150, "#ffd08a"),
  halo(620, 324, 84, "#ffe07a"),
  drift("M0 520Q300 500 470 410Q580 346 660 348Q760 350 870 410Q1060 490 1280 470", "#c4d4f8", "#5878c0", "#2a4390"),
  shape("M0 520Q300 500 470 410Q520 382 560 368Q500 420 560 450Q400 540 0 580Z", "#2c4a9440"),
  forest(26, [0, 510], [480, 416], 0.42, "#24397e"),
  forest(22, [850, 410], [1280, 476], 0.42, "#24397e"),
  halo(626, 360, 150, amber, 26),
  shape("M652 350L672 350 790 380 730 382Z", "#4663ae70"),
  repeat(30, (at) => oval(690 + at * 5 + Math.sin(at / 3.6) * 44, 358 + at * 4.6 + (at % 2) * 4, 3.4, 1.6, "#3a58a4")),
  flipped(664, 352, 0.98, bearer),
  halo(930, 540, 220, orange, 90),
  smoke(986, 476, 0.5, "#c4d4f8"),
  village(930, 530, 1.15, "#3a3068", "#d5def7", amber),
  village(490, 560, 1.15, "#1c275e", "#8ca8e4", "#4d6cb8"),
  drift("M0 610Q260 610 520 660Q760 600 900 624Q1100 650 1280 590", "#33509e", "#1b2a68"),
  forest(8, [670, 636], [860, 630], 0.6, "#15205a"),
  goat(1090, 640, 0.4, "#8ca8e4"),
  forest(4, [-10, 690], [240, 750], 2.1, "#0b1238", "#1f3478"),
  forest(2, [1170, 740], [1300, 700], 2.6, "#0b1238", "#2a4390"),
  specks(60, [0, 200, 1280, 520], 2.4, "#dbe6ffb0", 400),
];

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

const townhouse = (x, y, scale, wall) =>
  placed(
    x,
    y,
    scale,
    slab(30, -300, 24, 70, "#7a5a6c"),
    solid("M-84 0V-200L0-292 84-200V0Z", wall, 8),
    line("M-84-200H84M-84-104H84M0-200V-104M-84-104L-62-200M84-104L62-200", "#3a2844", 6),
    line("M-96-190L0-294 96-190", "#2a2040", 12),
    line("M-98-200L0-304 98-200", "#d2dcfa", 15),
    [
      [-50, -172],
      [18, -172],
      [18, -76],
    ].map(([across, down]) => pane(across, down, 32, 42, scatter(x + across + down) > 0.3 ? amber : "#38407c")),
    disc(0, -236, 12, amber),
    shape(arch(-38, 0, 20, 78), "#3a2844"),
  );
const square = [
  sky("#1c2664", "#56509c", "#d8849a", "#ffc48c"),
  specks(40, [0, 0, 1280, 140], 1.5, cream),
  mountain(330, 90, 360, 360, ["#f5b8b4", "#6662ac", "#9a78ac"]),
  mountain(1010, 70, 380, 380, ["#f5b8b4", "#6662ac", "#9a78ac"]),
  townhouse(390, 490, 0.85, "#7a6a9c"),
  townhouse(930, 490, 0.85, "#5f7a94"),
  townhouse(230, 505, 1.1, "#96607c"),
  townhouse(1090, 505, 1.1, "#9a7a78"),
  townhouse(50, 530, 1.35, "#4c5690"),
  townhouse(1270, 530, 1.35, "#54487e"),
  drift("M0 520Q640 450 1280 520", "#b6b0e0", "#39468e"),
  smoke(650, 70, 0.7, "#e8c8d8"),
  slab(634, 64, 32, 50, brass),
  solid(
    "M550 200Q550 104 650 100Q750 104 750 200Z",
    "#3f8c80",
    12,
    line("M650 100Q600 130 600 200M650 100Q700 130 700 200M650 100V200", "#2a5f66", 3),
  ),
  slab(490, 250, 320, 220, "#a8788a"),
  halo(650, 400, 200),
  wash(arch(650, 462, 50, 160), orange, amber, cream),
  flame(650, 440, 0.75),
  shape("M618 436H682L668 452V462H632V452Z", bark),
  mirrored(
    650,
    [506, 562].map((x) => [slab(x, 280, 26, 182, "#ecc9b0"), slab(x - 5, 278, 36, 12, brass)]),
  ),
  solid("M472 244L650 164 828 244Z", "#c99c98", 6),
  line("M470 238L650 158 830 238", "#e4e4ff", 12),
  slab(478, 244, 344, 34, "#ecc9b0"),
  words(650, 268, 19, bark, "THE ORIGINAL PERPETUAL FIRE"),
  disc(650, 212, 22, pine),
  flame(650, 228, 0.24),
  repeat(3, (step) => slab(478 - step * 18, 462 + step * 13, 344 + step * 36, 13, "#c8a4b0")),
  wash("M600 462H700L880 700H420Z", "#ffd27ac0", "#ffa04a00"),
  bunting(820, 262, 1280, 220, 46, [pine, amber]),
  bunting(0, 220, 480, 262, 46, [pine, amber]),
  line("M862 530l8-40M936 530l-8-40", bark, 5),
  notice(898, 440, 3, 104, 13, "ACCEPT NO", "OTHER", "WICKS"),
  villager(790, 520, 0.85, 1),
  villager(760, 524, 0.55, 6),
  villager(420, 526, 0.9, 4),
  specks(70, [0, 0, 1280, 720], 2.6, "#ffffffb0", 50),
];

const yard = [
  sky("#0e1648", "#274690", "#6c94cc"),
  stars,
  mountain(200, 90, 380, 380, moonlit),
  mountain(1130, 70, 380, 400, moonlit),
  forest(20, [0, 420], [1280, 420], 1.3, "#1b2f6c", "#5878c0"),
  repeat(33, (at) => shape(`M${at * 40} 510V${between(384, 396, at)}l18-14 18 14V510Z`, "#242c64")),
  slab(380, 200, 560, 300, "#35243a"),
  logPile(424, 476, 10, 7, 25, 0),
  within("M380 200H940V510H380Z", lighting(704, 290, 430)),
  mirrored(660, slab(366, 190, 26, 320, bark), line("M390 270L450 206", bark, 14)),
  drift("M0 510Q640 480 1280 510", "#8ca8e0", "#2f4890"),
  slab(336, 184, 648, 22, bark),
  icicles(340, 200, 640, 46, "#dbe6ff"),
  wash(
    "M322 186Q326 160 370 116Q660 92 950 116Q994 160 998 186Q960 204 900 190Q820 204 740 190Q640 206 540 190Q420 206 322 186Z",
    "#c4d4fa",
    snow,
  ),
  notice(590, 300, -4, 128, 14, "THESE LOGS", "HAVE BEEN", "COUNTED"),
  solid("M690 530L696 462H768L776 530Z", bark, 6),
  oval(732, 462, 36, 9, "#e8b878"),
  rod("M738 446L796 380", oak, 7),
  solid("M716 462L726 428 754 448 744 464Z", "#aab4d0", 3),
  robin(792, 380, 1),
  logPile(1010, 520, 4, 3, 18),
  repeat(8, (at) => oval(620 - at * 34, 530 + at * 22 + (at % 2) * 12, 12 + at, 5, "#3d58a4")),
  halo(720, 530, 260, amber, 40),
  line("M704 204V250", soot, 3),
  halo(704, 280, 170),
  pane(690, 258, 28, 40, cream, soot),
  shape("M682 258L704 240 726 258Z", soot),
  fir(60, 760, 3.6, "#0e1648", "#3d58a4"),
  fir(1240, 740, 3.2, "#0e1648", "#3d58a4"),
  specks(60, [0, 0, 1280, 720], 2.6, "#dbe6ffb0", 90),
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

export const outdoorScenes = { title, pass, square, yard, blizzard, dawn };
