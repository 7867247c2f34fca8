import type { Content, Written } from "../../protocol.ts";

/** A shelf keeps a project's files. Other tabs and other programs may change them at any moment. */
export interface Shelf {
  /** Says where that is, as in "in this browser". */
  readonly where: string;
  /** Gives each file's stamp, which changes whenever the file does. */
  stamps(): Promise<ReadonlyMap<string, string>>;
  read(path: string, stamp: string): Promise<Content>;
  /** Without content, it removes the file. It changes nothing unless the file still has the stamp `over`. */
  write(path: string, content: Blob | undefined, over: string | undefined): Promise<Written>;
}

/** Gives a copy in memory, which stays as it is when the file changes. */
export async function blobOf(content: Content): Promise<Blob> {
  if (typeof content === "string") return new Blob([content]);
  if (content instanceof Blob) return content instanceof File ? new Blob([await content.arrayBuffer()]) : content;
  const response = await fetch(content.url);
  if (!response.ok) throw new Error("The file has gone.");
  return response.blob();
}
