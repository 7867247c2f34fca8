// Renders the pictures into the example: all of them, or those whose paths contain an argument.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { companions } from "./companions.mjs";
import { moods } from "./face.mjs";
import { fireHouses } from "./fire-houses.mjs";
import { hutScenes } from "./hut-scenes.mjs";
import { icons } from "./icons.mjs";
import { keepers } from "./keepers.mjs";
import { canvas } from "./paint.mjs";
import { passScenes } from "./pass-scenes.mjs";
import { rooms } from "./rooms.mjs";
import { streetScenes } from "./street-scenes.mjs";
import { title } from "./title.mjs";

const artFolder = fileURLToPath(new URL("../../examples/next-door/art/", import.meta.url));
const wanted = process.argv.slice(2);

function renderAll(folder, pictures, width, height, colours) {
  mkdirSync(`${artFolder}${folder}`, { recursive: true });
  for (const [name, parts] of Object.entries(pictures)) {
    const path = `${folder}/${name}.png`;
    if (wanted.length > 0 && !wanted.some((part) => path.includes(part))) continue;
    const drawn = execFileSync("rsvg-convert", { input: canvas(width, height, parts), maxBuffer: 2 ** 24 });
    // Dithering would double the size.
    const options = ["--nofs", "--strip", "--speed", "1", "--force", "--output", artFolder + path];
    execFileSync("pngquant", [...options, `${name === "title" ? 256 : colours}`, "-"], { input: drawn });
    execFileSync("zopflipng", ["-y", "--iterations=3", "--filters=0", artFolder + path, artFolder + path]);
  }
}

const portraits = Object.fromEntries(
  Object.entries({ ...keepers, ...companions }).flatMap(([id, draw]) =>
    moods.map((mood) => [`${id}-${mood}`, draw(mood)]),
  ),
);

// A phone shows only x 470 to 810 of a scene, and text covers all below y 530.
renderAll("scenes", { title, ...passScenes, ...streetScenes, ...fireHouses, ...rooms, ...hutScenes }, 1280, 720, 128);
renderAll("portraits", portraits, 500, 560, 56);
renderAll("icons", icons, 96, 96, 32);
