import { findComponents } from "../../core/graphs.ts";
import { nth } from "../../core/lists.ts";
import type { Edge, EdgeCaption, Rect, Size } from "./drawing.ts";
import { routeBetween } from "./layout/between-panels.ts";
import { layOutLeftToRight } from "./layout/in-layers.ts";
import { layOutInRows } from "./layout/in-rows.ts";
import { type PanelPlan, partAt } from "./parts.ts";

const [MOST_PANELS_WITH_ROADS, MOST_ROADS] = [40, 100];
const [GAP, GAP_BY_FLOORS] = [90, 56];
/** The panels beside a floor spread sideways, so as not to push the floors apart. */
const BAND_SHAPE = 3.5;
const [ONE_ROW, ONE_COLUMN] = [Infinity, 0];

/** Some panels in their places, by part. */
export interface PanelBlock extends Size {
  readonly panels: readonly (readonly [part: number, rect: Rect])[];
  readonly roads: readonly Edge[];
}

type Road = Pick<Edge, "from" | "to">;

const ROAD: EdgeCaption = { tone: "road", dashed: false, rows: [] };

/** Floors stand one above another, each with the panels that its hubs lead to on its right. */
export function arrangePanels(plan: PanelPlan, sizes: readonly Size[]): PanelBlock {
  const { parts, graph } = plan;
  const all = [...parts.keys()];
  const roads = roadsBetweenParts(plan);
  const floors = all.filter((part) => nth(parts, part).holdsHubs);
  if (floors.length === 0) return joinedByRoads(all, roads, sizes);

  const heightOf = (part: number): number => nth(parts, part).floor ?? Number.MIN_SAFE_INTEGER;
  floors.sort((one, other) => heightOf(other) - heightOf(one));
  const storyRoads = roads.filter(({ from, to }) => !floors.includes(from) && !floors.includes(to));
  const [before, after]: [PanelBlock[], PanelBlock[]] = [[], []];
  const beside = new Map(floors.map((floor): [number, PanelBlock[]] => [floor, []]));
  const others = all.filter((part) => !floors.includes(part));
  for (const story of connected(others, storyRoads, all.length)) {
    const floor = roads.find(({ from, to }) => beside.has(from) && story.includes(to))?.from;
    const home = story.includes(partAt(plan, graph.start)) ? before : (beside.get(floor ?? -1) ?? after);
    home.push(joinedByRoads(story, storyRoads, sizes));
  }
  const bands = [...beside].map(([floor, stories]) =>
    inRows([joinedByRoads([floor], [], sizes), inRows(stories)], ONE_ROW),
  );
  const block = inRows([inRows([...before, ...after]), ...bands], ONE_COLUMN, GAP);
  // Stairs and the way back to a hub have their doors, and would only double the lines.
  const isOut = (floor: number, story: number): boolean => roads.some(({ from, to }) => from === floor && to === story);
  const floorRoads = roads.filter(({ from, to }) =>
    beside.has(from) ? !beside.has(to) : beside.has(to) && !isOut(to, from),
  );
  if (all.length > MOST_PANELS_WITH_ROADS || roads.length > MOST_ROADS) return block;
  const rects = new Map(block.panels);
  const laid = floorRoads.flatMap((road) => {
    const points = routeBetween(rects, road.from, road.to, GAP_BY_FLOORS / 2);
    return points ? { ...road, ...ROAD, points } : [];
  });
  return { ...block, roads: [...block.roads, ...laid] };
}

/** A call comes back, so it is no road. Nor is a defeat, which would join every place that can be lost to every other. */
function roadsBetweenParts(plan: PanelPlan): Road[] {
  return plan.parts.flatMap(({ chains }, from) => {
    const arrows = chains.flatMap((chain) => nth(plan.chains, chain).arrows);
    const targets = new Set(arrows.flatMap(({ to, isCall, isDefeat }) => (isCall || isDefeat ? [] : partAt(plan, to))));
    targets.delete(from);
    return Array.from(targets, (to) => ({ from, to }));
  });
}

function connected(parts: readonly number[], roads: readonly Road[], size: number): number[][] {
  const neighbours = Array.from({ length: size }, (): number[] => []);
  for (const { from, to } of roads) {
    nth(neighbours, from).push(to);
    nth(neighbours, to).push(from);
  }
  const { trees } = findComponents(size, parts, (part) => nth(neighbours, part));
  return trees.map((tree) => tree.sort((one, other) => one - other));
}

function joinedByRoads(parts: readonly number[], allRoads: readonly Road[], allSizes: readonly Size[]): PanelBlock {
  const indexes = new Map(parts.map((part, index) => [part, index]));
  const roads = allRoads.filter(({ from }) => indexes.has(from));
  const joins = roads.map(({ from, to }) => ({ from: indexes.get(from) ?? 0, to: indexes.get(to) ?? 0 }));
  const sizes = parts.map((part) => nth(allSizes, part));
  const hasRoads = roads.length > 0 && parts.length <= MOST_PANELS_WITH_ROADS && roads.length <= MOST_ROADS;
  const { width, height, boxes, routes } = hasRoads
    ? layOutLeftToRight(sizes, joins, { withinLayer: GAP, betweenLayers: GAP })
    : layOutInRows(sizes, GAP);
  return {
    width,
    height,
    panels: parts.map((part, index) => [part, nth(boxes, index)]),
    roads: routes.map(({ points }, index) => ({ ...nth(roads, index), ...ROAD, points })),
  };
}

function inRows(blocks: readonly PanelBlock[], shape = BAND_SHAPE, gap = GAP_BY_FLOORS): PanelBlock {
  const filled = blocks.filter(({ panels }) => panels.length > 0);
  const { width, height, boxes } = layOutInRows(filled, gap, shape);
  const moved = filled.map(({ panels, roads }, index): Omit<PanelBlock, keyof Size> => {
    const { x: left, y: top } = nth(boxes, index);
    return {
      panels: panels.map(([part, rect]) => [part, { ...rect, x: rect.x + left, y: rect.y + top }]),
      roads: roads.map((road) => ({ ...road, points: road.points.map(([x, y]) => [x + left, y + top]) })),
    };
  });
  return { width, height, panels: moved.flatMap(({ panels }) => panels), roads: moved.flatMap(({ roads }) => roads) };
}
