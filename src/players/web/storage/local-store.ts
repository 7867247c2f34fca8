import type { Game } from "../../../core/game.ts";
import type { SaveStore } from "../../../core/store.ts";

/** Safari, and every browser on an iPhone, keeps the storage of a frame from another site only until it closes. */
export const isStorageFleeting =
  /^(?!.*Chrom).*AppleWebKit/.test(navigator.userAgent) &&
  [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);

/**
 * Keeps a game's entries in `localStorage`, which a sandboxed frame may not even name without an error. `onWrite`
 * hears of every write, with the cause if it failed.
 */
export function localStore({ id, words }: Game, onWrite: (failure?: string) => void): SaveStore {
  // The id is escaped so that no id and name can spell another game's key.
  const keyOf = (name: string): string => `wend/${encodeURIComponent(id)}/${name}`;
  const read = (name: string): string | undefined => {
    try {
      return localStorage.getItem(keyOf(name)) ?? undefined;
    } catch {
      // Blocked storage holds nothing. The player hears of it when there is something to keep.
      return undefined;
    }
  };
  const write = (name: string, text: string): void => {
    try {
      localStorage.setItem(keyOf(name), text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? words.storageFull : words.storageBlocked;
      onWrite(cause);
      throw new Error(cause, { cause: error });
    }
    onWrite();
  };
  return {
    read,
    write,
    remove: (name) => localStorage.removeItem(keyOf(name)),
    names() {
      try {
        return Object.keys(localStorage).flatMap((key) =>
          key.startsWith(keyOf("")) ? key.slice(keyOf("").length) : [],
        );
      } catch {
        return [];
      }
    },
    copy: (name, newName) => write(newName, read(name) ?? ""),
  };
}
