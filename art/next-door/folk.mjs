// Villagers and animals, each standing on its own origin.
import {
  amber,
  bark,
  between,
  blend,
  blue,
  brass,
  cream,
  disc,
  faded,
  line,
  oak,
  oval,
  pine,
  placed,
  red,
  rod,
  shape,
  snow,
  solid,
  soot,
  words,
} from "./paint.mjs";

const coats = [red, pine, "#3f62b0", brass, "#8a4a86", "#d8703c"];
const skins = ["#f3bd9a", "#b87850", "#e8a884", "#87543a"];
const hats = [
  "M-14-72Q-14-92 0-92Q14-92 14-72ZM-5-95a5 5 0 1 0 0-.1Z",
  "M-19-74v-4h8l-1-24h24l-1 24h8v4Z",
  "M-14-73Q-8-104 20-98Q8-90 14-73Z",
];

export function villager(x, y, scale, seed, cheering = false) {
  const coat = coats[seed % 6];
  const trim = coats[(seed + 3) % 6];
  const girth = between(17, 26, seed);
  return placed(
    x,
    y,
    scale,
    line("M-7-14L-9 0h-4M7-14L10 0h4", soot, 6),
    line(
      cheering ? "M-12-52Q-26-58-29-80M12-52Q26-58 30-78" : "M-12-52L-23-30M12-52L26-36",
      blend(coat, soot, 0.25),
      8,
    ),
    cheering ? [disc(-29, -83, 5, trim), disc(30, -81, 5, trim)] : "",
    solid(`M-10-60Q${-girth}-48 ${-girth}-12Q0-6 ${girth}-12Q${girth}-48 10-60Z`, coat, 3),
    disc(0, -69, 12, skins[seed % 4]),
    disc(-4, -69, 1.4, soot),
    disc(5, -69, 1.4, soot),
    line("M-3-64q4 3 7 0", bark, 1.3),
    shape(hats[(seed + Math.floor(seed / 3)) % 3], blend(trim, soot, 0.3)),
    line("M-10-57Q0-53 10-57M7-55l3 16", seed % 2 ? cream : trim, 5),
  );
}

export const sleepingCat = (x, y, scale, fur = "#e08a44") =>
  placed(
    x,
    y,
    scale,
    solid("M-44 0Q-56-44-6-46Q36-46 40 0Z", fur, 4, line("M-30-42l6 14M-14-48l3 16M2-48v14", blend(fur, bark, 0.5), 4)),
    solid("M14-12L14-46 28-36H38L52-46 54-14Q50 2 34 2Q18 2 14-12Z", fur, 3),
    line("M21-18q4 4 8 0M39-18q4 4 8 0M32-10h4", soot, 2),
    rod("M-42-4Q-30 10 8 3", fur, 7),
  );

export const mouse = (x, y, scale) =>
  placed(
    x,
    y,
    scale,
    line("M-10-2Q-30 2-28-16", "#d99", 2),
    solid("M-12 0Q-14-24 2-30L20-22 8-16Q12-6 8 0Z", "#b5a6a8", 2),
    disc(-2, -32, 7, "#e8a8a8"),
    disc(8, -25, 1.5, soot),
    disc(20, -22, 2, red),
    line("M-6-18L8-15M-4-17l-6 8", red, 3.5),
  );

export const goat = (x, y, scale, wool = snow) =>
  placed(
    x,
    y,
    scale,
    line("M-22-24V0M-12-24V0M12-24V0M20-24V0", blend(wool, soot, 0.45), 5),
    line("M26-66Q20-86 6-80", brass, 4),
    solid("M-28-44L-36-54-22-48H12L22-68Q34-70 46-54L40-50 38-38 32-50Q30-20 18-20H-22Q-32-28-28-44Z", wool, 3),
    disc(32, -60, 1.8, soot),
    line("M23-62l-11 3", wool, 5),
  );

export const robin = (x, y, scale) =>
  placed(
    x,
    y,
    scale,
    line("M-2 0v-6M3 0v-6", soot, 1.5),
    shape("M-8-12L-22-22-6-20ZM10-22l8 2-8 3Z", bark),
    disc(0, -15, 12, oak),
    oval(5, -13, 7, 8, "#ef5a34"),
    disc(6, -21, 1.5, soot),
  );

const pony = [
  line("M-36-36L-58-16-50 0M34-36L54-26 48-8", "#6a3c2a", 14),
  solid("M-58-82Q-98-88-102-34Q-84-42-80-34Q-68-52-56-62Z", cream, 4),
  rod("M-36-40L-28-18-34 0M30-40L30-18 24 0", "#b06f3e", 13),
  line("M-36 2h6M22 2h6", soot, 13),
  solid(
    "M-62-66Q-60-98-20-92L20-92Q34-128 58-134L62-152 74-132Q90-122 108-92Q110-74 92-76L66-90Q62-34 30-30Q0-22-36-32Q-64-38-62-66Z",
    "#b06f3e",
    7,
    disc(104, -82, 17, "#ecc9a4"),
  ),
  solid("M10-90Q20-138 62-140Q92-138 92-110L80-116 76-106 66-118 54-104 48-112 38-90 30-98 22-80Z", cream, 3),
  disc(101, -89, 2, soot),
  solid("M-34-95H8L10-52H-36Z", pine, 3, line("M-36-60H10", amber, 4)),
  line("M26-92Q36-64 62-66", red, 8),
  [
    [31, -76],
    [43, -65],
    [58, -61],
  ].map(([x, y]) => disc(x, y, 4.5, amber)),
];

export const postSledge = (x, y, scale, manned = true) =>
  placed(
    x,
    y,
    scale,
    faded(0.35, oval(0, 8, 230, 10, blue)),
    placed(120, 0, 0.92, pony),
    solid("M-176-70V-122H-122V-70Z", "#d8ae74", 4, line("M-150-124v54M-178-98h60", bark, 2.5)),
    solid("M-168-122L-164-156-128-152-130-122Z", "#7d9ad0", 3, line("M-146-156v34", cream, 3)),
    robin(-146, -154, 0.9),
    manned
      ? [
          villager(-104, -42, 1.05, 2),
          solid("M-84-60Q-92-128-54-128Q-22-128-24-60Z", red, 5),
          disc(-52, -138, 16, "#a86a44"),
          solid("M-74-122Q-82-168-52-168Q-28-168-32-146H-60L-62-120Z", "#d9c3a0", 3),
          disc(-44, -140, 2, soot),
          line("M-50-132q6 4 11-1", cream, 2.5),
          rod("M-52-108L-14-96", red, 11),
        ]
      : "",
    line("M-12-96Q80-66 204-82", bark, 2),
    line("M-10-44L146-62", bark, 5),
    line("M-150-24V2M-40-24V2M-196 2H0Q40 0 34-32Q28-44 18-34", soot, 6),
    solid("M-188-94Q-160-70-120-72H-40Q-14-72-2-96Q14-40-22-20H-160Q-186-34-188-94Z", "#b02e34", 6),
    words(-92, -36, 24, amber, "POST"),
  );
