// The staff, the guest and the nephew, on a 480 by 576 sheet with the nose at (240, 290).
import { box, clipped, disc, line, moved, oval, repeat, ring, shape } from "../shared/shapes.mjs";
import { ink } from "./poster.mjs";

export const mirrored = (...parts) => [parts, moved("translate(480 0) scale(-1 1)", parts)];

const fair = ["#f6c9a4", "#dd9a7c"];
const shoulders = (fill) => shape("M40 600Q44 450 190 424H290Q436 450 440 600Z", fill);
const eyes = mirrored(oval(200, 258, 9, 12, ink.black));
const halfShut = mirrored(line("M180 252H220", ink.black, 7), shape("M190 252a11 13 0 0 0 22 0Z", ink.black));

const head = (across, down, [skin, shade]) => [
  box(204, 340, 72, 110, shade, 30),
  mirrored(oval(240 - across, 276, 16, 26, shade)),
  oval(240, 270, across, down, skin),
  clipped("face", oval(240, 270, across, down, skin), shape("M300 120Q340 300 250 420H400V120Z", shade)),
  shape("M242 250L260 312H226Z", shade),
];

const ibbotson = [
  disc(240, 104, 52, ink.slate),
  oval(240, 226, 112, 104, ink.slate),
  shoulders(ink.lilac),
  shape("M190 424H290L240 590Z", ink.cream),
  head(90, 122, fair),
  mirrored(shape("M242 138Q140 136 146 256Q170 196 242 172Z", ink.slate)),
  box(198, 400, 84, 44, ink.cream, 10),
  oval(240, 450, 16, 20, ink.brick),
  halfShut,
  line("M176 230L220 236M262 226Q284 208 306 224", ink.black, 7),
  mirrored(ring(202, 296, 24, ink.maroon, 6), line("M178 298Q130 400 170 470", ink.gold, 4)),
  line("M226 292H254M214 350H266", ink.maroon, 7),
];

const cook = [
  shoulders(ink.brick),
  box(160, 450, 160, 140, ink.cream),
  head(108, 118, ["#a56a45", "#7e4a35"]),
  [160, 240, 320].map((x) => disc(x, x === 240 ? 84 : 104, 62, ink.cream)),
  box(140, 120, 200, 76, ink.cream),
  box(134, 172, 212, 28, ink.ice, 8),
  eyes,
  mirrored(line("M178 232Q200 218 220 230", ink.black, 8), ring(130, 316, 15, ink.gold, 6)),
  line("M206 340Q244 360 280 332", ink.black, 8),
  line("M400 540L420 340", ink.straw, 16),
  oval(424, 310, 26, 42, ink.straw),
  line("M80 560L330 530", "#7e4a35", 70),
  line("M400 556L150 548", "#a56a45", 70),
];

const lavery = [
  shoulders(ink.jade),
  clipped("rug", shoulders(ink.jade), [
    repeat(6, (index) => box(56 + index * 70, 400, 20, 200, ink.yew)),
    [480, 540].map((y) => box(0, y, 480, 12, ink.straw)),
  ]),
  mirrored(disc(150, 256, 30, ink.cream), disc(148, 300, 24, ink.cream)),
  head(86, 114, fair),
  shape("M250 150Q230 40 350 20Q330 110 250 150Z", ink.peach),
  shape("M138 240Q110 100 240 100T342 240Q290 220 240 184Q190 220 138 240Z", ink.violet),
  mirrored(line("M150 190Q200 180 230 140", ink.lilac, 9), disc(188, 310, 20, ink.peach)),
  disc(240, 166, 20, ink.gold),
  line("M182 262Q200 278 218 262", ink.black, 7),
  oval(280, 262, 9, 12, ink.black),
  line("M218 342Q240 358 264 338", ink.brick, 9),
  repeat(9, (index) => disc(176 + index * 16, 432 + 50 * Math.sin((index * Math.PI) / 8), 10, ink.cream)),
];

const noakes = [
  shoulders(ink.yew),
  mirrored(line("M140 456V590", ink.brown, 26)),
  head(98, 116, ["#eab08a", "#cf8466"]),
  shape("M138 270Q240 330 342 270Q380 440 240 540Q100 440 138 270Z", ink.ice),
  mirrored(shape("M240 300Q180 296 160 360Q220 360 240 330Z", ink.cream), line("M176 240L220 246", ink.cream, 14)),
  mirrored(disc(200, 264, 7, ink.black)),
  oval(240, 292, 26, 22, ink.brick),
  shape("M144 206Q150 80 240 92Q330 80 336 206Z", ink.brown),
  box(146, 170, 188, 30, ink.maroon),
  shape("M60 240Q240 150 420 240Q240 214 60 240Z", ink.brown),
  line("M306 190L330 130", ink.leaf, 7),
  disc(334, 120, 22, ink.gold),
];

const gerald = [
  shoulders(ink.slate),
  head(84, 128, fair),
  shape("M152 250Q136 126 240 130T328 250Q312 190 262 170Q180 186 152 250Z", ink.black),
  halfShut,
  mirrored(line("M176 220L222 238", ink.black, 8), shape("M240 316Q196 304 150 296Q176 352 240 334Z", ink.black)),
  ring(280, 258, 26, ink.gold, 6),
  line("M222 358Q250 364 270 348", ink.maroon, 7),
  box(166, 396, 148, 56, ink.brick, 24),
  repeat(5, (index) => box(180, 446 + index * 28, 60, 28, index % 2 ? ink.brick : ink.straw)),
  shape("M384 490Q380 220 440 50Q416 260 406 490Z", ink.ice),
  shape("M344 486H446Q446 550 395 550T344 486Z", ink.gold),
];

export const people = { ibbotson, cook, lavery, noakes, gerald };
