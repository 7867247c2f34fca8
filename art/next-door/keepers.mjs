// The two Keepers. All portraits are lit from the right, where the fire usually is.

import { cheeks, eyes, features, head, mouth, sweat } from "./face.mjs";
import {
  amber,
  bark,
  blend,
  brass,
  cream,
  disc,
  faded,
  flame,
  line,
  mirrored,
  pine,
  placed,
  red,
  repeat,
  rod,
  round,
  shadow,
  snow,
  solid,
  tilted,
} from "./paint.mjs";
import { cup } from "./props.mjs";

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

export const keepers = { oakshott, fitch };
