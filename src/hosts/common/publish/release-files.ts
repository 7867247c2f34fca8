import { extensionOf, mediaTypeOf } from "../../../compiler/assets.ts";
import type { Game } from "../../../core/game.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import { itchRefusals } from "../../../tools/publish/cautions.ts";
import { withoutDrafts } from "../../../tools/publish/drafts/without-drafts.ts";
import { renderPage, SCRIPT_FILE, STYLE_FILE } from "../../../tools/publish/page.ts";
import type { GameDetails } from "../library.ts";
import { zipOf } from "../project-zip.ts";
import { UsageError } from "../usage-error.ts";
import { assetBytes } from "./inert-picture.ts";
import type { Published, RuntimeFiles } from "./runtime.ts";
import { digestOf, encodeManifest, MANIFEST, manifestOf } from "./seals.ts";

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
export function siteFiles(
  details: Published,
  runtime: RuntimeFiles,
): { files: FileSet; sources: ReadonlyMap<string, string> } {
  const site: FileSet = new Map([SCRIPT_FILE, STYLE_FILE].map((name) => [name, Buffer.from(runtime(name))]));
  const assets = Array.from(readAssets(details), ([path, bytes]): [string, string] => {
    const url = `assets/${digestOf(bytes).slice(0, 16)}.${extensionOf(path)}`;
    site.set(url, bytes);
    return [path, url];
  });
  site.set("index.html", Buffer.from(renderPage({ game: details.game, translated: details.inOtherLanguages, assets })));
  return { files: site, sources: new Map(assets.map(([path, url]) => [url, path])) };
}

export function singlePage(details: Published, runtime: RuntimeFiles): string {
  let total = 0;
  const assets = Array.from(readAssets(details), ([path, bytes]): [string, string] => {
    total += bytes.length;
    if (total > LARGEST_PAGE_MB * 2 ** 20) {
      const cause = `With "${path}", the pictures, sounds and fonts pass ${LARGEST_PAGE_MB} MB, too much for one page.`;
      throw new UsageError(`${cause} Nothing was written: build a folder or a .zip.`);
    }
    return [path, `data:${mediaTypeOf(path)};base64,${Buffer.from(bytes).toString("base64")}`];
  });
  return renderPage({ game: details.game, translated: details.inOtherLanguages, assets }, runtime);
}

/** Gives a game and its translations as players get them, with no drafts. */
export const publishedOf = (whole: GameDetails, translated: readonly Game[]): Published => ({
  ...whole,
  game: withoutDrafts(whole.game),
  inOtherLanguages: translated.map(withoutDrafts),
});

/** Says why itch.io would refuse a site. */
export function refusalsOf({ files, sources }: ReturnType<typeof siteFiles>): string[] {
  const sizes = Array.from(files, ([name, { length }]) => [sources.get(name) ?? name, length] as const);
  return itchRefusals([...sizes, [MANIFEST, 0]]);
}

export const zipRelease = (files: FileSet): Uint8Array =>
  zipOf([...files, [MANIFEST, encodeManifest(manifestOf(files))]]);
