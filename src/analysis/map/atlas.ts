import { printable } from "../../core/printable.ts";
import type { Sources } from "../../formats/builder.ts";
import { draw } from "./draw.ts";
import type { Drawing } from "./drawing.ts";
import type { StoryGraph, Vertex } from "./story-graph.ts";

export interface AtlasEntry
  extends Pick<Vertex, "id" | "name" | "room" | "kind" | "lines" | "options" | "arrows" | "ending"> {
  /** Its file and line, as `script.toml:12`. */
  readonly where: string;
}

/** All that the HTML form shows, as data for JSON. */
export interface Atlas extends Omit<StoryGraph, "vertices" | "groups"> {
  /** By vertex. */
  readonly entries: readonly AtlasEntry[];
  readonly drawing: Drawing;
}

export function atlasOf(graph: StoryGraph, sources: Sources): Atlas {
  const { vertices, groups: _, ...rest } = graph;
  const entries = vertices.map(({ id, name, room, kind, lines, options, arrows, ending, origin }): AtlasEntry => {
    const { file, line } = sources.locate(origin);
    return { id, name, room, kind, lines, options, arrows, ending, where: printable(`${file}:${line}`) };
  });
  return { ...rest, entries, drawing: draw(graph) };
}
