import type { Sources } from "../../core/game.ts";
import { entriesOf } from "../../core/game.ts";
import { reachableFrom } from "../../core/graphs.ts";
import { nth } from "../../core/lists.ts";
import { goesBack } from "../../core/nodes.ts";
import { fixedWording } from "../../core/text.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Blocker, DeadOption } from "../proof.ts";
import { type NodeExit, optionOf } from "../static/guards.ts";
import { locate, originOf, wayName, whyNever, whyNeverFires } from "./reasons.ts";

/** A way from what may be reached into what is not. Its words are worked out only if it accounts for something. */
interface Barrier {
  readonly target: number;
  readonly describe: () => Omit<Blocker, "places">;
}

/** Accounts for each unreachable node by the first barrier in the story that leads to it. */
export function findBlockers(
  knowledge: Knowledge,
  sources: Sources,
): { blockers: Blocker[]; blockerOf: Map<number, Blocker> } {
  const { flow, possible } = knowledge;
  const { places, nodes } = flow.game;
  const blockers: Blocker[] = [];
  const blockerOf = new Map<number, Blocker>();
  const isLost = (node: number): boolean => !possible.nodes[node];
  const endings = [...knowledge.endings.values()].flat();
  const lostPlaces = new Set(knowledge.places.filter((place) => entriesOf(place).every(isLost)));
  if (lostPlaces.size === 0 && !endings.some(isLost)) return { blockers, blockerOf };
  const isClaimed = new Uint8Array(nodes.length);

  for (const { target, describe } of barriers(knowledge, sources)) {
    if (isClaimed[target]) continue;
    const behind = reachableFrom([target], (node) => {
      isClaimed[node] = 1;
      return goesBack(nth(nodes, node)) ? [] : flow.targets(node).filter((to) => isLost(to) && !isClaimed[to]);
    });
    const lost = [...behind].flatMap((node) => {
      const place = places[nth(nodes, node).place];
      const isLostEnding = flow.isEnding(node) && place && !lostPlaces.has(place) && !place.mayNeverEnd;
      return place && ((lostPlaces.has(place) && entriesOf(place).includes(node)) || isLostEnding) ? place.id : [];
    });
    if (lost.length === 0) continue;
    const blocker = { ...describe(), places: [...new Set(lost)] };
    blockers.push(blocker);
    for (const node of behind) blockerOf.set(node, blocker);
  }
  return { blockers, blockerOf };
}

function* barriers(knowledge: Knowledge, sources: Sources): Generator<Barrier> {
  const { flow, possible } = knowledge;
  const { game } = flow;
  const reached = flow.order.filter((node) => possible.nodes[node]);

  for (const node of reached) {
    if (goesBack(nth(game.nodes, node))) continue;
    for (const exit of nth(flow.exits, node)) {
      if (possible.nodes[exit.to]) continue;
      const way: NodeExit = { node, exit };
      const isTaken = exit.move !== undefined && possible.moves[flow.moveId(node, exit.move)];
      const test = optionOf(game, node, exit.move)?.conditionOrigin;
      const describe = (): Omit<Blocker, "places"> => ({
        what: wayName(flow, way),
        reason: isTaken ? "is always overtaken by a trigger" : whyNever(knowledge, way, [node]),
        ...locate(sources, originOf(flow, way)),
        ...(test === undefined || isTaken ? {} : { condition: locate(sources, test) }),
      });
      yield { target: exit.to, describe };
    }
  }

  // A summary has no exit for an outcome that no input brings about.
  for (const node of reached) {
    const from = nth(game.nodes, node);
    if (from.kind !== "summary") continue;
    const { kind, id, origin } = nth(game.places, from.place);
    for (const { name, to } of from.outcomes.filter(({ input }) => input === undefined))
      yield {
        target: to,
        describe: () => ({ what: `${kind} "${id}"`, reason: `cannot be ${name}`, ...locate(sources, origin) }),
      };
  }

  const waiting = reached.filter((node) => flow.waits[node] && !flow.isEnding(node));
  for (const { id, condition, next, origin } of game.triggers) {
    if (possible.nodes[next]) continue;
    const describe = (): Omit<Blocker, "places"> => ({
      what: `trigger "${id}"`,
      reason: whyNeverFires(knowledge, condition, waiting),
      ...locate(sources, origin),
    });
    yield { target: next, describe };
  }

  // What is left has no link to it, or lies behind a call that never returns. Heads of chains come first.
  const targets = new Set(flow.exits.flatMap((exits, node) => (possible.nodes[node] ? [] : exits.map(({ to }) => to))));
  const lost = [...game.events, ...knowledge.places].filter(
    (part) => !entriesOf(part).some((entry) => possible.nodes[entry]),
  );
  lost.sort((a, b) => Number(targets.has(a.entry)) - Number(targets.has(b.entry)));
  for (const { id, entry, origin } of lost) {
    yield {
      target: entry,
      describe: () => ({ what: `"${id}"`, reason: "has no way in that play takes", ...locate(sources, origin) }),
    };
  }
}

export function explain({ what, reason, file, line, condition }: Omit<Blocker, "places">): string {
  const isElsewhere = condition && (condition.file !== file || condition.line !== line);
  return `${what} (${file}:${line}${isElsewhere ? `, its condition at ${condition.file}:${condition.line}` : ""}) ${reason}`;
}

/** Looks only in places that play is known to enter. */
export function findDeadOptions(knowledge: Knowledge, sources: Sources): DeadOption[] {
  const { flow, possible } = knowledge;
  return knowledge.options.flatMap((written) => {
    const place = nth(flow.game.places, written.place);
    if (knowledge.verdictOnOption(written) !== "unreachable" || knowledge.verdictOn(entriesOf(place)) !== "reachable")
      return [];
    const { ways, origin } = written;
    const { node, move } = nth(ways, 0);
    const shownAt = ways.flatMap((way) => (possible.nodes[way.node] ? way.node : []));
    const exit = nth(flow.exits, node).find((each) => each.move === move);
    const reason =
      exit && shownAt.length > 0 ? whyNever(knowledge, { node, exit }, shownAt) : "is on a line that is never shown";
    const text = fixedWording(optionOf(flow.game, node, move)?.text ?? "");
    return { at: place.id, option: move + 1, text, reason, ...locate(sources, origin) };
  });
}
