// Where each village keeps its Perpetual Fire.

import { mouse, sleepingCat, villager } from "./folk.mjs";
import { smoke } from "./landscape.mjs";
import {
  amber,
  bark,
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
  oak,
  orange,
  pine,
  placed,
  polygon,
  red,
  repeat,
  rod,
  shadow,
  shape,
  solid,
  specks,
  tilted,
  wash,
  within,
  words,
} from "./paint.mjs";
import {
  arch,
  boards,
  bunting,
  cup,
  kettle,
  logPile,
  masonry,
  nightWindow,
  notice,
  rafters,
  rug,
  slab,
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
  placed(
    30,
    6,
    1,
    solid("M936 500L928 450H984L976 500Z", red, 5),
    words(956, 474, 10, cream, "IN CASE"),
    words(956, 487, 10, cream, "OF FIRE"),
    line("M930 450Q956 410 982 450", iron, 3),
  ),
  placed(
    40,
    8,
    1,
    rod("M782 512V380Q782 360 800 360H860Q878 360 878 380V512M768 512h28M864 512h28", bark, 7),
    solid("M796 440Q808 428 808 404Q808 378 830 378Q852 378 852 404Q852 428 864 440Z", brass, 6),
    line("M830 366v12M830 442v44", bark, 4),
    disc(830, 490, 7, red),
  ),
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

export const fireHouses = { "cold-hearth": coldHearth, "lit-hearth": litHearth, hall };
