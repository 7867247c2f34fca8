import { NotAGameError } from "./not-a-game.ts";

export const MOST_FILES = 20_000;
export const LARGEST_PROJECT_MB = 1024;
export const LONGEST_PATH = 500;

/** A game's files by path, and the name of their folder, which some games take their title from. */
export interface Folder<Content> {
  readonly name: string;
  readonly files: ReadonlyMap<string, Content>;
}

/** Other programs leave these beside a game, and they can be far larger than it. */
export const isClutter = (path: string): boolean => /(^|\/)(\.|(node_modules|__MACOSX)(\/|$))/.test(path);

/** Gives a function that takes each file of a project in turn, and throws at the first that it may not have. */
export function admissionTo(project: string): (path: string, size: number) => void {
  let [count, bytes] = [0, 0];
  return (path, size) => {
    bytes += size;
    if (++count > MOST_FILES) throw new NotAGameError(`"${project}" has over ${MOST_FILES} files.`);
    if (bytes > LARGEST_PROJECT_MB * 2 ** 20)
      throw new NotAGameError(`With "${path}", the files of "${project}" pass ${LARGEST_PROJECT_MB} MB.`);
    if (path.length > LONGEST_PATH)
      throw new NotAGameError(`"${project}" has a path over ${LONGEST_PATH} letters long.`);
  };
}

/** People zip a game's folder, or what is in it. A gamebook's `files` is a part of its folder. */
export function unwrapped<Content>({ name, files }: Folder<Content>): Folder<Content> {
  const tops = new Set(Array.from(files.keys(), (path) => path.slice(0, path.indexOf("/") + 1)));
  const [top = ""] = tops;
  if (tops.size > 1 || top === "" || top.toLowerCase() === "files/") return { name, files };
  const inner = new Map(Array.from(files, ([path, content]) => [path.slice(top.length), content]));
  return unwrapped({ name: top.slice(0, -1), files: inner });
}
