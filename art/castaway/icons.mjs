// One picture for each item, on a square of 128.
import { box, disc, line, oval, repeat, shape } from "../shared/shapes.mjs";
import { blade, ink, rod, tint, turned } from "./print.mjs";

const { black, brown, coral, deep, grey, lagoon, lime, palm, pink, sand, sea, sky, slate, sun, tan, white } = ink;

const cross = (x, y, arm, colour) =>
  tint(box(x - arm, y - arm / 3, arm * 2, arm / 1.5, colour), box(x - arm / 3, y - arm, arm / 1.5, arm * 2, colour));

const spots = (radius, colour, ...places) => places.map(([x, y]) => disc(x, y, radius, colour));

const water = {
  "clean-water": turned(12, [
    shape("M54 24H74V30Q88 38 88 52V108Q88 116 80 116H48Q40 116 40 108V52Q40 38 54 30Z", sky),
    box(52, 11, 24, 14, sea, 3),
    box(40, 60, 48, 38, sea),
    tint(shape("M64 66Q82 90 64 92Q46 90 64 66Z", white)),
  ]),
  soda: turned(-10, [
    box(41, 16, 46, 98, grey, 6),
    box(36, 26, 56, 78, coral, 6),
    tint(shape("M38 70Q52 50 66 62T90 54V70Q78 86 64 76T38 86Z", white), spots(4, sun, [52, 42], [72, 40])),
  ]),
  urine: [
    box(32, 30, 64, 84, white, 12),
    tint(shape("M34 60H94V102Q94 112 84 112H44Q34 112 34 102Z", sun)),
    box(36, 16, 56, 16, slate, 3),
    line("M34 60H94M80 74H94M84 86H94M80 98H94", black, 3),
  ],
  coconut: [
    shape("M16 54Q16 112 64 112T112 54Z", brown),
    oval(64, 52, 48, 24, white),
    oval(64, 54, 33, 13, sky),
    line("M34 84L40 94M56 88L58 100M78 88L76 98M96 80L90 92", tan, 4),
  ],
  "dirty-water": [
    rod("M92 54Q118 54 112 76T88 94", grey, 6),
    shape("M20 40L28 104Q58 118 88 104L96 40Z", grey),
    oval(58, 40, 38, 17, tan),
    tint(spots(5, palm, [44, 40], [70, 44], [62, 34]), shape("M38 57L52 59V82Q45 92 41 80Z", brown)),
  ],
};

const food = {
  "energy-bar": turned(-28, [
    shape("M10 44H118L112 54L118 64L112 74L118 84H10L16 74L10 64L16 54Z", sun),
    box(28, 42, 72, 44, coral, 4),
    tint(shape("M72 46L48 68H62L56 82L80 60H66Z", white)),
  ]),
  meat: turned(-40, [
    shape("M50 58H24A9 9 0 1 0 12 64A9 9 0 1 0 24 70H50Z", white),
    shape("M40 56Q66 28 96 34V94Q66 100 40 72Z", brown),
    oval(96, 64, 19, 30, coral),
    oval(97, 64, 6, 9, white),
  ]),
  berries: [
    blade(64, 42, -140, 1, palm),
    blade(64, 42, -35, 1, lime),
    spots(18, coral, [64, 96], [42, 68], [86, 68], [64, 58]),
    tint(spots(4, white, [58, 92], [35, 63], [88, 62], [59, 52])),
  ],
  worm: [
    rod("M18 100Q28 50 46 76T80 90T88 50T104 26", pink, 17),
    line("M25 69L37 77M54 98L62 86M84 70H97", coral, 4),
    tint(spots(3, black, [96, 27], [105, 27])),
  ],
  mushroom: [
    shape("M52 62L44 108Q64 120 84 108L76 62Z", white),
    shape("M12 68Q18 16 64 16T116 68Q64 82 12 68Z", coral),
    tint(spots(8, white, [36, 54], [60, 34], [68, 60], [90, 48])),
  ],
};

const medicine = {
  herb: [
    rod("M64 114V44", palm, 4),
    repeat(2, (row) => [-150, -30].map((degrees) => blade(64, 96 - row * 30, degrees, 1, row ? lime : palm))),
    blade(64, 50, -90, 0.85, lime),
  ],
  pill: turned(-40, [
    box(14, 42, 100, 44, white, 22),
    shape("M64 42H92A22 22 0 0 1 92 86H64Z", sea),
    line("M74 53H94", sky, 5),
  ]),
  bandage: [
    shape("M48 72H116L110 82L116 92L110 102H48Z", sand),
    disc(48, 64, 38, white),
    line("M48 64Q56 56 60 66T44 78T34 54T66 46T70 80", grey, 4),
  ],
  "first-aid-kit": [rod("M46 38V24H82V38", slate, 5), box(14, 36, 100, 72, palm, 10), cross(64, 72, 24, white)],
  sedative: [
    box(32, 34, 64, 80, tan, 10),
    box(38, 15, 52, 20, white, 3),
    box(32, 52, 64, 46, deep),
    tint(shape("M68 58A17 17 0 1 0 81 82A15 15 0 0 1 68 58Z", sun)),
  ],
};

const weapons = {
  stick: [
    rod("M64 62L54 32", tan, 7),
    rod("M20 110L52 80L66 58L106 20", tan, 11),
    line("M34 97L46 86M80 45L88 37", brown, 3),
    blade(54, 32, -150, 0.6, lime),
  ],
  rock: [
    shape("M14 84L28 42L66 22L102 40L116 82L92 106H38Z", grey),
    shape("M102 40L116 82L92 106H38L78 76Z", slate),
    line("M30 44L56 54L66 24M56 54L78 76", black, 3),
  ],
  knife: turned(-45, [
    shape("M50 52H130Q116 82 50 78Z", grey),
    tint(shape("M52 69Q100 70 120 60Q104 78 52 76Z", white)),
    box(2, 51, 48, 20, brown, 7),
    tint(spots(3, sun, [16, 61], [36, 61])),
  ]),
  spear: turned(-45, [
    rod("M-2 64H90", tan, 7),
    shape("M80 66L58 92L76 88Z", coral),
    shape("M86 64L100 47L136 64L100 81Z", grey),
    line("M90 64H130", black, 3),
    box(76, 56, 14, 16, sun, 3),
  ]),
};

const mysteries = {
  leaf: [
    shape("M26 102Q6 26 112 16Q116 112 26 102Z", lime),
    line("M16 112L92 36M48 80L46 52M48 80L76 82M68 60L68 40M68 60L90 62", black, 4),
  ],
  newspaper: turned(-8, [
    box(18, 22, 92, 84, white, 3),
    tint(box(27, 31, 74, 13, black), box(27, 53, 36, 43, lagoon), shape("M29 96Q45 66 61 96Z", sun)),
    line("M72 56H100M72 68H100M72 80H100M72 92H90", slate, 4),
  ]),
  volleyball: [
    disc(64, 64, 48, white),
    shape("M64 64Q50 40 64 16Q78 16 90 24Q72 46 86 68Z", sun),
    shape("M64 64Q50 88 22 88Q16 76 16 62Q44 68 57 44Z", sea),
    line("M64 64Q92 64 106 88M50 80Q70 102 88 104", black, 4),
  ],
  flashlight: turned(-35, [
    box(8, 52, 62, 24, coral, 6),
    shape("M64 52L84 40H94V88H84L64 76Z", grey),
    box(38, 45, 16, 8, white, 2),
    rod("M106 64H122M104 46L116 38M104 82L116 90", sun, 4, 2),
  ]),
  "handheld-game": turned(8, [
    box(28, 14, 72, 100, sun, 9),
    box(38, 24, 52, 40, lime, 3),
    tint(box(48, 48, 24, 8, palm), box(56, 40, 8, 8, palm), box(74, 30, 8, 8, palm)),
    cross(50, 88, 13, black),
    spots(6, coral, [74, 94], [87, 82]),
  ]),
  seashell: [
    shape("M44 92L38 112H90L84 92Z", coral),
    shape("M64 108L14 64Q10 42 30 40Q32 20 52 24Q64 10 76 24Q96 20 98 40Q118 42 114 64Z", pink),
    line("M64 106L30 42M64 106L52 26M64 106L76 26M64 106L98 42", black, 3),
  ],
};

export const icons = { ...water, ...food, ...medicine, ...weapons, ...mysteries };
