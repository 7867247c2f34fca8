// Encodes every sound into the example. Needs ffmpeg with libmp3lame.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sampleRate } from "../shared/synth.mjs";
import { effects } from "./effects.mjs";
import { music } from "./music.mjs";

const folder = fileURLToPath(new URL("../../examples/next-door/sound/", import.meta.url));
// Music and an effect can then play at once without clipping.
const peak = 0.42;
const encoding = `-v error -y -f f32le -ar ${sampleRate} -ac 1 -i - -ar 22050 -b:a 32k -bitexact`.split(" ");

mkdirSync(folder, { recursive: true });
for (const [name, samples] of Object.entries({ ...music, ...effects })) {
  const gain = peak / samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  execFileSync("ffmpeg", [...encoding, `${folder}${name}.mp3`], { input: samples.map((sample) => sample * gain) });
}
