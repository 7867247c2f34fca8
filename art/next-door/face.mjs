// Features, drawn about the bridge of the nose.
import {
  bark,
  blend,
  box,
  disc,
  faded,
  line,
  mirrored,
  moved,
  oval,
  placed,
  rod,
  round,
  shape,
  snow,
  solid,
  soot,
  tilted,
  within,
} from "./paint.mjs";

export const moods = ["default", "glad", "worried", "stern"];
const tilt = { default: 2, glad: -7, worried: 7, stern: -1 };

/** For each mood: the height of the lid at the inner and outer corners, then of the brow. */
const lids = { default: [-15, -15], worried: [-30, -16], stern: [-1, -13] };
const brows = { default: [-38, -36], glad: [-46, -38], worried: [-56, -34], stern: [-20, -42] };

export function eyes(mood, { apart, size = 1, skin, brow, browWidth = 7, droop = 0, lashes = false }) {
  const eye = (side) => {
    if (mood === "glad") return line("M-16 5Q0-18 17 5M22 2l7-3", soot, 5);
    const [inner, outer] = lids[mood].map((height) => height + (mood === "default" ? droop : 0));
    const white = round(0, 0, 17, mood === "worried" ? 22 : 18);
    const gaze = side * (mood === "worried" ? -4 : 4);
    return [
      within(
        white,
        shape(white, "#fffaf0"),
        disc(gaze, 1, mood === "worried" ? 7 : 10, soot),
        disc(gaze + side * 3, -2, 3, snow),
        shape(`M-20 ${inner}L20 ${outer}V-30H-20Z`, blend(skin, bark, 0.22)),
        line(`M-20 ${inner}L20 ${outer}`, soot, 5),
      ),
      line(white, blend(skin, soot, 0.6), 2),
      lashes ? line("M13-11l11-6M16-5l10-2", soot, 3.5) : "",
    ];
  };
  const [inner, outer] = brows[mood];
  const bend = mood === "worried" ? 7 : mood === "stern" ? -1 : -11;
  return [1, -1].map((side) =>
    moved(
      `scale(${side} 1) translate(${apart} 0)`,
      placed(0, 0, size, eye(side)),
      rod(`M-18 ${inner}Q2 ${(inner + outer) / 2 + bend} 24 ${outer}`, brow, browWidth),
    ),
  );
}

export function mouth(mood, y, scale, { gap = false, grin = false, resting = "M-26 0Q2 14 28-4M25-9l7 7" } = {}) {
  const open = (path, top) => [
    within(
      path,
      shape(path, "#5a1c2c"),
      oval(4, 38, 22, 16, "#e8706c"),
      box(-44, -20, 88, 20 + top, "#fffaf0"),
      gap ? box(0, -20, 4, 21 + top, "#5a1c2c") : "",
    ),
    line(path, "#4a2030", 3.5),
  ];
  const drawn = {
    default: grin ? open("M-36-2Q4 8 40-10Q30 24 2 24Q-24 22-36-2Z", 14) : line(resting, "#5a2430", 4.5),
    glad: open("M-38-6Q0 2 38-8Q34 38 2 38Q-32 38-38-6Z", 9),
    worried: open("M-22 18Q-18-4 2-2Q20-2 24 16Q2 8-22 18Z", 4),
    stern: line("M-26 12Q0-3 26 11M-8 21q8-4 16 0", "#5a2430", 4.5),
  };
  return placed(2, y, scale, drawn[mood]);
}

export const cheeks = (mood, apart, y, size) =>
  faded(mood === "glad" ? 0.5 : 0.3, mirrored(0, oval(apart, y, size, size * 0.74, "#ec5050")));
export const sweat = (mood, x, y) =>
  mood === "worried" ? placed(x, y, 1, solid("M0-20Q20 12 0 14Q-20 12 0-20Z", "#b4dcff", 3)) : "";
export const mitten = (x, y, degrees, colour) =>
  tilted(x, y, degrees, solid("M-26 24Q-38-24-6-30Q20-34 26-10Q46-24 46-4Q40 14 24 26Z", colour, 6));

export const head = (mood, x, y, ...parts) => tilted(x, y, tilt[mood], parts);
export const features = (...parts) => placed(10, 0, 1, parts);
