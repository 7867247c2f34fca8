import { randomBytes } from "node:crypto";
import { lstatSync, readdirSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DRAFT_NAME = /^\.wend-[\da-f]{12}\.tmp$/;

/** Milliseconds. A younger draft may be one that another process is still writing. */
const ABANDONED_AFTER = 10 * 60_000;

const sweptFolders = new Set<string>();

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old content or the new.
 * write-file-atomic would not do: it takes a short write on a full disk for success.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  if (!sweptFolders.has(folder)) quietly(() => sweep(folder));
  const draft = join(folder, `.wend-${randomBytes(6).toString("hex")}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    renameSync(draft, path);
  } catch (error) {
    quietly(() => unlinkSync(draft));
    throw error;
  }
}

/** Removes the drafts of processes that were killed as they wrote. */
function sweep(folder: string): void {
  sweptFolders.add(folder);
  for (const name of readdirSync(folder).filter((each) => DRAFT_NAME.test(each))) {
    const draft = join(folder, name);
    quietly(() => Date.now() - lstatSync(draft).mtimeMs > ABANDONED_AFTER && unlinkSync(draft));
  }
}

/** A failure to tidy up must neither stop a write nor hide why one failed. */
function quietly(tidy: () => void): void {
  try {
    tidy();
  } catch {}
}
