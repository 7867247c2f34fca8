// Renders every picture into the example.
import { rendererFor } from "../shared/render.mjs";
import { cutOut, picture } from "../shared/shapes.mjs";
import { creatures } from "./creatures.mjs";
import { indoorScenes } from "./indoor-scenes.mjs";
import { outdoorScenes } from "./outdoor-scenes.mjs";
import { people } from "./people.mjs";

const render = rendererFor("winter-palace");

for (const [name, parts] of Object.entries({ ...outdoorScenes, ...indoorScenes })) {
  render("scenes", name, picture(1280, 720, parts), 80);
}
for (const [name, parts] of Object.entries({ ...people, ...creatures })) {
  render("portraits", name, picture(480, 576, [cutOut(parts)]), 80);
}
