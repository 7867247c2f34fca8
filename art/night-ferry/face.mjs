// Eyes, brows and mouths shared by the cast, on a 600 by 720 sheet with the nose at (300, 380).
import * as p from "./paper.mjs";

// The whole head leans and lifts with the mood, because fine detail is lost in a terminal.
export const moods = {
  default: { lean: 0, lift: 0, inner: 0, outer: 0, arch: 14, lid: 0.15 },
  warm: { lean: 6, lift: -8, inner: -14, outer: -6, arch: 20, lid: 0 },
  stern: { lean: -2, lift: 16, inner: 17, outer: -8, arch: 0, lid: 0.45 },
  worried: { lean: -7, lift: 8, inner: -20, outer: 12, arch: -8, lid: 0 },
};

export const mirrored = (...parts) => [parts, p.moved("translate(600 0) scale(-1 1)", parts)];

export function eyes(mood, skin) {
  if (mood === "warm") return mirrored(p.line("M214 338Q240 306 266 338", p.ink, 11));
  const isWorried = mood === "worried";
  const lid = 304 + moods[mood].lid * 50;
  const slant = mood === "stern" ? 6 : 0;
  const glance = isWorried ? -7 : 0;
  return [
    mirrored(p.oval(240, 331, 28, isWorried ? 24 : 23, "#fffaf0")),
    [243, 357].map((x) => [p.disc(x + glance, 331, 17, p.ink), p.disc(x + glance + 6, 326, 4.5, "#fffaf0")]),
    isWorried
      ? mirrored(p.line("M209 334Q222 310 250 307Q262 308 268 320", p.ink, 8))
      : mirrored(
          p.shape(`M208 300H272V${lid + 5 + slant}Q240 ${lid - 8} 208 ${lid + 7 - slant}Z`, skin),
          p.line(`M209 ${lid + 7 - slant}Q240 ${lid - 8} 269 ${lid + 5 + slant}`, p.ink, 8),
        ),
  ];
}

export function brows(mood, colour, weight) {
  const { inner, outer, arch } = moods[mood];
  const middle = 276 + (inner + outer) / 2 - arch;
  return mirrored(p.line(`M204 ${278 + outer}Q238 ${middle} 272 ${274 + inner}`, colour, weight));
}

export function mouth(mood, lips = p.plum) {
  const grin = "M246 428Q300 440 354 428Q346 488 300 488Q254 488 246 428Z";
  return {
    default: p.line("M264 444Q300 458 338 440", lips, 11),
    warm: [
      p.shape(grin, p.plum),
      p.clipped("grin", p.shape(grin, p.plum), [p.box(240, 420, 120, 30, "#fffaf0"), p.oval(300, 490, 30, 18, p.red)]),
      p.line(grin, lips, 6),
    ],
    smile: p.line("M250 432Q300 484 352 430", lips, 12),
    stern: p.line("M262 456Q300 436 338 456", lips, 12),
    worried: p.line("M270 460Q284 442 302 448T332 456", lips, 11),
  }[mood];
}

/** For those too dignified to grin. */
export const reserved = (mood) => (mood === "warm" ? "smile" : mood);

/** Ears, the face with its shaded side, and cheeks. */
export const head = (outline, skin, shade) => [
  mirrored(p.oval(152, 356, 25, 36, shade)),
  p.sheet(p.shape(outline, skin)),
  p.clipped("face", p.shape(outline, skin), [
    p.faded(0.55, p.shape("M390 150Q446 400 320 540H500V150Z", shade)),
    p.faded(0.26, mirrored(p.disc(208, 400, 32, p.red))),
  ]),
];

export function portrait(mood, body, ...face) {
  const { lean, lift } = moods[mood];
  const pose = `translate(0 ${lift + 14}) rotate(${lean} 300 500)`;
  return p.picture(600, 720, [p.cutOut(body, p.moved(pose, face))]);
}
