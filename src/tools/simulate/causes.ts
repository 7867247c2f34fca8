import { sum } from "d3-array";
import type { Game, Origin } from "../../core/game.ts";
import { groupBy, nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { fixedWording } from "../../core/text.ts";
import { exitsOf } from "../../engine/step.ts";
import { needOf } from "../../prover/report/wording.ts";
import { negated } from "../../prover/static/guards.ts";
import type { Cause, SourceOf } from "./result.ts";
import type { Link, PlayStop, Tally } from "./tally.ts";

interface Reason {
  readonly at: string;
  readonly detail: string;
  readonly origin?: Origin;
}

export function causesOf(game: Game, { stops, runs }: Tally, sourceOf: SourceOf): Cause[] {
  const counts = new Map<string, { cause: Omit<Cause, "count" | "share">; count: number }>();
  for (const { stop, count } of stops.values()) {
    const sourced = ({ at, detail, origin }: Reason): NonNullable<Cause["after"]> => ({
      at,
      detail,
      source: origin === undefined ? undefined : sourceOf(origin),
    });
    const { kind, node, settledBy, endedBy } = stop;
    const reason = sourced(reasonFor(game, stop, settledBy ?? endedBy));
    const test =
      settledBy && endedBy && settledBy.from !== endedBy.from ? sourced(reasonFor(game, stop, endedBy)) : undefined;
    const cause = {
      kind,
      ending: kind === "ending" ? placeId(game, node) : undefined,
      ...reason,
      after: test?.detail ? test : undefined,
    };
    const key = JSON.stringify(cause);
    counts.set(key, { cause, count: count + (counts.get(key)?.count ?? 0) });
  }
  // Ties go by content, since the order of arrival depends on the threads.
  return [...counts]
    .sort(([key, one], [otherKey, other]) => other.count - one.count || (key < otherKey ? -1 : 1))
    .map(([, { cause, count }]) => ({ ...cause, count, share: count / runs }));
}

const placeId = ({ nodes, places }: Game, node: number): string => places[nth(nodes, node).place]?.id ?? "";

function reasonFor(game: Game, { kind, node: last, message }: PlayStop, link: Link | undefined): Reason {
  const { from = NONE, to, move = NONE } = link ?? {};
  // Where a wandering play happened to be says nothing.
  if (kind === "too-long") return { at: "", detail: "still going at the limit on moves" };
  const node = nth(game.nodes, from === NONE ? last : from);
  const place = game.places[node.place];
  const here = { at: place?.id ?? "", detail: message, origin: place?.origin };
  if (from === NONE) return here;

  const exits = exitsOf(game, node);
  const exit = move === NONE ? exits.find((each) => each.to === to) : exits.find((each) => each.move === move);
  const trigger = exit?.to === to ? undefined : game.triggers.find(({ next }) => next === to);
  if (trigger) return { at: trigger.id, detail: needOf(game, trigger.condition), origin: trigger.origin };

  const because = (detail: string): Reason => ({ ...here, detail, origin: exit?.origin ?? here.origin });
  // The text of a summary's option is the input that brings it about, which tells a writer nothing.
  if ("options" in node && node.kind !== "summary") return because(fixedWording(node.options[move]?.text ?? ""));
  if (node.kind !== "branch") return because("");
  const arm = node.arms.find(({ next }) => next === to);
  if (arm)
    return because(arm.chance === undefined ? needOf(game, arm.condition ?? 1).replace(/^nothing$/, "") : "by chance");
  const [only] = node.arms;
  if (node.arms.some(({ chance }) => chance !== undefined)) return because("by chance");
  return because(node.arms.length === 1 && only?.condition ? needOf(game, negated(only.condition)) : "no test holds");
}

/** Gives the causes of each ending, and of each other way to stop. The commonest comes first. */
export function byOutcome<T>(causes: readonly T[], causeOf: (each: T) => Cause, weightOf: (each: T) => number): T[][] {
  const groups = [...groupBy(causes, (each) => `${causeOf(each).kind} ${causeOf(each).ending}`).values()];
  return groups.sort((one, other) => sum(other, weightOf) - sum(one, weightOf));
}
