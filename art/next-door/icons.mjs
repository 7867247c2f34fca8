// Items, on a sheet of 96 by 96. Each has one bold outline, so as to read at a quarter of that.

import { star } from "./landscape.mjs";
import {
  amber,
  bark,
  box,
  brass,
  cream,
  disc,
  flame,
  line,
  oak,
  orange,
  oval,
  pine,
  placed,
  red,
  ring,
  rod,
  round,
  shape,
  solid,
  soot,
  tilted,
} from "./paint.mjs";
import { firePot } from "./props.mjs";

const steel = "#aab4d0";
const aslant = (...parts) => tilted(48, 48, 42, placed(0, 0, 0.88, parts));

export const icons = {
  pot: [firePot(48, 92, 0.98)],
  coal: [
    flame(48, 68, 0.48),
    solid(
      "M12 74L24 54 48 58 70 52 86 72 72 90H26Z",
      "#6a5068",
      6,
      line("M30 56l10 18-8 14M40 74l20 2 10-20M60 76l4 14", orange, 5),
    ),
  ],
  ledger: [
    solid("M18 16H82V88H22Z", cream, 3),
    solid("M14 8H78V78H14Z", "#a8343c", 6, line("M24 8V78", brass, 4)),
    box(36, 24, 32, 20, cream, 3),
    shape("M56 78h12v17l-6-5-6 5Z", pine),
  ],
  matches: [
    [30, 50, 68].map((x, at) => tilted(x, 54, at * 14 - 14, rod("M0 0V-32", cream, 6), oval(0, -37, 8, 10, "#ef4c3c"))),
    solid("M12 50H84V88H12Z", "#4a72c4", 5),
    box(24, 60, 48, 18, amber, 3),
  ],
  scarf: [
    solid("M50 30H76L84 84H56Z", red, 5, line("M50 56h36M52 72h36", "#f0786c", 5)),
    line("M60 86v7M70 86v7M80 86v7", red, 5),
    solid("M10 18Q46 0 82 18V40Q46 58 10 40Z", red, 5, line("M28 8v44M45 8v44M62 8v44", "#f0786c", 5)),
    oval(46, 20, 25, 6, "#6c2030"),
  ],
  dice: [
    tilted(
      64,
      32,
      18,
      solid("M-22-22h44v44h-44Z", red, 4),
      [-10, 10].map((at) => disc(at, -at, 6, cream)),
    ),
    tilted(
      36,
      62,
      -12,
      solid("M-25-25h50v50h-50Z", cream, 4),
      [-13, 0, 13].map((at) => disc(at, at, 6, soot)),
    ),
  ],
  poker: [
    aslant(
      rod("M0 26V-58M0-34Q22-38 20-18", steel, 8),
      line("M0-44V-58", orange, 8),
      rod("M0 26V50", oak, 13),
      disc(0, 54, 10, brass),
    ),
  ],
  fork: [aslant(rod("M0 30V-50M-16-48V-26Q0-8 16-26V-48", amber, 7), rod("M0 26V50", oak, 12))],
  bellows: [
    aslant(
      rod("M0-24V-54", brass, 8),
      rod("M-10 26L-16 48M10 26L16 48", oak, 9),
      solid("M-8-30H8Q50 30 0 34Q-50 30-8-30Z", red, 5),
      solid("M0-20Q32 24 0 25Q-32 24 0-20Z", "#d8a060", 3),
      disc(0, 10, 5, soot),
    ),
  ],
  bun: [
    solid(
      "M8 62Q8 18 48 18Q88 18 88 62Q88 82 48 82Q8 82 8 62Z",
      "#d88c44",
      7,
      shape("M14 40Q48-6 84 40Q76 54 66 42Q58 60 46 44Q30 58 26 42Z", cream),
    ),
    disc(48, 20, 9, red),
    [
      [28, 64],
      [50, 69],
      [70, 62],
    ].map(([x, y]) => disc(x, y, 4, bark)),
  ],
  cheese: [
    solid(
      "M6 48L62 16Q84 24 90 44V80H6Z",
      "#ecd8a0",
      5,
      shape("M6 48L62 16Q84 24 90 44Z", cream),
      disc(28, 64, 8, "#4a72a4"),
      disc(62, 70, 6, "#4a72a4"),
      disc(76, 56, 5, "#4a72a4"),
    ),
  ],
  key: [aslant(rod("M0-14V48M0 44H18M0 28H15", amber, 9), rod(round(0, -31, 16), amber, 9))],
  letter: [
    tilted(
      48,
      48,
      -8,
      solid("M-36-18H42V36H-36Z", "#dcc49c", 3),
      solid("M-40-28H38V26H-40Z", cream, 4),
      line("M-40-28L0 6 38-28", oak, 3),
      line("M0-28V36M0 0q-26-22-20 0q6 8 20 0q26-22 20 0q-6 8-20 0", red, 6),
    ),
  ],
  log: [
    solid("M20 42L64 16Q92 18 88 52L42 82Z", oak, 6, line("M44 46L74 28M52 62L80 44", bark, 4)),
    solid(round(30, 62, 23), "#f0c88c", 3),
    ring(30, 62, 11, oak, 4),
  ],
  brandy: [
    box(40, 3, 16, 14, "#e8b878", 3),
    solid("M38 14H58V32Q80 38 78 60V90H18V60Q16 38 38 32Z", "#c8642c", 6),
    box(28, 54, 40, 26, cream, 3),
    star(48, 67, 12, red),
  ],
  medal: [
    solid("M20 4H76L58 46H38Z", pine, 4, line("M48 4V46", cream, 10)),
    solid(round(48, 64, 28), amber, 5),
    star(48, 64, 21, "#a8541c"),
  ],
};
