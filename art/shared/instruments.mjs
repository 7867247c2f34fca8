// The ship's band.
import { blown, struck } from "./synth.mjs";

const overtones = (levels, decay) => levels.map((level, index) => [index + 1, level, decay * (1 + index * 0.6)]);

export const harp = struck(overtones([1, 0.4, 0.16, 0.07], 2.6), 1.8);
export const bass = struck(overtones([1, 0.55, 0.22, 0.08], 2.4), 1.6);
export const banjo = struck(overtones([1, 0.7, 0.4, 0.3, 0.12], 11), 0.4);
export const musicBox = struck(overtones([1, 0.1, 0, 0.12], 1.7), 2.4);
export const woodBlock = struck(overtones([1, 0.25, 0, 0.1], 26), 0.16);

export const concertina = blown({
  harmonics: [1, 0.3, 0.36, 0.1, 0.12, 0.04],
  attack: 0.06,
  release: 0.14,
  vibrato: 0.003,
});
export const clarinet = blown({
  harmonics: [1, 0.05, 0.42, 0.04, 0.16],
  attack: 0.025,
  release: 0.07,
});
export const harmonium = blown({ harmonics: [1, 0.35, 0.12], attack: 0.6, release: 1 });
export const trombone = blown({
  harmonics: [0.7, 1, 0.8, 0.55, 0.36, 0.22, 0.12, 0.06],
  attack: 0.08,
  release: 0.2,
  vibrato: 0.004,
  // A player lands just under the note and lips it up.
  bend: (time) => 1 - 0.03 * Math.exp(-time * 24),
});
