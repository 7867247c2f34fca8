// A very small synthesiser. A sound is a Float32Array of mono samples.

export const sampleRate = 32000;
const turn = 2 * Math.PI;
const semitones = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The frequency of a name such as "Bb3" or "F#4". */
export function pitch(name) {
  const [, letter, accidental, octave] = name.match(/^([A-G])([b#]?)(\d)$/);
  const step = semitones[letter] + ({ b: -1, "#": 1 }[accidental] ?? 0);
  return 440 * 2 ** ((step - 9) / 12 + Number(octave) - 4);
}

export const sampled = (seconds, valueAt) =>
  Float32Array.from({ length: Math.round(seconds * sampleRate) }, (_, index) => valueAt(index / sampleRate));

/** Both ends ramp to nothing, since a sudden edge is heard as a click. */
const ramp = (time, seconds, attack, release) => Math.min(1, time / attack) * Math.min(1, (seconds - time) / release);

/** A struck instrument. Each partial is [multiple of the pitch, level, decay per second]. */
export const struck = (partials, seconds) => (frequency) =>
  sampled(seconds, (time) => {
    let sum = 0;
    for (const [multiple, level, decay] of partials) {
      sum += level * Math.exp(-decay * time) * Math.sin(turn * frequency * multiple * time);
    }
    return sum * ramp(time, seconds, 0.005, seconds / 4);
  });

/** A blown instrument. Its upper harmonics arrive late and leave early, as a real one's do. */
export const blown =
  ({ harmonics, attack, release, vibrato = 0, bend = () => 1 }) =>
  (frequency, held) => {
    const seconds = held + release / 2;
    let phase = 0;
    return sampled(seconds, (time) => {
      const wobble = 1 + vibrato * Math.min(1, time * 2) * Math.sin(turn * 5 * time);
      phase += (turn * frequency * wobble * bend(time)) / sampleRate;
      const breath = ramp(time, seconds, attack, release);
      return harmonics.reduce(
        (sum, level, index) => sum + level * breath ** (1 + index / 3) * Math.sin(phase * (index + 1)),
        0,
      );
    });
  };

/** Seeded noise, darker as `brightness` falls from 1. */
export function noise(seconds, brightness, levelAt) {
  let seed = 1;
  let smoothed = 0;
  return sampled(seconds, (time) => {
    seed = (seed * 16807) % 2147483647;
    smoothed += brightness * (seed / 1073741823 - 1 - smoothed);
    return smoothed * levelAt(time) * ramp(time, seconds, 0.002, 0.02);
  });
}

/** Mixes [start, sound, level] cues. Tails wrap round to the start, so a loop has no seam. */
export function mix(seconds, cues) {
  const track = sampled(seconds, () => 0);
  for (const [start, sound, level = 1] of cues) {
    const offset = Math.round(start * sampleRate);
    for (let index = 0; index < sound.length; index++) {
      track[(offset + index) % track.length] += sound[index] * level;
    }
  }
  return track;
}

/** A room, as a scatter of fading echoes. */
export function reverberate(sound, amount) {
  const echoes = Array.from({ length: 28 }, (_, index) => {
    const delay = 0.029 + index * 0.031 + 0.012 * Math.sin(index * index);
    return [delay, sound, amount * Math.exp(-3.4 * delay) * (index % 2 ? -1 : 1)];
  });
  return mix(sound.length / sampleRate, [[0, sound], ...echoes]);
}

/** Cues for a tune written as "F4:2 A4 -", where ":2" is a length in beats and "-" is a rest. */
export function play(tune, instrument, beat, level = 1, start = 0) {
  const cues = [];
  let time = start;
  for (const note of tune.split(/[\s|]+/).filter(Boolean)) {
    const [name, beats = 1] = note.split(":");
    if (name !== "-") cues.push([time, instrument(pitch(name), beats * beat * 0.94), level]);
    time += beats * beat;
  }
  return cues;
}
