import "./viewer.css";
import { listenToControls, onClicks } from "./controls.ts";
import { byId } from "./dom.ts";
import { Viewer } from "./viewer.ts";

const viewer = new Viewer(JSON.parse(byId("atlas").textContent ?? ""));

listenToControls(viewer);
onClicks({ overview: () => viewer.showOverview(), close: () => viewer.closeSheet() });
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  viewer.closeSheet();
  byId("stage").focus();
});

if (matchMedia("(width > 720px)").matches) viewer.showOverview();
viewer.showStart();
