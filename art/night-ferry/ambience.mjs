// Loops to play under the music. Each is made of swells that overlap and wrap round, so that it has no seam.
import { mix, noise, struck } from "../shared/synth.mjs";

const swell = (seconds, brightness) => noise(seconds, brightness, (time) => Math.sin((time / seconds) * Math.PI) ** 2);
const every = (step, count, cue) => Array.from({ length: count }, (_, index) => [index * step, ...cue(index)]);

const thud = struck(
  [
    [1, 1, 14],
    [2, 0.7, 18],
    [3, 0.4, 26],
  ],
  0.35,
);
const hiss = noise(0.2, 0.5, (time) => Math.exp(-time * 24));
const drip = struck([[1, 1, 70]], 0.08);

// The engine turns on a low F, in the key of the music and at the pace of the polka.
const pistons = every(0.2, 24, (index) => [thud(87.3), index % 2 ? 0.5 : 1]);

export const ambience = {
  sea: mix(9, [
    [0, swell(6, 0.04)],
    [2, swell(3.5, 0.3), 0.16],
    [4.2, swell(6.6, 0.03)],
    [6.6, swell(3, 0.25), 0.12],
  ]),
  engine: mix(4.8, [...pistons, ...every(0.4, 12, (index) => [hiss, index % 4 === 3 ? 0.7 : 0.25])]),
  hull: mix(4.8, [...pistons, ...every(1.6, 3, () => [swell(3.9, 0.015), 9])]),
  rain: mix(6, [
    ...every(1.5, 4, (index) => [swell(3, 0.4 + index * 0.03)]),
    ...every(0.37, 16, (index) => [drip(1100 + ((index * 577) % 900)), 0.25]),
  ]),
};
