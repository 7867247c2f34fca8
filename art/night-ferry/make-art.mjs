// Renders every picture into the example.
import { rendererFor } from "../shared/render.mjs";
import { icons } from "./icons.mjs";
import { illustrations, title } from "./illustrations.mjs";
import { indoorScenes } from "./indoor-scenes.mjs";
import { outdoorScenes } from "./outdoor-scenes.mjs";
import { cutOut, picture } from "./paper.mjs";
import { portraits } from "./portraits.mjs";

const render = rendererFor("night-ferry");

for (const [name, parts] of Object.entries({ ...outdoorScenes, ...indoorScenes })) {
  render("scenes", name, picture(1280, 720, parts), 160);
}
for (const [name, parts] of Object.entries({ title, ...illustrations })) {
  render("illustrations", name, picture(1280, 720, parts), 160);
}
for (const [name, svg] of Object.entries(portraits)) render("portraits", name, svg, 96);
for (const [name, parts] of Object.entries(icons)) {
  render("icons", name, picture(96, 96, [cutOut(parts)]), 48);
}
