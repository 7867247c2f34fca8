// Renders every picture into the example.
import { rendererFor } from "../shared/render.mjs";
import { cutOut, picture, placed } from "../shared/shapes.mjs";
import { attackers } from "./attackers.mjs";
import { icons } from "./icons.mjs";
import { outlined } from "./print.mjs";
import { scenes } from "./scenes.mjs";

const render = rendererFor("castaway");

for (const [name, parts] of Object.entries(scenes)) render("scenes", name, picture(1280, 720, parts), 64);
for (const [name, parts] of Object.entries(attackers)) render("portraits", name, picture(480, 576, parts), 48);
for (const [name, parts] of Object.entries(icons)) {
  render("icons", name, picture(128, 128, [cutOut(placed(6.4, 6.4, 0.9, outlined(4, parts)))]), 32);
}
