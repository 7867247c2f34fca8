// Five loops. A chord is its bass note, then three notes above.
import { bass, clarinet, concertina, harmonium, harp, musicBox, trombone } from "../shared/instruments.mjs";
import { blown, mix, noise, play, reverberate, sampled, sampleRate, struck } from "../shared/synth.mjs";

const chords = {
  D: "D3 F#3 A3 D4",
  "D/F#": "F#2 F#3 A3 D4",
  Em: "E2 G3 B3 E4",
  E: "E2 G#3 B3 E4",
  "F#m": "F#2 F#3 A3 C#4",
  G: "G2 G3 B3 D4",
  Gm: "G2 G3 Bb3 D4",
  A: "A2 E3 A3 C#4",
  Am: "A2 A3 C4 E4",
  Bm: "B2 F#3 B3 D4",
  Bb: "Bb2 F3 Bb3 D4",
  C: "C3 G3 C4 E4",
  Dm: "D3 F3 A3 D4",
  F: "F2 F3 A3 C4",
};

const flute = blown({ harmonics: [1, 0.22, 0.08, 0.02], attack: 0.05, release: 0.16, vibrato: 0.005 });
const horn = blown({ harmonics: [1, 0.6, 0.3, 0.14, 0.06], attack: 0.07, release: 0.2, vibrato: 0.002 });
const cornet = blown({ harmonics: [1, 0.85, 0.6, 0.4, 0.22, 0.1], attack: 0.02, release: 0.07, vibrato: 0.003 });
const tuba = blown({ harmonics: [1, 0.9, 0.5, 0.25, 0.1], attack: 0.03, release: 0.1 });
const kettledrum = struck(
  [
    [1, 1, 5],
    [1.5, 0.5, 7],
    [2, 0.3, 9],
    [2.44, 0.15, 14],
  ],
  0.9,
);
const pellet = struck(
  [
    [1, 1, 22],
    [1.37, 0.7, 26],
    [1.83, 0.5, 30],
    [2.31, 0.3, 36],
  ],
  0.18,
);
const sleighBells = (frequency) =>
  mix(
    0.24,
    [1, 1.09, 1.21, 1.33].map((part, at) => [at * 0.011, pellet(frequency * part)]),
  );
const snare = () => noise(0.14, 0.6, (time) => Math.exp(-time * 28));

function arrange({ beat, beatsInBar, harmony, accompany, melody, room, weather = () => [] }) {
  const bars = harmony.split(" ");
  const seconds = bars.length * beatsInBar * beat;
  const voice = (parts, start) =>
    parts.flatMap(([tune, instrument, level]) => play(tune, instrument, beat, level, start));
  const backing = bars.flatMap((name, bar) => voice(accompany(chords[name].split(" ")), bar * beatsInBar * beat));
  return reverberate(mix(seconds, [...backing, ...voice(melody, 0), ...weather(seconds)]), room);
}

const octaveUp = (tune) => tune.replace(/([A-G][b#]?)(\d)/g, (_, name, octave) => `${name}${Number(octave) + 1}`);

// The home theme climbs over a pass and comes down the other side, twice.
const home = `A4 D5:1.5 E5:.5 | F#5:2 D5 | B4 D5:1.5 B4:.5 | A4:3 | G4 B4:1.5 E5:.5 | D5:1.5 C#5:.5 B4 | G#4 B4 D5 | C#5:2 - |
  A4 D5:1.5 E5:.5 | F#5:2 A5 | B5:1.5 A5:.5 G5 | G5 D5 Bb4 | A4 F#5:1.5 D5:.5 | E5:1.5 B4:.5 C#5 | D5:3 | -:3`;
const homeHarmony = "D Bm G D/F# Em Bm E A D F#m G Gm D A D A";
const neighbour = `F#4:3 | D4:2 F#4 | G4:3 | F#4 E4 D4 | E4:2 G4 | F#4:3 | E4:2 G#4 | A4 G4 E4 |
  F#4:3 | A4:2 C#5 | D5:2 B4 | Bb4:2 G4 | F#4:2 A4 | G4:3 | F#4 A4 F#4 | E4 F#4 G4`;

const hearth = {
  beat: 0.66,
  beatsInBar: 3,
  harmony: homeHarmony,
  room: 0.17,
  accompany: ([root, low, middle, high]) => [
    [root, bass, 0.4],
    [`-:.5 ${low}:.5 ${middle}:.5 ${high}:.5 ${middle}`, harp, 0.2],
  ],
  melody: [
    [home, musicBox, 0.42],
    [`-:24 ${neighbour.split("|").slice(8).join("")}`, flute, 0.12],
  ],
};

const finale = {
  beat: 0.56,
  beatsInBar: 3,
  harmony: homeHarmony,
  room: 0.15,
  accompany: ([root, ...triad]) => [
    [`${root}:2.5`, tuba, 0.2],
    [root, kettledrum, 0.2],
    ["- E7 E7", sleighBells, 0.02],
    [[...triad, ...triad.map(octaveUp)].map((note) => `${note}:.5`).join(" "), harp, 0.17],
    ...triad.map((note) => [`- ${note}:.7 -:.3 ${note}:.7`, concertina, 0.05]),
  ],
  melody: [
    [home, cornet, 0.17],
    [home, flute, 0.14],
    [octaveUp(home), musicBox, 0.13],
    [neighbour, horn, 0.16],
  ],
};

const trot = `D5:.5 B4:.5 G4:.5 B4:.5 D5 G5 | E5:.5 G5:.5 E5:.5 C5:.5 G4 - | B4:.5 C5:.5 D5 B4 G4 | A4:.5 B4:.5 A4:.5 F#4:.5 D4 - |
  D5:.5 B4:.5 G4:.5 B4:.5 D5 G5 | E5:.5 F#5:.5 G5:.5 A5:.5 G5 E5 | D5:.5 F#5:.5 A5 C5 F#5 | G5 D5 G4 - |
  E5:1.5 F#5:.5 G5 B4 | D5:1.5 C#5:.5 B4 F#4 | G4:.5 A4:.5 C5 E5 G5 | D5:3 B4 |
  C5:.5 B4:.5 A4 E5 C5 | C#5:.5 B4:.5 A4 E5 G5 | F#5 E5:.5 F#5:.5 A5 F#5 | D5 C5 B4 A4`;
const road = {
  beat: 0.41,
  beatsInBar: 4,
  harmony: "G C G D G C D G Em Bm C G Am A D D",
  room: 0.07,
  accompany: ([root, ...triad]) => [
    [`${root}:2 ${triad[0]}`, bass, 0.5],
    ["E7 E7 E7 E7", sleighBells, 0.04],
    ["-:.5 F7 F7 F7 F7", sleighBells, 0.018],
    ...triad.map((note) => [`- ${note}:.4 -:1.6 ${note}:.4`, concertina, 0.1]),
  ],
  melody: [
    [trot, clarinet, 0.22],
    [`-:32 ${octaveUp(trot.split("|").slice(8).join(""))}`, musicBox, 0.1],
  ],
};

// The cornet issues each challenge, and the trombone thinks better of it.
const challenge = `D4:.75 D4:.25 A4 A4:.75 G4:.25 A4 | D5:2 A4 - | Bb4:.75 A4:.25 G4 D5 Bb4 | A4 - -:2 |
  F4:.75 F4:.25 C5 C5:.75 Bb4:.25 C5 | E5:2 C5 - | D5:.75 E5:.25 F5 D5 Bb4 | A4 - -:2 |
  Bb4:1.5 C5:.5 D5 F5 | C5:1.5 Bb4:.5 A4 F4 | G4:.75 A4:.25 Bb4 D5 G5 | E5:2 C#5 A4 |
  F5:.75 E5:.25 D5 A4 F4 | E4:.75 A4:.25 C#5 E5 C#5 | D5 A4:.75 A4:.25 D5 - | -:4`;
const duel = {
  beat: 0.45,
  beatsInBar: 4,
  harmony: "Dm Dm Gm A F C Bb A Bb F Gm A Dm A Dm A",
  room: 0.09,
  accompany: ([root, ...triad]) => [
    [`${root}:.6 -:1.4 ${root}:.6`, tuba, 0.3],
    [root, kettledrum, 0.3],
    ["- C4:.75 C4:.25 C4 C4:.5 C4:.25 C4:.25", snare, 0.16],
    ...triad.map((note) => [`- ${note}:.4 -:1.6 ${note}:.4`, horn, 0.09]),
  ],
  melody: [
    [challenge, cornet, 0.22],
    ["-:13 A3 G3 E3 -:13 E3:.5 Eb3:.5 D3 C#3 -:28 A3 G3 F3 E3", trombone, 0.22],
  ],
};

/** Noise through a resonance that wanders. It runs over the end, so as to fade into its own start. */
function wind(seconds) {
  const overlap = 2;
  const air = noise(seconds + overlap, 0.5, (time) =>
    Math.sqrt(Math.min(1, time / overlap, (seconds + overlap - time) / overlap)),
  );
  let [low, band] = [0, 0];
  const howl = sampled(seconds + overlap, (time) => {
    const turn = (2 * Math.PI * time) / seconds;
    const force = 0.55 + 0.28 * Math.sin(3 * turn) + 0.17 * Math.sin(7 * turn + 1);
    const tuning = (2 * Math.PI * (220 + 520 * force)) / sampleRate;
    low += tuning * band;
    band += tuning * (air[Math.round(time * sampleRate)] - low - 0.2 * band);
    return band * force;
  });
  return [[0, howl, 0.3]];
}
const storm = {
  beat: 1.15,
  beatsInBar: 3,
  harmony: "Dm Bb Gm Dm Gm Bb Gm A",
  room: 0.22,
  weather: wind,
  accompany: ([root, , middle]) => [
    [`${root}:3`, harmonium, 0.06],
    [`${middle}:3`, harmonium, 0.04],
  ],
  melody: [["A4 D5:1.5 E5:.5 | F5:3 | Bb4 D5:2 | A4:3 | G4 Bb4:1.5 E5:.5 | D5:3 | -:2 Bb4 | C#5:3", musicBox, 0.36]],
};

export const music = Object.fromEntries(
  Object.entries({ hearth, road, duel, storm, finale }).map(([name, score]) => [name, arrange(score)]),
);
