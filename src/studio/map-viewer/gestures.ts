import { pointer } from "d3-selection";
import type { Point } from "../../tools/map/drawing.ts";
import type { MapCamera } from "./camera.ts";

export const ZOOM_STEP = 1.4;
const KEY_STEP = 90;

/** Adds what the camera's d3-zoom leaves out. It swallows the click that ends a drag. */
export function listenToPointers(stage: HTMLElement, camera: MapCamera, onTap: (at: Point) => void): void {
  stage.addEventListener("click", (event) => onTap(pointer(event, stage)));

  const panSideways = (event: WheelEvent): void => {
    // At the end of its range d3-zoom ignores the wheel, and the browser would zoom the whole page.
    event.preventDefault();
    if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.stopImmediatePropagation();
    camera.panBy(-event.deltaX * (event.deltaMode ? 30 : 1), 0);
  };
  stage.addEventListener("wheel", panSideways, { capture: true, passive: false });

  // A touch stays with the element where it began, even after the scene has removed that from the page.
  const relay = (event: Event): void => {
    if (!stage.contains(event.target as Node)) stage.dispatchEvent(new TouchEvent(event.type, event));
  };
  const follow = ({ target }: Event): void => {
    for (const type of ["touchmove", "touchend", "touchcancel"]) target?.addEventListener(type, relay);
  };
  stage.addEventListener("touchstart", follow, true);
}

/** Keys move the camera, unless they are meant for a field, the sheet or the editor. */
export function listenToKeys(camera: MapCamera): void {
  const actions = new Map<string, () => void>([
    ["ArrowLeft", () => camera.panBy(KEY_STEP, 0)],
    ["ArrowRight", () => camera.panBy(-KEY_STEP, 0)],
    ["ArrowUp", () => camera.panBy(0, KEY_STEP)],
    ["ArrowDown", () => camera.panBy(0, -KEY_STEP)],
    ["+", () => camera.zoomBy(ZOOM_STEP)],
    ["=", () => camera.zoomBy(ZOOM_STEP)],
    ["-", () => camera.zoomBy(1 / ZOOM_STEP)],
    ["0", () => camera.fit()],
  ]);
  document.addEventListener("keydown", (event) => {
    const action = actions.get(event.key);
    const isTaken = event.target instanceof Element && event.target.closest("input, #sheet, #write");
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
