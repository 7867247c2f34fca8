import { extensionOf, mediaTypeOf } from "../../../compiler/assets.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import { renderPage, SCRIPT_FILE, STYLE_FILE } from "../../../tools/publish/page.ts";
import type { GameDetails } from "../../node/library.ts";
import { UsageError } from "../exit.ts";
import { digestOf } from "../sealed-file.ts";
import { assetBytes } from "./inert-picture.ts";
import { type Published, runtimeFile } from "./runtime.ts";

/** As text they are a third larger, and neither Node nor a browser can hold 512 MB of that. */
export const LARGEST_PAGE_MB = 300;

/** Contents by path, with `/` between folders. */
export type FileSet = Map<string, Uint8Array>;

function* readAssets({ game, files }: GameDetails): Generator<[path: string, bytes: Uint8Array]> {
  for (const path of assetsInUse(game)) {
    const bytes = assetBytes(files, path);
    if (bytes) yield [path, bytes];
  }
}

/**
 * Makes a static site. Assets are named by content, which suits every host and ships two equal files once. `sources`
 * has their paths in the game.
 */
export function siteFiles(details: Published): { files: FileSet; sources: ReadonlyMap<string, string> } {
  const site: FileSet = new Map([SCRIPT_FILE, STYLE_FILE].map((name) => [name, runtimeFile(details, name)]));
  const assets = Array.from(readAssets(details), ([path, bytes]): [string, string] => {
    const url = `assets/${digestOf(bytes).slice(0, 16)}.${extensionOf(path)}`;
    site.set(url, bytes);
    return [path, url];
  });
  site.set("index.html", Buffer.from(renderPage({ game: details.game, translated: details.inOtherLanguages, assets })));
  return { files: site, sources: new Map(assets.map(([path, url]) => [url, path])) };
}

export function singlePage(details: Published): string {
  let total = 0;
  const assets = Array.from(readAssets(details), ([path, bytes]): [string, string] => {
    total += bytes.length;
    if (total > LARGEST_PAGE_MB * 2 ** 20) {
      const cause = `With "${path}", the pictures, sounds and fonts pass ${LARGEST_PAGE_MB} MB, too much for one page.`;
      throw new UsageError(`${cause} Nothing was written: build a folder or a .zip.`);
    }
    return [path, `data:${mediaTypeOf(path)};base64,${Buffer.from(bytes).toString("base64")}`];
  });
  return renderPage({ game: details.game, translated: details.inOtherLanguages, assets }, (file) =>
    runtimeFile(details, file).toString(),
  );
}
