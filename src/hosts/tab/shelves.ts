import { database, keysUnder, type ProjectRecord } from "../../studio/page/project/database.ts";
import type { Shelf } from "../../studio/page/project/shelf.ts";
import type { Written } from "../../studio/protocol.ts";
import { newId } from "../common/new-id.ts";
import { admissionTo, isClutter } from "../common/project-folder.ts";

export const shelfOf = (record: ProjectRecord): Shelf =>
  record.folder ? folderShelf(record.folder) : browserShelf(record);

function browserShelf(record: ProjectRecord): Shelf {
  const { id } = record;
  return {
    where: "in this browser",
    stamps: async () => new Map(await (await database()).getAll("stamps", keysUnder(id))),
    async read(path) {
      const bytes = await (await database()).get("files", [id, path]);
      if (!bytes) throw new Error(`${path} has gone.`);
      return new Blob([bytes]);
    },
    async write(path, content, over) {
      const [base, bytes] = [await database(), await content?.arrayBuffer()];
      // One transaction both compares and writes, so no other tab can come between.
      const work = base.transaction(["projects", "files", "stamps"], "readwrite");
      const [files, stamps, key] = [
        work.objectStore("files"),
        work.objectStore("stamps"),
        [id, path] as [string, string],
      ];
      const change = async (): Promise<Written> => {
        if ((await stamps.get(key))?.[1] !== over) return "overtaken";
        const stamp = newId();
        const done = bytes
          ? [files.put(bytes, key), stamps.put([path, stamp], key)]
          : [files.delete(key), stamps.delete(key)];
        const kept = (await work.objectStore("projects").get(id)) ?? record;
        await Promise.all([...done, work.objectStore("projects").put({ ...kept, changed: Date.now() }, id)]);
        return { stamp };
      };
      return (await Promise.all([change(), work.done]))[0];
    },
  };
}

function folderShelf(root: FileSystemDirectoryHandle): Shelf {
  const stampOf = ({ size, lastModified }: File): string => `${size} ${lastModified}`;
  const placeOf = async (path: string, create = false): Promise<[FileSystemDirectoryHandle, string]> => {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
    return [folder, names.at(-1) ?? ""];
  };
  const read = async (path: string): Promise<File> => {
    const [folder, name] = await placeOf(path);
    return (await folder.getFileHandle(name)).getFile();
  };
  const stampNow = (path: string): Promise<string | undefined> => read(path).then(stampOf, () => undefined);

  async function* filesIn(folder: FileSystemDirectoryHandle, start: string): AsyncGenerator<[string, File]> {
    for await (const [name, entry] of folder.entries()) {
      // The browser writes a file under this ending, and then renames it.
      if (isClutter(name) || name.endsWith(".crswap")) continue;
      if (entry.kind === "file") yield [start + name, await entry.getFile()];
      else yield* filesIn(entry, `${start}${name}/`);
    }
  }

  return {
    where: `in the folder ${root.name}`,
    async stamps() {
      const [stamps, admit] = [new Map<string, string>(), admissionTo(root.name)];
      for await (const [path, file] of filesIn(root, "")) {
        admit(path, file.size);
        stamps.set(path, stampOf(file));
      }
      return stamps;
    },
    read,
    write: (path, content, over) =>
      navigator.locks.request("wend/folders", async (): Promise<Written> => {
        if ((await stampNow(path)) !== over) return "overtaken";
        const [folder, name] = await placeOf(path, true);
        if (content)
          await content.stream().pipeTo(await (await folder.getFileHandle(name, { create: true })).createWritable());
        else if (over !== undefined) await folder.removeEntry(name);
        return { stamp: await stampNow(path) };
      }),
  };
}
