import type { Place, Sources } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { goesBack, isLine, type StoryNode, type WaitingNode } from "../../core/nodes.ts";
import { MemoryBudget, Overrun } from "../budget.ts";
import { causeKey, moveLabel } from "../causes.ts";
import { ExplicitSearch } from "../explicit/explicit.ts";
import { routeToNearest } from "../explicit/state-tree.ts";
import { Wanderer } from "../explicit/wanderer.ts";
import { hintsAt } from "../hints.ts";
import type { Loss, Losses, Problem } from "../problem.ts";
import type { Trap, TrapCause, Witness } from "../proof.ts";
import { guardOf, type NodeExit } from "../static/guards.ts";
import type { Configuration, Route } from "../stepper.ts";
import { fatalWhen } from "./fatal-when.ts";
import { locate, originOf, placeName } from "./reasons.ts";
import type { ReplayedRoute, Replayer } from "./witness.ts";
import { nameSome, needOf } from "./wording.ts";

/** A report with more causes than this, or with longer witnesses between them, would not be read. */
const MOST_CAUSES = 50;
const MOST_WITNESS_LINES = 50_000;
/** How far to look round a dead end, which is usually tiny. */
const WORK_FOR_DEAD_END = 50_000;
const FAR = 1000;

interface DeadEnd extends Pick<Trap, "reason"> {
  readonly stuck: readonly Place[];
  /** This place is at fault, since it cannot be left. */
  readonly prison?: number;
}

const isWinnable = (node: StoryNode): boolean => node.kind === "summary" && node.outcomes[0]?.input !== undefined;

/** Replays losses, and groups those that leave the player in the same plight. */
export class TrapReporter {
  readonly #problem: Problem;
  readonly #replayer: Replayer;
  readonly #sources: Sources;
  #wanderer: Wanderer | undefined;

  constructor(problem: Problem, replayer: Replayer, sources: Sources) {
    this.#problem = problem;
    this.#replayer = replayer;
    this.#sources = sources;
  }

  /** With a goal, each point of no return stands alone: where the game goes afterwards is beside the point. */
  report(losses: Losses, goal: string | undefined): Trap[] {
    const traps = new Map<string | number, Trap & { causes: TrapCause[] }>();
    let [causes, lines] = [0, 0];
    const blamed = new Set<string>();
    for (const workOut of losses) {
      const loss = workOut();
      const { route } = loss;
      const last = route.at(-1);
      const cause = last ? causeKey(this.#problem.flow, last.node, last.move) : "";
      if (blamed.has(cause)) continue;
      const whole = this.#replayer.completed(route);
      const replay = this.#replayer.replay(whole);
      if (!replay || replay.frame.error !== undefined) continue;
      blamed.add(cause);
      const { witness, end } = replay;
      const { prison, reason, stuck }: DeadEnd =
        goal === undefined ? this.#deadEndAfter(end) : { reason: `"${goal}" can no longer be reached`, stuck: [] };
      const deadEnd = { reason, stuckAt: stuck.map(({ id }) => id), stuckKinds: stuck.map(({ kind }) => kind) };
      const key = goal === undefined ? JSON.stringify([deadEnd.stuckAt, deadEnd.stuckKinds]) : causes;
      const arrival = (!traps.has(key) && prison !== undefined && this.#replayOnTo(prison, whole, end)) || replay;
      const kind = this.#problem.flow.kindIfShared(arrival.end.node);
      const { places, nodes } = this.#problem.flow.game;
      const position = locate(this.#sources, (stuck[0] ?? places[nth(nodes, end.node).place] ?? nth(places, 0)).origin);
      const trap = traps.get(key) ?? {
        at: arrival.frame.at,
        kind,
        witness: arrival.witness,
        ...deadEnd,
        ...position,
        causes: [],
      };
      traps.set(key, trap);
      const blame = this.#causeOf(loss, witness);
      if (blame) trap.causes.push(blame);
      lines += witness.length;
      if (++causes >= MOST_CAUSES || lines > MOST_WITNESS_LINES) break;
    }
    // That luck can go badly is no news, so what a player can do wrong comes first.
    const isLuck = ({ causes: [first] }: Trap): number => Number(first?.luck === true);
    return [...traps.values()].sort((a, b) => isLuck(a) - isLuck(b));
  }

  /** Cuts a route that ends somewhere lost back to its first step after which all is provably lost. */
  traceBack(loss: Loss): Loss {
    const { route } = loss;
    const { flow } = this.#problem;
    let length = route.length;
    for (let tries = MOST_CAUSES; length > 0 && tries > 0; length--) {
      const { node, rolls } = nth(route, length - 1);
      if (rolls.length === 0 && nth(flow.moveCounts, node) < 2) continue;
      const { search, isWhole } = this.#lookRound(this.#replayer.positionBefore(route, length - 1));
      if (!isWhole || flow.order.some((each) => search.met.nodes[each] && this.#problem.isGoal(each))) break;
      tries--;
    }
    return length === route.length ? loss : { route: route.slice(0, length) };
  }

  #lookRound(start: Configuration): { search: ExplicitSearch; isWhole: boolean } {
    // The budget bounds this search, and so its memory too.
    const search = new ExplicitSearch({ ...this.#problem, start }, new MemoryBudget());
    const { flow, budget } = this.#problem;
    // Running into the engine's limit on a loop may be all there is to see.
    const work = WORK_FOR_DEAD_END + (flow.hasSilentLoop ? flow.passLimit : 0);
    try {
      return { search, isWhole: budget.turn(work, () => search.explore()) !== undefined };
    } catch (error) {
      if (error instanceof Overrun) return { search, isWhole: false };
      throw error;
    }
  }

  /** A lost route, carried on to a place if that is not far. Whatever follows a lost state is lost too. */
  #replayOnTo(place: number, route: Route, end: Configuration): ReplayedRoute | undefined {
    const { flow, budget } = this.#problem;
    const isThere = (node: number): boolean => flow.waits[node] === 1 && nth(flow.game.nodes, node).place === place;
    const problem = { ...this.#problem, start: end };
    const onward = budget.turn(WORK_FOR_DEAD_END, () => routeToNearest(problem, isThere))?.value ?? [];
    const replay = onward.length > 0 ? this.#replayer.replay([...route, ...onward]) : undefined;
    return replay?.frame.error === undefined ? replay : undefined;
  }

  /** There is none if the last step was the only one that could be taken: all was lost before it. */
  #causeOf(loss: Loss, witness: Witness): TrapCause | undefined {
    const { route } = loss;
    const { flow } = this.#problem;
    const last = route.at(-1);
    if (!last || (last.rolls.length === 0 && nth(flow.moveCounts, last.node) < 2)) return undefined;
    const { node, move, rolls } = last;
    const exits = nth(flow.exits, node);
    const exit = exits.find((each) => each.move === move) ?? nth(exits, 0);
    const text = moveLabel(flow, node, move);
    const isOption = isLine(nth(flow.game.nodes, node));
    return {
      at: flow.game.places[nth(flow.game.nodes, node).place]?.id ?? "",
      kind: flow.kindIfShared(node),
      ...(text !== undefined && { text, ...(isOption && { option: move + 1 }) }),
      luck: rolls.length > 0,
      ...fatalWhen(this.#problem, loss, this.#replayer.positionBefore(route, route.length - 1)),
      ...locate(this.#sources, originOf(flow, { node, exit })),
      witness,
    };
  }

  /** Plays on at random until play can only stand still or go round, then looks at what is left. */
  #deadEndAfter(lost: Configuration): DeadEnd {
    const { flow } = this.#problem;
    if (!flow.game.nodes.some((_, node) => flow.isEnding(node)))
      return { reason: "The story has no ending, so no play can finish it.", stuck: [] };
    this.#wanderer ??= new Wanderer(this.#problem);
    const start = this.#wanderer.play(lost);
    const { search, isWhole } = this.#lookRound(start);
    const { nodes: met, moves } = search.met;
    const nodes = flow.order.filter((node) => met[node]);
    const places = new Set(nodes.map((node) => nth(flow.game.nodes, node).place));
    const stuck = [...places].sort((a, b) => a - b).flatMap((place) => flow.game.places[place] ?? []);

    const untaken = (isWhole ? nodes : []).flatMap((node) =>
      nth(flow.exits, node)
        .filter(({ to, move }) => !met[to] && (move === undefined || !moves[flow.moveId(node, move)]))
        .map((exit): NodeExit => ({ node, exit })),
    );
    const waysOn = untaken.slice(0, MOST_CAUSES).filter(({ exit }) => this.#leadsAway(exit.to, met));
    const needs = this.#needsOf(waysOn);
    const wayOn = needs.length > 0 ? ` Going on needs ${needs.join(", or ")}.` : "";
    const here = placeName(flow.game, start.node);
    const [fault] = search.routesToFaults();
    if (fault && search.stateCount <= 1) return { reason: `Play cannot get past ${here}, because of an error.`, stuck };
    const { game } = flow;
    const last = nth(game.nodes, start.node);
    const waiting = nodes.filter((node) => flow.waits[node]);
    const isSolved = last.kind === "summary" || hintsAt(game, start.node).solver;
    if (isWhole && isSolved && stuck.length === 1 && !waiting.some((node) => isWinnable(nth(game.nodes, node)))) {
      const reason = `The ${this.#placeAndFile(start.node)} cannot be won, and there is no other way on.`;
      return { reason, stuck, prison: last.place };
    }
    const [hub, otherHub] = waiting.filter((node) => hintsAt(game, node).adviceOnHub);
    if (hub !== undefined && otherHub === undefined && (isWhole || flow.targets(hub).every((to) => to === hub))) {
      const node = nth(game.nodes, hub) as WaitingNode;
      const reason = `The ${this.#placeAndFile(hub)} has no way out.`;
      const advice = waysOn.length === 0 && hintsAt(game, hub).adviceOnHub?.(node);
      if (advice) return { reason: `${reason} ${advice}`, stuck, prison: node.place };
      if (stuck.length === 1) return { reason: reason + wayOn, stuck };
    }
    if (nodes.length === 1 && !moves.includes(1))
      return { reason: `No option can be chosen at ${here}.${wayOn}`, stuck };
    const ids = stuck.map(({ id }) => id);
    return { reason: `Play goes round ${nameSome(ids, 6)} for ever.${wayOn}`, stuck };
  }

  #placeAndFile(node: number): string {
    const { game } = this.#problem.flow;
    const { kind, origin } = nth(game.places, nth(game.nodes, node).place);
    const { file, line } = this.#sources.locate(origin);
    return `${kind} ${placeName(game, node)} (${file}:${line})`;
  }

  /** Says whether links lead from a node to an ending, or at least far, without coming back into the dead end. */
  #leadsAway(from: number, deadEnd: Uint8Array): boolean {
    const { flow } = this.#problem;
    const ahead = new Set([from]);
    for (const node of ahead) {
      if (flow.isEnding(node) || ahead.size > FAR) return true;
      for (const to of flow.targets(node)) if (!deadEnd[to]) ahead.add(to);
    }
    return false;
  }

  #needsOf(ways: readonly NodeExit[]): string[] {
    const { flow } = this.#problem;
    const needs = new Map<string, string>();
    for (const way of ways) {
      const guard = guardOf(flow, way);
      const isMachinery = goesBack(nth(flow.game.nodes, way.node)) || flow.game.nodes[way.exit.to]?.kind === "fault";
      if (guard === undefined || isMachinery || needs.size >= 3) continue;
      const need = needOf(flow.game, guard);
      if (needs.has(need)) continue;
      const { file, line } = this.#sources.locate(originOf(flow, way));
      needs.set(need, `${need} (${file}:${line})`);
    }
    return [...needs.values()];
  }
}
