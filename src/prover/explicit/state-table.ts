import type { Game } from "../../core/game.ts";
import { getOrInsert, nth } from "../../core/lists.ts";
import type { State } from "../../core/state.ts";
import { NONE } from "../../core/state.ts";
import type { Budget, MemoryBudget } from "../budget.ts";
import { type SlotSet, slotsIn } from "../static/liveness.ts";

/** How the live slots of a node fit into words: for each, its slot, least value, word, shift and mask. */
interface Layout {
  readonly fields: Int32Array;
  readonly words: number;
}

/** The states of neighbouring nodes. A search stays in one part of a story for a while, and its shards stay in cache. */
interface Shard {
  /** Open addressing, half empty at most. An entry is a state's start, which is never 0. */
  buckets: Int32Array;
  size: number;
}

const NODES_A_SHARD = 64;
const [FIRST_BUCKETS, SMALL_BUCKETS] = [128, 8192];
const NO_BUCKETS = new Int32Array(0);
const FIELD_SIZE = 5;
const SLOTS_PER_UNIT_OF_WORK = 25;

/** Numbers states in the order met. Each is packed into as few bits as its live slots need, and compared whole. */
export class StateTable {
  size = 0;
  readonly #game: Game;
  readonly #live: readonly SlotSet[];
  readonly #budget: Budget;
  readonly #memory: MemoryBudget;
  readonly #layouts: (Layout | undefined)[];
  readonly #sharedLayouts = new Map<string, Layout>();
  /** Each state is its number, its node, then its packed words. Its start is that of its node. */
  #words: Int32Array = new Int32Array(0);
  #end = 0;
  #starts: Int32Array = new Int32Array(0);
  readonly #shards: (Shard | undefined)[];

  constructor(game: Game, live: readonly SlotSet[], budget: Budget, memory: MemoryBudget) {
    this.#game = game;
    this.#live = live;
    this.#budget = budget;
    this.#memory = memory;
    this.#layouts = new Array(game.nodes.length).fill(undefined);
    this.#shards = new Array(Math.ceil(game.nodes.length / NODES_A_SHARD)).fill(undefined);
  }

  nodeOf(id: number): number {
    return this.#words[this.#starts[id] as number] as number;
  }

  /** The state's number. It is `size - 1` if the state is new, or NONE if it may not be. */
  add(node: number, state: State, mayBeNew = true): number {
    const { fields, words: length } = this.#layoutOf(node);
    if (fields.length > FIELD_SIZE * SLOTS_PER_UNIT_OF_WORK)
      this.#budget.spend(fields.length / FIELD_SIZE / SLOTS_PER_UNIT_OF_WORK);
    const start = this.#end + 1;
    if (start + length > this.#words.length) this.#words = this.#memory.grow(this.#words, start + length);
    if (this.size === this.#starts.length) this.#starts = this.#memory.grow(this.#starts, this.size + 1);
    const shard = this.#shardOf(node);
    if (shard.size * 2 >= shard.buckets.length) this.#rehash(shard);

    const words = this.#words;
    words[start] = node;
    for (let word = 1; word < length; word++) words[start + word] = 0;
    for (let field = 0; field < fields.length; field += FIELD_SIZE) {
      const bits = (state[fields[field] as number] as number) - (fields[field + 1] as number);
      const at = start + (fields[field + 2] as number);
      words[at] = (words[at] as number) | (bits << (fields[field + 3] as number));
    }

    const { buckets } = shard;
    const bucket = this.#bucketFor(buckets, start, length);
    if (buckets[bucket]) return words[(buckets[bucket] as number) - 1] as number;
    if (!mayBeNew) return NONE;
    this.#starts[this.size] = start;
    this.#end = start + length;
    shard.size++;
    buckets[bucket] = start;
    words[start - 1] = this.size;
    return this.size++;
  }

  /** Writes the live slots into `state`, and returns the node. The other slots make no difference there. */
  read(id: number, state: State): number {
    const start = this.#starts[id] as number;
    const node = this.#words[start] as number;
    const { fields } = this.#layoutOf(node);
    for (let field = 0; field < fields.length; field += FIELD_SIZE) {
      const word = this.#words[start + (fields[field + 2] as number)] as number;
      const bits = (word >>> (fields[field + 3] as number)) & (fields[field + 4] as number);
      state[fields[field] as number] = bits + (fields[field + 1] as number);
    }
    return node;
  }

  /** The bucket that holds the state at `start`, or the empty one where it belongs. */
  #bucketFor(buckets: Int32Array, start: number, length: number): number {
    const words = this.#words;
    let hash = 0;
    for (let word = 0; word < length; word++) {
      hash = Math.imul(hash ^ (words[start + word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = buckets.length - 1;
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      const other = buckets[bucket] as number;
      if (other === 0) return bucket;
      let same = 0;
      while (same < length && words[other + same] === words[start + same]) same++;
      if (same === length) return bucket;
    }
  }

  #shardOf(node: number): Shard {
    const index = (node / NODES_A_SHARD) | 0;
    this.#shards[index] ??= { buckets: NO_BUCKETS, size: 0 };
    return this.#shards[index];
  }

  #rehash(shard: Shard): void {
    const old = shard.buckets;
    // Small shards grow faster, since most of their cost is in being made.
    const length = old.length < SMALL_BUCKETS ? Math.max(old.length * 4, FIRST_BUCKETS) : old.length * 2;
    const buckets = this.#memory.replace(old, length);
    for (const start of old) {
      if (start === 0) continue;
      const { words } = this.#layoutOf(this.#words[start] as number);
      buckets[this.#bucketFor(buckets, start, words)] = start;
    }
    shard.buckets = buckets;
  }

  #layoutOf(node: number): Layout {
    const known = this.#layouts[node];
    if (known) return known;
    const live = nth(this.#live, node);
    this.#layouts[node] = getOrInsert(this.#sharedLayouts, live.toString(32), () => this.#lay(slotsIn(live)));
    return this.#layouts[node];
  }

  #lay(slots: readonly number[]): Layout {
    const fields = this.#memory.replace(new Int32Array(0), slots.length * FIELD_SIZE);
    let [word, shift] = [0, 32];
    slots.forEach((slot, index) => {
      const { min, max } = nth(this.#game.slots, slot);
      const width = Math.max(1, 32 - Math.clz32(max - min));
      if (shift + width > 32) [word, shift] = [word + 1, 0];
      fields.set([slot, min, word, shift, 2 ** width - 1], index * FIELD_SIZE);
      shift += width;
    });
    return { fields, words: word + 1 };
  }
}
