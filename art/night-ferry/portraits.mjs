// The cast. Each has one colour and one silhouette of their own, to be known at a glance.
import { brows, eyes, head, mirrored, moods, mouth, portrait, reserved } from "./face.mjs";
import * as p from "./paper.mjs";

const { box, disc, line, oval, shape, sheet } = p;
const shoulders = (fill) => shape("M40 760Q44 606 170 574L250 544H350L430 574Q556 606 560 760Z", fill);

function captain(mood) {
  const [skin, shade, hair] = ["#edb48e", "#cc8566", "#dfe3dc"];
  const body = [
    shoulders("#27407a"),
    shape("M220 540H380L350 760H250Z", p.cream),
    p.repeat(5, (index) => line(`M${260 + index * 20} 620V740`, "#dcc9a0", 5)),
    sheet(box(218, 510, 164, 92, p.cream, 30)),
    mirrored(
      sheet(shape("M214 530L140 596L190 634L166 668L284 760Z", p.navy)),
      line("M84 644L128 610M98 664L140 632", p.amber, 11),
      disc(160, 708, 14, p.amber),
    ),
  ];
  return portrait(mood, body, [
    mirrored(shape("M300 190H150Q96 300 112 420Q130 474 196 460H300Z", hair)),
    head("M158 210H442V390Q440 470 370 508Q300 534 230 508Q160 470 158 390Z", skin, shade),
    mirrored(shape("M146 210H214Q176 260 168 350Q140 300 146 210Z", hair)),
    mirrored(line("M222 366Q240 374 260 366M250 404Q230 424 228 452M198 338L184 344", shade, 5)),
    eyes(mood, skin),
    p.moved("translate(0 5)", brows(mood, "#565f7c", 16)),
    shape("M298 326L270 400Q300 418 328 398Z", shade),
    mouth(reserved(mood)),
    sheet(shape("M156 176Q84 130 124 92Q300 14 476 92Q516 130 444 176Z", p.cream)),
    box(150, 150, 300, 58, p.navy, 10),
    sheet(shape("M138 204Q300 176 462 204Q420 244 300 244Q180 244 138 204Z", p.ink)),
    line("M164 190Q300 172 436 190", p.amber, 8),
    disc(300, 124, 36, p.navy),
    line("M300 102V146M288 112H312M280 130Q300 162 320 130", p.amber, 6),
  ]);
}

function lal(mood) {
  const [skin, shade, hair] = ["#c68a5e", "#9f6243", "#221c33"];
  const body = [
    shoulders(p.teal),
    shape("M258 490H342V570L300 620L258 570Z", shade),
    shape("M236 556L300 600L364 556L340 760H260Z", p.cream),
    sheet(shape("M300 600L246 584V650L300 622L354 650V584Z", p.red), disc(300, 612, 16, p.plum)),
    mirrored(sheet(shape("M240 532L150 540L124 620L196 628L176 664L290 760Z", "#55a7a2"))),
    sheet(box(440, 668, 62, 60, p.cream, 6), box(440, 668, 62, 16, p.red, 6)),
  ];
  return portrait(mood, body, [
    line("M196 108L410 52", p.amber, 14),
    shape("M408 44L438 45L412 60Z", p.rose),
    disc(300, 108, 72, hair),
    oval(300, 290, 172, 162, hair),
    head("M162 290Q162 170 300 170T438 290V360Q428 480 300 520Q172 480 162 360Z", skin, shade),
    mirrored(shape("M304 150Q150 140 150 330Q176 250 230 234Q286 216 304 176Z", hair)),
    line("M284 160Q206 168 170 250", "#c9ccd4", 13),
    mirrored(disc(152, 400, 13, p.amber)),
    eyes(mood, skin),
    p.moved("translate(0 -8)", brows(mood, hair, 13)),
    shape("M300 344L280 402Q300 414 320 402Z", shade),
    mirrored(
      line("M176 300Q230 290 284 312Q290 376 238 376Q186 374 176 300Z", "#8f2433", 9),
      line("M284 322Q292 314 300 314", "#8f2433", 9),
    ),
    mouth(reserved(mood), "#7d2235"),
  ]);
}

function effie(mood) {
  const [skin, shade, hair] = ["#fbd3b0", "#e8a382", "#b8432a"];
  const body = [
    shape("M506 760V610Q504 540 454 504H588Q538 540 536 610V760Z", p.orange),
    oval(521, 502, 68, 22, p.amber),
    oval(521, 502, 50, 12, p.wood),
    shape("M70 760Q76 620 190 584L250 550H350L410 584Q524 620 530 760Z", p.amber),
    sheet(box(212, 508, 176, 86, p.sea, 40)),
    mirrored(sheet(shape("M300 610L200 540Q140 560 150 610L240 660Z", "#ffd873"))),
    line("M300 616V740", p.orange, 7),
    line("M278 672H322M278 712H322", p.plum, 12),
  ];
  const curls = [
    [146, 270, 52],
    [122, 340, 50],
    [132, 412, 50],
    [172, 466, 46],
  ];
  const freckles = [
    [204, 386],
    [226, 396],
    [244, 382],
    [210, 408],
  ];
  return portrait(mood, body, [
    mirrored(curls.map(([x, y, radius]) => disc(x, y, radius, hair))),
    head("M160 200H440V370Q436 500 300 516Q164 500 160 370Z", skin, shade),
    mirrored(freckles.map(([x, y]) => disc(x, y, 4.5, "#c4714e"))),
    p.repeat(6, (index) => disc(170 + index * 52, index % 5 ? 206 : 240, 38, hair)),
    eyes(mood, skin),
    brows(mood, "#86301f", 13),
    line("M282 392Q300 410 318 392", shade, 11),
    mouth(mood),
    shape("M166 190Q170 52 300 52T434 190Z", p.amber),
    line("M300 56V150M236 76Q214 110 212 160M364 76Q386 110 388 160", p.orange, 5),
    sheet(shape("M76 284Q110 136 300 132T524 284Q430 196 300 198T76 284Z", "#ffd873")),
  ]);
}

function bram(mood, costume = {}) {
  const [skin, shade, beard] = ["#e9a47e", "#c9785a", "#4d2c2c"];
  const body = [
    shape("M14 760Q16 590 150 552L250 524H350L450 552Q584 590 586 760Z", costume.coat ?? p.orange),
    shape("M200 550H400L300 770Z", p.cream),
    line("M250 648H350M268 684H332", p.sea, 14),
    mirrored(sheet(shape("M200 530L126 590L286 760Z", costume.lapel ?? p.red))),
    costume.badge ?? [line("M480 730V664", p.mist, 16), line("M464 636V660H496V636", p.mist, 12)],
  ];
  const hat = costume.hat ?? [
    shape("M176 190Q176 86 300 84T424 190Z", p.red),
    sheet(box(160, 158, 280, 54, "#9c3028", 22)),
    p.repeat(9, (index) => line(`M${188 + index * 28} 170V200`, p.red, 7)),
  ];
  return portrait(mood, body, [
    head("M152 300Q152 150 300 150T448 300V420Q440 520 300 520T152 420Z", skin, shade),
    sheet(
      mirrored(
        shape("M301 412Q200 430 168 320H144Q104 470 170 550Q220 610 301 606Z", beard),
        line("M180 480Q190 520 214 544M250 550L262 576", p.wood, 6),
      ),
    ),
    oval(300, 468, 66, 46, skin),
    p.moved("translate(0 16)", mouth(mood)),
    mirrored(shape("M301 398Q250 386 222 418Q200 434 178 412Q184 464 240 452L301 434Z", "#6d3d33")),
    eyes(mood, skin),
    brows(mood, beard, 23),
    oval(300, 380, 36, 32, shade),
    p.faded(0.35, line("M388 378L414 366", p.ink, 13)),
    hat,
  ]);
}

const pell = (mood) =>
  bram(mood, {
    coat: "#7c7a48",
    lapel: "#575a36",
    badge: [disc(480, 660, 28, p.cream), disc(480, 660, 11, p.amber)],
    hat: [
      shape("M176 190L200 62Q250 44 300 70Q350 44 400 62L424 190Z", p.wood),
      shape("M184 144H416L426 196H174Z", p.plum),
      sheet(shape("M392 180Q380 70 490 30Q490 130 392 180Z", p.teal)),
      line("M394 178Q430 100 476 48", p.cream, 4),
      sheet(shape("M76 176Q300 206 524 176Q490 236 300 232T76 176Z", "#ad6647")),
    ],
  });

const sittings = Object.entries({ captain, lal, effie, bram, pell }).flatMap(([name, draw]) =>
  Object.keys(moods).map((mood) => [`${name}-${mood}`, draw(mood)]),
);

// Mr Pell is never stern in the script.
export const portraits = Object.fromEntries(sittings.filter(([name]) => name !== "pell-stern"));
