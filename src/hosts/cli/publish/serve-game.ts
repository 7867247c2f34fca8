import { extensionOf } from "../../../compiler/assets.ts";
import { fingerprint } from "../../../core/hash.ts";
import { printable } from "../../../core/printable.ts";
import type { Release } from "../../../core/release.ts";
import { SaveError, SLOT_NAMES } from "../../../core/save-data.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import { renderPage, SCRIPT_FILE, STYLE_FILE } from "../../../tools/publish/page.ts";
import type { GameDetails } from "../../common/library.ts";
import type { Published } from "../../common/publish/runtime.ts";
import { assetResource, serveOnLoopback, textResource } from "./loopback.ts";
import { stayOpenAt } from "./stay-open.ts";
import { runtimeOf } from "./web-files.ts";

interface ServeOptions {
  readonly seed?: number;
  readonly port?: number;
  readonly language?: string;
}

/** Serves the player and the assets that the game uses. No part of a URL ever becomes a path on disk. */
export async function serveGame(details: Published, { seed, port, language }: ServeOptions): Promise<void> {
  const { game, files } = details;
  const assets = assetsInUse(game).map((path, index): [string, string] => [
    path,
    `assets/${index}.${extensionOf(path)}`,
  ]);
  const pathsByUrl = new Map(assets.map(([path, url]) => [`/${url}`, path]));
  const html = renderPage({
    game,
    translated: details.inOtherLanguages,
    language,
    assets,
    seed,
    home: fingerprint(files.folder),
    originals: originalSaves(details),
  });
  const page = textResource("html", html);
  const fixed = new Map([
    ["/", page],
    ["/index.html", page],
    [`/${SCRIPT_FILE}`, textResource("js", runtimeOf(details)(SCRIPT_FILE))],
    [`/${STYLE_FILE}`, textResource("css", runtimeOf(details)(STYLE_FILE))],
  ]);
  const address = await serveOnLoopback(
    { find: (url) => fixed.get(url) ?? assetResource(files, pathsByUrl.get(url)) },
    port,
  );
  process.stdout.write(`Playing at ${address}\n${printable(game.name)} runs until you press Ctrl-C.\n`);
  stayOpenAt(address);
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
