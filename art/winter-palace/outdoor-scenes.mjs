// The house from the front, the maze and the grounds, all in the last half hour of daylight.
import { box, disc, line, oval, placed, repeat, shape } from "../shared/shapes.mjs";
import { arch, dusk, ink } from "./poster.mjs";

const gable = (x) => [
  shape(`M${x} 470V250L${x + 80} 160L${x + 160} 250V470Z`, ink.peach),
  line(`M${x - 6} 254L${x + 80} 158L${x + 166} 254`, ink.maroon, 16),
  repeat(2, (row) => arch(x + 52, 250 + row * 104, 56, 80, row ? ink.straw : ink.maroon)),
];

const front = [
  dusk(400),
  disc(150, 290, 92, ink.cream),
  shape("M0 340Q200 280 420 350T860 300T1280 250V720H0Z", ink.lilac),
  shape("M0 430Q260 350 600 420T1280 380V720H0Z", ink.violet),
  shape("M300 270L340 205H1100L1140 270Z", ink.slate),
  box(300, 268, 840, 202, ink.brick),
  repeat(14, (index) => repeat(2, (row) => box(322 + index * 58, 296 + row * 84, 28, 52, ink.maroon))),
  [310, 970].map(gable),
  box(650, 130, 140, 340, ink.peach),
  box(748, 130, 42, 340, ink.brick),
  shape("M630 136L720 26L810 136Z", ink.slate),
  shape("M720 26L810 136H748Z", ink.black),
  disc(704, 196, 32, ink.cream),
  line("M704 174V196L718 208", ink.black, 6),
  arch(668, 350, 76, 120, ink.straw),
  box(0, 470, 1280, 250, ink.yew),
  shape("M668 470H744Q800 590 1040 720H380Q660 590 668 470Z", ink.lilac),
  box(130, 480, 110, 150, ink.slate),
  shape("M146 480L160 366H210L226 480Z", ink.black),
  disc(185, 342, 24, ink.black),
  line("M204 378L246 384L250 330M166 378L134 410L156 432", ink.black, 14),
];

const hedge = (y, gap, colour, top) =>
  [-40, gap + 130].map((x, side) => {
    const width = side ? 1400 : gap + 40;
    return [box(x, y, width, 400, top, 26), box(x, y + 24, width, 400, colour)];
  });

const maze = [
  dusk(340),
  disc(1080, 120, 56, ink.cream),
  placed(270, 190, 1, [
    repeat(7, (index) => disc(-30 - 104 * Math.cos(index * 0.42), 10 - 124 * Math.sin(index * 0.42), 34, ink.yew)),
    oval(-30, -10, 104, 100, ink.yew),
    line("M20 60Q110 60 104 -40", ink.yew, 40),
    shape("M96 -68L156 -42L100 -24Z", ink.yew),
    box(-24, 60, 22, 90, ink.black),
  ]),
  placed(820, 190, 1, [
    oval(0, 0, 96, 74, ink.yew),
    disc(0, -82, 18, ink.yew),
    line("M-80 20Q-136 10 -146 -50M84 -34Q160 -44 140 10T80 36", ink.yew, 24),
    box(-11, 60, 22, 90, ink.black),
  ]),
  hedge(290, 500, ink.jade, ink.straw),
  hedge(380, 900, ink.yew, ink.leaf),
  hedge(490, 240, ink.jade, ink.leaf),
  hedge(600, 620, ink.black, ink.yew),
];

const grounds = [
  dusk(320),
  shape("M260 56A56 56 0 1 0 300 140A54 54 0 0 1 260 56Z", ink.cream),
  shape("M0 250Q300 170 620 240T1280 190V720H0Z", ink.violet),
  [90, 1040, 1150].map((x) => [oval(x, 190, 44, 130, ink.yew), oval(x - 14, 180, 22, 104, ink.jade)]),
  box(0, 270, 1280, 170, ink.brick),
  box(0, 258, 1280, 20, ink.peach),
  repeat(6, (index) => box(40 + index * 236, 278, 26, 162, ink.maroon)),
  box(0, 440, 1280, 280, ink.aqua),
  repeat(4, (index) => shape(`M${260 + index * 220} 440h110L${index * 520 - 20} 720h-260Z`, ink.ice)),
  oval(660, 452, 230, 26, ink.slate),
  box(490, 210, 340, 240, ink.cream),
  box(760, 210, 70, 240, ink.lilac),
  shape("M446 220L660 70L874 220Z", ink.yew),
  shape("M660 70L874 220H760Z", ink.black),
  disc(660, 62, 16, ink.gold),
  arch(560, 250, 130, 200, ink.slate),
  line("M220 600V520H280V600M980 560V496H1028V560", ink.black, 10),
  disc(350, 600, 24, ink.brick),
];

export const outdoorScenes = { front, maze, grounds };
