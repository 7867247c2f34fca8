// Renders every picture into the example. Needs rsvg-convert and ImageMagick's convert.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cutOut, picture } from "../night-ferry/paper.mjs";
import { creatures } from "./creatures.mjs";
import { indoorScenes } from "./indoor-scenes.mjs";
import { outdoorScenes } from "./outdoor-scenes.mjs";
import { people } from "./people.mjs";

const artFolder = fileURLToPath(new URL("../../examples/winter-palace/art/", import.meta.url));

function render(folder, name, svg) {
  mkdirSync(`${artFolder}${folder}`, { recursive: true });
  const input = execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 24 });
  const options = ["+dither", "-colors", "80", "-strip", "-quality", "90"];
  execFileSync("convert", ["png:-", ...options, `${artFolder}${folder}/${name}.png`], { input });
}

for (const [name, parts] of Object.entries({ ...outdoorScenes, ...indoorScenes })) {
  render("scenes", name, picture(1280, 720, parts));
}
for (const [name, parts] of Object.entries({ ...people, ...creatures })) {
  render("portraits", name, picture(480, 576, [cutOut(parts)]));
}
