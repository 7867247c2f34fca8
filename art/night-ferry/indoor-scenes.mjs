// The rooms aboard. Each has a wall colour of its own, so a change of place shows in a terminal.
import * as p from "./paper.mjs";
import * as props from "./props.mjs";

const { box, disc, faded, lettering, line, moved, placed, repeat, ring, shape, sheet } = p;
const { backdrop, dial, lamp, porthole } = props;
const planks = (colour) => repeat(16, (index) => box(index * 80 + 38, 0, 4, 720, colour));
const rivets = (y, colour) => repeat(32, (index) => disc(20 + index * 40, y, 4, colour));

const saloon = [
  backdrop("#6f3c44"),
  planks(p.plum),
  sheet(box(0, 0, 1280, 44, p.plum)),
  [290, 640, 990].map((x) => porthole(x, 226, 88)),
  lamp(465, 110),
  lamp(815, 110),
  sheet(box(40, 140, 100, 140, p.cream), disc(90, 194, 32, p.red), box(56, 244, 68, 9, p.ink)),
  box(68, 188, 44, 12, p.cream),
  props.lifebelt(1190, 210, 0.85),
  sheet(repeat(8, (index) => box(index * 160 + 3, 372, 154, 190, p.sea, 34))),
  repeat(16, (index) => disc(index * 80 + 40, 420, 6, p.navy)),
  sheet(box(0, 530, 1280, 60, p.teal, 16)),
  box(0, 590, 1280, 130, p.ink),
  sheet(box(616, 480, 48, 240, p.plum), shape("M420 452H860L910 506H370Z", p.orange)),
  box(370, 506, 540, 16, p.wood),
  shape("M540 460H650L660 498H526ZM672 462H760L790 496H684Z", p.cream),
  sheet(shape("M474 474V420L484 402V380H496V402L506 420V474Z", p.red)),
  box(474, 432, 32, 24, p.cream),
  sheet(box(790, 432, 40, 42, p.cream, 7), ring(834, 451, 11, p.cream, 6)),
];

const crate = (x, y) =>
  placed(x, y, 1, [
    sheet(box(0, 0, 176, 92, p.wood, 4)),
    box(0, 26, 176, 40, p.orange),
    lettering(88, 44, 17, p.ink, "SCLATER"),
    lettering(88, 61, 15, p.ink, "&amp; DAUGHTER"),
  ]);

const carDeck = [
  backdrop(p.navy),
  repeat(5, (index) => sheet(box(index * 290 + 40, 0, 40, 560, p.sea))),
  sheet(box(0, 30, 1280, 50, p.sea)),
  rivets(55, p.teal),
  box(0, 540, 1280, 180, p.ink),
  line("M380 560L260 720M900 560L1020 720", p.amber, 10),
  p.glow(850, 134, 120, p.green),
  sheet(box(796, 108, 108, 50, p.green, 6), lettering(850, 145, 32, p.cream, "EXIT")),
  p.glow(620, 330, 330),
  sheet(shape("M752 550V400Q752 330 724 296H848Q812 330 812 400V550Z", p.plum)),
  p.oval(786, 296, 62, 16, p.wood),
  [400, 490].map((y) => box(796, y, 20, 14, p.amber, 3)),
  moved("rotate(7 600 550)", [
    sheet(box(450, 160, 260, 396, p.cream, 34)),
    repeat(6, (index) => box(476 + index * 39, 162, 13, 392, p.mist)),
    repeat(12, (index) => disc(502 + (index % 3) * 78, 220 + (index % 4) * 90, 7, p.sea)),
    line("M450 400H710", p.red, 7),
  ]),
  repeat(4, (row) => crate(30 + (row % 2) * 14, 460 - row * 96)),
  repeat(3, (row) => crate(226 - (row % 2) * 10, 460 - row * 96)),
  repeat(2, (row) => crate(872 + row * 8, 460 - row * 96)),
  repeat(4, (row) => crate(1080 - (row % 2) * 12, 460 - row * 96)),
  placed(970, 340, 1, [
    line("M-24 6L-44 22M24 6L44 22M-22 -8L-42 -24M22 -8L42 -24M-8 -16V-28M8 -16V-28", p.red, 6),
    p.oval(0, 4, 32, 20, p.red),
    [-44, 44].map((x) => disc(x, -30, 11, p.red)),
    [-8, 8].map((x) => disc(x, -29, 5, p.cream)),
  ]),
];

const spokes = (radius, colour, width) =>
  repeat(4, (index) => moved(`rotate(${index * 45})`, line(`M${-radius} 0H${radius}`, colour, width)));

const engineRoom = [
  backdrop("#3a2340"),
  p.glow(640, 380, 620, p.orange),
  sheet(line("M0 90H300Q350 90 350 140V620M1280 150H980Q930 150 930 200V620", p.wood, 40)),
  sheet(line("M110 720V250Q110 200 160 200H440M1180 0V720", p.sea, 30)),
  sheet(box(190, 62, 22, 56, p.amber), box(1060, 122, 22, 56, p.amber)),
  sheet(shape("M236 64H274L284 160L256 140L238 168Z", p.cream)),
  repeat(3, (index) => [
    sheet(box(506 + index * 116, 0, 36, 170, p.ink), box(476 + index * 116, 130, 96, 130, p.sea, 14)),
    repeat(3, (fin) => box(468 + index * 116, 150 + fin * 26, 112, 11, p.mist, 5)),
  ]),
  sheet(box(420, 236, 440, 380, p.teal, 44)),
  [dial(510, 306, 42, -50), dial(640, 300, 50, 20), dial(770, 306, 42, 110)],
  sheet(box(520, 384, 240, 130, p.ink, 22)),
  repeat(5, (index) => box(540 + index * 42, 402, 30, 94, index % 2 ? p.amber : p.orange, 12)),
  placed(1050, 440, 1, sheet(spokes(130, p.red, 16), ring(0, 0, 136, p.red, 32))),
  disc(1050, 440, 30, p.amber),
  placed(110, 370, 1, sheet(spokes(52, p.amber, 7), ring(0, 0, 54, p.amber, 13))),
  box(0, 600, 1280, 120, p.ink),
  rivets(622, p.plum),
];

const pigeonhole = (index) => {
  const [x, y] = [110 + (index % 4) * 84, 90 + Math.floor(index / 4) * 84];
  const height = 20 + p.scatter(index) * 40;
  const colour = [p.cream, p.amber, p.mist][index % 3];
  return [box(x, y, 72, 72, p.ink), box(x + 10, y + 72 - height, 50, height, colour)];
};

const office = [
  backdrop(p.sea),
  planks(p.navy),
  sheet(box(96, 76, 352, 268, p.wood)),
  repeat(12, pigeonhole),
  faded(0.14, shape("M0 380L860 130V480H0Z", p.cream)),
  porthole(640, 200, 92),
  p.clipped("moon", disc(640, 200, 92, p.ink), props.moon(664, 164, 26)),
  box(900, 0, 260, 720, p.ink),
  box(986, 330, 110, 60, p.red, 8),
  box(980, 322, 122, 16, p.amber, 5),
  [910, 976, 1130].map((x) => [
    sheet(box(x - 22, 0, 44, 720, p.teal)),
    [120, 420].map((y) => box(x - 29, y, 58, 20, p.mist, 4)),
  ]),
  sheet(box(60, 490, 780, 230, p.plum), box(40, 462, 820, 34, p.orange, 6)),
  sheet(shape("M240 462Q236 376 300 376T360 462ZM352 440L400 384L386 380L346 410Z", p.red)),
  line("M262 390Q300 316 338 390", p.ink, 9),
  moved("rotate(-5 620 420)", [
    sheet(box(560, 356, 130, 112, p.cream)),
    repeat(4, (row) => line(`M576 ${382 + row * 22}q12 -14 22 0t24 0t24 0t24 -2`, p.sea, 3)),
  ]),
  repeat(3, (index) => [box(90 + index * 246, 530, 226, 90, "#6f3c44"), disc(203 + index * 246, 574, 9, p.amber)]),
];

const panes = repeat(3, (index) => box(50 + index * 404, 60, 372, 290, p.ink, 34)).join("");

const wheelhouse = [
  backdrop("#6f3c44"),
  p.clipped("panes", panes, [
    props.sky([p.navy, "#1e3c60", p.teal], 280),
    props.stars(60, 170),
    shape("M0 110L200 130L300 200L480 230L540 290H0ZM1280 150L1040 170L900 240L760 290H1280Z", p.ink),
    props.waves(282, 60, p.sea),
    faded(0.5, props.cloud(260, 240, 1.8, p.mist), props.cloud(720, 210, 1.6, p.mist)),
  ]),
  sheet(box(0, 376, 1280, 344, p.plum), box(0, 364, 1280, 26, p.wood)),
  p.glow(640, 410, 340),
  [dial(200, 460, 52, -30), dial(330, 470, 36, 60)],
  sheet(shape("M920 410H1160L1190 520H900Z", p.cream)),
  line("M940 440Q1000 430 1010 470T1080 500M1060 424Q1080 460 1150 456", p.teal, 6),
  line("M1060 0V170", p.amber, 5),
  box(1050, 166, 20, 48, p.red, 9),
  box(600, 420, 80, 300, p.ink),
  placed(640, 410, 1, [
    sheet(spokes(190, p.orange, 18), ring(0, 0, 136, p.wood, 36)),
    ring(0, 0, 136, p.amber, 6),
    sheet(disc(0, 0, 40, p.amber)),
    disc(0, 0, 14, p.wood),
  ]),
];

export const indoorScenes = {
  saloon,
  "car-deck": carDeck,
  "engine-room": engineRoom,
  office,
  wheelhouse,
};
