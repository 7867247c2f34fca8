import type { Defined } from "../../compiler/mentions.ts";
import type { Project } from "./project.ts";
import type { TextFile } from "./text-file.ts";

/** A host supplies this. It holds the editor's open files, and finds the games that they belong to. */
export interface Workspace {
  set(uri: string, text: string): void;
  close(uri: string): void;
  /** Gives undefined for a file of no game. */
  memberOf(uri: string): Member | undefined;
  readonly members: readonly Member[];
}

/** A member is an open file with its game. */
export interface Member {
  readonly project: Project;
  readonly file: TextFile;
  /** It starts at the game's folder. */
  readonly path: string;
  /** It looks like part of the script, but no `include` names it. */
  readonly isStray?: boolean;
  /** While the game has a syntax error, this is what it defined when it last had none. */
  readonly earlier?: readonly Defined[];
}

/** A script's game may have maps and ink among its files too. */
export const isInScript = ({ project, path }: Member): boolean =>
  project.found.format === "script" && !/\.(txt|ink)$/i.test(path);
