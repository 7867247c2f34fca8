import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface ProjectRecord {
  readonly id: string;
  /** This stands for the name of the game's folder. */
  readonly name: string;
  readonly changed: number;
  /** A project that is a real folder has no files here. */
  readonly folder?: FileSystemDirectoryHandle;
}

type FileKey = [project: string, path: string];

/** Bytes are kept as buffers, since Safari refuses blobs in a private window. */
interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: FileKey; value: ArrayBuffer };
  stamps: { key: FileKey; value: [path: string, stamp: string] };
  versions: { key: [project: string, path: string, time: number]; value: ArrayBuffer };
}

export const STORES = ["projects", "files", "stamps", "versions"] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where storage is blocked. It tries afresh after a failure, and after the browser has closed it. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("wend-studio", 1, {
    upgrade(fresh) {
      for (const store of STORES) fresh.createObjectStore(store);
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Matches every key that starts with these parts. A list sorts after any text or number. */
export const keysUnder = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);
