/** Where one game's saves and settings live. Each method throws an Error whose message names the cause. */
export interface SaveStore {
  /** Gives undefined when nothing has that name. */
  read(name: string): string | undefined;
  /** All or nothing: after a failure, the old text is still there. */
  write(name: string, text: string): void;
  remove(name: string): void;
  /** It never throws: a store that cannot be listed has nothing in it. */
  names(): string[];
  /** Keeps an unreadable entry under another name, byte for byte, so that writing this one destroys nothing. */
  copy(name: string, newName: string): void;
  /** A store that is a folder can tell the player where to find an entry. */
  pathOf?(name: string): string;
}

export function memoryStore(): SaveStore {
  const entries = new Map<string, string>();
  return {
    read: (name) => entries.get(name),
    write: (name, text) => void entries.set(name, text),
    remove: (name) => void entries.delete(name),
    names: () => [...entries.keys()],
    copy: (name, newName) => void entries.set(newName, entries.get(name) ?? ""),
  };
}
