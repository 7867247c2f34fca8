// Renders every picture into the example. Needs rsvg-convert and ImageMagick's convert.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { icons } from "./icons.mjs";
import { indoorScenes } from "./indoor-scenes.mjs";
import { outdoorScenes } from "./outdoor-scenes.mjs";
import { cutOut, picture } from "./paper.mjs";
import { portraits } from "./portraits.mjs";

const artFolder = fileURLToPath(new URL("../../examples/night-ferry/art/", import.meta.url));

function render(folder, name, svg, colours) {
  mkdirSync(`${artFolder}${folder}`, { recursive: true });
  const input = execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 24 });
  // Dithering would speckle the flat colours and double the size.
  const options = ["+dither", "-colors", `${colours}`, "-strip", "-quality", "90"];
  execFileSync("convert", ["png:-", ...options, `${artFolder}${folder}/${name}.png`], { input });
}

for (const [name, parts] of Object.entries({ ...outdoorScenes, ...indoorScenes })) {
  render("scenes", name, picture(1280, 720, parts), 160);
}
for (const [name, svg] of Object.entries(portraits)) render("portraits", name, svg, 96);
for (const [name, parts] of Object.entries(icons)) {
  render("icons", name, picture(96, 96, [cutOut(parts)]), 48);
}
