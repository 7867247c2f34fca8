/** Gives undefined if the author thinks better of it. */
export const pickFolder = (): Promise<FileSystemDirectoryHandle | undefined> =>
  showDirectoryPicker({ mode: "readwrite" }).catch((error) =>
    error.name === "AbortError" ? undefined : Promise.reject(error),
  );
