// Each attacker is a playing card of 480 by 576, with a burst of rays behind the head.
import { box, clipped, disc, line, moved, oval, repeat, shape } from "../shared/shapes.mjs";
import { eye, ink, outlined, paired, rod, tint } from "./print.mjs";

const { black, brown, coral, deep, grey, lagoon, lime, palm, pink, sand, sea, sky, slate, sun, tan, white } = ink;

function card(ground, rays, figure) {
  const panel = (fill) => box(32, 32, 416, 512, fill, 14);
  const ray = (index) => moved(`translate(240 260) rotate(${index * 30})`, shape("M0 0L-52 -420H52Z", rays));
  return [
    outlined(7, box(10, 10, 460, 556, white, 30)),
    clipped("panel", panel(black), panel(ground), repeat(12, ray), outlined(7, figure)),
    outlined(7, panel("none")),
  ];
}

const shoulders = (colour) => shape("M30 580Q36 400 170 376H310Q444 400 450 580Z", colour);
const bowTie = (colour) => [paired(shape("M240 428L190 402V454Z", colour)), disc(240, 428, 12, colour)];
const fang = (x, y, length) => shape(`M${x - 11} ${y}h22l-11 ${length}Z`, white);

const bear = card(sun, sand, [
  shoulders(brown),
  shape("M160 440Q240 500 320 440Q300 530 240 536Q180 530 160 440Z", tan),
  paired(disc(128, 130, 46, brown), disc(132, 134, 20, tan)),
  shape(
    "M240 104Q350 104 372 230L394 290L370 296L378 330Q330 424 240 424T102 330L110 296L86 290L108 230Q130 104 240 104Z",
    brown,
  ),
  oval(240, 320, 78, 80, tan),
  shape("M190 334Q240 312 290 334Q284 388 240 388T190 334Z", coral),
  paired(fang(210, 329, 30), eye(178, 222, 18, white), line("M146 186L210 212", black, 13)),
  shape("M206 262Q240 248 274 262Q268 296 240 300Q212 296 206 262Z", black),
]);

const crocodile = card(coral, pink, [
  shape("M40 580L50 380L24 340L66 322L52 276L100 268L190 330L270 580Z", palm),
  shape("M140 400L250 420L290 580H160Z", lime),
  shape("M150 290L400 190L390 380L170 380Z", deep),
  repeat(5, (index) => [fang(228 + index * 40, 262 - index * 16, 46), fang(228 + index * 38, 364 + index * 3, -42)]),
  shape("M120 310Q170 350 420 372Q432 416 384 424L170 430Q100 410 120 310Z", lime),
  shape(
    "M84 330Q66 230 120 204Q130 140 190 164L220 184L350 136Q384 96 414 132Q436 170 414 192L170 296Q130 350 84 330Z",
    palm,
  ),
  eye(166, 204, 23, sun),
  line("M136 172L200 196M382 146L392 142", black, 11),
  tint(
    [
      [110, 280],
      [136, 262],
      [250, 212],
      [296, 194],
      [84, 430],
      [110, 470],
    ].map(([x, y]) => disc(x, y, 8, lime)),
  ),
  shape("M20 510q36 -34 72 0t72 0t72 0t72 0t72 0t72 0V580H20Z", sea),
]);

const wolf = card(deep, sea, [
  disc(240, 240, 176, sand),
  shoulders(slate),
  shape("M150 380L160 480L190 466L240 546L290 466L320 480L330 380Z", grey),
  paired(shape("M120 210L108 58L216 146Z", slate), shape("M140 176L134 112L184 152Z", pink)),
  shape(
    "M240 128Q330 132 356 206L404 290L366 294L384 342L300 380L240 430L180 380L96 342L114 294L76 290L124 206Q150 132 240 128Z",
    slate,
  ),
  paired(tint(shape("M222 250L128 292L122 332L190 366Z", grey))),
  shape("M194 350H286Q280 444 240 448Q200 444 194 350Z", coral),
  paired(fang(210, 372, 38)),
  shape("M220 240H260L298 350Q290 386 240 372Q190 386 182 350Z", white),
  shape("M212 322H268Q262 356 240 358Q218 356 212 322Z", black),
  paired(shape("M148 212L214 244Q164 268 148 212Z", sun), tint(disc(182, 238, 8, black))),
]);

const cannibal = card(palm, lime, [
  shoulders(deep),
  shape("M180 376H300L240 570Z", white),
  paired(line("M176 380L156 450L180 456L170 484L236 572", black, 6)),
  paired(shape("M170 150L110 140L134 178L96 204L134 222L108 262L170 270Z", grey), oval(150, 250, 16, 26, pink)),
  oval(240, 232, 92, 132, pink),
  shape("M150 262Q240 310 330 262L326 344L296 350L280 390L240 378L200 390L184 350L154 344Z", grey),
  shape("M192 304Q240 320 288 304Q276 352 240 352T192 304Z", white),
  line("M216 312V342M240 314V350M264 312V342", black, 4),
  [eye(204, 216, 16, white), disc(278, 214, 29, sky), eye(278, 214, 16, white)],
  line("M180 190L222 196M254 170Q280 150 306 172M306 224Q350 300 330 420", black, 6),
  shape("M238 222L218 280H260Z", coral),
  bowTie(coral),
  [rod("M410 560V170", tan, 12, 6), shape("M410 190L384 150L410 60L436 150Z", grey)],
  rod("M84 520V390M62 320V364Q62 390 84 390T106 364V320M84 320V390", white, 8, 5),
  [box(54, 456, 62, 58, pink, 20), box(378, 440, 62, 58, pink, 20)],
]);

const zombie = card(sea, lagoon, [
  shoulders(coral),
  shape("M184 376H296L240 560Z", white),
  paired(line("M128 410L116 560M82 450L72 560", white, 12)),
  box(296, 470, 76, 38, sun, 5),
  line("M310 489H358", black, 5),
  oval(146, 262, 16, 26, lime),
  shape("M144 170H336L330 300Q316 396 240 396T150 300Z", lime),
  tint(oval(198, 240, 38, 38, palm), oval(286, 246, 30, 32, palm)),
  [eye(198, 236, 27, white), line("M272 232L300 260M300 232L272 260", black, 8)],
  shape("M180 304Q240 324 302 300Q290 372 240 372T180 304Z", deep),
  [196, 220, 266].map((x) => box(x, 311, 22, 24, white, 3)),
  line("M232 282L234 290M250 282L248 290", black, 7),
  moved("rotate(-9 240 160)", [
    box(152, 82, 176, 84, sand, 8),
    box(152, 130, 176, 30, coral),
    box(104, 158, 272, 22, sand, 11),
    rod("M322 90Q356 130 340 180T352 262T346 320", palm, 12, 5),
  ]),
  bowTie(sun),
]);

export const attackers = { bear, crocodile, wolf, cannibal, zombie };
