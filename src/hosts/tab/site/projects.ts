import { byId } from "../../../studio/map-viewer/dom.ts";
import { remark, trying } from "../../../studio/page/note.ts";
import { openStudio } from "../../../studio/page/open-studio.ts";
import { database, type ProjectRecord } from "../../../studio/page/project/database.ts";
import type { Project } from "../../../studio/page/project/project.ts";
import { blobOf } from "../../../studio/page/project/shelf.ts";
import type { Content, Starter } from "../../../studio/protocol.ts";
import { newId } from "../../common/new-id.ts";
import { type Folder, unwrapped } from "../../common/project-folder.ts";
import { unzipProject } from "../../common/project-zip.ts";
import { MANIFEST } from "../../common/publish/seals.ts";
import { retitled, titleFor } from "../../common/template.ts";
import { shelfOf } from "../shelves.ts";
import { hostOf, newProject } from "../studio-host.ts";
import { pickFolder } from "./pick-folder.ts";

/** These are the files that some kind of game starts from. */
const MAIN_FILE = /^(script\.toml|(files\/)?modules\.txt|[^/]+\.(ink|json)|(.*\/)?\d+\.txt)$/i;

const asFolderName = (title: string): string =>
  title
    .replace(/[<>:"/\\|?*\p{Cc}]/gu, " ")
    .replace(/^[\s.]+|[\s.]+$/g, "")
    .slice(0, 80) || "Untitled";

export async function startFrom({ url, name, firstToOpen }: Starter, typedTitle: string): Promise<void> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`"${name}" could not be loaded. Check the connection.`);
  const { files } = unzipProject(url, new Uint8Array(await response.arrayBuffer()));
  const title = titleFor(typedTitle);
  const contents = Array.from(files, ([path, bytes]): [string, Content] => [
    path,
    firstToOpen ? retitled(path, new TextDecoder().decode(bytes), title) : new Blob([bytes as BlobPart]),
  ]);
  await create({ name: firstToOpen ? title : name, files: new Map(contents) }, firstToOpen);
}

export async function startFromFiles(given: Folder<Blob>): Promise<void> {
  const { name, files } = unwrapped(given);
  const paths = [...files.keys()];
  if (paths.includes(MANIFEST))
    throw new Error(
      `"${name}" is a release, which does not hold the game's own files. "Project as a zip" gives those.`,
    );
  // A script that comes alone is the main one, whatever it is called.
  const [lone, other] = paths.filter((path) => /^[^/]+\.toml$/i.test(path));
  const named = new Map(Array.from(files, ([path, blob]) => [path === lone && !other ? "script.toml" : path, blob]));
  if (![...named.keys()].some((path) => MAIN_FILE.test(path)))
    throw new Error(`"${name}" has no script.toml, no modules.txt, no .ink file and no numbered maps.`);
  await create({ name, files: named });
}

async function create({ name, files }: Folder<Content>, firstToOpen?: string): Promise<void> {
  const record = { id: newId(), name: asFolderName(name), changed: Date.now() };
  const project = newProject({ ...record, shelf: shelfOf(record) });
  project.put(files);
  await project.sync();
  // Without this, a browser that is short of space may clear the site's storage unasked.
  void navigator.storage?.persist?.();
  await show(record, project, firstToOpen);
}

export async function openFolder(folder: FileSystemDirectoryHandle): Promise<void> {
  const base = await database();
  for (const known of await base.getAll("projects")) if (await known.folder?.isSameEntry(folder)) return reopen(known);
  const record = { id: newId(), name: folder.name, changed: Date.now(), folder };
  if (![...(await shelfOf(record).stamps()).keys()].some((path) => MAIN_FILE.test(path)))
    throw new Error(`"${folder.name}" holds no game. Start one here, and then choose "Keep in a folder".`);
  await base.put("projects", record, record.id);
  await reopen(record);
}

export async function reopen(record: ProjectRecord): Promise<void> {
  if (record.folder && (await record.folder.requestPermission({ mode: "readwrite" })) !== "granted")
    throw new Error(`The browser did not allow the folder "${record.name}" to be opened.`);
  const shelf = shelfOf(record);
  // A sync would keep quiet about a folder that cannot be read, or is past a limit.
  await shelf.stamps();
  const project = newProject({ id: record.id, name: record.name, shelf });
  await project.sync();
  await show(record, project);
}

async function show(record: ProjectRecord, project: Project, firstToOpen?: string): Promise<void> {
  const address = `#project=${record.id}`;
  if (location.hash !== address) history.pushState(null, "", address);
  const opening = openStudio({ ...hostOf(project), firstToOpen });
  byId("home").hidden = false;
  byId("to-folder").hidden = !!record.folder || !("showDirectoryPicker" in window);
  byId("to-folder").addEventListener("click", () => trying(() => moveToFolder(project)));
  await opening;
}

/** The copy in the browser stays, since another tab may be writing in it. */
async function moveToFolder(project: Project): Promise<void> {
  const folder = await pickFolder();
  if (!folder) return;
  const record = { id: newId(), name: folder.name, changed: Date.now(), folder };
  const shelf = shelfOf(record);
  if ((await shelf.stamps()).size > 0) throw new Error(`"${folder.name}" already holds files. Choose an empty folder.`);
  remark("Copying…");
  for (const [path, content] of project.files) await shelf.write(path, await blobOf(content), undefined);
  await (await database()).put("projects", record, record.id);
  location.hash = `project=${record.id}`;
}
