// Sound effects.
import { musicBox, woodBlock } from "../shared/instruments.mjs";
import { mix, noise, play, reverberate, struck } from "../shared/synth.mjs";

const tick = noise(0.04, 0.8, (time) => Math.exp(-time * 160));
const breath = (seconds, brightness, peakAt) =>
  noise(seconds, brightness, (time) => Math.min(time / peakAt, (seconds - time) / (seconds - peakAt)) ** 2);
const knuckle = struck(
  [
    [1, 1, 30],
    [1.7, 0.7, 42],
    [2.9, 0.5, 60],
    [4.6, 0.25, 90],
  ],
  0.2,
);
const ironware = struck(
  [
    [1, 1, 6],
    [1.52, 0.8, 7],
    [2.76, 0.7, 9],
    [4.1, 0.5, 13],
    [5.4, 0.3, 18],
  ],
  0.9,
);
// A church bell's hum, prime, minor third, fifth and octave.
const towerBell = struck(
  [
    [0.5, 0.5, 0.9],
    [1, 1, 1.3],
    [1.19, 0.6, 1.7],
    [1.5, 0.25, 2.4],
    [2, 0.7, 2.2],
    [3.01, 0.3, 4],
  ],
  2.6,
);

const bounces = [0, 0.07, 0.19, 0.25, 0.35, 0.42, 0.48, 0.52];
const crackles = [0.3, 0.47, 0.53, 0.78, 0.96, 1.03, 1.3];

export const effects = {
  dice: mix(
    0.75,
    bounces.flatMap((start, at) => [
      [start, woodBlock(1100 + (at % 3) * 230), 0.6 - start],
      [start, tick, 1 - start],
    ]),
  ),
  catch: mix(2.9, [
    [0, breath(1.6, 0.06, 0.3), 3],
    ...crackles.map((start) => [start, tick, 0.5]),
    ...play("A4 D5 F#5", musicBox, 0.11, 0.16, 0.25),
  ]),
  snuff: mix(1.1, [
    [0, breath(0.22, 0.08, 0.04), 3],
    [0.08, breath(1, 0.8, 0.06), 0.22],
  ]),
  clang: mix(1, [
    [0, tick, 2],
    [0, ironware(520)],
    [0.012, ironware(707), 0.5],
  ]),
  bell: mix(3.3, play("A4 D4", towerBell, 0.62)),
  knock: reverberate(
    mix(
      1.6,
      [0, 0.2, 0.4].flatMap((start) => [
        [start, knuckle(170)],
        [start, tick, 0.4],
      ]),
    ),
    0.05,
  ),
};
