// The public rooms, the kitchen, the baths, the cellars and the loft, which the ending shows occupied.
import { box, disc, faded, line, moved, oval, repeat, ring, shape } from "../shared/shapes.mjs";
import { arch, bands, ink, tortoise } from "./poster.mjs";

const chequers = (top, light, dark) => [
  box(0, top, 1280, 720, dark),
  repeat(9, (column) => repeat(4, (row) => shape(`M${column * 160} ${top + row * 80}l80 40l-80 40l-80 -40Z`, light))),
];

const house = [
  bands(720, ink.maroon),
  repeat(3, (index) => [
    arch(330 + index * 230, 50, 180, 330, ink.cream),
    arch(342 + index * 230, 62, 156, 306, ink.aqua),
    box(342 + index * 230, 220, 156, 148, ink.straw),
    box(342 + index * 230, 310, 156, 58, ink.violet),
    line(`M${420 + index * 230} 62V368M${342 + index * 230} 170h156`, ink.cream, 8),
  ]),
  box(0, 400, 1280, 80, ink.brown),
  chequers(480, ink.lilac, ink.slate),
  shape(`M900 520${"v-44h44".repeat(9)}V520Z`, ink.brick),
  repeat(9, (index) => box(916 + index * 44, 376 - index * 44, 10, 100, ink.cream)),
  line("M900 396L1290 6", ink.gold, 18),
  line("M180 450Q160 300 190 180", ink.brown, 22),
  repeat(7, (index) =>
    moved(
      `translate(190 180) rotate(${index * 38 - 204})`,
      shape("M0 0Q90 -66 190 14Q90 -6 0 0Z", index % 2 ? ink.jade : ink.leaf),
    ),
  ),
  shape("M106 430H254L228 560H132Z", ink.gold),
];

const kitchen = [
  bands(720, ink.straw),
  box(0, 330, 1280, 200, ink.cream),
  chequers(530, ink.brick, ink.maroon),
  box(50, 60, 780, 16, ink.brown),
  repeat(6, (index) => {
    const [x, radius] = [110 + index * 132, 62 - index * 7];
    return [
      line(`M${x} 76V150`, ink.black, 12),
      disc(x, 140 + radius, radius, ink.brick),
      disc(x - 8, 132 + radius, radius * 0.6, ink.peach),
    ];
  }),
  box(120, 320, 640, 260, ink.black),
  box(100, 306, 680, 24, ink.slate),
  [150, 570].map((x) => [box(x, 370, 160, 160, ink.slate, 10), disc(x + 130, 450, 10, ink.gold)]),
  arch(360, 370, 160, 160, ink.brick),
  arch(390, 420, 100, 110, ink.gold),
  box(900, 60, 310, 340, ink.yew),
  box(920, 80, 270, 300, ink.aqua),
  box(920, 270, 270, 110, ink.violet),
  disc(1126, 146, 32, ink.cream),
  line("M1055 80V380M920 230H1190", ink.yew, 12),
  box(890, 380, 330, 24, ink.yew),
];

const baths = [
  bands(720, ink.aqua),
  repeat(16, (index) => box(index * 80, 0, 3, 420, ink.ice)),
  repeat(6, (index) => box(0, index * 80, 1280, 3, ink.ice)),
  [90, 500, 910].map((x) => [arch(x - 24, 36, 328, 384, ink.cream), arch(x, 60, 280, 360, ink.yew)]),
  [230, 1050].map((x) => [box(x - 3, 60, 6, 90, ink.gold), disc(x, 180, 42, ink.straw)]),
  repeat(12, (index) => disc(640 + 76 * Math.cos(index * 0.524), 200 + 76 * Math.sin(index * 0.524), 28, ink.gold)),
  disc(640, 200, 68, ink.cream),
  line("M604 176l22 8M676 176l-22 8", ink.black, 8),
  shape("M624 200H656L640 218Z", ink.brown),
  oval(640, 242, 22, 16, ink.black),
  shape("M628 242H652L664 470H616Z", ink.ice),
  box(0, 420, 1280, 36, ink.cream),
  box(0, 456, 1280, 264, ink.jade),
  repeat(3, (index) => oval(640, 476 + index * 22, 70 + index * 70, 5, ink.ice)),
  shape("M200 610Q380 540 560 600L630 564V656L560 622Q380 670 200 610Z", ink.yew),
  line("M1060 640V380q0 -40 30 -40M1150 640V380q0 -40 30 -40M1060 480h90M1060 550h90", ink.black, 12),
];

const wheel = (x, radius, colour) => [
  box(x - 24, 0, 48, 560, ink.slate),
  box(x - 24, 0, 12, 560, ink.lilac),
  ring(x, 240, radius, colour, 26),
  repeat(3, (index) =>
    moved(`rotate(${index * 60 + 15} ${x} 240)`, line(`M${x - radius} 240h${radius * 2}`, colour, 14)),
  ),
  disc(x, 240, 24, ink.cream),
];

const cellars = [
  bands(720, ink.black),
  [20, 440, 860].map((x) => arch(x, 40, 400, 520, "#293846")),
  faded(0.45, shape("M0 520L1280 -80V600Z", ink.violet)),
  box(0, 470, 1280, 46, ink.slate),
  wheel(520, 66, ink.aqua),
  wheel(740, 84, ink.gold),
  wheel(1040, 140, ink.brick),
  box(0, 560, 1280, 160, ink.slate),
  box(110, 0, 80, 200, ink.maroon),
  arch(-20, 130, 340, 450, ink.maroon),
  disc(150, 250, 40, ink.cream),
  line("M150 250l22 -20", ink.black, 7),
  arch(70, 350, 160, 170, ink.gold),
  repeat(4, (index) => box(92 + index * 34, 350, 12, 170, ink.maroon)),
  shape("M70 580H230L460 720H20Z", ink.brown),
];

const rack = (x, y) => [
  repeat(5, (index) => disc(x + 34 + index * 68, y - 26, 26, index % 3 === 1 ? ink.leaf : ink.brick)),
  box(x, y, 340, 16, ink.straw),
];

const loft = [
  bands(720, ink.black),
  shape("M-60 520L500 0H780L1340 520V720H-60Z", ink.brown),
  line("M-60 500L500 -20M1340 500L780 -20", ink.maroon, 60),
  disc(640, 160, 116, ink.straw),
  disc(640, 160, 98, ink.violet),
  disc(676, 124, 30, ink.cream),
  line("M640 62V258M542 160H738", ink.straw, 10),
  [340, 430].map((y) => [rack(120, y), rack(820, y)]),
  box(0, 520, 1280, 200, ink.maroon),
  shape("M520 520H760L940 720H340Z", ink.violet),
];

const palace = [
  loft,
  tortoise(630, 330, 1),
  repeat(13, (index) => line(`M${520 + index * 20} 380l${((index * 7) % 5) * 12 - 24} -40`, ink.straw, 9)),
  box(490, 370, 300, 190, ink.aqua),
  box(480, 362, 320, 20, ink.cream),
  repeat(7, (index) => box(490 + index * 48, 380, 12, 180, ink.cream)),
  repeat(6, (index) => [400, 480].map((y) => arch(510 + index * 48, y, 20, 54, y < 450 ? ink.black : ink.gold))),
];

export const indoorScenes = { house, kitchen, baths, cellars, loft, palace };
