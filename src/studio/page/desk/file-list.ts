import { folderOf } from "../../../compiler/files.ts";
import { groupBy } from "../../../core/lists.ts";
import { button, element } from "../../map-viewer/dom.ts";
import { isTextFile } from "../../protocol.ts";

/** A folder with more files than this, or with none to write in, starts shut. */
const MOST_ON_SHOW = 12;

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Holds the folders that the author has opened or shut. */
const isOpen = new Map<string, boolean>();

export function fileList(paths: readonly string[], current: string | undefined, open: (path: string) => void): Node[] {
  const folders = [...groupBy(paths.toSorted(inOrder), folderOf)].sort(([one], [other]) => inOrder(one, other));
  return folders.flatMap(([folder, own]): Node[] => {
    const items = own.map((path) => {
      const item = button("file truncated", () => open(path), path.slice(folder.length));
      return Object.assign(item, { title: path, ariaCurrent: `${path === current}` });
    });
    if (folder === "") return items;
    const heading = element("summary", "truncated", folder.slice(0, -1));
    const group = element("details", "", heading, ...items);
    group.open =
      own.includes(current ?? "") || (isOpen.get(folder) ?? (own.length <= MOST_ON_SHOW && own.some(isTextFile)));
    heading.addEventListener("click", () => isOpen.set(folder, !group.open));
    return [group];
  });
}
