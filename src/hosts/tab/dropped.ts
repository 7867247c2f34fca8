import { blobOf } from "../../studio/page/project/shelf.ts";
import { admissionTo, type Folder, isClutter, LARGEST_PROJECT_MB } from "../common/project-folder.ts";
import { errand } from "./workers.ts";

const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, "");

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<[string, File]> {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) return;
  if (entry.isFile)
    return yield [path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) yield* filesUnder(inner);
  }
}

/** Reads what was dropped or chosen. A lone zip gives the files in it. */
export async function folderIn(given: DataTransfer | FileList): Promise<Folder<Blob>> {
  const entries =
    given instanceof FileList
      ? []
      : Array.from(given.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const loose = [...(given instanceof FileList ? given : given.files)];
  const [first] = loose;
  const name = stemOf((loose.find((file) => /\.(ink|json)$/i.test(file.name)) ?? first)?.name ?? "game");
  if (first && loose.length === 1 && /\.zip$/i.test(first.name)) {
    if (first.size > LARGEST_PROJECT_MB * 2 ** 20) throw new Error(`"${first.name}" is over ${LARGEST_PROJECT_MB} MB.`);
    return errand("unzip", first.name, first);
  }
  const [admit, files] = [admissionTo(name), new Map<string, File>()];
  const take = (path: string, file: File): void => {
    if (isClutter(path)) return;
    admit(path, file.size);
    files.set(path, file);
  };
  if (entries.some(({ isDirectory }) => isDirectory))
    for (const entry of entries) for await (const [path, file] of filesUnder(entry)) take(path, file);
  else for (const file of loose) take(file.webkitRelativePath || file.name, file);
  const copies = new Map<string, Blob>();
  for (const [path, file] of files) copies.set(path, await blobOf(file));
  return { name, files: copies };
}
