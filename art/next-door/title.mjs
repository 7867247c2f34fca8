// The title picture: the coal on its way home.

import { goat } from "./folk.mjs";
import { drift, forest, moonlit, mountain, smoke, stars, village } from "./landscape.mjs";
import {
  amber,
  between,
  cream,
  disc,
  faded,
  flipped,
  frost,
  halo,
  line,
  oval,
  red,
  repeat,
  rod,
  shape,
  sky,
  solid,
  soot,
  specks,
  wash,
} from "./paint.mjs";
import { firePot } from "./props.mjs";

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

const aurora = repeat(84, (at) => {
  const foot = 178 - at * 1.1 + Math.sin(at / 8) * 30;
  const height = between(90, 150, at) * Math.sin(((at + 2) / 88) * Math.PI);
  return faded(
    Math.sin(((at + 1) / 86) * Math.PI),
    wash(
      `M${240 + at * 10} ${foot}l10 ${Math.cos(at / 8) * 3.7 - 1.1}v${-height}h-10Z`,
      "#6fe0d000",
      "#6fe0d020",
      "#7cf0d070",
    ),
  );
});

export const title = [
  sky("#0a1038", "#16286a", "#2f58a8", "#6a9cd4"),
  aurora,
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
  shape("M0 520Q300 500 470 410Q560 358 630 350Q600 400 680 450Q760 500 750 560Q750 620 860 720H0Z", "#22388858"),
  forest(26, [0, 510], [480, 416], 0.42, "#24397e"),
  forest(22, [850, 410], [1280, 476], 0.42, "#24397e"),
  halo(626, 360, 150, amber, 26),
  shape("M652 350L672 350 790 380 730 382Z", "#4663ae70"),
  repeat(32, (at) =>
    oval(690 + at * 6.4 + Math.sin(at / 3.6) * 44, 358 + at * 4.6 + (at % 2) * 4, 3.4, 1.6, "#3a58a4"),
  ),
  forest(5, [676, 452], [740, 510], 0.4, "#24397e"),
  forest(6, [750, 530], [790, 620], 0.62, "#1b2a68"),
  flipped(664, 352, 0.98, bearer),
  halo(1000, 560, 220, amber, 70),
  smoke(1062, 480, 0.5, "#c4d4f8"),
  village(1000, 536, 1.15, "#3a3068", "#d5def7", amber),
  village(540, 580, 1.1, "#1c275e", "#8ca8e4", "#4d6cb8"),
  drift("M0 610Q300 620 600 684Q780 680 900 644Q1100 650 1280 600", "#33509e", "#1b2a68"),
  forest(6, [810, 668], [930, 650], 0.6, "#15205a"),
  goat(1080, 648, 0.4, "#8ca8e4"),
  forest(4, [-10, 690], [240, 750], 2.1, "#0b1238", "#1f3478"),
  forest(2, [1170, 740], [1300, 700], 2.6, "#0b1238", "#2a4390"),
  specks(60, [0, 200, 1280, 520], 2.4, "#dbe6ffb0", 400),
];
