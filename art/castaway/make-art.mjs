// Renders every picture into the example. Needs rsvg-convert and ImageMagick's convert.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cutOut, picture, placed } from "../night-ferry/paper.mjs";
import { attackers } from "./attackers.mjs";
import { icons } from "./icons.mjs";
import { outlined } from "./print.mjs";
import { scenes } from "./scenes.mjs";

const artFolder = fileURLToPath(new URL("../../examples/castaway/art/", import.meta.url));

function render(folder, name, svg, colours) {
  mkdirSync(`${artFolder}${folder}`, { recursive: true });
  const input = execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 24 });
  const options = ["+dither", "-colors", `${colours}`, "-strip", "-quality", "90"];
  execFileSync("convert", ["png:-", ...options, `${artFolder}${folder}/${name}.png`], { input });
}

for (const [name, parts] of Object.entries(scenes)) render("scenes", name, picture(1280, 720, parts), 64);
for (const [name, parts] of Object.entries(attackers)) render("portraits", name, picture(480, 576, parts), 48);
for (const [name, parts] of Object.entries(icons)) {
  render("icons", name, picture(128, 128, [cutOut(placed(6.4, 6.4, 0.9, outlined(4, parts)))]), 32);
}
