import { nth } from "../../../core/lists.ts";
import { NODE_SLOT, NONE, type State } from "../../../core/state.ts";
import type { Flow } from "../../../prover/static/flow.ts";
import type { LinkGraph } from "../link-graph.ts";
import { type Danger, findDangers, typical, worry } from "./dangers.ts";
import { findNeeds } from "./needs.ts";

/** What reaching the goal is worth, and what losing it costs. Every other consideration is far smaller. */
export const WIN = 100;
/** Each link between here and the goal costs this much. */
const DISTANCE_COST = 0.0002;
/** A thing held or a deed done is worth this much when its use is not known. */
const KEEPSAKE = 0.002;
/** It is just under 1, so that an item is used as soon as none of it would be wasted. */
const THRIFT = 0.98;

/** How promising a state looks for one goal, with no looking ahead. */
export class Outlook {
  readonly #flow: Flow;
  readonly #distances: Int32Array;
  readonly #dangers: readonly Danger[];
  readonly #prices: readonly { readonly slot: number; readonly price: number }[];

  constructor(links: LinkGraph, goal: string | undefined) {
    this.#flow = links.flow;
    this.#distances = distancesToGoal(links, goal);
    const dangers = findDangers(links.flow, this.#distances);
    this.#dangers = [...dangers, ...findNeeds(links.flow, this.#distances, dangers)];
    this.#prices = [...pricesOf(links.flow, dangers)].map(([slot, price]) => ({ slot, price }));
  }

  /** It is decided if no move from here can change the outcome. */
  isDecided(node: number): boolean {
    return this.#distances[node] === NONE || this.#flow.isEnding(node);
  }

  of(state: State): number {
    const node = state[NODE_SLOT] as number;
    const distance = this.#distances[node] as number;
    if (this.isDecided(node)) return distance === NONE ? -WIN : WIN;
    let value = -DISTANCE_COST * distance;
    for (const danger of this.#dangers) {
      value -= worry(danger, ((state[danger.slot] as number) - danger.edge) * danger.safeSide);
    }
    for (const { slot, price } of this.#prices) value += price * (state[slot] as number);
    return value;
  }
}

function distancesToGoal(links: LinkGraph, goal: string | undefined): Int32Array {
  const { game, moveCounts } = links.flow;
  const distances = links.flow.distancesTo(
    links.endingNodes.filter((node) => game.places[nth(game.nodes, node).place]?.id === goal),
  );
  if (!game.triggers.some(({ next }) => distances[next] !== NONE)) return distances;
  // A trigger can fire anywhere, so there is hope, though further off than any link, while a choice lies ahead.
  const toChoice = links.flow.distancesTo([...moveCounts.keys()].filter((node) => nth(moveCounts, node) > 1));
  return distances.map((distance, node) =>
    distance === NONE && toChoice[node] !== NONE ? game.nodes.length + 1 : distance,
  );
}

/** Prices each slot. An item that eases a danger is worth the least that it can do when none of it is wasted. */
function pricesOf({ game, exits }: Flow, dangers: readonly Danger[]): Map<number, number> {
  const prices = new Map<number, number>();
  game.slots.forEach(({ traits }, slot) => {
    if (traits.worth === "prize") prices.set(slot, KEEPSAKE);
  });
  for (const { effects } of exits.flat()) {
    const changes = new Map(effects.filter(({ op }) => op === "add").map(({ slot, value }) => [slot, typical(value)]));
    const spent = [...changes].find(([slot, change]) => change === -1 && nth(game.slots, slot).kind === "inventory");
    if (!spent) continue;
    let price = prices.get(spent[0]) ?? 0;
    for (const danger of dangers) {
      const gain = (changes.get(danger.slot) ?? 0) * danger.safeSide;
      const relief = worry(danger, Math.max(danger.plenty - gain, danger.plenty / 4)) - worry(danger, danger.plenty);
      price = Math.max(price, THRIFT * relief);
    }
    prices.set(spent[0], price);
  }
  return prices;
}
