import { holds } from "../core/expression.ts";
import type { Aside } from "../core/frame.ts";
import { nth } from "../core/lists.ts";
import type { Exit } from "../core/mode.ts";
import type { Arm, BranchNode, PassingNode } from "../core/nodes.ts";
import { renderText } from "../core/render-text.ts";
import { applyEffects, PlayFault, type Run } from "../core/run.ts";
import { joinPassages } from "../core/text.ts";

/** Runs a node that does not wait, and returns the next one. */
export function pass(run: Run, node: PassingNode): number {
  const { report } = run;
  switch (node.kind) {
    case "effects":
      applyEffects(node.effects, run);
      if (report && node.autosave) report.autosave = true;
      if (report && node.directions) report.directions = [...(report.directions ?? []), ...node.directions];
      return node.next;
    case "branch":
      return node.weighted ? drawCard(run, node) : takeBranch(run, node);
    case "aside":
      report?.asides.push({ passage: renderText(node.text, run), picture: node.picture });
      return node.next;
    case "fault":
      throw new PlayFault(node.message);
  }
}

export function passingExits(node: PassingNode): Exit[] {
  switch (node.kind) {
    case "effects":
      return [{ to: node.next, effects: node.effects }];
    case "branch":
      return [
        ...node.arms.map(({ next, condition, origin }) => ({ to: next, condition, effects: [], origin })),
        { to: node.next, effects: [] },
      ];
    case "aside":
      return [{ to: node.next, effects: [] }];
    case "fault":
      return [];
  }
}

export function joinAsides(asides: readonly Aside[]): Aside {
  const pictures = asides.flatMap(({ picture }) => picture ?? []);
  return { passage: joinPassages(asides.map(({ passage }) => passage)), picture: pictures.join("\n") || undefined };
}

/** Most decks have no conditions, and a simulation draws from them millions of times. */
const fixedWeights = new WeakMap<BranchNode, readonly number[]>();

function drawCard(run: Run, deck: BranchNode): number {
  let weights = fixedWeights.get(deck);
  if (!weights) {
    weights = deck.arms.map(({ condition, chance = 0 }) => (holds(condition, run) ? chance : 0));
    if (!weights.some(Boolean)) return deck.next;
    if (deck.arms.every(({ condition }) => condition === undefined)) fixedWeights.set(deck, weights);
  }
  return nth(deck.arms, run.chance.pick(weights)).next;
}

function takeBranch(run: Run, { arms, next }: BranchNode): number {
  for (let index = 0; index < arms.length; ) {
    const arm = nth(arms, index);
    if (arm.chance === undefined) {
      if (holds(arm.condition, run)) return arm.next;
      index++;
      continue;
    }
    const first = index;
    while (arms[index]?.chance !== undefined) index++;
    const lucky = rollAmong(run, arms.slice(first, index));
    if (lucky) return lucky.next;
  }
  return next;
}

/** Makes one roll out of 100. The last outcome is "none of these". */
function rollAmong(run: Run, arms: readonly Arm[]): Arm | undefined {
  let left = 100;
  const weights = arms.map((arm) => {
    const weight = holds(arm.condition, run) ? Math.min(arm.chance ?? 0, left) : 0;
    left -= weight;
    return weight;
  });
  return arms[run.chance.pick([...weights, left])];
}
