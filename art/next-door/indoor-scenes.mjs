// Indoors. A phone shows only x 470 to 810, and text covers all below y 530.

import { mouse, sleepingCat, villager } from "./folk.mjs";
import { smoke, star } from "./landscape.mjs";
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
  halo,
  iron,
  lighting,
  line,
  mirrored,
  night,
  oak,
  orange,
  pine,
  polygon,
  red,
  repeat,
  ring,
  rod,
  round,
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
import {
  arch,
  boards,
  books,
  bunting,
  candle,
  cup,
  firePot,
  kettle,
  logPile,
  masonry,
  nightWindow,
  notice,
  rafters,
  rug,
  slab,
  sock,
} from "./props.mjs";

const hearthMouth = arch(660, 480, 118, 240);
const fireHouse = (days) => [
  masonry("#b9a69c"),
  boards(500, "#8c7078"),
  rafters,
  shadow("M530 38H820L890 210V500H440V210Z", 0.2),
  solid("M560 38H760L830 196H490Z", "#dcc8b0", 10),
  slab(476, 210, 368, 280, "#bfa898"),
  shape(hearthMouth, "#231a2c"),
  repeat(11, (at) =>
    tilted(660, 358, at * 18 - 90, solid("M-18-118L-22-150H22L18-118Z", at % 2 ? "#d4bea8" : "#c4ac9c", 3)),
  ),
  slab(460, 188, 400, 22, bark),
  slab(450, 480, 420, 26, "#a8948c"),
  notice(660, 72, 0, 172, 14, "DAYS SINCE IT", "LAST WENT OUT", "", ""),
  words(660, 144, 27, red, days),
  cup(520, 186, 0.9),
  kettle(812, 188, 0.6),
  rod("M892 500L880 340a9 9 0 1 1 2 0", iron, 4),
  slab(1010, 440, 100, 14, oak),
  line("M1024 456l-8 70M1096 456l8 70", bark, 9),
  notice(370, 230, -3, 120, 13, "PLEASE", "DO NOT BLOW"),
  line("M596 480v-30M724 480v-30M596 466H724", iron, 8),
];
const coldHearth = [
  fireHouse("0"),
  logPile(190, 500, 5, 4, 20),
  shape("M580 480Q620 440 660 446Q710 444 742 480Z", "#b4b0bc"),
  line("M616 456L690 438M644 436L706 460", "#403a50", 15),
  firePot(790, 482, 0.7),
  cup(1060, 438, 1),
  mouse(560, 480, 1),
  wash("M560 480H820L760 640H380Z", "#ffffff50", "#ffffff00"),
  lighting(700, 380, 700, ["#d4e8ff", "#90b4ff", "#4468c8", "#20307c"]),
  nightWindow(1010, 330, 62, 200),
  wash("M960 160L1070 330 800 520H500Z", "#b4d0ff48", "#b4d0ff00"),
  smoke(660, 436, 0.72, "#c4d0f0"),
  specks(24, [660, 260, 300, 220], 1.6, "#dbe6ff90"),
];
const litHearth = [
  fireHouse("146,097"),
  bunting(0, 60, 560, 50, 80),
  bunting(760, 50, 1280, 60, 80),
  bunting(460, 206, 860, 206, 12),
  rug(660, 590, 250, red),
  sleepingCat(760, 512, 0.7),
  lighting(660, 390, 860),
  nightWindow(1010, 330, 62, 190),
  [
    [420, 520, 1.5],
    [330, 530, 1.7],
    [230, 540, 1.6],
    [120, 550, 1.9],
    [500, 540, 1.1],
    [900, 520, 1.6],
    [990, 535, 1.5],
    [1080, 540, 1.8],
    [1190, 550, 1.7],
    [830, 545, 1.1],
  ].map(([x, y, size], at) => villager(x, y, size, at, at % 3 !== 1)),
  halo(660, 390, 300, orange),
  flame(612, 466, 0.9),
  flame(712, 466, 1),
  flame(660, 470, 1.6),
  line("M606 474L714 462M610 462L716 476", bark, 14),
  specks(22, [580, 250, 160, 130], 2.6, amber),
  mouse(560, 486, 0.9),
];

const banner = (x, ...motto) => [
  solid(`M${x - 46} 70h92V300l-46 34-46-34Z`, pine, 6, line(`M${x - 36} 70V294l36 27 36-27V70`, brass, 3)),
  flame(x, 190, 0.55),
  motto.map((text, at) => words(x, 228 + at * 22, 15, amber, text)),
  rod(`M${x - 56} 70h112`, brass, 5),
];
const hall = [
  masonry("#c9a898", 128, 60),
  box(0, 470, 1280, 250, "#e0c8a8"),
  repeat(6, (row) =>
    repeat(20, (at) => {
      const corner = (across, down) => [650 + (across - 10) * (70 + down * 20), 470 + down * 18 + down * down * 4];
      return (row + at) % 2
        ? shape(
            polygon([corner(at, row), corner(at + 1, row), corner(at + 1, row + 1), corner(at, row + 1)]),
            "#4c6c64",
          )
        : "";
    }),
  ),
  solid(arch(650, 470, 176, 450), brass, 8),
  shape(arch(650, 470, 158, 430), "#7c2834"),
  within(
    arch(650, 470, 158, 430),
    repeat(15, (at) => tilted(650, 330, at * 24, shape("M0 0L-32-340H32Z", "#a8403a"))),
  ),
  mirrored(
    650,
    [
      [410, 46, 490],
      [170, 66, 530],
      [-60, 90, 580],
    ].map(([x, width, foot]) => [
      solid(
        `M${x} 0h${width}V${foot}h${-width}Z`,
        "#ecd8bc",
        12,
        line(`M${x + width / 3} 0V${foot}M${x + width / 1.5} 0V${foot}`, "#b89c90", 3),
      ),
      slab(x - 10, foot - 26, width + 20, 30, brass),
      slab(x - 10, 24, width + 20, 22, brass),
    ]),
  ),
  banner(322, "NEVER", "OUT"),
  banner(978, "NOT", "ONCE"),
  repeat(3, (step) => slab(540 - step * 30, 446 + step * 18, 220 + step * 60, 18, "#ecd8bc")),
  shape("M600 500H700L800 720H500Z", "#b03038"),
  solid("M936 500L928 450H984L976 500Z", red, 5),
  words(956, 474, 10, cream, "IN CASE"),
  words(956, 487, 10, cream, "OF FIRE"),
  line("M930 450Q956 410 982 450", iron, 3),
  lighting(650, 300, 900),
  halo(650, 270, 320, orange),
  flame(600, 356, 1),
  flame(702, 356, 1.1),
  flame(650, 362, 1.9),
  specks(24, [560, 70, 180, 170], 2.8, amber),
  solid(
    "M546 346H754Q744 400 670 408V426L700 446H600L630 426V408Q556 400 546 346Z",
    brass,
    9,
    repeat(9, (at) => disc(570 + at * 20, 368, 4, bark)),
  ),
  rod("M544 346H756", amber, 7),
  mirrored(650, line("M500 470Q550 516 600 476", red, 6), rod("M500 524V464M600 524V468", brass, 5)),
  sleepingCat(750, 446, 0.55),
];

const kitchen = [
  box(0, 0, 1280, 720, "#e4cca4"),
  within("M480 200H840V500H480Z", masonry("#a8c4cc", 40, 40)),
  boards(500, "#a8705a"),
  rug(660, 570, 260, "#3f62b0"),
  rafters,
  solid("M520 38H800L860 190H460Z", "#c98464", 8),
  slab(450, 186, 420, 20, bark),
  [500, 560, 760, 820].map((x) => [disc(x, 162, 23, snow), ring(x, 162, 15, "#4a72c4", 4)]),
  solid(round(660, 120, 36), cream, 4),
  line("M660 96V120l16 10", soot, 4),
  slab(700, 206, 36, 150, iron),
  slab(516, 356, 288, 144, iron),
  slab(504, 344, 312, 16, "#55526c"),
  slab(690, 384, 92, 90, "#55526c"),
  rod("M706 404h60", brass, 3),
  kettle(600, 344, 1.15),
  smoke(654, 296, 0.4, "#ffffff"),
  solid("M742 344V304H802V344Z", "#cf7440", 5),
  line("M484 214Q570 244 690 214", bark, 2),
  sock(520, 224, 0.8, red),
  sock(556, 228, 0.8, pine),
  [200, 310].map((y) => [
    slab(180, y, 240, 12, oak),
    repeat(5, (at) => [
      solid(`M${194 + at * 45} ${y}v-40l6-6v-8h22v8l6 6v40Z`, [red, brass, pine, "#8a4a86"][(at + y) % 4], 4),
      box(200 + at * 45, y - 30, 22, 15, cream),
    ]),
  ]),
  repeat(5, (at) => solid(round(900 + (at % 2) * 16, 84 + at * 24, 15), "#dc9c54", 4)),
  line("M906 38V72", bark, 3),
  slab(870, 430, 320, 18, oak),
  line("M896 450V550M1164 450V550", bark, 16),
  [930, 970, 950].map((x, at) => solid(round(x, at > 1 ? 392 : 416, 21, 14), "#d88c44", 4)),
  solid("M1040 430V400L1120 380V430Z", amber, 4),
  mouse(1016, 430, 1),
  sleepingCat(740, 524, 0.9),
  lighting(610, 390, 820),
  nightWindow(1030, 330, 60, 200),
  halo(604, 430, 200, orange),
  box(544, 386, 120, 84, "#8c2c24", 8),
  flame(584, 470, 0.5),
  flame(622, 470, 0.6),
  line("M544 386h120v84H544ZM574 386v84M604 386v84M634 386v84", soot, 5),
];

const archive = [
  box(0, 0, 1280, 720, "#3e2830"),
  repeat(5, (row) => [
    books(0, 96 + row * 98, 22, row * 40),
    books(830, 96 + row * 98, 21, row * 70 + 9),
    slab(-5, 96 + row * 98, 1290, 14, oak),
  ]),
  within("M490 0H820V520H490Z", masonry("#b09a94", 70, 40)),
  [220, 478, 812, 1070].map((x) => slab(x, -4, 22, 520, bark)),
  boards(506, "#8a6450"),
  rod("M930 530L990 40M1000 530L1056 40", oak, 7),
  repeat(8, (at) => rod(`M${936 + at * 7} ${484 - at * 58}h68`, oak, 5)),
  notice(880, 210, 4, 106, 12, "NOTHING OF", "INTEREST"),
  slab(480, 432, 350, 22, oak),
  slab(500, 454, 80, 100, bark),
  slab(730, 454, 80, 100, bark),
  solid("M520 432L540 312H760L780 432Z", "#8c2c34", 4),
  mirrored(
    650,
    solid("M650 424Q600 408 532 420L550 304Q610 290 650 312Z", cream, 3),
    repeat(6, (at) => [
      line(`M${562 - at * 2} ${326 + at * 15}q24-6 48-2`, "#7c6460", 2),
      line(`M624 ${326 + at * 15}l12 3`, at % 2 ? red : pine, 3),
    ]),
  ),
  line("M650 312V430l8 26", red, 5),
  ring(716, 388, 15, "#b8844c70", 3),
  mouse(506, 432, 1.1),
  repeat(5, (at) => slab(850 + between(0, 16, at), 514 - at * 20, 90, 20, [red, pine, oak][at % 3])),
  lighting(720, 350, 760),
  nightWindow(650, 230, 56, 180),
  candle(794, 432, 1.3),
  specks(26, [540, 220, 300, 160], 1.5, "#ffe2a0b0"),
];

const hut = [
  box(0, 0, 1280, 720, bark),
  repeat(11, (row) => [
    box(-20, row * 46, 1320, 42, row % 2 ? "#b47848" : oak, 20),
    box(0, row * 46 + 30, 1280, 10, "#8a5438"),
    repeat(4, (at) =>
      line(`M${between(0, 1200, row * 5 + at)} ${row * 46 + 16}h${between(30, 90, at + row)}`, "#8a5438", 2),
    ),
  ]),
  boards(500, "#96684c"),
  mirrored(640, shape("M0 0H480L0 230Z", "#4a2c30"), rod("M-10 236L500-10", bark, 26)),
  slab(110, 300, 20, 230, bark),
  slab(420, 340, 20, 190, bark),
  solid("M130 420Q140 380 200 392V430H130Z", cream, 4),
  solid(
    "M190 392Q320 376 420 400V480H190Z",
    red,
    6,
    repeat(6, (at) => line(`M${206 + at * 40} 380v100`, "#f2dfb460", 9)),
    line("M190 420H420M190 456H420", "#f2dfb460", 9),
  ),
  notice(380, 200, -3, 146, 12, "KINDLY DO NOT", "BURN THIS", "NOTICE"),
  slab(1050, 210, 150, 296, "#8c4038"),
  line("M1100 212V504M1150 212V504", bark, 3),
  line("M1052 260h90M1052 450h90", iron, 10),
  shape("M1010 520Q1090 470 1150 492Q1210 480 1250 524Z", snow),
  rug(650, 548, 250, pine),
  shadow("M676 0h26V330h44V500H676Z", 0.25),
  line("M190 470H420M130 440H190", bark, 22),
  [250, 330].map((x) => solid(`M${x} 530v-44h24v26q24 2 24 18Z`, "#6a4438", 4)),
  solid("M634 340V190L660 150V-5H694V160L668 200V340Z", "#55526c", 6),
  line("M632 260h38M658 90h38", soot, 5),
  line("M596 480l-14 36M706 480l14 36", soot, 12),
  solid("M590 350Q560 420 594 486H708Q742 420 712 350Z", "#2c2c4c", 10),
  slab(574, 338, 154, 14, iron),
  kettle(604, 338, 0.62, "#7ca0c8"),
  line("M480 170Q560 206 634 196M668 200Q760 214 830 150", cream, 2),
  sock(540, 192, 0.9, red),
  sock(730, 202, 0.9, red),
  sock(776, 190, 0.9, brass),
  logPile(780, 500, 3, 2, 16),
  firePot(520, 510, 0.7),
  mouse(726, 534, 1),
  lighting(650, 410, 800),
  nightWindow(910, 340, 56, 150),
  shape("M858 336V300Q900 330 962 290V336Z", "#c4d4fa"),
  halo(650, 470, 200, orange, 110),
  shape(arch(650, 464, 40, 88), "#8c2c24"),
  flame(650, 464, 0.52),
  line(arch(650, 464, 40, 88), soot, 6),
];

/** One course of bricks, seen from below: each is smaller, paler and a little more twisted. */
function course(depth) {
  const half = 900 * 0.83 ** depth;
  const brick = blend("#1a1c4c", "#7ca4e4", (depth / 14) ** 1.3);
  const ice = blend("#4468bc", "#e4f0ff", depth / 14);
  const side = (turn) =>
    tilted(
      0,
      0,
      turn * 90,
      repeat(6, (at) =>
        box(
          -half + (at * half) / 3 - (depth % 2) * half * 0.16,
          -half,
          half * 0.32,
          half * 0.16,
          blend(brick, turn % 2 ? night : "#8c5c7c", 0.08 + ((at + depth) % 3) * 0.07),
          half * 0.02,
        ),
      ),
    );
  const fringe = (turn) =>
    (depth + turn * 3) % 4
      ? ""
      : tilted(
          0,
          0,
          turn * 90,
          repeat(9, (at) => {
            const x = half * (at * 0.15 - 0.6 + between(-0.04, 0.04, at + depth));
            const [root, girth, reach] = [
              -half * 0.88,
              half * between(0.04, 0.09, at + turn),
              between(0.45, 0.85, at * 3 + depth),
            ];
            const tip = `${x * reach} ${root * reach}`;
            return [
              shape(`M${x - girth} ${root}Q${x} ${root - girth * 1.6} ${x + girth} ${root}L${tip}Z`, ice),
              shape(`M${x} ${root}h${girth * 0.6}L${tip}Z`, blend(ice, snow, 0.45)),
            ];
          }),
        );
  return [repeat(4, side), repeat(4, fringe)].map((parts) => tilted(650, 230, depth * 2.2, parts));
}
const courses = repeat(13, (at) => course(13 - at));
const flue = [
  box(0, 0, 1280, 720, "#141a48"),
  disc(650, 230, 260, "#2c3c84"),
  disc(650, 230, 90, "#1c2c74"),
  specks(22, [590, 170, 120, 120], 1.6, cream),
  star(664, 216, 16),
  courses.map(([bricks]) => bricks),
  courses.map(([, ice]) => ice),
  halo(650, 560, 300, orange, 240),
  halo(650, 560, 160),
  specks(30, [520, 340, 260, 260], 3, amber),
  specks(40, [360, 20, 600, 460], 2.4, snow, 80),
];

export const indoorScenes = { "cold-hearth": coldHearth, "lit-hearth": litHearth, hall, kitchen, archive, hut, flue };
