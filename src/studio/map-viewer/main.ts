import "./viewer.css";
import { byId } from "./dom.ts";
import { listenToKeys, listenToPointers, ZOOM_STEP } from "./gestures.ts";
import { Viewer } from "./viewer.ts";

const viewer = new Viewer(JSON.parse(byId("atlas").textContent ?? ""));
const { camera } = viewer;
const field = byId<HTMLInputElement>("search");

listenToPointers(byId("stage"), camera, (at) => viewer.tap(at));
listenToKeys(camera);
addEventListener("resize", () => viewer.redraw());

const BUTTONS: Readonly<Record<string, () => void>> = {
  "zoom-in": () => camera.zoomBy(ZOOM_STEP),
  "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
  fit: () => camera.fit(),
  start: () => viewer.showStart(),
  overview: () => viewer.showOverview(),
  close: () => viewer.closeSheet(),
};
for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);

field.addEventListener("input", () => viewer.search(field.value));
field.addEventListener("focus", () => field.value && viewer.search(field.value));
field.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
  event.preventDefault();
  viewer.stepThroughMatches(event.shiftKey || event.key === "ArrowUp" ? -1 : 1);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    viewer.closeSheet();
    byId("stage").focus();
  } else if (event.key === "/" && event.target !== field) {
    event.preventDefault();
    field.focus();
    field.select();
  }
});

if (matchMedia("(width > 720px)").matches) viewer.showOverview();
viewer.showStart();
