// The opponents who are not people, on the same sheet as those who are.
import { box, disc, line, oval, repeat, shape } from "../shared/shapes.mjs";
import { mirrored } from "./people.mjs";
import { ink } from "./poster.mjs";

const gander = [
  mirrored(shape("M200 520Q40 520 20 320Q70 350 84 380Q90 340 80 300Q190 380 220 480Z", ink.lilac)),
  oval(240, 540, 140, 110, ink.ice),
  line("M240 480Q340 320 290 150", ink.ice, 84),
  line("M252 396L320 412", ink.black, 30),
  box(266, 386, 26, 30, "#ffffff"),
  oval(256, 130, 82, 62, ink.ice),
  shape("M196 96L70 116L190 146Z", ink.gold),
  shape("M192 142L92 180L210 174Z", ink.brick),
  disc(244, 118, 20, ink.gold),
  disc(240, 120, 11, ink.black),
  line("M212 104L274 84", ink.black, 11),
];

const pike = [
  shape("M380 330L466 330L410 440Z", ink.brick),
  shape("M170 600Q250 420 200 300L30 250L210 226L44 110Q260 70 350 190Q450 340 380 600Z", ink.jade),
  shape("M170 600Q250 420 200 300L30 250Q60 320 150 346Q200 440 120 600Z", ink.straw),
  shape("M50 114L230 226L40 250Q120 190 50 114Z", ink.maroon),
  repeat(5, (index) => shape(`M${56 + index * 30} ${118 + index * 19}l0 36l24 -20Z`, ink.cream)),
  repeat(5, (index) => shape(`M${46 + index * 30} ${251 - index * 4}l10 -30l14 28Z`, index % 2 ? ink.cream : ink.gold)),
  disc(256, 166, 28, ink.gold),
  disc(250, 168, 15, ink.black),
  line("M216 142L288 134M310 220Q316 290 256 322", ink.yew, 12),
  repeat(8, (index) => oval(290 + (index % 2) * 56, 350 + index * 28, 15, 9, ink.straw)),
  repeat(5, (index) => disc(60 + index * 90, 590, 56, ink.aqua)),
];

const glove = (x, y) => [
  disc(x, y, 46, ink.brick),
  disc(x + 34, y + 18, 20, ink.brick),
  disc(x - 12, y - 14, 14, ink.peach),
];

const masseur = [
  mirrored(line("M170 330L84 270L70 160M170 420L110 500L70 410", ink.lilac, 22), glove(68, 130), glove(62, 380)),
  box(150, 280, 180, 320, ink.yew, 24),
  box(290, 290, 40, 300, ink.black, 16),
  box(220, 240, 40, 50, ink.gold),
  disc(240, 166, 96, ink.gold),
  disc(240, 166, 78, ink.cream),
  shape("M240 166L286 104A78 78 0 0 1 318 166Z", ink.brick),
  line("M240 166L300 144M186 150l-12 -4M208 116l-8 -10M244 106v-12", ink.black, 9),
  disc(240, 166, 13, ink.black),
  box(178, 330, 104, 60, ink.cream, 6),
  line("M198 376V344L220 376V344M256 376V344L238 366H264", ink.black, 6),
  repeat(4, (index) => box(180, 430 + index * 28, 100, 12, ink.gold, 6)),
];

export const creatures = { gander, pike, masseur };
