// Those who may share the hut.

import { cheeks, eyes, features, head, mitten, mouth, sweat } from "./face.mjs";
import { star } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blend,
  brass,
  cream,
  disc,
  flame,
  flipped,
  line,
  mirrored,
  moved,
  orange,
  pine,
  placed,
  red,
  repeat,
  rod,
  round,
  shape,
  solid,
  soot,
  specks,
  tilted,
} from "./paint.mjs";

function gudrun(mood) {
  const [skin, fur] = ["#a8683f", "#dcc49c"];
  const pelt = (x, y, across, down) => {
    const point = (step, swell) => [
      x + Math.cos(step * 0.2856) * (across + swell),
      y + Math.sin(step * 0.2856) * (down + swell),
    ];
    const tufts = repeat(22, (at) => `Q${point(at + 0.5, 12)} ${point(at + 1, 0)}`).join("");
    return solid(
      `M${point(0, 0)}${tufts}Z`,
      fur,
      8,
      repeat(14, (at) =>
        line(`M${x + between(-across, across, at)} ${y + between(-down, down, at + 20)}q4 6 2 12`, "#ac8c68", 2.5),
      ),
    );
  };
  const flap = { default: -8, glad: -30, worried: 8, stern: -2 }[mood];
  const lift = mood === "glad" ? 70 : 0;
  return [
    solid("M14 570Q10 380 150 346H350Q486 380 486 570Z", red, 18, line("M270 400V570M90 480l-6 90", "#7c2430", 4)),
    [450, 500, 548].map((y) => [236, 306].map((x) => solid(round(x, y, 10), brass, 3))),
    solid("M92 372L132 352 300 570H244Z", bark, 5),
    tilted(188, 462, -37, line("M-24-18h48v36h-48ZM0-18V4", brass, 6)),
    pelt(250, 366, 132, 40),
    head(
      mood,
      248,
      236,
      repeat(6, (at) => solid(round(-100 - at * 2, 84 + at * 22, 18 - at), "#33243c", 4)),
      line("M-122 206h22", amber, 8),
      solid("M-104-10Q-104-100 0-100Q108-100 108-10Q128 116 8 126Q-120 120-104-10Z", skin, 12),
      features(
        cheeks(mood, 66, 44, 25),
        eyes(mood, { apart: 45, skin, brow: "#2c2030", browWidth: 2, droop: 3, lashes: true }),
        line("M10 16Q28 42 6 46Q-6 48-12 42", "#6c3c2c", 3.5),
        mouth(mood, 72, 1.1, { gap: true, grin: true }),
      ),
      solid("M-108-90Q-100-190 0-190Q104-190 110-90Z", "#8c3038", 10),
      mirrored(
        0,
        tilted(116, -66, flap, line("M4 110q10 26-2 48", bark, 4), disc(2, 160, 8, red), pelt(2, 56, 24, 62)),
      ),
      pelt(2, -102, 122, 34),
      solid(round(12, -108, 23), brass, 4),
      line("M-2-114q2 18 16 16q10-2 10-14M20-116l9 3M6-108a6 6 0 1 0 0-.1", bark, 3.5),
    ),
    mood === "stern"
      ? ""
      : [
          solid("M384 570L388 516H456L470 570Z", red, 7),
          mitten(418, 498, 8, pine),
          pelt(420, 528, 36, 10),
          mood === "worried"
            ? ""
            : tilted(
                428,
                446 - lift,
                18 + lift,
                solid("M-20-20h40v40h-40Z", cream, 4),
                [-10, 0, 10].map((at) => disc(at, at, 4, soot)),
              ),
        ],
  ];
}

function pye(mood) {
  const [skin, ginger] = ["#f8c8a8", "#e8702c"];
  const lean = { default: 0, glad: 2, worried: -2, stern: 0 }[mood];
  return [
    solid(
      "M4 570Q-6 330 140 300H350Q496 330 496 570Z",
      "#7c88a8",
      18,
      repeat(9, (row) => line(`M0 ${350 + row * 26}${"q10 12 20 0".repeat(25)}`, "#5c6488", 2.5)),
    ),
    solid("M112 312H378L366 570H126Z", pine, 14, line("M130 316L144 570M360 316L350 570", brass, 6)),
    flame(246, 530, 0.85),
    solid(
      "M150 290Q246 250 344 290Q356 356 246 362Q140 356 150 290Z",
      "#e8d8b0",
      8,
      repeat(9, (at) => line(`M${166 + at * 20} 300v64`, "#bca884", 3)),
    ),
    head(
      mood,
      244,
      210,
      mirrored(0, solid(round(104, 16, 25, 29), blend(skin, red, 0.18), 5), line("M106 4q12 8 2 24", "#c47c68", 3)),
      solid("M-84-30Q-84-104 0-104Q86-104 88-30Q128 112 6 122Q-124 114-84-30Z", skin, 12),
      solid(
        "M-92-8L-110-44-96-48-112-80-84-82-84-112-54-108Q0-140 56-110L90-114 86-86 114-78 98-52 110-40 92-8 76-66 56-62 48-80 22-64 12-82-16-66-24-82-54-62-74-68Z",
        ginger,
        7,
      ),
      line("M-44-100Q-100-40-86 50Q-66 116 6 119Q90 110 94 40Q96-50 56-104", bark, 4),
      features(
        cheeks(mood, 56, 46, 26),
        mirrored(0, specks(7, [34, 26, 40, 22], 2.8, "#c86c3c")),
        eyes(mood, { apart: 36, skin, brow: ginger, browWidth: 5, droop: -6 }),
        solid("M-6 18Q-22 44 2 45Q28 42 10 18", blend(skin, red, 0.2), 3),
        mouth(mood, 70, 0.9, { resting: "M-22 6Q-10-2 0 4Q12 10 22 2" }),
        line("M-16 106q18 7 36 0", "#d4987c", 3),
      ),
      tilted(
        6,
        -106,
        mood === "worried" ? 16 : -6,
        solid("M0-50Q-10-104-66-82Q-40-80-50-62Q-26-70-22-46Z", red, 4),
        solid("M-46 0Q-48-56 0-56Q48-56 46 0Z", brass, 9),
        rod("M-56 0Q0 10 56 0", amber, 7),
        disc(0, -58, 7, amber),
        line("M20-40q12 8 14 22", cream, 4),
      ),
      sweat(mood, 70, -30),
    ),
    tilted(
      428,
      470,
      lean,
      rod("M0 110V-290M-30-366V-316Q-30-286 0-286Q30-286 30-316V-366M0-290V-380", brass, 7),
      mood === "stern"
        ? ""
        : solid("M-30-312V-344Q-42-368-14-368H14Q42-368 30-344V-312Z", mood === "worried" ? "#54383c" : "#e8b46c", 5),
      solid("M-34 26H38L60 110H-40Z", "#7c88a8", 7),
      solid(round(0, 0, 42, 38), skin, 7, line("M-4-16h44M-6 2h48M-4 20h40", "#c48c74", 3)),
    ),
  ];
}

function ember(mood) {
  const [height, lean, outer, inner] = {
    default: [2.3, 0, orange, amber],
    glad: [2.8, -4, orange, "#ffd864"],
    worried: [1.7, 12, "#c8483c", "#f09848"],
    stern: [2.6, 0, "#e8402c", "#ffac3c"],
  }[mood];
  const body =
    "M0 0C-44 0-58-36-44-70C-40-60-36-56-30-54C-36-88-6-98-4-136C18-118 26-100 22-80C30-82 36-90 36-98C64-56 54 0 0 0Z";
  return [
    moved(
      `translate(250 500) scale(2.6 ${height}) skewX(${lean})`,
      shape(body, outer),
      line(body, "#8c2c24", 1.4),
      placed(0, -1, 0.84, shape(body, inner)),
      flipped(0, -2, 0.62, shape(body, "#ffe9a8")),
    ),
    solid(
      "M130 570L124 520 166 486 230 496 290 484 352 494 380 530 370 570Z",
      "#44344c",
      12,
      line("M170 490l22 34-16 40M192 524l56 8 30-42M248 532l18 36M326 494l-10 38 40 20", orange, 5),
    ),
    head(
      mood,
      252,
      496 - height * 38,
      cheeks(mood, 66, 32, 18),
      eyes(mood, { apart: 38, size: 1.35, skin: inner, brow: "#c8482c", browWidth: 2, droop: -8 }),
      sweat(mood, 104, -50),
    ),
    repeat(mood === "worried" ? 1 : mood === "glad" ? 9 : 4, (at) =>
      star(250 + (at % 2 ? 1 : -1) * between(90, 170, at), between(130, 290, at + 4), between(8, 18, at + 9), amber),
    ),
  ];
}

export const companions = { gudrun, pye, ember };
