import { type Bounds, isNeverTrue } from "../../core/bounds.ts";
import type { Expression } from "../../core/expression.ts";
import { allOf, slotsRead } from "../../core/expression.ts";
import type { Game, Origin, Sources } from "../../core/game.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import { fixedWording } from "../../core/text.ts";
import { moveLabel } from "../causes.ts";
import type { Knowledge } from "../knowledge.ts";
import type { SourcePosition } from "../proof.ts";
import type { Flow } from "../static/flow.ts";
import { conjunctsOf, guardOf, type NodeExit, optionOf } from "../static/guards.ts";
import { needOf, obstacleTo } from "./wording.ts";

export function placeName({ places, nodes }: Game, node: number): string {
  const place = places[nth(nodes, node).place];
  if (!place) return "an event";
  return place.kind === "module" ? `module ${place.id}` : `"${place.id}"`;
}

export function wayName(flow: Flow, { node, exit }: NodeExit): string {
  const option = optionOf(flow.game, node, exit.move);
  if (option) return `option ${(exit.move ?? 0) + 1} of ${placeName(flow.game, node)}, "${fixedWording(option.text)}"`;
  const command = exit.move === undefined ? undefined : moveLabel(flow, node, exit.move);
  if (command !== undefined) return `"${command}" in ${placeName(flow.game, node)}`;
  return `${flow.waits[node] ? "the way on from" : "a branch of"} ${placeName(flow.game, node)}`;
}

export function locate(sources: Sources, origin: Origin): SourcePosition {
  const { file, line, column } = sources.locate(origin);
  return { file, line, column };
}

/** The way's own position, else that of the first test before it, else that of its place. */
export function originOf(flow: Flow, { node, exit }: NodeExit): Origin {
  const { places, nodes } = flow.game;
  const earlier = flow.waits[node] ? undefined : nth(flow.exits, node)[0]?.origin;
  return exit.origin ?? earlier ?? (places[nth(nodes, node).place] ?? nth(places, 0)).origin;
}

/** The way must be proved never to be taken from any of the nodes. */
export function whyNever(knowledge: Knowledge, way: NodeExit, nodes: readonly number[]): string {
  const { flow } = knowledge;
  // An option that is never chosen is never used up, so that is no part of the reason.
  const isOwnUse = (test: Expression): boolean =>
    way.exit.move !== undefined && slotsRead(test).some((slot) => nth(flow.game.slots, slot).kind === "used");
  const whole = guardOf(flow, way);
  const tests = conjunctsOf(whole ?? 1).filter((test) => !isOwnUse(test));
  const guard = tests.length > 0 && whole !== undefined && isOwnUse(whole) ? allOf(...tests) : whole;
  const isFallback = optionOf(flow.game, way.node, way.exit.move)?.fallback;
  const byBounds = guard === undefined ? undefined : ruledOut(knowledge, guard, nodes, " there");
  if (byBounds) return byBounds;
  if (isFallback) return "is a fallback, but another option is always open when it could be";
  const node = nth(flow.game.nodes, way.node);
  const hasChance = node.kind === "branch" && node.arms.some(({ chance }) => chance !== undefined);
  if (guard === undefined) return "is left no chance";
  return `needs ${needOf(flow.game, guard)}${hasChance ? " and a share of the luck" : ""}, but that is never so there`;
}

export function whyNeverFires(knowledge: Knowledge, condition: Expression, nodes: readonly number[]): string {
  const otherwise = `needs ${needOf(knowledge.flow.game, condition)}, but that is never so when it could fire`;
  return ruledOut(knowledge, condition, nodes, "") ?? otherwise;
}

function ruledOut(
  knowledge: Knowledge,
  guard: Expression,
  nodes: readonly number[],
  where: string,
): string | undefined {
  const known = new Map<number, Bounds>();
  const boundsOf = (slot: number): Bounds => getOrInsert(known, slot, () => knowledge.boundsAt(nodes, slot));
  const test = conjunctsOf(guard).find((each) => isNeverTrue(each, boundsOf));
  if (test === undefined) return undefined;
  const obstacle = obstacleTo(knowledge.flow.game, test, boundsOf, where) ?? `that is never so${where}`;
  return `needs ${needOf(knowledge.flow.game, test)}, but ${obstacle}`;
}
