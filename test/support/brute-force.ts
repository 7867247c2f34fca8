import { PlayFault, Run } from "../../src/core/run.ts";
import { initialState, NODE_SLOT } from "../../src/core/state.ts";
import { modeOf } from "../../src/engine/modes.ts";
import { arrive, currentNode, leave } from "../../src/engine/step.ts";

class NeedsLuck {
  constructor(weights) {
    this.weights = weights;
  }
}

/**
 * Every whole state that whole steps lead to, in a Map, with none of the prover's code.
 * Undefined if there are more than `limit`.
 */
export function bruteForce(game, { goal, limit = 3000 } = {}) {
  const entered = new Set();
  const chosen = new Set();
  const faults = new Set();
  const states = new Map();
  const nodes = new Proxy(game.nodes, {
    get(list, key) {
      if (list[key]?.kind) entered.add(Number(key));
      return list[key];
    },
  });
  // A scratch slot is never read again, nor is a level's clock, and a level is set up afresh each time.
  const counts = ({ kind, id }, node) =>
    kind === "level" ? node.phase === "running" && id !== "ticks" : kind !== "scratch";
  const keyOf = (state) => state.filter((_, slot) => counts(game.slots[slot], game.nodes[state[NODE_SLOT]])).join();
  const watched = { ...game, nodes };

  /** The keys of the states that an action can lead to. */
  const outcomes = (state, act, rolls = []) => {
    const left = [...rolls];
    const pick = (weights) => {
      if (left.length === 0) throw new NeedsLuck(weights);
      return left.shift();
    };
    const run = new Run(watched, { pick }, state.slice());
    try {
      act(run);
    } catch (error) {
      if (error instanceof NeedsLuck) {
        return error.weights.flatMap((weight, roll) => (weight > 0 ? outcomes(state, act, [...rolls, roll]) : []));
      }
      if (!(error instanceof PlayFault)) throw error;
      faults.add(error.message);
      return [];
    }
    const key = keyOf(run.state);
    if (!states.has(key)) states.set(key, { state: run.state, next: [] });
    return [key];
  };

  outcomes(initialState(game.slots), (run) => arrive(run, game.start));
  const endings = new Set();
  const canWin = new Set();
  for (const [key, { state, next }] of states) {
    if (states.size > limit) return undefined;
    const run = new Run(game, undefined, state);
    const node = currentNode(run);
    const { id } = game.places[node.place];
    const moves = modeOf(node).moveCount(node);
    if (moves === 0) endings.add(id);
    if (moves === 0 && (goal === undefined || goal === id)) canWin.add(key);
    for (let move = 0; move < moves; move++) {
      if (!modeOf(node).allows(run, node, move)) continue;
      if (node.kind === "line" && node.options.length > 0) chosen.add(`${id} ${move + 1}`);
      next.push(...outcomes(state, (each) => arrive(each, leave(each, node, move))));
    }
  }
  for (let before = -1; before !== canWin.size; ) {
    before = canWin.size;
    for (const [key, { next }] of [...states].reverse()) if (next.some((each) => canWin.has(each))) canWin.add(key);
  }

  const places = game.places.filter(({ entry }) => entered.has(entry));
  const optionsOf = ({ id, stops }) =>
    stops.flatMap((stop) =>
      (game.nodes[stop].kind === "line" ? game.nodes[stop].options : []).map((_, move) => `${id} ${move + 1}`),
    );
  return {
    endings,
    faults,
    entered,
    states: states.size,
    unreachable: game.places.filter((place) => !places.includes(place)).map(({ id }) => id),
    deadOptions: [...new Set(places.flatMap(optionsOf))].filter((option) => !chosen.has(option)),
    hasTrap: canWin.size < states.size,
    isLost: (state) => states.has(keyOf(state)) && !canWin.has(keyOf(state)),
  };
}
