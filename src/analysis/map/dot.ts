import { nth } from "../../core/lists.ts";
import { boxCaption, bundle, edgeCaption } from "./captions.ts";
import { collapseChains } from "./chains.ts";
import type { Caption, EdgeCaption, Row, Shape } from "./drawing.ts";
import { indexFindings, noteOf } from "./notes.ts";
import type { StoryGraph } from "./story-graph.ts";
import { BOX_PAINTS, EDGE_COLOURS, PANEL } from "./svg-style.ts";
import { oneLine } from "./text-fit.ts";

/** Graphviz refuses a quoted string of more than 16 KB. */
const [MOST_LINES, LONGEST_LINE] = [8, 300];

const SHAPES: Readonly<Partial<Record<Shape, string>>> = {
  start: "penwidth=2",
  ending: "peripheries=2",
  trigger: "shape=hexagon",
};

/** For Graphviz to lay out. Nodes are numbered, so that an author's id is never part of the syntax. */
export function mapAsDot(graph: StoryGraph): string {
  const { chains, chainOf } = collapseChains(graph);
  const findingsAt = indexFindings(graph.findings);
  const nodesByGroup = graph.groups.map((): string[] => []);
  chains.forEach((chain, index) => {
    const notes = findingsAt(chain.vertices).map(noteOf);
    nth(nodesByGroup, chain.group).push(`    n${index} [${nodeAttributes(boxCaption(graph, chain), notes)}];`);
  });
  const clusters = nodesByGroup.flatMap((nodes, group) => [
    `  subgraph cluster_${group} {`,
    `    graph [label=${quoted([nth(graph.groups, group)])}, style="rounded,filled", color="${PANEL.stroke}", fillcolor="${PANEL.fill}"];`,
    ...nodes,
    "  }",
  ]);
  const edges = chains.flatMap(({ arrows }, from) =>
    bundle(arrows, ({ to }) => nth(chainOf, to)).map(
      ([to, bundled]) => `  n${from} -> n${to}${edgeAttributes(edgeCaption(bundled))};`,
    ),
  );
  return [
    "digraph story {",
    `  graph [label=${quoted([graph.name, `${graph.size}. ${graph.summary}`])}, labelloc=t, fontname=Arial, newrank=true];`,
    '  node [shape=box, style="rounded,filled", fontname=Arial, fontsize=11];',
    `  edge [color="${EDGE_COLOURS.plain}", fontname=Arial, fontsize=10];`,
    ...clusters,
    ...edges,
    "}\n",
  ].join("\n");
}

/** Graphviz reads both backslash codes and character entities in a label. */
function quoted(lines: readonly string[]): string {
  const escaped = lines
    .slice(0, MOST_LINES)
    .map((line) => oneLine(line.slice(0, LONGEST_LINE)).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;"));
  return `"${escaped.join("\\n")}"`;
}

const labelOf = (rows: readonly Row[]): string => `label=${quoted(rows.map(([, text]) => text))}`;

function nodeAttributes({ shape, tone, rows }: Caption, notes: readonly string[]): string {
  const { fill, stroke } = BOX_PAINTS[tone === "plain" ? shape : tone];
  return [
    labelOf(rows),
    `color="${stroke}", fillcolor="${fill}"`,
    SHAPES[shape],
    tone === "unreachable" && 'style="rounded,filled,dashed"',
    tone === "trap" && "penwidth=3",
    notes.length > 0 && `tooltip=${quoted(notes)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function edgeAttributes({ tone, dashed, rows }: EdgeCaption): string {
  const attributes = [
    rows.length > 0 && labelOf(rows),
    tone === "dead" ? "style=dotted" : dashed && "style=dashed",
    tone === "fatal" && `color="${EDGE_COLOURS.fatal}", penwidth=3`,
  ].filter(Boolean);
  return attributes.length > 0 ? ` [${attributes.join(", ")}]` : "";
}
