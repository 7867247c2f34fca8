// The title and the big moments. An upright phone shows only x = 440 to 840, and the text covers y > 500.
import * as p from "./paper.mjs";
import * as props from "./props.mjs";

const { box, disc, faded, line, moved, oval, placed, repeat, ring, scatter, shape, sheet } = p;
const { backdrop, cloud, ferry, fogBank, house, moon, night, reflection, sky, stars, waves } = props;

export const title = [
  sky(night, 470),
  stars(150, 380),
  moon(640, 330, 170),
  cloud(130, 250, 1.1, p.sea),
  cloud(880, 170, 1, p.sea),
  sheet(shape("M0 350Q90 330 190 410T360 480H0Z", "#172244")),
  house(30, 392, 0.6, p.sea, p.navy),
  house(110, 430, 0.65, p.teal, p.amber),
  sheet(shape("M960 480Q1100 410 1280 420V480Z", p.navy)),
  repeat(9, (index) => disc(1080 + index * 22, 446 + scatter(index) * 16, 3, p.amber)),
  waves(470, 60, p.sea),
  placed(636, 496, 0.66, ferry()),
  waves(496, 90, "#1e4064"),
  reflection(640, 526, 4, p.cream),
  waves(604, 150, p.navy),
  reflection(640, 640, 2, p.amber),
  waves(684, 190, p.ink),
];

const OILSKIN = "#ffd873";

/** Effie from the side, playing to the left, with her boots at the origin. */
const trombonist = [
  shape("M-34 -70H-6V0H-56Q-56 -16 -34 -20ZM14 -70H42L52 0H6Q6 -14 20 -20Z", p.sea),
  sheet(shape("M-22 -206H40Q70 -140 96 -66Q20 -44 -52 -62Z", p.amber)),
  line("M-14 -170L-26 -66", p.orange, 4),
  sheet(shape("M26 -212Q76 -222 122 -196L108 -186L118 -170Q70 -196 26 -194Z", p.sea)),
  [disc(44, -252, 21, "#b8432a"), disc(54, -230, 19, "#b8432a"), disc(30, -220, 17, "#b8432a")],
  box(-20, -218, 58, 22, p.sea, 11),
  disc(2, -244, 35, "#fbd3b0"),
  disc(-32, -244, 7, "#fbd3b0"),
  disc(-6, -230, 14, p.rose),
  line("M-24 -254Q-16 -246 -6 -253", p.ink, 4),
  shape("M-28 -272Q-20 -320 20 -312T48 -262Z", p.amber),
  sheet(shape("M-52 -276Q10 -296 80 -238Q20 -268 -52 -266Z", OILSKIN)),
  sheet(
    line("M-32 -228H-222Q-238 -218 -222 -208H-30M-30 -208H20M-70 -228V-208M-150 -228V-208", p.orange, 7),
    shape("M-44 -258Q-110 -258 -142 -296V-212Q-110 -246 -44 -248Z", p.orange),
    line("M-48 -252V-210", p.orange, 7),
    oval(-142, -254, 12, 43, p.amber),
    oval(-143, -254, 6, 31, p.wood),
  ),
  sheet(line("M12 -180L-56 -166L-138 -200", OILSKIN, 25)),
  disc(-148, -208, 15, p.red),
  disc(-52, -216, 13, p.red),
];

const bow = [
  sky(["#4f8590", "#6fa3a3", p.mist, "#cfdfcb"], 460),
  p.glow(680, 220, 300, p.cream),
  sheet(shape("M0 0H430L470 90L420 170L460 290L440 380L500 480H0Z", "#5b939a")),
  sheet(shape("M1280 40L1090 100L1050 240L970 300L920 480H1280Z", "#5b939a")),
  fogBank(90, 760),
  sheet(shape("M0 0H260L310 110L270 200L350 290L330 390L400 500H0Z", p.navy)),
  repeat(14, (index) => {
    const [x, y] = [150 + scatter(index) * 150, 290 + scatter(index + 40) * 160];
    return shape(`M${x} ${y}l7 -11l7 11Z`, p.mist);
  }),
  repeat(5, (index) => {
    const radius = 50 + index * 62;
    const arc = `M${580 - radius * 0.8} ${196 - radius * 0.6}a${radius} ${radius} 0 0 0 0 ${radius * 1.2}`;
    return faded(1 - index * 0.17, line(arc, p.amber, 11 - index));
  }),
  waves(462, 70, p.teal),
  fogBank(400, -380),
  waves(540, 120, p.sea),
  placed(722, 456, 1.02, trombonist),
  sheet(shape("M470 428Q800 480 1280 462V720H680Q530 600 470 428Z", p.ink)),
  line("M470 428Q800 480 1280 462", p.cream, 12),
  repeat(5, (index) => disc(760 + index * 110, 560, 13, p.amber)),
  waves(650, 170, p.navy),
];

const HANDS = ["italic 27px Z003", "bold 20px URW Gothic", "italic 20px URW Bookman", "bold 19px Nimbus Mono PS"];

function stub(x, y, angle, index, scale = 1) {
  const paper = [p.cream, p.mist, p.rose, OILSKIN][Math.floor(scatter(index + 9) * 4)];
  const [style, size, ...family] = HANDS[index % HANDS.length].split(" ");
  const font = `font-${style === "bold" ? "weight" : "style"}="${style}" font-size="${size}" font-family="${family.join(" ")}"`;
  return moved(`translate(${x} ${y}) rotate(${angle}) scale(${scale})`, [
    sheet(shape(`M-70 -34H66${"l6 5.67l-6 5.67".repeat(6)}H-70Z`, paper)),
    line("M-58 -22H54", p.red, 4),
    shape("M-60 22Q-52 13 -43 22L-37 17V27L-43 22Q-52 31 -60 22Z", p.plum),
    `<text y="10" text-anchor="middle" fill="${[p.ink, p.sea, p.plum][index % 3]}" ${font}>Mr Pell</text>`,
  ]);
}

const strewn = repeat(40, (index) => {
  const [x, y] = [80 + (index % 8) * 160, 60 + Math.floor(index / 8) * 150];
  if (Math.abs(x - 640) < 200 && y < 480) return "";
  return stub(x + scatter(index) * 70 - 35, y + scatter(index + 70) * 70 - 35, scatter(index + 30) * 80 - 40, index);
});

const stubs = [
  backdrop(p.plum),
  repeat(6, (index) => box(0, 60 + index * 124, 1280, 4, "#3a2340")),
  p.glow(640, 270, 560),
  strewn,
  faded(0.45, shape("M0 0H1280V720H0ZM640 -180a450 450 0 1 0 1 0Z", p.ink)),
  sheet(disc(640, 266, 204, p.red)),
  ring(640, 266, 196, p.amber, 7),
  disc(640, 266, 182, "#3a2340"),
  repeat(9, (index) => {
    const turn = (index * 2 * Math.PI) / 9;
    return stub(640 + Math.sin(turn) * 118, 266 - Math.cos(turn) * 126, scatter(index + 3) * 70 - 35, index + 41, 0.9);
  }),
  stub(640, 266, -7, 4, 1.6),
];

/** Mrs Gunn, with her shoes at the origin. */
const passenger = [
  shape("M-26 -50H-10V0H-36L-26 -12ZM10 -50H26V-12L36 0H10Z", p.ink),
  sheet(shape("M-36 -190Q0 -206 36 -190Q62 -130 62 -44H-62Q-62 -130 -36 -190Z", "#7b4c68")),
  repeat(3, (index) => disc(0, -110 + index * 24, 4, p.ink)),
  sheet(shape("M0 -272Q46 -268 42 -218L10 -192L22 -172L0 -184L-22 -172L-10 -192L-42 -218Q-46 -268 0 -272Z", p.teal)),
  oval(0, -224, 27, 30, "#edb48e"),
  shape("M-27 -232Q-22 -258 0 -256T27 -232Q0 -250 -27 -232Z", "#dfe3dc"),
  line("M-18 -224q6 5 12 0M6 -224q6 5 12 0M-6 -205q6 -3 12 0", p.ink, 3),
  line("M-40 -176L-52 -132L-28 -134M40 -176L52 -132L28 -134", p.plum, 19),
  moved("rotate(-8 0 -146)", sheet(box(-28, -166, 56, 38, p.cream)), line("M-26 -164L0 -146L26 -164", p.wood, 2)),
  [-28, 28].map((x) => disc(x, -135, 9, "#edb48e")),
];

const pier = [
  sky([p.ink, p.navy, "#1e3c60"], 400),
  cloud(120, 90, 1.5, p.navy),
  cloud(820, 120, 1.3, p.sea),
  sheet(shape("M0 220Q150 190 270 300T470 410H0Z", "#172244")),
  house(40, 280, 0.9, p.sea, p.navy),
  house(160, 340, 1, p.sea, p.navy),
  waves(400, 60, p.sea),
  placed(1150, 450, 1.1, ferry()),
  waves(452, 90, "#1e4064"),
  waves(600, 150, p.navy),
  p.glow(630, 110, 210),
  faded(0.24, shape("M608 104H652L800 466H460Z", p.amber)),
  sheet(
    box(0, 462, 900, 28, p.ink),
    repeat(8, (index) => box(30 + index * 118, 480, 24, 240, p.ink)),
    line("M500 466V110Q500 48 566 48T630 84", p.ink, 12),
  ),
  box(460, 462, 340, 7, p.amber),
  line("M790 460L900 400", p.cream, 10),
  disc(630, 106, 19, p.cream),
  shape("M592 102Q630 46 668 102Z", p.ink),
  placed(640, 464, 1.08, passenger),
  faded(
    0.4,
    repeat(150, (index) => line(`M${scatter(index) * 1300} ${scatter(index + 300) * 720}l-9 30`, p.mist, 2)),
  ),
];

const cradle = [
  backdrop("#6f3c44"),
  repeat(16, (index) => box(index * 80 + 38, 0, 4, 720, p.plum)),
  p.glow(640, 200, 480),
  [250, 640, 1030].map((x) => [
    sheet(disc(x, 136, 104, p.amber)),
    p.clipped(`dawn-${x}`, disc(x, 136, 88, p.ink), [
      sky(["#c5919b", p.rose, "#f8c98a"], 170),
      disc(640, 160, 42, "#fff6dc"),
      waves(164, 50, "#6fa3a3"),
      waves(194, 70, p.teal),
    ]),
  ]),
  sheet(repeat(8, (index) => box(index * 160 + 3, 330, 154, 190, p.sea, 34))),
  sheet(box(0, 480, 1280, 70, p.teal, 16)),
  box(0, 550, 1280, 170, p.ink),
  sheet(box(480, 340, 320, 80, p.plum), oval(556, 356, 72, 42, p.cream)),
  sheet(disc(566, 326, 50, "#edb48e")),
  faded(0.3, disc(538, 342, 11, p.red), disc(596, 338, 11, p.red)),
  line("M536 322q9 9 19 0M577 320q9 9 19 0M562 278q-8 -18 10 -18", p.plum, 4),
  oval(567, 346, 5, 6, p.plum),
  sheet(shape("M548 392Q600 366 622 324Q720 290 792 360V410H548Z", "#27407a")),
  line("M552 390Q602 366 624 326", p.cream, 11),
  sheet(disc(634, 318, 13, "#edb48e")),
  [disc(664, 356, 9, p.amber), disc(700, 350, 9, p.amber)],
  sheet(box(466, 384, 348, 112, p.wood, 6)),
  box(466, 414, 348, 52, p.orange),
  p.lettering(600, 452, 34, p.ink, "SCLATER"),
  sheet(shape("M722 328Q770 316 800 372L806 462H748L744 384Z", p.navy)),
  line("M752 428H800M752 444H801", p.amber, 7),
  placed(950, 484, 0.42, [
    sheet(shape("M-144 -60Q-216 -106 -176 -144Q0 -222 176 -144Q216 -106 144 -60Z", p.cream)),
    box(-150, -86, 300, 58, p.navy, 10),
    shape("M-162 -32Q0 -60 162 -32Q120 8 0 8Q-120 8 -162 -32Z", p.ink),
    line("M-136 -46Q0 -64 136 -46", p.amber, 8),
  ]),
  sheet(box(270, 452, 130, 30, p.green, 4), box(280, 460, 120, 14, p.cream)),
];

export const illustrations = { bow, stubs, pier, cradle };
