import "../map-viewer/viewer.css";
import "./studio.css";
import { byId } from "../map-viewer/dom.ts";
import type { PreviewWindow } from "../preview/preview.ts";
import { listenToStatus } from "./server.ts";
import { Studio } from "./studio.ts";

// By now the frame has loaded too.
addEventListener("load", () => {
  const { preview } = byId<HTMLIFrameElement>("preview").contentWindow as PreviewWindow;
  if (!preview) return;
  const studio = new Studio(preview);
  listenToStatus((status) => studio.follow(status));
});
