import { statSync } from "node:fs";
import { extensionOf } from "../../../compiler/assets.ts";
import { attempt } from "../../../core/attempt.ts";
import { fingerprint } from "../../../core/hash.ts";
import { isRecord } from "../../../core/save-data.ts";
import { type Refused, ROUTES, type WriteRequest } from "../../../studio/protocol.ts";
import type { Workshop } from "../../common/workshop/workshop.ts";
import { assetResource, type Resource, type Site, textResource } from "../publish/loopback.ts";
import type { EditedFolder } from "./edited-folder.ts";
import { pageFiles } from "./pages.ts";

const MALFORMED: Refused = { refusal: "The request is not one that the studio's page makes." };

const json = (value: unknown): Resource => textResource("json", JSON.stringify(value));

const isWriteRequest = (body: unknown): body is WriteRequest =>
  isRecord(body) && typeof body.path === "string" && ["string", "undefined"].includes(typeof body.base64);

export function studioSite(workshop: Workshop<string>, folder: EditedFolder): Site {
  const { files, storageId } = folder;
  const pages = pageFiles("dev");

  // An asset's URL changes with its file, so that a browser shows a redrawn picture.
  const withUrl = (path: string, index: number): [string, string] => {
    const stats = statSync(files.locate(path) ?? "", { throwIfNoEntry: false });
    return [path, `assets/${index}-${fingerprint(`${path} ${stats?.mtimeMs} ${stats?.size}`)}.${extensionOf(path)}`];
  };

  const find = (url: string): Resource | undefined => {
    const { draft, chart, status } = workshop;
    if (url === ROUTES.status) return json({ ...status, storageId });
    if (url === ROUTES.files) return json(folder.list());
    if (url === ROUTES.chart && chart) return textResource("json", chart);
    if (url === ROUTES.draft && draft) {
      const rest = JSON.stringify({ assets: draft.assets.map(withUrl), storageId });
      return textResource("json", `{"game":${draft.game},${rest.slice(1)}`);
    }
    if (url.startsWith(ROUTES.files)) {
      const bytes = folder.read(attempt(() => decodeURIComponent(url.slice(ROUTES.files.length))) ?? "");
      return bytes && { type: "application/octet-stream", bytes };
    }
    const name = url.slice(1) || "index.html";
    const page = pages.get(name);
    if (page !== undefined) return textResource(extensionOf(name) as "html", page);
    return assetResource(files, draft?.assets[Number(/^assets\/(\d+)-\w+\.\w+$/.exec(name)?.[1])]);
  };

  const findWay = async (body: unknown): Promise<unknown> => {
    if (!isRecord(body) || typeof body.place !== "number") return MALFORMED;
    const { draft, place, node } = body;
    return workshop.wayTo({ draft: `${draft}`, place, node: typeof node === "number" ? node : undefined });
  };

  return {
    find,
    actions: new Map([
      [ROUTES.way, findWay],
      [ROUTES.write, async (body) => (isWriteRequest(body) ? folder.write(body) : MALFORMED)],
    ]),
  };
}
