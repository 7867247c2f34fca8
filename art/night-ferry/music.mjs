// Four loops of sixteen bars or so. A chord is its bass note, then three notes above.
import * as band from "../shared/instruments.mjs";
import { mix, play, reverberate } from "../shared/synth.mjs";

const chords = {
  F: "F2 A3 C4 F4",
  Am: "A2 A3 C4 E4",
  Bb: "Bb2 Bb3 D4 F4",
  C: "C3 G3 C4 E4",
  Dm: "D3 A3 D4 F4",
  Gm: "G2 G3 Bb3 D4",
  G: "G2 G3 B3 D4",
  A: "A2 A3 C#4 E4",
};

function arrange({ beat, beatsInBar, harmony, accompany, melody, room }) {
  const bars = harmony.split(" ");
  const backing = bars.flatMap((name, bar) =>
    accompany(chords[name].split(" ")).flatMap(([tune, instrument, level]) =>
      play(tune, instrument, beat, level, bar * beatsInBar * beat),
    ),
  );
  const lead = melody.flatMap(([tune, instrument, level]) => play(tune, instrument, beat, level));
  return reverberate(mix(bars.length * beatsInBar * beat, [...backing, ...lead]), room);
}

// The waltz is also Effie's slow movement, so the player knows it by the time she plays it.
const waltz = `C5:1.5 A4:.5 G4 | A4:2 E4 | F4 G4 Bb4 | A4:2 G4 | F4:1.5 A4:.5 D5 | C5:2 A4 |
  Bb4 A4 F4 | G4:3 | C5:1.5 A4:.5 G4 | A4:2 E5 | D5:1.5 C5:.5 Bb4 | A4:2 F4 |
  G4 Bb4 D5 | C5:1.5 Bb4:.5 E4 | F4:3 | -:2 G4`;
const descant = "-:24 A5:3 C6:3 F5:3 D5:3 Bb5:3 G5:3 A5 C6 F5 E5 G5 -";

const slackWater = {
  beat: 0.68,
  beatsInBar: 3,
  harmony: "F Am Bb C Dm F Gm C F Am Bb Dm Gm C F C",
  accompany: ([root, low, middle, high]) => [
    [root, band.bass, 0.6],
    [`-:.5 ${low}:.5 ${middle}:.5 ${high}:.5 ${middle}`, band.harp, 0.26],
  ],
  melody: [
    [waltz, band.concertina, 0.3],
    [descant, band.musicBox, 0.14],
  ],
  room: 0.16,
};

// The title has the first half of the waltz, slowly, as if from across the water.
const harbourLights = {
  beat: 0.9,
  beatsInBar: 3,
  harmony: "F Am Bb C Dm F Gm C",
  accompany: ([root, low, middle, high]) => [
    [root, band.bass, 0.4],
    ...[low, high].map((note) => [`${note}:3`, band.harmonium, 0.07]),
    [`- ${middle} ${high}`, band.harp, 0.14],
  ],
  melody: [[waltz.split("|").slice(0, 8).join("|"), band.musicBox, 0.5]],
  room: 0.26,
};

const polka = `A4 C5:.5 A4:.5 F4 - | A4:.5 Bb4:.5 C5 F5 - | E5 D5:.5 C5:.5 Bb4 G4 | A4 F4 C4 - |
  D4 F4:.5 G4:.5 Bb4 D5 | C5 A4:.5 G4:.5 F4 A4 | G4 B4:.5 D5:.5 F5 B4 | C5 C4 - Bb4 |
  A4 C5:.5 A4:.5 F4 - | A4:.5 B4:.5 C#5 E5 - | F5 E5:.5 D5:.5 A4 F4 | G4:.5 A4:.5 Bb4 D5 - |
  C5:1.5 A4:.5 F4 A4 | G4:.5 A4:.5 Bb4 E4 G4 | F4 A4 F4 - | - C4 E4 G4`;

const enginePolka = {
  beat: 0.4,
  beatsInBar: 4,
  harmony: "F F C F Bb F G C F A Dm Gm F C F C",
  accompany: ([root, ...triad]) => [
    [`${root}:2 ${root}`, band.bass, 0.6],
    ...triad.map((note) => [`- ${note} - ${note}`, band.banjo, 0.2]),
    ["-:1.5 C6:2 G5:.5", band.woodBlock, 0.08],
  ],
  melody: [[polka, band.clarinet, 0.3]],
  room: 0.07,
};

const lament = `A4:1.5 F4:.5 E4 D4 | F4:2 D5:2 | Bb4:1.5 A4:.5 G4 D4 | E4:3 - |
  A4:1.5 F4:.5 E4 F5 | E5:2 C5:2 | D5 Bb4 G4 Bb4 | A4:2 C#5 E4`;

const theNarrows = {
  beat: 0.9,
  beatsInBar: 4,
  harmony: "Dm Bb Gm A Dm Am Gm A",
  accompany: ([root, low, middle, high]) => [
    [`${root}:1.5 ${root}`, band.bass, 0.45],
    ...[low, high].map((note) => [`${note}:4`, band.harmonium, 0.08]),
    [`- ${low} -:.5 ${middle} ${low}:.5`, band.harp, 0.16],
  ],
  melody: [[lament, band.musicBox, 0.5]],
  room: 0.22,
};

export const music = {
  "slack-water": arrange(slackWater),
  "harbour-lights": arrange(harbourLights),
  "engine-polka": arrange(enginePolka),
  "the-narrows": arrange(theNarrows),
};
