import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { LARGEST_ASSET_MB, mediaTypeOf } from "../../../compiler/assets.ts";
import type { GameFiles } from "../../../compiler/files.ts";
import { CONTENT_POLICY } from "../../../tools/html-page.ts";
import { assetBytes } from "../../common/publish/inert-picture.ts";
import { UsageError } from "../../common/usage-error.ts";
import { errorCode } from "../../node/system-errors.ts";

/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 9363;
const PORTS_TO_TRY = 20;
const ADDRESS = "127.0.0.1";

/** No other site may frame it. */
const POLICY = `${CONTENT_POLICY}; frame-ancestors 'self'`;

/** A file that is added in the studio comes as base64, which is a third larger. */
const LARGEST_BODY = 1.4 * LARGEST_ASSET_MB * 2 ** 20;
const TEXT_TYPES = { html: "text/html", js: "text/javascript", css: "text/css", json: "application/json" };

export interface Resource {
  readonly type: string;
  readonly bytes: Uint8Array;
}

type PostHandler = (body: unknown) => Promise<unknown>;

/** A site says what a server answers, by the path of the URL. */
export interface Site {
  readonly find: (path: string) => Resource | undefined;
  /** These answer a POST, from JSON to JSON. Only the site's own pages may ask. */
  readonly actions?: ReadonlyMap<string, PostHandler>;
}

export const textResource = (kind: keyof typeof TEXT_TYPES, text: string | Uint8Array): Resource => ({
  type: `${TEXT_TYPES[kind]}; charset=utf-8`,
  bytes: typeof text === "string" ? Buffer.from(text) : text,
});

export function assetResource(files: GameFiles, path: string | undefined): Resource | undefined {
  const type = mediaTypeOf(path ?? "");
  const bytes = type && path !== undefined ? assetBytes(files, path) : undefined;
  return bytes && type ? { type, bytes } : undefined;
}

/** Serves a site to this machine only. Resolves to the address once it listens. */
export async function serveOnLoopback(site: Site, port?: number): Promise<string> {
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Cache-Control", "no-store");
    answer(site, request, response);
  });
  const usual = Array.from({ length: PORTS_TO_TRY }, (_, offset) => USUAL_PORT + offset);
  for (const candidate of port === undefined ? [...usual, 0] : [port]) {
    try {
      await once(server.listen(candidate, ADDRESS), "listening");
      return `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      if (errorCode(error) !== "EADDRINUSE" && errorCode(error) !== "EACCES") throw error;
    }
  }
  throw new UsageError(`Port ${port} is taken or not allowed. Choose another with --port.`);
}

function answer({ find, actions }: Site, request: IncomingMessage, response: ServerResponse): void {
  const { method, url = "", headers } = request;
  const { host = "", origin } = headers;
  const [path = ""] = url.split("?");
  const action = actions?.get(path);
  // Another site can point its own name at this address, or post to it, but it cannot forge these two headers.
  const isOwnHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host);
  const isOwnOrigin = origin === undefined ? !action : origin === `http://${host}`;
  if (!isOwnHost || !isOwnOrigin) response.writeHead(403).end();
  else if (action && method === "POST") act(request, response, action);
  else if (action) response.writeHead(405, { Allow: "POST" }).end();
  else if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else send(request, response, find(path));
}

async function act(request: IncomingMessage, response: ServerResponse, action: PostHandler): Promise<void> {
  if (!(Number(request.headers["content-length"]) <= LARGEST_BODY))
    return void response.writeHead(413, { Connection: "close" }).end();
  const body = await json(request).catch(() => undefined);
  if (body === undefined) response.writeHead(400).end();
  else send(request, response, textResource("json", JSON.stringify(await action(body))));
}

/** Safari plays a sound only from a server that answers ranges. */
function send(request: IncomingMessage, response: ServerResponse, resource: Resource | undefined): void {
  if (!resource) return void response.writeHead(404).end();
  const { type, bytes } = resource;
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? "");
  const start = Number(range?.[1] ?? 0);
  const end = Math.min(range?.[2] ? Number(range[2]) + 1 : bytes.length, bytes.length);
  if (range && start >= end) return void response.writeHead(416, { "Content-Range": `bytes */${bytes.length}` }).end();
  if (range) response.setHeader("Content-Range", `bytes ${start}-${end - 1}/${bytes.length}`);
  response.writeHead(range ? 206 : 200, {
    "Content-Type": type,
    "Content-Length": end - start,
    "Accept-Ranges": "bytes",
  });
  response.end(bytes.subarray(start, end));
}
