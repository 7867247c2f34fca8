// Inside the refuge, and up its chimney.

import { mouse } from "./folk.mjs";
import { star } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blend,
  box,
  brass,
  cream,
  disc,
  flame,
  halo,
  iron,
  lighting,
  line,
  mirrored,
  night,
  oak,
  orange,
  pine,
  red,
  repeat,
  rod,
  shadow,
  shape,
  snow,
  solid,
  soot,
  specks,
  tilted,
  wash,
} from "./paint.mjs";
import { arch, boards, firePot, kettle, notice, rug, slab, sock } from "./props.mjs";

const hut = [
  box(0, 0, 1280, 720, bark),
  repeat(11, (row) => [
    box(-20, row * 46, 1320, 42, row % 2 ? "#b47848" : oak, 20),
    box(0, row * 46 + 30, 1280, 10, "#8a5438"),
    repeat(4, (at) =>
      line(`M${between(0, 1200, row * 5 + at)} ${row * 46 + 16}h${between(30, 90, at + row)}`, "#8a5438", 2),
    ),
  ]),
  boards(500, "#96684c"),
  mirrored(640, shape("M0 0H480L0 230Z", "#4a2c30"), rod("M-10 236L500-10", bark, 26)),
  slab(110, 300, 20, 230, bark),
  slab(420, 340, 20, 190, bark),
  solid("M130 420Q140 380 200 392V430H130Z", cream, 4),
  solid(
    "M190 392Q320 376 420 400V480H190Z",
    red,
    6,
    repeat(6, (at) => line(`M${206 + at * 40} 380v100`, "#f2dfb460", 9)),
    line("M190 420H420M190 456H420", "#f2dfb460", 9),
  ),
  notice(380, 200, -3, 146, 12, "KINDLY DO NOT", "BURN THIS", "NOTICE"),
  slab(1050, 210, 150, 296, "#8c4038"),
  line("M1100 212V504M1150 212V504", bark, 3),
  line("M1052 260h90M1052 450h90", iron, 10),
  shape("M1010 520Q1090 470 1150 492Q1210 480 1250 524Z", snow),
  rug(650, 548, 250, pine),
  shadow("M676 0h26V330h44V500H676Z", 0.25),
  line("M190 470H420M130 440H190", bark, 22),
  [250, 330].map((x) => solid(`M${x} 530v-44h24v26q24 2 24 18Z`, "#6a4438", 4)),
  solid("M634 340V190L660 150V-5H694V160L668 200V340Z", "#55526c", 6),
  line("M632 260h38M658 90h38", soot, 5),
  line("M596 480l-14 36M706 480l14 36", soot, 12),
  solid("M590 350Q560 420 594 486H708Q742 420 712 350Z", "#2c2c4c", 10),
  slab(574, 338, 154, 14, iron),
  kettle(604, 338, 0.62, "#7ca0c8"),
  line("M480 170Q560 206 634 196M668 200Q760 214 830 150", cream, 2),
  sock(540, 192, 0.9, red),
  sock(730, 202, 0.9, red),
  sock(776, 190, 0.9, brass),
  firePot(520, 510, 0.7),
  mouse(726, 534, 1),
  lighting(650, 410, 800),
  wash(arch(910, 340, 56, 150), "#a8bcec", snow),
  shape("M854 340V286Q900 322 966 268V340Z", "#f4f8ff"),
  line(`${arch(910, 340, 56, 150)}M910 340V190M854 265h112`, "#2a2240", 8),
  halo(650, 470, 200, orange, 110),
  shape(arch(650, 464, 40, 88), "#8c2c24"),
  flame(650, 464, 0.52),
  line(arch(650, 464, 40, 88), soot, 6),
];

/** One course of bricks, seen from below: each is smaller, paler and a little more twisted. */
function course(depth) {
  const half = 900 * 0.83 ** depth;
  const brick = blend("#1a1c4c", "#7ca4e4", (depth / 14) ** 1.3);
  const ice = blend("#4468bc", "#e4f0ff", depth / 14);
  const side = (turn) =>
    tilted(
      0,
      0,
      turn * 90,
      repeat(6, (at) =>
        box(
          -half + (at * half) / 3 - (depth % 2) * half * 0.16,
          -half,
          half * 0.32,
          half * 0.16,
          blend(brick, turn % 2 ? night : "#8c5c7c", 0.08 + ((at + depth) % 3) * 0.07),
          half * 0.02,
        ),
      ),
    );
  const fringe = (turn) =>
    (depth + turn * 3) % 4
      ? ""
      : tilted(
          0,
          0,
          turn * 90,
          repeat(9, (at) => {
            const x = half * (at * 0.15 - 0.6 + between(-0.04, 0.04, at + depth));
            const [root, girth, reach] = [
              -half * 0.88,
              half * between(0.04, 0.09, at + turn),
              between(0.45, 0.85, at * 3 + depth),
            ];
            const tip = `${x * reach} ${root * reach}`;
            return [
              shape(`M${x - girth} ${root}Q${x} ${root - girth * 1.6} ${x + girth} ${root}L${tip}Z`, ice),
              shape(`M${x} ${root}h${girth * 0.6}L${tip}Z`, blend(ice, snow, 0.45)),
            ];
          }),
        );
  return [repeat(4, side), repeat(4, fringe)].map((parts) => tilted(650, 230, depth * 2.2, parts));
}

const courses = repeat(13, (at) => course(13 - at));

const flue = [
  box(0, 0, 1280, 720, "#141a48"),
  disc(650, 230, 260, "#2c3c84"),
  disc(650, 230, 90, "#1c2c74"),
  specks(22, [590, 170, 120, 120], 1.6, cream),
  star(664, 216, 16),
  courses.map(([bricks]) => bricks),
  courses.map(([, ice]) => ice),
  halo(650, 560, 300, orange, 240),
  halo(650, 560, 160),
  specks(30, [520, 340, 260, 260], 3, amber),
  specks(40, [360, 20, 600, 460], 2.4, snow, 80),
];

export const hutScenes = { hut, flue };
