import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { WaitingNode } from "../../core/nodes.ts";
import { PlayFault, Run } from "../../core/run.ts";
import { initialState, NODE_SLOT, NONE, type State } from "../../core/state.ts";
import { arrive, leave } from "../../engine/step.ts";
import type { Bot } from "./bot.ts";
import { daySlotOf } from "./hints.ts";
import type { LinkGraph } from "./link-graph.ts";
import { addValue, noMoments } from "./moments.ts";
import { isDeck, Parts } from "./parts.ts";
import { GAME_STREAM, Stream } from "./stream.ts";
import { countLength, countStop, emptyTally, type Link, type PlayStop, SAMPLE_TIMES, type Tally } from "./tally.ts";

/** A play is given up after this many moves more than the game has nodes. */
const PATIENCE = { withDays: 20_000, otherwise: 2000 };

/** Lets a bot play, and keeps the tally. */
export class Simulator {
  readonly tally: Tally;
  readonly #game: Game;
  readonly #links: LinkGraph;
  readonly #bot: Bot;
  readonly #luck = new Stream();
  readonly #run: Run;
  readonly #start: State;
  readonly #daySlot: number | undefined;
  readonly #fates: Int32Array;
  readonly #parts: Parts;
  /** These are arrays by node, since reading a field of nodes of many shapes is slow. */
  readonly #places: Int32Array;
  readonly #decks: Uint8Array;
  readonly #prospects: Int32Array;
  /** It holds the latest play that met each part, counted from 1. */
  readonly #metBy: Float64Array;
  #node = NONE;
  /** How often luck had been used when the latest node was entered. */
  #picks = 0;
  #samples = 0;
  #settledBy: Link | undefined;
  #endedBy: Link | undefined;

  constructor(links: LinkGraph, bot: Bot) {
    const { game } = links.flow;
    const parts = new Parts(game);
    this.tally = emptyTally(parts.count);
    this.#game = game;
    this.#links = links;
    this.#bot = bot;
    this.#run = new Run(game, this.#luck);
    this.#start = initialState(game.slots);
    this.#daySlot = daySlotOf(game);
    this.#fates = links.fates();
    this.#prospects = links.prospects();
    this.#parts = parts;
    this.#places = Int32Array.from(game.nodes, ({ place }) => place);
    this.#decks = Uint8Array.from(game.nodes, (node) => Number(isDeck(node)));
    this.#metBy = new Float64Array(parts.count);
  }

  /** The same seed and index give the same play, whatever was played before. */
  play(seed: number, index: number): PlayStop {
    this.tally.runs++;
    this.#luck.start(seed, index, GAME_STREAM);
    this.#bot.begin(seed, index);
    this.#run.state.set(this.#start);
    this.#samples = 0;
    this.#node = this.#game.start;
    this.#settledBy = this.#endedBy = undefined;
    let stop: PlayStop;
    try {
      stop = this.#playOut();
    } catch (error) {
      if (!(error instanceof PlayFault)) throw error;
      stop = this.#unfinished("fault", error.message);
    }
    countStop(this.tally, stop, 1);
    return stop;
  }

  #playOut(): PlayStop {
    const run = this.#run;
    const { nodes, start } = this.#game;
    const daySlot = this.#daySlot;
    const firstDay = daySlot === undefined ? 0 : nth(this.#start, daySlot);
    const mostMoves = nodes.length + (daySlot === undefined ? PATIENCE.otherwise : PATIENCE.withDays);
    run.journal = [];
    this.#goTo(start);
    for (let moves = 0; ; moves++) {
      const index = this.#node;
      const node = nodes[index] as WaitingNode;
      const time = daySlot === undefined ? moves : run.get(daySlot);
      if (this.#links.flow.isEnding(index)) {
        if (daySlot === undefined) this.#noteStatuses(time);
        countLength(this.tally, time, 1);
        return { kind: "ending", node: index, settledBy: this.#settledBy, endedBy: this.#endedBy, message: "" };
      }
      // Days are compared by their mornings, and not part way through a night.
      if (daySlot === undefined || this.#links.hints[index]?.daySlot) this.#noteStatuses(time - firstDay);
      if (moves === mostMoves) return this.#unfinished("too-long");
      const move = this.#bot.choose(run.state, node);
      if (move === NONE) return this.#unfinished("stuck");
      this.#meet((this.#parts.first[index] as number) + move);
      const next = leave(run, node, move);
      this.#follow(index, next, move);
      this.#goTo(next);
      if (run.journal.length > 1000) run.journal = [];
    }
  }

  #goTo(target: number): void {
    this.#enter(target);
    arrive(this.#run, target, this.#onPass);
    this.#node = this.#run.get(NODE_SLOT);
  }

  readonly #onPass = (from: number, to: number): void => {
    if (this.#decks[from] && this.#luck.picks > this.#picks) this.#meetCard(from);
    this.#follow(from, to, NONE);
    this.#enter(to);
  };

  #enter(node: number): void {
    const place = this.#places[node] as number;
    this.#picks = this.#luck.picks;
    if (place === NONE) return;
    this.#node = node;
    this.#meet(place);
  }

  #meetCard(deck: number): void {
    const { first, original } = this.#parts;
    this.#meet(original[(first[deck] as number) + this.#luck.latest] as number);
  }

  #follow(from: number, to: number, move: number): void {
    if (this.#fates[from] !== this.#fates[to]) this.#settledBy = { from, to, move };
    if (((this.#prospects[from] as number) & ~(this.#prospects[to] as number)) === 0) return;
    if (move === NONE || this.#game.triggers.some(({ next }) => next === to)) this.#endedBy = { from, to, move };
  }

  #meet(part: number): void {
    const { runs, met } = this.tally;
    if (this.#metBy[part] === runs) return;
    this.#metBy[part] = runs;
    (met[part] as number)++;
  }

  #noteStatuses(elapsed: number): void {
    const { statuses } = this.#game;
    for (; (SAMPLE_TIMES[this.#samples] as number) <= elapsed; this.#samples++) {
      this.tally.statuses[this.#samples] ??= statuses.map(noMoments);
      const row = nth(this.tally.statuses, this.#samples);
      for (let status = 0; status < statuses.length; status++) {
        addValue(nth(row, status), this.#run.get(nth(statuses, status).slot));
      }
    }
  }

  #unfinished(kind: PlayStop["kind"], message = ""): PlayStop {
    return { kind, node: this.#node, message };
  }
}
