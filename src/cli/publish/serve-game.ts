import { spawn } from "node:child_process";
import { printable } from "../../core/printable.ts";
import { SaveError, SLOT_NAMES } from "../../core/save-data.ts";
import { extensionOf, mediaTypeOf } from "../../formats/assets.ts";
import type { GameDetails } from "../../node/library.ts";
import type { Release } from "../../players/web/release.ts";
import { hasFullScreen } from "../terminal.ts";
import { type Resource, serveOnLoopback } from "./loopback.ts";
import { assetsInUse, renderPage } from "./page.ts";
import { runtimeFile, SCRIPT_FILE, STYLE_FILE } from "./runtime.ts";

export interface ServeOptions {
  readonly seed?: number;
  readonly port?: number;
}

/** Serves the player and the assets that the game uses. No part of a URL ever becomes a path on disk. */
export async function serveGame(details: GameDetails, { seed, port }: ServeOptions): Promise<void> {
  const { game, files } = details;
  const assets = assetsInUse(game).map((path, index): [string, string] => [
    path,
    `assets/${index}.${extensionOf(path)}`,
  ]);
  const pathsByUrl = new Map(assets.map(([path, url]) => [`/${url}`, path]));
  const html = renderPage({ game, assets, seed, originals: originalSaves(details) }, "linked");
  const page: Resource = { type: "text/html; charset=utf-8", bytes: Buffer.from(html) };
  const fixed = new Map([
    ["/", page],
    ["/index.html", page],
    [`/${SCRIPT_FILE}`, { type: "text/javascript; charset=utf-8", bytes: runtimeFile(game, SCRIPT_FILE) }],
    [`/${STYLE_FILE}`, { type: "text/css; charset=utf-8", bytes: runtimeFile(game, STYLE_FILE) }],
  ]);
  const asset = (path: string | undefined): Resource | undefined => {
    const bytes = path === undefined ? undefined : files.readBytes(path);
    const type = mediaTypeOf(path ?? "");
    return bytes && type ? { type, bytes } : undefined;
  };

  const address = await serveOnLoopback((url) => fixed.get(url) ?? asset(pathsByUrl.get(url)), port);
  process.stdout.write(`Playing at ${address}\n${printable(game.name)} runs until you press Ctrl-C.\n`);
  if (hasFullScreen()) openInBrowser(address);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
}

function originalSaves(details: GameDetails): Release["originals"] {
  const entries = SLOT_NAMES.map((slot) => {
    try {
      return [slot, details.originalSaves(slot)];
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      console.error(printable(error.message));
      return [slot, undefined];
    }
  });
  return Object.fromEntries(entries);
}

/** The address is printed as well, so a failure here needs no message. */
function openInBrowser(address: string): void {
  const opener = process.platform === "darwin" ? "open" : process.platform === "win32" ? "explorer" : "xdg-open";
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
