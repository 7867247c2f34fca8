// The cast, on a sheet of 500 by 560. All are lit from the right, where the fire usually is.

import { cheeks, eyes, mitten, moods, mouth, sweat, tilt } from "./face.mjs";
import { star } from "./landscape.mjs";
import {
  amber,
  bark,
  between,
  blend,
  brass,
  cream,
  disc,
  faded,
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
  shadow,
  shape,
  snow,
  solid,
  soot,
  specks,
  tilted,
} from "./paint.mjs";
import { cup } from "./props.mjs";

const head = (mood, x, y, ...parts) => tilted(x, y, tilt[mood], parts);
const features = (...parts) => placed(10, 0, 1, parts);

function oakshott(mood) {
  const [skin, hair, shawl] = ["#f3c4a4", "#cfd0de", "#3c3652"];
  const knit = repeat(4, (row) =>
    repeat(13, (at) => line(`M${88 + at * 26 + (row % 2) * 13} ${462 + row * 26}l6 8 6-8`, "#5c5678", 2.5)),
  );
  const [cupX, cupY] = mood === "glad" ? [372, 486] : [340, 530];
  return [
    solid("M84 570Q90 430 190 408H310Q404 430 412 570Z", shawl, 14, knit),
    solid("M196 410L256 540 314 410Z", "#7c4a78", 6),
    line("M186 420Q210 500 290 566M322 420Q300 490 258 534", "#6c6688", 7),
    [214, 292, 240, 268].map((x, at) => solid(round(x, at > 1 ? 442 : 432, 19), cream, 3)),
    solid(round(255, 468, 15), brass, 3),
    flame(255, 477, 0.15),
    head(
      mood,
      248,
      326,
      rod("M-84-186L62-138M74-196L-50-134", brass, 5),
      disc(-86, -187, 9, red),
      disc(76, -197, 9, red),
      solid(round(-6, -150, 52, 44), hair, 9, line("M-40-140Q-30-184 14-176M-20-132Q-8-166 30-156", "#9494b0", 3)),
      solid(round(0, -24, 114, 102), hair, 10),
      mirrored(0, solid(round(98, 20, 15, 20), skin, 3), disc(101, 44, 6, cream)),
      solid("M-94 0Q-96-96 0-96Q98-96 98 0Q104 70 48 92Q14 116-26 98Q-98 80-94 0Z", skin, 10),
      placed(
        4,
        0,
        1,
        mirrored(
          0,
          solid(
            "M0-122Q104-120 106-6Q80-62 30-68Q8-74 0-90Z",
            hair,
            5,
            line("M14-104Q70-98 94-48M14-88Q50-84 70-66", "#9494b0", 2.5),
          ),
        ),
      ),
      features(
        cheeks(mood, 58, 44, 22),
        eyes(mood, { apart: 40, size: 0.9, skin, brow: "#e8e8f0", browWidth: 4, droop: 9 }),
        mirrored(
          0,
          faded(0.18, disc(41, 6, 33, snow)),
          rod(round(41, 6, 33), brass, 2),
          line("M74 2L88-6M40 58q6 10 2 22", "#b47c64", 3),
          line("M56 24l9-10", "#ffffffc0", 3),
        ),
        line("M-8 2Q0-5 8 2", brass, 4),
        solid("M-4 18Q-18 46 4 48Q28 44 8 18", blend(skin, red, 0.18), 3),
        mouth(mood, 67, 0.68),
        shadow("M-70 56q14-8 26 2q-10 10-26-2Z", 0.25),
      ),
    ),
    [
      line(`M${cupX - 6} ${cupY - 56}q-10-10 0-20t0-18m18 36q-8-8 0-18`, snow, 3),
      solid(`M${cupX - 10} 570L${cupX - 24} ${cupY + 10}h56l20 70Z`, shawl, 6),
      solid(round(cupX, cupY + 12, 34, 16), skin, 4),
      tilted(cupX, cupY, mood === "worried" ? 14 : 0, cup(0, 0, 2.1), line("M-25-32H25", "#4a72c4", 5)),
    ],
  ];
}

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

function fitch(mood) {
  const [skin, white] = ["#ecbca0", "#f4f2f8"];
  const bristle = { default: 0, glad: -14, worried: 0, stern: -7 }[mood];
  return [
    solid(
      "M112 570L122 392Q130 366 206 348H290Q368 366 376 392L388 570Z",
      pine,
      14,
      line("M156 440l-4 130M344 440l4 130", "#1c4444", 3),
    ),
    solid("M208 350H292L280 570H226Z", "#c8a05c", 6),
    [500, 526, 552].map((y) => disc(254, y, 4, bark)),
    solid("M222 270H278V360H222Z", skin, 7),
    mirrored(
      250,
      solid("M204 344L166 384 190 400 178 418 232 500Z", "#1f4f4a", 4),
      solid("M250 356L204 306 208 360Z", white, 3),
    ),
    solid("M222 352H280L262 376 276 424 250 440 228 422 240 376Z", "#7c2c48", 5),
    disc(252, 392, 5, cream),
    repeat(13, (at) => rod(round(142 + at * 18, 474 - (at - 6) ** 2 * 2.5, 8), amber, 3)),
    solid(round(250, 514, 31), brass, 5),
    flame(250, 534, 0.3),
    head(
      mood,
      246,
      182,
      line("M-14-116q-6-24 12-30M2-118q4-22 24-20", white, 3),
      mirrored(0, solid(round(70, -4, 15, 26), skin, 3)),
      solid("M-66-30Q-72-120 0-120Q74-120 68-30Q70 80 38 130Q6 156-26 132Q-66 80-66-30Z", skin, 10),
      line("M-26-84q32-10 62 0M-20-70q26-8 50 0", "#c48c78", 2.5),
      line("M24-104q16 4 24 18", cream, 5),
      mirrored(
        2,
        tilted(
          62,
          -10,
          bristle,
          solid(
            "M2-44Q22-50 20-22Q44-14 34 8Q66 20 48 40Q78 66 46 74Q58 108 22 98Q12 124-8 100Q-28 102-22 74Q4 40 2-44Z",
            white,
            6,
            line("M14 10q12 20 24 24M6 44q12 20 28 26M-4 70q4 16 14 22", "#b4b4cc", 2.5),
          ),
        ),
      ),
      features(
        cheeks(mood, 36, 42, 13),
        eyes(mood, { apart: 30, size: 0.85, skin, brow: white, browWidth: 10, droop: 12 }),
        mirrored(0, line("M18 23q12 7 26-1", "#c48c78", 2.5)),
        mouth(mood, 94, 0.74, { resting: "M-26 6Q0-3 26 3" }),
        solid("M-4-8Q24 12 44 58Q40 74 8 70Q-14 70-10 54", blend(skin, red, 0.16), 5),
      ),
      sweat(mood, -38, -78),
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

export const portraits = Object.fromEntries(
  Object.entries({ oakshott, gudrun, pye, fitch, ember }).flatMap(([id, draw]) =>
    moods.map((mood) => [`${id}-${mood}`, draw(mood)]),
  ),
);
