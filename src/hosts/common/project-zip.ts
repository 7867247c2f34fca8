import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { normalisePath } from "../../compiler/files.ts";
import { asUtf8 } from "./encoding/utf8.ts";
import { NotAGameError } from "./not-a-game.ts";
import { admissionTo, type Folder, isClutter, unwrapped } from "./project-folder.ts";

/** macOS writes names in UTF-8 without saying so, and they then come out as Latin-1. */
function pathOf(name: string): string | undefined {
  return normalisePath((/^[^\u0100-\uffff]*$/.test(name) && asUtf8(Buffer.from(name, "latin1"))) || name);
}

/** Nothing is unpacked until the zip's own list of its files has passed every limit. */
export function unzipProject(zipName: string, zip: Uint8Array): Folder<Uint8Array> {
  const admit = admissionTo(zipName);
  const isWanted = ({ name }: UnzipFileInfo): boolean => !/[/\\]$/.test(name) && !isClutter(pathOf(name) ?? "");
  let packed = 0;
  const look = (file: UnzipFileInfo): boolean => {
    const { name, size, originalSize } = file;
    if (pathOf(name) === undefined)
      throw new NotAGameError(`"${name}" in "${zipName}" leads outside the game's folder.`);
    if (isWanted(file)) admit(name, Math.max(size, originalSize));
    // Entries that overlap, or that understate their size, are how a small zip takes hours to unpack.
    packed += size;
    if (packed > zip.length || size > 1.25 * originalSize + 512) throw new Error("its sizes do not add up");
    return false;
  };
  try {
    unzipSync(zip, { filter: look });
    const entries = Object.entries(unzipSync(zip, { filter: isWanted }));
    const files = new Map(entries.map(([name, bytes]) => [pathOf(name) ?? "", bytes]));
    return unwrapped({ name: zipName.replace(/\.zip$/i, ""), files });
  } catch (error) {
    if (error instanceof NotAGameError) throw error;
    throw new NotAGameError(
      `"${zipName}" cannot be unzipped: ${(error as Error).message}. Zip the folder again, with no password.`,
    );
  }
}

/** A fixed date makes the same files give the same bytes. */
export const zipOf = (files: Iterable<readonly [string, Uint8Array]>): Uint8Array =>
  zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });

export const zipProject = ({ name, files }: Folder<Uint8Array>): Uint8Array =>
  zipOf(Array.from(files, ([path, bytes]) => [`${name}/${path}`, bytes]));
