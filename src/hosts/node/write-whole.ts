import { randomBytes } from "node:crypto";
import { lstatSync, readdirSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { errorCode } from "./system-errors.ts";

const DRAFT_NAME = /^\.wend-[\da-f]{12}\.tmp$/;

/** A draft younger than this many milliseconds may be one that another process is still writing. */
const ABANDONED_AFTER = 10 * 60_000;

/** A rename is retried after each of these waits in milliseconds, about two seconds in all. */
const RENAME_WAITS = [10, 20, 50, 100, 200, 400, 600, 600];
const BUSY = ["EPERM", "EACCES", "EBUSY"];

const sweptFolders = new Set<string>();

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old content or the new.
 * write-file-atomic would not do: it takes a short write on a full disk for success.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  // A failure to tidy up must neither stop a write nor hide why one failed.
  if (!sweptFolders.has(folder)) attempt(() => sweep(folder));
  const draft = join(folder, `.wend-${randomBytes(6).toString("hex")}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    renameWithRetries(draft, path);
  } catch (error) {
    attempt(() => unlinkSync(draft));
    throw error;
  }
}

/**
 * Windows refuses while a virus scanner, an indexer or a sync client has either file open, as do its shares elsewhere.
 * graceful-fs tries again only for the asynchronous call, and only when the target is absent.
 */
function renameWithRetries(from: string, to: string): void {
  for (const wait of RENAME_WAITS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!BUSY.includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}

/** Removes the drafts of processes that were killed as they wrote. */
function sweep(folder: string): void {
  sweptFolders.add(folder);
  for (const name of readdirSync(folder).filter((each) => DRAFT_NAME.test(each))) {
    const draft = join(folder, name);
    attempt(() => Date.now() - lstatSync(draft).mtimeMs > ABANDONED_AFTER && unlinkSync(draft));
  }
}
