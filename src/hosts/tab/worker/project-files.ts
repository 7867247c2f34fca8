import type { Content, ProjectFiles } from "../../../studio/protocol.ts";
import { type FoundGame, gameIn } from "../../common/main-file.ts";
import { type Bytes, MemoryFiles } from "../../common/memory-files.ts";

/** Only a worker has it, and may wait for a file as the readers do. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

function bytesOf(content: Exclude<Content, string>): Bytes {
  const fromServer = (url: string, start: number, end: number): ArrayBuffer => {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.setRequestHeader("Range", `bytes=${start}-${end - 1}`);
    request.send();
    if (request.status !== 206) throw new Error(`${url} has gone.`);
    return request.response;
  };
  return {
    length: content.size,
    subarray(start, end) {
      if (start >= Math.min(end, content.size)) return new Uint8Array();
      return new Uint8Array(
        content instanceof Blob
          ? new FileReaderSync().readAsArrayBuffer(content.slice(start, end))
          : fromServer(content.url, start, end),
      );
    },
  };
}

export const filesOf = ({ name, files }: ProjectFiles): MemoryFiles =>
  new MemoryFiles(
    new Map(Array.from(files, ([path, content]) => [path, typeof content === "string" ? content : bytesOf(content)])),
    name,
  );

/** A main file in a subfolder is that of a game which its folder gives by itself. */
export const gameOf = (project: ProjectFiles): FoundGame<MemoryFiles> =>
  gameIn(filesOf(project), project.name, project.main?.includes("/") ? undefined : project.main);
