import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { NONE } from "../../core/state.ts";
import { Flow } from "../../prover/static/flow.ts";
import { type SimulationHints, simulationHintsAt } from "./hints.ts";

const SEVERAL = -2;

/** It tells where a game's links can lead, whatever their conditions. */
export class LinkGraph {
  readonly flow: Flow;
  readonly endingNodes: readonly number[];
  /** These are by node, since a bot asks for them at every step. */
  readonly hints: readonly SimulationHints[];

  constructor(game: Game) {
    this.flow = new Flow(game, game.start);
    this.endingNodes = [...game.nodes.keys()].filter((node) => this.flow.isEnding(node));
    this.hints = game.nodes.map((node) => simulationHintsAt(game, node));
  }

  /** Gives the place of the only ending that each node leads to, or a number below zero. */
  fates(): Int32Array {
    const fates = new Int32Array(this.flow.sources.length).fill(NONE);
    const queue = [...this.endingNodes];
    for (const node of queue) fates[node] = nth(this.flow.game.nodes, node).place;
    for (const node of queue) {
      for (const source of nth(this.flow.sources, node)) {
        if (fates[source] === fates[node] || fates[source] === SEVERAL) continue;
        fates[source] = fates[source] === NONE ? nth(fates, node) : SEVERAL;
        queue.push(source);
      }
    }
    return fates;
  }

  /** Gives the endings that each node leads to, a bit each. Beyond 32, endings share bits. */
  prospects(): Int32Array {
    const { sources } = this.flow;
    const prospects = new Int32Array(sources.length);
    const queue = [...this.endingNodes];
    for (const [index, node] of queue.entries()) prospects[node] = 1 << index;
    for (const node of queue) {
      for (const source of nth(sources, node)) {
        if ((nth(prospects, node) & ~nth(prospects, source)) === 0) continue;
        prospects[source] = nth(prospects, source) | nth(prospects, node);
        queue.push(source);
      }
    }
    return prospects;
  }
}
