// Subjects sit high and near the middle: phones crop the sides and the text covers the bottom.
import * as p from "./paper.mjs";
import * as props from "./props.mjs";

const { box, disc, faded, line, placed, repeat, shape, sheet } = p;
const { cloud, ferry, fogBank, house, moon, night, reflection, sky, stars, waves } = props;

const quay = [
  sky(night, 420),
  stars(90, 280),
  moon(700, 190, 112),
  cloud(850, 150, 1.1, p.sea),
  cloud(190, 96, 0.8, p.sea),
  sheet(shape("M900 430Q1040 350 1130 356T1280 330V440Z", p.navy)),
  faded(0.25, shape("M1180 268L900 230V296Z", p.cream)),
  shape("M1164 356L1171 278H1189L1196 356Z", p.cream),
  box(1168, 306, 24, 16, p.red),
  disc(1180, 268, 10, p.amber),
  shape("M1165 262L1180 246L1195 262Z", p.ink),
  sheet(shape("M0 230Q110 200 210 300T400 430H0Z", "#172244")),
  house(24, 280, 0.8, p.sea, p.navy),
  house(110, 330, 0.9, p.teal, p.amber),
  house(20, 380, 1, p.teal, p.navy),
  waves(420, 60, p.sea),
  placed(660, 462, 1.04, ferry()),
  waves(462, 90, "#1e4064"),
  reflection(670, 492, 6, p.amber),
  waves(604, 150, p.navy),
  reflection(690, 640, 3, p.orange),
  p.glow(262, 262, 130),
  faded(0.16, shape("M248 270H276L370 470H154Z", p.amber)),
  sheet(
    box(0, 466, 392, 26, p.ink),
    repeat(5, (index) => box(14 + index * 86, 480, 22, 240, p.ink)),
    line("M24 510L196 620M196 510L24 620M196 510L368 620M368 510L196 620", p.ink, 8),
    line("M206 466V250Q206 214 236 214T262 244", p.ink, 9),
    box(326, 434, 26, 36, p.ink),
    box(318, 426, 42, 14, p.ink, 7),
  ),
  box(154, 466, 216, 6, p.amber),
  disc(262, 264, 14, p.cream),
  shape("M236 260Q262 220 288 260Z", p.ink),
  line("M346 444Q376 446 392 396", p.amber, 4),
  waves(684, 190, p.ink),
];

const deck = [
  sky(night, 340),
  stars(110, 250),
  moon(800, 176, 66),
  cloud(850, 216, 0.9, p.sea),
  cloud(380, 130, 0.8, p.sea),
  sheet(shape("M260 340Q380 262 470 298T640 340Z", p.navy)),
  waves(328, 44, p.sea),
  waves(392, 80, "#1e4064"),
  waves(480, 130, p.navy),
  reflection(800, 346, 11, p.cream),
  sheet(
    line("M0 470H1280M0 540H1280", p.mist, 8),
    repeat(8, (index) => box(230 + index * 150, 400, 13, 220, p.mist)),
    box(0, 388, 1280, 22, p.wood),
  ),
  props.lifebelt(990, 470, 1.15),
  box(0, 606, 1280, 114, p.plum),
  line("M0 640H1280M0 684H1280", p.ink, 3),
  sheet(shape("M0 0H210L240 640H0Z", p.teal), shape("M0 0H420L400 36H0Z", p.ink)),
  p.glow(104, 250, 190),
  sheet(disc(104, 250, 68, p.wood)),
  disc(104, 250, 54, p.amber),
  line("M400 30Q840 110 1280 30", p.teal, 3),
  repeat(9, (index) => disc(448 + index * 98, 78 - (index - 4) ** 2 * 2, 8, p.amber)),
];

const fog = [
  sky(["#4f8590", "#6fa3a3", p.mist, "#cfdfcb"], 420),
  p.glow(720, 200, 240, p.cream),
  sheet(shape("M0 0H470L500 110L470 170L540 260L530 340L600 440H0Z", "#5b939a")),
  sheet(shape("M1280 90L1100 130L1060 240L980 290L930 440H1280Z", "#5b939a")),
  fogBank(130, 180),
  sheet(shape("M0 0H290L330 90L300 190L380 270L370 370L440 470H0Z", p.sea)),
  sheet(shape("M1280 230L1180 260L1140 370L1070 470H1280Z", p.sea)),
  waves(428, 70, p.teal),
  fogBank(300, 500),
  sheet(shape("M0 0H130L180 150L140 250L220 380L210 470L280 560H0Z", p.navy)),
  fogBank(380, -360),
  waves(510, 120, p.sea),
  p.glow(640, 262, 150),
  line("M640 420V270", p.ink, 9),
  box(624, 242, 32, 40, p.amber, 8),
  shape("M616 246L640 222L664 246Z", p.ink),
  sheet(shape("M640 380Q380 470 240 720H1040Q900 470 640 380Z", p.ink)),
  shape("M640 440Q450 520 350 720H930Q830 520 640 440Z", p.plum),
  line("M240 720Q380 470 640 380Q900 470 1040 720", p.cream, 13),
  line("M640 450V720M570 490L530 720M710 490L750 720", p.ink, 4),
];

const gull = (x, y, scale) =>
  placed(x, y, scale, shape("M-40 0Q-16 -24 0 0Q16 -28 42 -8Q16 -12 0 10Q-16 -10 -40 0Z", p.cream));
const walls = [p.cream, p.red, p.amber, p.teal, p.rose];

const harbour = [
  sky(["#6c7fa3", "#c5919b", p.rose, "#f8c98a", "#fbe3a8"], 420),
  p.glow(620, 290, 290, p.cream),
  sheet(disc(620, 290, 104, "#fff6dc")),
  cloud(170, 140, 1.1, "#f8c98a"),
  cloud(820, 90, 0.9, p.rose),
  sheet(shape("M0 330Q200 250 420 370Q560 420 760 340T1280 200V460H0Z", "#a9708a")),
  sheet(shape("M700 440Q900 290 1280 280V460Z", "#7b4c68")),
  sheet(shape("M1030 330V210L1054 110L1078 210V330Z", p.plum), disc(1054, 232, 13, p.cream)),
  repeat(5, (index) => sheet(house(890 + index * 80, 356 - index * 9, 1, walls[index], p.plum))),
  repeat(6, (index) => sheet(house(790 + index * 84, 414, 1.15, walls[(index + 2) % 5], p.navy))),
  waves(432, 60, "#6fa3a3"),
  sheet(box(760, 424, 520, 44, p.plum)),
  placed(450, 470, 0.78, ferry()),
  waves(470, 90, p.teal),
  waves(590, 150, p.sea),
  reflection(640, 500, 9, "#fbe3a8"),
  gull(420, 110, 1),
  gull(760, 170, 0.8),
  gull(700, 80, 0.6),
];

export const outdoorScenes = { quay, deck, fog, harbour };
