// Sound effects, and the blip that each character makes as they speak.
import * as band from "../shared/instruments.mjs";
import { blown, mix, noise, play, reverberate, struck } from "../shared/synth.mjs";

// Voices are heard hundreds of times, so they are brief, round and in the key of the music.
const hum = blown({ harmonics: [1, 0.4, 0.1], attack: 0.015, release: 0.06 });

export const voices = {
  "voice-captain": mix(0.25, play("F3:2", hum, 0.06)),
  "voice-lal": mix(0.25, play("A4 A4", band.woodBlock, 0.075)),
  "voice-effie": mix(0.25, play("A4 C5", hum, 0.055)),
  "voice-bram": mix(0.25, play("D3 A3", hum, 0.07)),
};

const hornVoice = { harmonics: [1, 0.8, 0.6, 0.4, 0.25, 0.12], attack: 0.14, release: 0.4 };
const horn = blown(hornVoice);
const dyingHorn = blown({ ...hornVoice, vibrato: 0.04, bend: (time) => 1 - time * 0.3 });
const gull = blown({
  harmonics: [1, 0.6, 0.3],
  attack: 0.04,
  release: 0.16,
  bend: (time) => 1 + 0.3 * Math.sin(Math.min(time * 14, 3.6)),
});
const metal = (decay, seconds) =>
  struck(
    [1, 2.01, 2.4, 3.02, 4.2].map((multiple) => [multiple, 1 / multiple, decay * multiple]),
    seconds,
  );
const click = noise(0.06, 0.6, (time) => Math.exp(-time * 70));
const rustle = (seconds) => noise(seconds, 0.45, (time) => Math.sin((time / seconds) * Math.PI) ** 3);
const surf = noise(3, 0.05, (time) => Math.sin((time / 3) * Math.PI) ** 2);

/** The tune, and the cliff's answer. */
const withEcho = (tune, delay) => [...play(tune, band.trombone, 0.68), ...play(tune, band.trombone, 0.68, 0.22, delay)];

export const effects = {
  horn: reverberate(mix(2.8, [...play("F2", horn, 1.6), ...play("C3", horn, 1.6, 0.7)]), 0.2),
  wheeze: mix(1.7, [...play("C3", dyingHorn, 1.2, 0.3), [0.4, rustle(1.2), 0.4]]),
  bell: mix(2.2, play("A5 A5", metal(1.8, 1.8), 0.32)),
  clank: mix(0.7, [[0, click], ...play("A3 E3", metal(9, 0.5), 0.13)]),
  punch: mix(0.3, [[0, click], [0.09, click, 0.6], ...play("D6", band.woodBlock, 1, 0.3)]),
  paper: mix(0.5, [
    [0, rustle(0.16), 0.5],
    [0.13, rustle(0.3)],
  ]),
  gulls: mix(3, [[0, surf], ...play("- C6:2 B5 B5 Bb5 -:2 D6", gull, 0.26, 0.12)]),
  trombone: reverberate(mix(3.4, withEcho("Bb2:1.5", 1.4)), 0.12),
  "slow-movement": reverberate(mix(9, withEcho("C4:1.5 A3:.5 G3 A3:2 E3 F3:3", 2.04)), 0.12),
};
