import { mediaTypeOf } from "../../compiler/assets.ts";
import { cleanText } from "../../compiler/clean-text.ts";
import { getOrInsert } from "../../core/lists.ts";
import type { Analyst, StudioHost } from "../../studio/page/host.ts";
import { Project, type ProjectSetup } from "../../studio/page/project/project.ts";
import { blobOf } from "../../studio/page/project/shelf.ts";
import type { Content, ProjectFiles } from "../../studio/protocol.ts";
import { asUtf8 } from "../common/encoding/utf8.ts";
import { harmless } from "../common/publish/inert-picture.ts";
import { Workshop } from "../common/workshop/workshop.ts";
import { folderIn } from "./dropped.ts";
import { errand, newThread, startWorker } from "./workers.ts";

const bytesOf = async (content: Content = ""): Promise<Uint8Array> =>
  new Uint8Array(await (await blobOf(content)).arrayBuffer());

/** Nearly every file is plain UTF-8, which need not wait for a worker to load. */
async function decode(project: ProjectFiles, path: string): Promise<string> {
  const text = asUtf8(await bytesOf(project.files.get(path)));
  const isPlain = text !== undefined && !text.includes("\0") && cleanText(text) === text;
  return isPlain ? text : errand("text", project, path);
}

export const newProject = (setup: Omit<ProjectSetup, "decode">): Project => new Project({ ...setup, decode });

/** Gives all that the two hosts of the studio have in common. Without an analyst, the page's own workers do that job. */
export function hostOf(project: Project, analyst?: Analyst): StudioHost {
  const urls = new Map<Content | undefined, Promise<string>>();
  const urlOf = (path: string): Promise<string> => {
    const content = project.files.get(path);
    return getOrInsert(urls, content, async () =>
      URL.createObjectURL(new Blob([harmless(path, await bytesOf(content)) as BlobPart], { type: mediaTypeOf(path) })),
    );
  };
  return {
    project,
    analyst: analyst ?? ownAnalyst(project, urlOf),
    languageServer: startWorker("language-server"),
    exportAs: (form) => errand("pack", project.snapshot, form),
    urlOf,
    filesIn: async (given) => (await folderIn(given)).files,
  };
}

function ownAnalyst(project: Project, urlOf: StudioHost["urlOf"]): Analyst {
  const workshop = new Workshop(newThread);
  workshop.read(project.snapshot);
  project.listen(() => workshop.read(project.snapshot));
  return {
    status: async () => workshop.status,
    async draft() {
      const { draft } = workshop;
      if (!draft) return undefined;
      const assets = await Promise.all(
        draft.assets.map(async (path) => [path, await urlOf(path).catch(() => "")] as const),
      );
      return { game: JSON.parse(draft.game), assets, storageId: `studio ${project.setup.id}` };
    },
    chart: async () => JSON.parse(workshop.chart ?? "null") ?? undefined,
    way: (request) => workshop.wayTo(request),
  };
}
