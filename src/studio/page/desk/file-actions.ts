import { mediaTypeOf } from "../../../compiler/assets.ts";
import { listOf } from "../../../compiler/diagnostics/diagnostics.ts";
import { normalisePath } from "../../../compiler/files.ts";
import { countOf } from "../../../core/count-of.ts";
import { onClicks } from "../../map-viewer/controls.ts";
import { isTextFile } from "../../protocol.ts";
import { chooseFiles, onDrop } from "../drops.ts";
import type { StudioHost } from "../host.ts";
import { remark, trying } from "../note.ts";
import { blobOf } from "../project/shelf.ts";
import { LARGEST_VERSION } from "../project/versions.ts";

interface OpenFile {
  readonly path: string | undefined;
  open(path: string | undefined): Promise<void>;
  showSource(where: string): Promise<void>;
  reveal(): void;
}

const isOfGame = (path: string): boolean =>
  (isTextFile(path) && !/\.json$/i.test(path)) || mediaTypeOf(path) !== undefined;

/** Wires up making, adding, renaming and deleting files. */
export function listenToFileActions({ project, filesIn }: StudioHost, desk: OpenFile): void {
  /** Gives undefined if the author thinks better of it. */
  const askPath = (question: string, old = ""): string | undefined => {
    const typed = prompt(question, old)?.trim();
    if (!typed || typed === old) return undefined;
    const ending = /\.\w+$/.exec(desk.path ?? "")?.[0] ?? "";
    const path = normalisePath(typed.includes(".") ? typed : typed + ending);
    if (!path || /(^|\/)\.|[<>:"|?*\p{Cc}]/u.test(path))
      throw new Error(`"${typed}" is not a name that every disk can hold in a game's folder.`);
    if (!isOfGame(path))
      throw new Error("End its name as a game's files end: in .toml, .ink or .txt, or as a picture or a sound.");
    const like = project.pathLike(path);
    if (like !== undefined) throw new Error(`"${like}" is there already.`);
    return path;
  };

  const add = async (given: DataTransfer | FileList): Promise<void> => {
    desk.reveal();
    const all = [...(await filesIn(given))];
    const files = all
      .filter(([path]) => isOfGame(path))
      .map(([path, blob]) => {
        const like = project.pathLike(path);
        return [like?.length === path.length ? like : path, blob] as const;
      });
    const replaced = files.flatMap(([path]) => (project.files.has(path) ? path : []));
    if (replaced.length > 0 && !confirm(`Replace ${listOf(replaced, "and")}?`)) return;
    project.put(files);
    const left = all.flatMap(([path]) => (isOfGame(path) ? [] : path));
    const added = files.length === 1 ? `"${files[0]?.[0]}"` : countOf(files.length, "file");
    remark(
      `Added ${added}.${left.length > 0 ? ` A game cannot use ${listOf(left, "or")}.` : ""}`,
      left.length > 0 ? "bad" : "plain",
    );
  };

  onDrop((given) => trying(() => add(given)));
  onClicks({
    "add-files": () => chooseFiles({ multiple: true }, (given) => trying(() => add(given))),
    "new-file": () =>
      trying(() => {
        const path = askPath("Name the new file, such as chapter-2.toml or scenes/docks.ink");
        if (path === undefined) return;
        project.put([[path, ""]]);
        const joining = /\.ink$/i.test(path) ? `INCLUDE ${path}` : /\.toml$/i.test(path) && `include = ["${path}"]`;
        if (joining) remark(`To make it a part of the game, write this at the top of the main file: ${joining}`);
        return desk.showSource(`${path}:1`);
      }),
    "rename-file": () =>
      trying(async () => {
        const old = desk.path ?? "";
        const content = project.files.get(old);
        const path = content === undefined ? undefined : askPath(`Rename the file ${old} to`, old);
        if (path === undefined || content === undefined) return;
        project.put([
          [path, typeof content === "string" ? content : await blobOf(content)],
          [old, undefined],
        ]);
        await desk.open(path);
        remark(
          /^script\.toml$/i.test(old)
            ? "A game starts from script.toml, so it needs a file of that name."
            : `Change any line that names "${old}".`,
        );
      }),
    "delete-file": () => {
      const { path = "" } = desk;
      const content = project.files.get(path);
      const isKept = typeof content === "string" || (content?.size ?? 0) <= LARGEST_VERSION;
      if (
        content !== undefined &&
        confirm(`Delete ${path}? ${isKept ? "Versions can bring it back." : "It is too large to bring back."}`)
      )
        project.put([[path, undefined]]);
    },
  });
}
