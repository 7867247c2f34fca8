import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { attempt } from "../../../core/attempt.ts";
import { isRecord } from "../../../core/save-data.ts";
import type { FileSet } from "../../common/publish/release-files.ts";
import { zipRelease } from "../../common/publish/release-files.ts";
import { digestOf, encodeManifest, MANIFEST, type Manifest, manifestOf } from "../../common/publish/seals.ts";
import { writeWhole } from "../../node/write-whole.ts";
import { notWrittenBy, refuseToReplace } from "../sealed-file.ts";

// A manifest is only a file in the folder, so it may name nothing that a build would not write.
const BUILT_NAMES = {
  build: /^(index\.html|player\.(js|css)|assets\/[\da-f]+\.\w+)$/,
  studio: /^([\w-]+\/)*[\w-]+\.(html|js|css|json|zip)$/,
};

type Command = keyof typeof BUILT_NAMES;

const refuse = (path: string, command: Command): never => refuseToReplace(path, notWrittenBy(command));
const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const contentOf = (path: string, command: Command): Buffer =>
  lstatSync(path).isFile() ? readFileSync(path) : refuse(path, command);

function decode(bytes: Uint8Array | undefined, command: Command): Manifest | undefined {
  const { generator, files } = attempt(() => JSON.parse(Buffer.from(bytes ?? []).toString())) ?? {};
  if (generator !== "wend" || !isRecord(files)) return undefined;
  const ours = Object.entries(files).filter(([name]) => BUILT_NAMES[command].test(name));
  return attempt(() => new Map(ours.map(([name, digests]) => [name, [digests].flat().map(String)])));
}

const vouchesFor = (manifest: Manifest, name: string, bytes: Uint8Array): boolean =>
  manifest.get(name)?.includes(digestOf(bytes)) ?? false;

function writeWithFolders(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, content);
}

/** Takes an empty folder or an earlier build, whose stale files go. Anything added to it since is left alone. */
export function writeFolder(folder: string, files: FileSet, command: Command = "build"): void {
  const earlier = earlierBuild(folder, command);
  for (const inner of new Set([...files.keys(), ...earlier.keys()].map((name) => join(folder, dirname(name)))))
    if (inner !== join(folder, ".") && lstatSync(inner, { throwIfNoEntry: false })?.isSymbolicLink())
      refuse(inner, command);
  const isUntouched = (name: string): boolean => vouchesFor(earlier, name, contentOf(join(folder, name), command));
  const present = (names: Iterable<string>): string[] => [...names].filter((name) => exists(join(folder, name)));
  for (const name of present(files.keys())) if (!isUntouched(name)) refuse(join(folder, name), command);
  const stale = present(earlier.keys()).filter((name) => !files.has(name) && isUntouched(name));

  // Until the last line, the manifest vouches for both builds, so one that is cut short can be run again.
  const next = manifestOf(files);
  const both = new Map(earlier);
  for (const [name, digests] of next) both.set(name, [...(earlier.get(name) ?? []), ...digests]);
  writeWithFolders(join(folder, MANIFEST), encodeManifest(both));
  for (const [name, bytes] of files) writeWithFolders(join(folder, name), bytes);
  for (const name of stale) rmSync(join(folder, name));
  writeWhole(join(folder, MANIFEST), encodeManifest(next));
}

function earlierBuild(folder: string, command: Command): Manifest {
  if (!exists(folder)) return new Map();
  if (!statSync(folder).isDirectory()) refuseToReplace(folder, "is a file");
  const [names, manifest] = [readdirSync(folder), join(folder, MANIFEST)];
  if (names.includes(MANIFEST)) return decode(contentOf(manifest, command), command) ?? refuse(manifest, command);
  return names.every((name) => name.startsWith(".")) ? new Map() : refuseToReplace(folder, "already holds other files");
}

export function writeZip(path: string, files: FileSet): void {
  if (exists(path) && !isOurZip(contentOf(path, "build"))) refuse(path, "build");
  writeWithFolders(path, zipRelease(files));
}

function isOurZip(zip: Uint8Array): boolean {
  const manifest = decode(
    attempt(() => unzipSync(zip, { filter: ({ name }) => name === MANIFEST })[MANIFEST]),
    "build",
  );
  const entries = manifest && attempt(() => Object.entries(unzipSync(zip)));
  return !!entries && entries.every(([name, bytes]) => name === MANIFEST || vouchesFor(manifest, name, bytes));
}
