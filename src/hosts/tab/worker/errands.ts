import { Diagnostics, isError } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Exported, ExportForm, ProjectFiles } from "../../../studio/protocol.ts";
import { assetsInUse } from "../../../tools/publish/assets-in-use.ts";
import { itchRefusals, soundCautions } from "../../../tools/publish/cautions.ts";
import { SCRIPT_FILE, STYLE_FILE } from "../../../tools/publish/page.ts";
import { withLibraries } from "../../common/platform.ts";
import type { Folder } from "../../common/project-folder.ts";
import { unzipProject, zipProject } from "../../common/project-zip.ts";
import { publishedOf, refusalsOf, singlePage, siteFiles, zipRelease } from "../../common/publish/release-files.ts";
import { type Published, type RuntimeFiles, runtimeFor } from "../../common/publish/runtime.ts";
import { sealed } from "../../common/publish/seals.ts";
import { readGame } from "../../common/read-game.ts";
import { translationsOf } from "../../common/translations.ts";
import { filesOf, gameOf } from "./project-files.ts";

const blobOf = (content: string | Uint8Array, type?: string): Blob => new Blob([content as BlobPart], { type });

function readToPublish(project: ProjectFiles): Published {
  const { reading, files } = readGame(gameOf(project));
  if (!reading) throw new Error('The game has errors. Mend those under "Problems" first.');
  const [whole, found] = [{ ...reading, files }, new Diagnostics()];
  const translated = translationsOf(whole).all(found);
  const fault = found.sorted.find(isError);
  if (fault) throw new Error(`${fault.file}:${fault.line}: ${fault.message}`);
  return publishedOf(whole, translated);
}

async function runtimeOf(details: Published): Promise<RuntimeFiles> {
  const fetched = async (path: string): Promise<string> => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The site that serves the studio has lost ${path}.`);
    return response.text();
  };
  const name = runtimeFor(details, JSON.parse(await fetched("runtimes.json")));
  const [script, style] = await Promise.all([fetched(`${name}/${SCRIPT_FILE}`), fetched(`${name}/${STYLE_FILE}`)]);
  return (file) => (file === SCRIPT_FILE ? script : style);
}

/** The page asks for each of these in a worker of its own, since any may take long. */
const ERRANDS = {
  async text(project: ProjectFiles, path: string): Promise<string> {
    const files = filesOf(project);
    const read = await withLibraries(() => files.readText(path));
    if ("problem" in read) throw new Error(`${path}:${read.line}: ${read.problem.replace(/\.$/, "")}. ${read.cure}`);
    return files.readBytes(path)?.includes(13) ? read.text.replaceAll("\n", "\r\n") : read.text;
  },

  async unzip(name: string, zip: Blob): Promise<Folder<Blob>> {
    const folder = unzipProject(name, new Uint8Array(await zip.arrayBuffer()));
    return { ...folder, files: new Map(Array.from(folder.files, ([path, bytes]) => [path, blobOf(bytes)])) };
  },

  async pack(project: ProjectFiles, form: ExportForm): Promise<Exported> {
    if (form === "project") {
      const files = filesOf(project);
      const read = Array.from(project.files.keys(), (path) => [path, files.readBytes(path)] as const);
      const kept = new Map(read.flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : [])));
      const cautions = read.flatMap(([path, bytes]) => (bytes ? [] : `${path} could not be read, and is left out.`));
      return { file: blobOf(zipProject({ name: project.name, files: kept }), "application/zip"), cautions };
    }
    const details = await withLibraries(() => readToPublish(project));
    const [runtime, sounds] = [await runtimeOf(details), soundCautions(assetsInUse(details.game))];
    if (form === "html") {
      const file = blobOf(sealed(singlePage(details, runtime), "", "build"), "text/html");
      return { file, cautions: [...itchRefusals([["The page", file.size]]), ...sounds] };
    }
    const site = siteFiles(details, runtime);
    return { file: blobOf(zipRelease(site.files), "application/zip"), cautions: [...refusalsOf(site), ...sounds] };
  },
};

export type Errands = typeof ERRANDS;

addEventListener("message", ({ data: [name, ...words] }) => {
  (ERRANDS[name as keyof Errands] as (...words: unknown[]) => Promise<unknown>)(...words).then(
    (answer) => postMessage({ answer }),
    ({ message }) => postMessage({ refusal: message }),
  );
});
