import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../../../core/printable.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import { itchRefusals, sizeOf, soundCautions } from "../../../tools/publish/cautions.ts";
import { publishedOf, refusalsOf, singlePage, siteFiles } from "../../common/publish/release-files.ts";
import type { Published } from "../../common/publish/runtime.ts";
import { EXIT, writingTo } from "../exit.ts";
import { openGame, openTranslations } from "../open-game.ts";
import { encodingNotes } from "../print-diagnostics.ts";
import { runtimeOf } from "../publish/web-files.ts";
import { writeFolder, writeZip } from "../publish/write-release.ts";
import { sealedFile } from "../sealed-file.ts";

interface Built {
  readonly bytes: number;
  readonly advice: string;
  readonly refusals: readonly string[];
}

export async function run(path: string, { out }: { readonly out: string }): Promise<number> {
  const whole = await openGame(path, ["missing-asset", "asset-type", "unlinked"]);
  if (!whole) return EXIT.faults;
  const translated = await openTranslations(whole, path, ["untranslated", "translation-tags"]);
  if (!translated) return EXIT.faults;
  const details = publishedOf(whole, translated);
  const { bytes, advice, refusals } = writingTo(out, () =>
    (/\.html?$/i.test(out) ? buildPage : buildSite)(details, out),
  );
  const lines = [...encodingNotes(details.files), `Built ${whole.game.name} in ${out} (${sizeOf(bytes)}).`, advice];
  process.stdout.write(printable(`${lines.join("\n")}\n`));
  for (const caution of [...refusals, ...soundCautions(assetsInUse(details.game))]) console.error(printable(caution));
  return EXIT.fine;
}

function buildPage(details: Published, out: string): Built {
  const [write, page] = [sealedFile(out, "build"), singlePage(details, runtimeOf(details))];
  mkdirSync(dirname(out), { recursive: true });
  write(page);
  const bytes = statSync(out).size;
  const advice = "It is the whole game, and plays from disk with no network.";
  return { bytes, advice, refusals: itchRefusals([[out, bytes]]) };
}

function buildSite(details: Published, out: string): Built {
  const site = siteFiles(details, runtimeOf(details));
  const [{ files }, refusals] = [site, refusalsOf(site)];
  if (!/\.zip$/i.test(out)) {
    writeFolder(out, files);
    const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    return { bytes, advice: "Put the folder on any static host, or open its index.html.", refusals };
  }
  writeZip(out, files);
  const advice =
    refusals.length > 0
      ? "Unzip it on any static host."
      : 'On itch.io, upload it to an HTML project and tick "This file will be played in the browser".';
  return { bytes: statSync(out).size, advice, refusals };
}
