import { byId } from "./dom.ts";
import { listenToKeys, listenToPointers, ZOOM_STEP } from "./gestures.ts";
import type { Viewer } from "./viewer.ts";

export function onClicks(actions: Readonly<Record<string, () => void>>): void {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** Wires up the stage, its buttons and the search field, which every page with a map has. */
export function listenToControls(viewer: Viewer): void {
  const { camera } = viewer;
  const field = byId<HTMLInputElement>("search");

  listenToPointers(byId("stage"), camera, (at) => viewer.tap(at));
  listenToKeys(camera);
  addEventListener("resize", () => viewer.redraw());
  onClicks({
    "zoom-in": () => camera.zoomBy(ZOOM_STEP),
    "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
    fit: () => camera.fit(),
    start: () => viewer.showStart(),
  });

  field.addEventListener("input", () => viewer.search(field.value));
  field.addEventListener("focus", () => field.value && viewer.search(field.value));
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    viewer.stepThroughMatches(event.shiftKey || event.key === "ArrowUp" ? -1 : 1);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || (event.target as Element).closest("input, [contenteditable]")) return;
    event.preventDefault();
    field.focus();
    field.select();
  });
}
