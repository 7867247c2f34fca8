// A few whole lines, hummed with the rise and fall of the words, so that they serve every language.
import { blown, mix, play, reverberate } from "../shared/synth.mjs";

const throat = (harmonics, more) =>
  blown({ harmonics, attack: 0.03, release: 0.08, bend: (time) => 1 + 0.04 * Math.exp(-time * 12), ...more });

const hum = throat([1, 0.4, 0.1], { vibrato: 0.006 });
const voicePipe = throat([0.3, 0.6, 1, 0.8, 0.2]);
const sheep = throat([0.6, 0.7, 0.9, 1, 0.7, 0.5, 0.3], { vibrato: 0.09 });

export const speeches = {
  "bram-announces": reverberate(
    mix(3.2, play("A3:2 F3 F3 A3:2 F3 D3:2 - D3 F3 F3 A3:2 C4:2 F3:3", voicePipe, 0.12)),
    0.2,
  ),
  "effie-owns-up": mix(2.4, play("A4:2 A4 G4 C5:3 -:3 F4 C5:2 A4 F4:3", hum, 0.12)),
  "lal-counts": mix(4.4, play("A4 G4 C5 Bb4 -:3 A4 G4 C5:2 -:4 F4:2 -:3 F4:2 -:3 F4:3", hum, 0.13)),
  "captain-bleats": mix(0.9, play("F3", sheep, 0.75)),
  "captain-hums": reverberate(mix(6.4, play("C4:1.5 A3:.5 G3 A3:2 E3 F3:3", hum, 0.62)), 0.1),
};
