import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { errorCode } from "../../node/system-errors.ts";
import { UsageError } from "../exit.ts";

/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 9363;
const PORTS_TO_TRY = 20;
const ADDRESS = "127.0.0.1";

// Nothing may load from elsewhere, and no inline script may run, in an SVG picture either.
const POLICY = "default-src 'self' data: blob:; script-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'";

export interface Resource {
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Serves what `find` gives for a path, to this machine only. Resolves to the address once it listens. */
export async function serveOnLoopback(find: (path: string) => Resource | undefined, port?: number): Promise<string> {
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Cache-Control", "no-store");
    // Another site can point its own name at this address, but it cannot forge the Host header.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? "")) response.writeHead(403).end();
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else send(request, response, find(request.url?.split("?")[0] ?? ""));
  });
  const usual = Array.from({ length: PORTS_TO_TRY }, (_, offset) => USUAL_PORT + offset);
  for (const candidate of port === undefined ? [...usual, 0] : [port]) {
    if (await tryToListen(server, candidate)) return `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`;
  }
  throw new UsageError(`Port ${port} is taken or not allowed. Choose another with --port.`);
}

async function tryToListen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, ADDRESS), "listening");
    return true;
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE" || errorCode(error) === "EACCES") return false;
    throw error;
  }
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
