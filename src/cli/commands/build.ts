import { statSync } from "node:fs";
import { printable } from "../../core/printable.ts";
import { detailsOf } from "../../node/library.ts";
import { EXIT, writingTo } from "../exit.ts";
import { openGame } from "../open-game.ts";
import { type FileSet, singlePage, siteFiles } from "../publish/release-files.ts";
import { writeFolder, writePage, writeZip } from "../publish/write-release.ts";

const ITCH_MAX_FILES = 1000;

export async function run(path: string, { out }: { readonly out: string }): Promise<number> {
  const game = await openGame(path, ["missing-asset", "asset-type"]);
  if (!game) return EXIT.faults;
  const details = detailsOf(game);
  const done = (bytes: number, advice: string): void => {
    process.stdout.write(printable(`Built ${game.name} in ${out} (${sizeOf(bytes)}).\n${advice}\n`));
  };
  writingTo(out, () => {
    if (/\.html?$/i.test(out)) {
      writePage(out, singlePage(details));
      done(statSync(out).size, "It is the whole game, and plays from disk with no network.");
    } else if (/\.zip$/i.test(out)) {
      const files = siteFiles(details);
      writeZip(out, files);
      done(
        statSync(out).size,
        'On itch.io, upload it to an HTML project and tick "This file will be played in the browser".',
      );
      if (files.size >= ITCH_MAX_FILES)
        console.error(`itch.io takes ${ITCH_MAX_FILES} files at most. Build an .html file instead.`);
    } else {
      const files = siteFiles(details);
      writeFolder(out, files);
      done(totalSize(files), "Put the folder on any static host, or open its index.html.");
    }
  });
  return EXIT.fine;
}

const totalSize = (files: FileSet): number => [...files.values()].reduce((sum, { length }) => sum + length, 0);
const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
