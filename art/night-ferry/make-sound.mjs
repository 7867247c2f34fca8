// Encodes every sound into the example. Needs ffmpeg with libmp3lame.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sampleRate } from "../shared/synth.mjs";
import { ambience } from "./ambience.mjs";
import { effects, voices } from "./effects.mjs";
import { music } from "./music.mjs";
import { speeches } from "./speeches.mjs";

const soundFolder = fileURLToPath(new URL("../../examples/night-ferry/sound/", import.meta.url));

function encodeAll(sounds, peak) {
  for (const [name, samples] of Object.entries(sounds)) {
    const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const input = samples.map((sample) => (sample * peak) / loudest);
    const source = `-v error -y -f f32le -ar ${sampleRate} -ac 1 -i -`.split(" ");
    const format = "-b:a 48k -bitexact".split(" ");
    execFileSync("ffmpeg", [...source, ...format, `${soundFolder}${name}.mp3`], { input });
  }
}

mkdirSync(soundFolder, { recursive: true });
// The peaks leave room for music, an effect and a voice to play at once without clipping.
encodeAll(music, 0.4);
encodeAll(effects, 0.42);
encodeAll(voices, 0.14);
encodeAll(speeches, 0.22);
encodeAll(ambience, 0.12);
