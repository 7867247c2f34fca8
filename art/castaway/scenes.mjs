// One beach in four lights, on a sheet of 1280 by 720.
import { box, disc, line, moved, oval, placed, repeat, scatter, shape } from "../shared/shapes.mjs";
import { ink, outlined, rod } from "./print.mjs";

const { black, brown, coral, deep, grey, lagoon, lime, palm, pink, sand, sea, sky, slate, sun, tan, white } = ink;

const HORIZON = 330;

const rays = (x, y, colour) =>
  repeat(12, (index) => moved(`translate(${x} ${y}) rotate(${index * 30})`, shape("M0 0L-190 -1500H190Z", colour)));

const cloud = (x, y, scale, colour) =>
  placed(x, y, scale, shape("M-130 0a40 40 0 0 1 54 -36a58 58 0 0 1 110 -14a46 46 0 0 1 76 50Z", colour));

const terns = (...places) => places.map(([x, y]) => line(`M${x} ${y}q16 -16 28 4q12 -20 28 -4`, black, 5));

const frond = (degrees, side, colour) =>
  moved(
    `scale(${side} 1) rotate(${degrees})`,
    shape("M0 0Q110 -90 230 30L176 8L168 -12L148 4L116 -2L108 -22L88 -4Z", colour),
  );

function tree({ leaves, wood }, isBlown) {
  const fronds = isBlown
    ? [-70, -44, -18, 10, 40].map((degrees) => frond(degrees, 1, leaves))
    : [-42, 2, 44].map((degrees) => [frond(degrees, 1, leaves), frond(degrees + 6, -1, leaves)]);
  const top = isBlown ? 300 : 220;
  return [
    rod(`M130 560Q120 330 ${top} 170`, wood, 34, 5),
    placed(top, 170, 1, fronds, disc(-16, 20, 19, brown), disc(18, 24, 19, brown)),
  ];
}

const shelter = ({ leaves, wood }) => [
  shape("M230 540L330 390L430 540Z", black),
  shape("M330 390L470 400L560 530L430 540Z", leaves),
  line("M374 396L470 534M422 400L514 530", black, 4),
  rod("M226 544L346 366M434 544L314 366", wood, 9),
];

const deckchair = ({ wood, foam }) => [
  rod("M1030 560L1160 420M1130 478L1170 560M1020 514L1130 560", wood, 8),
  shape("M1112 416H1166Q1140 524 1060 524L1004 508Q1090 504 1112 416Z", coral),
  line("M1138 424Q1116 508 1046 512", foam, 11),
];

function beach(light, { afloat = [], ashore = [], isBlown = false } = {}) {
  const shore = "M0 430Q300 400 620 452T1280 470V720H0Z";
  const wave = (index) => `M${(index * 173) % 1240} ${HORIZON + 22 + scatter(index) * 80}q16 -14 32 0t32 0`;
  return [
    box(0, HORIZON, 1280, 390, light.water),
    repeat(18, (index) => line(wave(index), light.shallows, 5)),
    afloat,
    placed(0, -34, 1, shape(shore, light.shallows)),
    placed(0, -12, 1, shape(shore, light.foam)),
    shape(shore, light.ground),
    repeat(9, (index) => oval(520 + index * 52, 690 - index * 17 + (index % 2) * 20, 15, 6, light.prints)),
    outlined(5, shelter(light), tree(light, isBlown), deckchair(light), ashore),
  ];
}

const noon = { water: sea, shallows: lagoon, foam: white, ground: sand, prints: tan, leaves: palm, wood: tan };
const gale = { water: deep, shallows: sea, foam: sky, ground: grey, prints: slate, leaves: palm, wood: brown };
const moonlight = { water: deep, shallows: sea, foam: lagoon, ground: slate, prints: deep, leaves: palm, wood: brown };

const fire = placed(700, 540, 1, [
  rod("M-54 14L54 -6M54 14L-54 -6", brown, 12),
  shape("M-34 0Q-58 -44 -22 -76L-14 -52Q-10 -100 16 -122Q16 -80 38 -58T32 0Z", coral),
  shape("M-14 0Q-26 -30 4 -60Q28 -26 16 0Z", sun),
]);

const ship = placed(790, 366, 1, [
  cloud(90, -168, 0.5, white),
  outlined(5, [
    rod("M-110 -56V-150", white, 4),
    box(10, -146, 40, 56, sun),
    box(-60, -104, 160, 50, white),
    shape("M-190 -66L170 -52L150 0H-150Z", coral),
    repeat(4, (index) => disc(-32 + index * 35, -82, 7, lagoon)),
  ]),
]);

export const scenes = {
  day: [
    box(0, 0, 1280, 720, sky),
    rays(960, 140, "#d5eede"),
    outlined(5, disc(960, 140, 74, sun)),
    cloud(640, 250, 1, white),
    cloud(1170, 300, 0.7, white),
    terns([600, 90], [690, 130]),
    beach(noon),
  ],
  storm: [
    box(0, 0, 1280, 720, slate),
    outlined(5, shape("M900 90L820 220H876L810 350L960 184H900L970 90Z", sun)),
    repeat(5, (index) => cloud(100 + index * 290, 120 + (index % 2) * 34, 1.9, index % 2 ? deep : black)),
    beach(gale, { isBlown: true }),
    repeat(70, (index) => line(`M${scatter(index) * 1280} ${scatter(index + 99) * 680}l26 44`, sky, 3)),
  ],
  night: [
    box(0, 0, 1280, 720, black),
    repeat(60, (index) => disc(scatter(index) * 1280, scatter(index + 70) * 310, 2 + (index % 2), sky)),
    disc(980, 140, 66, sand),
    disc(1010, 120, 58, black),
    beach(moonlight, { ashore: fire }),
    [314, 346].map((x) => oval(x, 490, 9, 5, sun)),
  ],
  rescue: [
    box(0, 0, 1280, 720, pink),
    rays(1040, HORIZON, sand),
    outlined(5, disc(1040, HORIZON, 110, sun)),
    terns([540, 110], [620, 70], [1120, 100]),
    beach({ ...noon, leaves: lime }, { afloat: ship, ashore: fire }),
  ],
};
