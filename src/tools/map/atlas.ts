import type { Sources } from "../../core/game.ts";
import { printable } from "../../core/printable.ts";
import { draw } from "./draw.ts";
import type { Drawing } from "./drawing.ts";
import type { StoryGraph, Vertex } from "./graph.ts";

export interface AtlasEntry
  extends Pick<Vertex, "id" | "name" | "hub" | "scenes" | "note" | "kind" | "lines" | "options" | "arrows" | "ending"> {
  /** Its file and line, as `script.toml:12`. */
  readonly where: string;
}

/** All that the HTML form shows, as data for JSON. */
export interface Atlas extends Omit<StoryGraph, "vertices" | "groups"> {
  /** There is one for each vertex. */
  readonly entries: readonly AtlasEntry[];
  readonly drawing: Drawing;
}

export function atlasOf(graph: StoryGraph, sources: Sources): Atlas {
  const { vertices, groups: _, ...rest } = graph;
  const entries = vertices.map(
    ({ id, name, hub, scenes, note, kind, lines, options, arrows, ending, origin, picture }) => {
      const { file, line } = sources.locate(origin);
      const allLines = [...lines, ...(picture?.legend ?? []).map((text) => ({ text }))];
      return {
        id,
        name,
        hub,
        scenes,
        note,
        kind,
        lines: allLines,
        options,
        arrows,
        ending,
        where: printable(`${file}:${line}`),
      };
    },
  );
  return { ...rest, entries, drawing: draw(graph) };
}
