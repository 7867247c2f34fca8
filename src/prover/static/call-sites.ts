import { assign } from "../../core/effects.ts";
import type { Game } from "../../core/game.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import type { Exit } from "../../core/mode.ts";
import { type EffectsNode, goesBack, type StoryNode } from "../../core/nodes.ts";
import type { Budget } from "../budget.ts";
import type { Flow } from "./flow.ts";
import { slotsOfReturns } from "./guards.ts";
import { findLiveSlots, type Links, slotsIn } from "./liveness.ts";

/** A call is followed this many calls deep. */
const DEEPEST = 4;
/** Beyond these, telling calls apart would cost more than it saves. */
const MOST_COPIES = 100_000;
const MOST_RESETS = 20_000;

/**
 * A passage that is called from several places keeps alive all that any of them will read. This gives a game in which
 * each call first resets what only the others need, so that states which differ in that are one.
 */
export function withCallsApart(flow: Flow, budget: Budget): Game {
  const { game } = flow;
  const calls = flow.order.filter((node) => resumeOf(game.nodes[node]) !== undefined);
  const copies = calls.length > 1 ? copiedByCall(flow) : undefined;
  if (!copies) return game;
  const [together, apart] = [findLiveSlots(flow, budget), findLiveSlots(copies, budget)];
  const nodes = [...game.nodes];
  let resets = 0;
  for (const call of calls) {
    const node = nth(nodes, call) as EffectsNode;
    const dead = slotsIn(nth(together, node.next) & ~nth(apart, nth(nth(copies.exits, call), 0).to));
    resets += dead.length;
    if (resets > MOST_RESETS) return game;
    nodes[call] = {
      ...node,
      effects: [...node.effects, ...dead.map((slot) => assign(slot, nth(game.slots, slot).initial))],
    };
  }
  return resets > 0 ? { ...game, nodes } : game;
}

const resumeOf = (node: StoryNode | undefined): number | undefined =>
  node?.kind === "effects" ? node.resume : undefined;

/** Copies each node for each chain of calls that it may be in. A node keeps its index where no call is known. */
function copiedByCall(flow: Flow): Links | undefined {
  const { game, triggerTest } = flow;
  const stacks = new Set(slotsOfReturns(flow).filter((slot) => nth(game.slots, slot).kind === "stack"));
  const copies = Array.from({ length: triggerTest + 1 }, (_, node) => ({
    node,
    resumes: [] as number[],
    hasReturned: false,
  }));
  const indexes = new Map<string, number>();
  const copyOf = (node: number, resumes: number[], hasReturned = false): number =>
    resumes.length === 0
      ? node
      : getOrInsert(
          indexes,
          `${node} ${resumes} ${hasReturned}`,
          () => copies.push({ node, resumes, hasReturned }) - 1,
        );
  const exits: Exit[][] = [];
  for (const { node, resumes, hasReturned } of copies) {
    if (copies.length > triggerTest + MOST_COPIES) return undefined;
    const [from, own = []] = [game.nodes[node], flow.exits[node]];
    const resume = resumeOf(from);
    const back = from && goesBack(from) && own.find(({ to }) => to === resumes.at(-1));
    const onward = (exit: Exit): Exit => {
      if (resume !== undefined) return { ...exit, to: copyOf(exit.to, [...resumes, resume].slice(-DEEPEST)) };
      // Once anything but a call and its return has changed a stack, no more is known of it.
      const isLost = (from && goesBack(from)) || (!hasReturned && exit.effects.some(({ slot }) => stacks.has(slot)));
      return isLost || resumes.length === 0 ? exit : { ...exit, to: copyOf(exit.to, resumes) };
    };
    exits.push(back ? [{ ...back, to: copyOf(back.to, resumes.slice(0, -1), true) }] : own.map(onward));
  }
  const order = [...flow.order, ...[...copies.keys()].slice(triggerTest + 1)];
  const rank = Int32Array.from(copies, ({ node }) => nth(flow.rank, node));
  return { game, triggerTest, exits, order, rank, waits: Uint8Array.from(copies, ({ node }) => flow.waits[node] ?? 0) };
}
