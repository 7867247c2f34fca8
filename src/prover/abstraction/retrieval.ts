import type { Effect } from "../../core/effects.ts";
import { getOrInsert, groupBy, nth } from "../../core/lists.ts";
import type { Portable } from "../hints.ts";
import { EVERY_SLOT, hasSlot, type SlotSet, slotSet, union } from "../static/liveness.ts";
import type { Abstraction } from "./abstraction.ts";
import type { Vertex } from "./and-or-graph.ts";
import { Attractor } from "./attractor.ts";
/**
 * Finds the owned items that the player can always fetch, wherever they were put down. A player who first fetches them
 * all, and then puts nothing down, holds each whenever it is owned. One item may be needed to fetch another, as a lamp
 * is, so they are added in rounds. The function that it gives can be paused and called again.
 */
export function retrievalIn(abstraction: Abstraction, goals: readonly Vertex[]): () => SlotSet {
  const { flow } = abstraction.problem;
  const { items, states, run } = abstraction;
  if (items.length === 0) return () => 0n;
  const sets = new Map<string, SlotSet>();
  const owned = states.map((vertex) => {
    abstraction.load(vertex);
    const slots = items.map(({ heldSlot }) => heldSlot).filter((slot) => nth(run.state, slot) > 0);
    return getOrInsert(sets, slots.join(), () => slotSet(slots));
  });
  /** A move that changes one of these slots may leave its item behind. */
  const leavings = new Map(
    items.flatMap((item): [number, { item: Portable; place?: number }][] =>
      "piles" in item
        ? Array.from(item.piles, ([place, slot]) => [slot, { item, place }])
        : [[item.whereSlot, { item }]],
    ),
  );
  const hubs = [...groupBy(states, (vertex) => abstraction.nodeOf(vertex))].flatMap(([node, inHub]) => {
    // A hub may have several places to leave things in, such as its floor and a box.
    const places = new Map<number, Set<Portable>>();
    for (const { effects, litteredPlace } of nth(flow.exits, node))
      for (const { slot } of effects) {
        const { item, place = litteredPlace } = leavings.get(slot) ?? {};
        if (item && place !== undefined) getOrInsert(places, place, () => new Set()).add(item);
      }
    return Array.from(places, ([place, left]) => ({ inHub, place, stranded: [...left], triedWith: -1n }));
  });
  let held = 0n;
  return () => {
    for (;;) {
      for (const hub of hubs.filter(({ triedWith }) => triedWith !== held)) {
        hub.stranded = strandedIn({ abstraction, goals, owned, place: hub.place }, hub.inHub, hub.stranded, held);
        hub.triedWith = held;
      }
      const stranded = new Set(hubs.flatMap((hub) => hub.stranded));
      const retrievable = slotSet(items.flatMap((item) => (stranded.has(item) ? [] : item.heldSlot)));
      if (retrievable === held) return held;
      held = retrievable;
    }
  };
}

interface Search {
  readonly abstraction: Abstraction;
  readonly goals: readonly Vertex[];
  /** By state, these are the held slots of the items that are owned there. */
  readonly owned: readonly SlotSet[];
  /** The items have been left here. */
  readonly place: number;
}

/** Gives those of the items that may be out of reach, once put down in the hub that has these states. */
function strandedIn(search: Search, states: readonly Vertex[], items: readonly Portable[], held: SlotSet): Portable[] {
  const { owned } = search;
  const atRisk = new Map<string, SlotSet>();
  return items.filter((item) => {
    const moves = takingMoves(search, nth(states, 0), item);
    const blocked = states.filter(
      (vertex) => hasSlot(nth(owned, vertex.state), item.heldSlot) && !canTake(search, vertex, item, moves, held),
    );
    const key = blocked.map(({ index }) => index).join();
    return hasSlot(
      getOrInsert(atRisk, key, () => itemsCutOff(search, states, new Set(blocked), held)),
      item.heldSlot,
    );
  });
}

/** Gives the items that are owned all the way from a hub to a state that is not sure of getting back there. */
function itemsCutOff(
  { abstraction, goals, owned }: Search,
  hub: readonly Vertex[],
  blocked: ReadonlySet<Vertex>,
  held: SlotSet,
): SlotSet {
  const { components, vertices } = abstraction.graph;
  const attractor = new Attractor(abstraction, [...goals, ...hub.filter((vertex) => !blocked.has(vertex))], held);
  const inHub = new Set(hub);
  const cutOff = new Array<SlotSet>(vertices.length).fill(0n);
  const ownedIn = (part: readonly Vertex[]): SlotSet =>
    part.reduce((all, { state }) => union(all, owned[state] ?? EVERY_SLOT), 0n);
  const lastInHub = components.findLastIndex((component) => component.some((vertex) => inHub.has(vertex)));
  for (const component of components.slice(0, lastInHub + 1)) {
    let items = ownedIn(attractor.settle(component).filter((vertex) => abstraction.waits(vertex)));
    for (const { edges } of component)
      for (const { target } of edges) items = union(items, cutOff[target.index] as SlotSet);
    if (items !== 0n) items &= ownedIn(component);
    for (const { index } of component) cutOff[index] = items;
  }
  return hub.reduce((all, { index, state }) => all | (nth(cutOff, index) & nth(owned, state)), 0n);
}

function takingMoves({ abstraction, place }: Search, vertex: Vertex, item: Portable): number[] {
  const takes = ({ slot, value }: Effect): boolean => slot === item.heldSlot && value === 1;
  const exits = nth(abstraction.problem.flow.exits, abstraction.nodeOf(vertex));
  // An action may give more of a stock, but only a move that draws on its pile takes any back.
  const drawsOnPile = ({ slot, value }: Effect): boolean =>
    value === -1 && "piles" in item && slot === item.piles.get(place);
  const isTaking = (effects: readonly Effect[]): boolean =>
    effects.some(takes) && (!("piles" in item) || effects.some(drawsOnPile));
  return exits.flatMap(({ move = 0, effects }) => (isTaking(effects) ? move : []));
}

/** The move must be sure to come to wait again, since a fault later in it would take the whole move back. */
function canTake(
  { abstraction, place }: Search,
  vertex: Vertex,
  item: Portable,
  moves: readonly number[],
  held: SlotSet,
): boolean {
  const { run, stepper, problem } = abstraction;
  const node = abstraction.load(vertex);
  run.assumed = { held, lying: { item, place } };
  const isSound = (to: number): boolean => to >= 0 && problem.flow.comesToWait(to) && run.hasTaken(item);
  return moves.some((move) => abstraction.alwaysHolds(() => isSound(stepper.step(node, move))));
}
