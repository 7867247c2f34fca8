import { nth } from "../../core/lists.ts";
import { sizeOfRows } from "./captions.ts";
import { contentsOf } from "./contents.ts";
import { type Drawing, PANEL_TITLE, type Panel, type Rect, type Size } from "./drawing.ts";
import { layOutInLayers } from "./layout/in-layers.ts";
import { layOutInRows } from "./layout/in-rows.ts";
import type { Join, Layout } from "./layout/layout.ts";
import { layOutWithDagre } from "./layout/with-dagre.ts";
import { type Part, type Plan, partAt, planPanels } from "./parts.ts";
import type { StoryGraph } from "./story-graph.ts";
import { fitText, textWidth } from "./text-fit.ts";

/** What dagre lays out in a second or two: boxes in the whole map, and edges in one panel. */
const [DAGRE_BOXES, DAGRE_EDGES] = [600, 220];
const [MOST_PANELS_WITH_ROADS, MOST_ROADS] = [40, 100];
const [MARGIN, HEADING] = [28, 56];

/** Lays out each panel alone, and then the panels. No layout ever sees more than a few hundred boxes. */
export function draw(graph: StoryGraph): Drawing {
  const plan = planPanels(graph);
  const { parts } = plan;

  const panels = parts.map((part) => drawPanel(plan, part));
  const joins = joinsBetweenParts(plan);
  const hasRoads = parts.length <= MOST_PANELS_WITH_ROADS && joins.length <= MOST_ROADS;
  const { width, height, boxes, routes } =
    (hasRoads && layOutWithDagre(panels, joins, { rankdir: "LR", nodesep: 90, ranksep: 130, edgesep: 40 })) ||
    layOutInRows(panels, 90);
  return {
    width,
    height,
    panels: panels.map((panel, index) => ({ ...panel, ...nth(boxes, index) })),
    roads: routes.map(({ points }, index) => ({ ...nth(joins, index), tone: "road", dashed: false, rows: [], points })),
  };
}

/** A call comes back, so it is no road. */
function joinsBetweenParts(plan: Plan): Omit<Join, "label">[] {
  return plan.parts.flatMap(({ chains }, from) => {
    const arrows = chains.flatMap((chain) => nth(plan.chains, chain).arrows);
    const targets = new Set(arrows.flatMap(({ to, isCall }) => (isCall ? [] : partAt(plan, to))));
    targets.delete(from);
    return Array.from(targets, (to) => ({ from, to }));
  });
}

function drawPanel(plan: Plan, part: Part): Omit<Panel, "x" | "y"> {
  const { boxes, edges } = contentsOf(plan, part);
  const sizes = boxes.map(({ rows, shape }) => sizeOfRows(rows, shape === "place" ? 12 : 16, shape === "door" ? 5 : 9));
  const layout = layOut(plan, sizes, edges);
  const [title = ""] = fitText(part.title, PANEL_TITLE, Math.max(layout.width, 300));
  const width = Math.max(layout.width, textWidth(title, PANEL_TITLE)) + 2 * MARGIN;
  const left = Math.round((width - layout.width) / 2);
  const moved = (rect: Rect): Rect => ({ ...rect, x: rect.x + left, y: rect.y + HEADING });
  return {
    title,
    width,
    height: layout.height + HEADING + MARGIN,
    boxes: boxes.map((box, index) => ({ ...box, ...moved(nth(layout.boxes, index)) })),
    edges: edges.map((edge, index) => {
      const { points, label } = nth(layout.routes, index);
      return { ...edge, points: points.map(([x, y]) => [x + left, y + HEADING]), label: label && moved(label) };
    }),
  };
}

function layOut({ chains }: Plan, sizes: readonly Size[], joins: readonly Join[]): Layout {
  const isSmall = chains.length <= DAGRE_BOXES && joins.length <= DAGRE_EDGES;
  const layout = isSmall && layOutWithDagre(sizes, joins, { nodesep: 26, ranksep: 48, edgesep: 14 });
  return layout || layOutInLayers(sizes, joins);
}
