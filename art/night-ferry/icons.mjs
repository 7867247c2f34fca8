// One bold object each, on a 96 pixel square.
import * as p from "./paper.mjs";

const { box, disc, line, moved, repeat, shape } = p;

export const icons = {
  punch: [
    moved("rotate(-20 66 26)", box(48, 14, 38, 24, p.amber, 3)),
    line("M60 26L44 52L16 66M72 40L44 52L38 82", p.sea, 11),
    line("M30 59L16 66M41 68L38 82", p.red, 13),
    disc(45, 51, 5, p.mist),
  ],
  torch: moved("rotate(-40 48 48)", [
    shape("M66 36L86 26V70L66 60Z", p.amber),
    box(6, 38, 46, 20, p.red, 5),
    shape("M46 38L60 31H68V65H60L46 58Z", p.sea),
    box(26, 33, 13, 7, p.ink, 2),
  ]),
  manifest: [
    box(18, 13, 60, 75, p.wood, 6),
    box(25, 22, 46, 59, p.cream),
    box(35, 8, 26, 16, p.sea, 4),
    repeat(4, (row) => line(`M32 ${36 + row * 12}H${64 - (row % 2) * 10}`, p.navy, 4)),
  ],
  biscuits: [
    disc(37, 38, 27, p.wood),
    disc(57, 57, 29, p.orange),
    line("M42 50L52 56L50 68M62 42L66 54L76 58M62 68L66 74", p.wood, 4),
  ],
  hat: [
    shape("M24 64L30 26Q40 22 48 28Q56 22 66 26L72 64Z", p.wood),
    shape("M26 50H70L72 64H24Z", p.plum),
    shape("M62 58Q60 24 86 14Q88 44 62 58Z", p.teal),
    shape("M6 60Q48 68 90 60Q82 78 48 78T6 60Z", p.wood),
  ],
  stubs: [
    [p.amber, p.teal, p.rose].map((colour, index) =>
      moved(`rotate(${index * 26 - 26} 48 70)`, box(38, 14, 20, 44, colour, 2)),
    ),
    box(14, 48, 68, 36, p.red, 6),
    box(11, 44, 74, 9, p.plum, 3),
    p.oval(48, 68, 17, 9, p.amber),
  ],
  "green-book": [
    box(20, 14, 58, 72, p.mist, 5),
    box(18, 10, 60, 68, p.green, 5),
    box(18, 10, 11, 76, p.sea, 4),
    box(38, 24, 28, 15, p.cream, 2),
    box(62, 48, 20, 13, p.amber, 3),
  ],
};
