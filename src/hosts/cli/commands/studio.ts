import { printable } from "../../../core/printable.ts";
import type { Starter } from "../../../studio/protocol.ts";
import { sizeOf } from "../../../tools/publish/cautions.ts";
import { zipProject } from "../../common/project-zip.ts";
import type { FileSet } from "../../common/publish/release-files.ts";
import { digestOf, encodeManifest, manifestOf } from "../../common/publish/seals.ts";
import { bundledGames, filesOfPackage, templates } from "../../node/package-files.ts";
import { EXIT, writingTo } from "../exit.ts";
import { webFile } from "../publish/web-files.ts";
import { writeFolder } from "../publish/write-release.ts";
import { pageFiles } from "../studio/pages.ts";

export async function run({ out }: { readonly out: string }): Promise<number> {
  const site = studioFiles();
  writingTo(out, () => writeFolder(out, site, "studio"));
  const bytes = [...site.values()].reduce((sum, { length }) => sum + length, 0);
  process.stdout.write(
    printable(`Built the studio in ${out} (${sizeOf(bytes)}).\nPut the folder on any static host.\n`),
  );
  return EXIT.fine;
}

function studioFiles(): FileSet {
  const site: FileSet = new Map(Array.from(pageFiles("site"), ([path, text]) => [path, Buffer.from(text)]));
  const zipped = (folder: string, id: string): string => {
    site.set(`${folder}/${id}.zip`, zipProject({ name: id, files: filesOfPackage(folder, id) }));
    return `${folder}/${id}.zip`;
  };
  const starters: Starter[] = [
    ...templates().map((template) => ({ ...template, url: zipped("templates", template.id) })),
    ...bundledGames().map((game) => ({ ...game, url: zipped("examples", game.id) })),
  ];
  site.set("starters.json", Buffer.from(JSON.stringify(starters)));
  // A browser takes up a new version of the site only when this script's own bytes change.
  const offline = { version: digestOf(encodeManifest(manifestOf(site))), paths: [...site.keys()] };
  return site.set("offline.js", Buffer.from(`const SITE = ${JSON.stringify(offline)};\n${webFile("offline.js")}`));
}
