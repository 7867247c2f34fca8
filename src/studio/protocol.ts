// What the studio's page and its host say to each other.

import type { Diagnostic } from "../compiler/diagnostics/diagnostics.ts";
import type { EndingVerdict } from "../prover/proof.ts";
import type { Atlas } from "../tools/map/atlas.ts";

/** `wend dev` answers at these. */
export const ROUTES = {
  /** These serve the latest Status, the Release of the latest draft, and the latest Chart. */
  status: "/status",
  draft: "/draft.json",
  chart: "/chart.json",
  /** This serves a Listing, and each file that it names is at its path behind this. */
  files: "/files/",
  /** These take a POST of a WayRequest and of a WriteRequest. */
  way: "/way",
  write: "/write",
} as const;

/** This is what the latest reading of the files found. */
export interface Problems {
  /** Where there are very many, only the first are here. */
  readonly diagnostics: readonly Diagnostic[];
  readonly errors: number;
  readonly warnings: number;
  /** This is why nothing could be read, as when the main file has gone. */
  readonly failure?: string;
}

export interface Status extends Problems {
  /** These name the latest version of the game that had no errors, and the latest chart, once there is one. */
  readonly draft?: string;
  readonly chart?: string;
  /** While this holds, the rest is about an earlier version. */
  readonly isReading?: boolean;
  readonly isProving: boolean;
  /** `wend dev` names its game, since another may be started on the same port. */
  readonly storageId?: string;
}

/** This is the map of one draft, with what is proved so far. */
export interface Chart {
  readonly draft: string;
  readonly atlas: Atlas;
  readonly endings: readonly EndingVerdict[];
  /** In a game that is one mode alone, the endings are those of its places, in the order of the vertices. */
  readonly soleMode?: string;
}

/** This asks for a line by its node, or else for the start of a place. */
export interface WayRequest {
  readonly draft: string;
  readonly place: number;
  readonly node?: number;
}

export interface Listing {
  readonly storageId: string;
  readonly name: string;
  readonly main: string;
  /** A stamp starts with its file's size, and changes whenever the file does. */
  readonly stamps: readonly (readonly [path: string, stamp: string])[];
}

/** Without bytes, it removes the file. It changes nothing unless the file still has the stamp `over`. */
export interface WriteRequest {
  readonly storageId: string;
  readonly path: string;
  readonly base64?: string;
  readonly over?: string;
}

export type Written = { readonly stamp?: string } | "overtaken";

/** A file that is on the server is fetched only when something reads it. */
export type Content = string | Blob | { readonly url: string; readonly size: number };

/** These are a game's files, as the page has them at one moment. */
export interface ProjectFiles {
  readonly name: string;
  readonly main?: string;
  readonly files: ReadonlyMap<string, Content>;
}

export type ExportForm = "zip" | "html" | "project";

export interface Exported {
  readonly file: Blob;
  readonly cautions: readonly string[];
}

/** The editor opens these as text. */
export const isTextFile = (path: string): boolean => /\.(toml|ink|txt|walk|po|md|json)$/i.test(path);

export interface Refused {
  readonly refusal: string;
}

/** A new project can start from the zip of a template, which says what to open first, or of a bundled game. */
export interface Starter {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly url: string;
  readonly firstToOpen?: string;
}

/** The page tells its language server of a project's files with this notification. */
export const FILES_CHANGED = "wend/files";

export const uriOf = (path: string): string => `wend:/${encodeURIComponent(path)}`;
export const pathOf = (uri: string): string => decodeURIComponent(uri.slice("wend:/".length));
