import { element } from "../map-viewer/dom.ts";

let take = (_given: DataTransfer): void => {};

function handle(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // The editor would paste a file's text, and the browser would leave the page for it.
  event.preventDefault();
  event.stopPropagation();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type === "drop") take(event.dataTransfer);
}

/** Takes the files that are dropped on a window, which may be a frame's. */
export function listenToDrops(target: Window): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) target.addEventListener(type, handle, true);
}

/** Calls back with dropped files, in place of whatever was called before. They can be read only during the call. */
export function onDrop(listener: (given: DataTransfer) => void): void {
  take = listener;
  listenToDrops(window);
}

export function chooseFiles(
  options: { multiple?: boolean; webkitdirectory?: boolean },
  listener: (given: FileList) => void,
): void {
  const input = Object.assign(element("input", ""), { type: "file", ...options });
  input.addEventListener("change", () => input.files && listener(input.files));
  input.click();
}
