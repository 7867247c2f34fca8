import { reachableFrom } from "../../../core/graphs.ts";
import { addTo, getOrInsert, memoised } from "../../../core/lists.ts";
import type { Container } from "../story.ts";
import type { Block, Offer, Site } from "./blocks.ts";

/** Gives the blocks that follow in the same frame, with any call stepped over. */
export function successorsOf({ exit }: Block): Block[] {
  if (exit.kind === "jump") return [exit.to];
  if (exit.kind === "branch") return [exit.yes, exit.no];
  if (exit.kind === "switch") return [...exit.cases.values()];
  return exit.kind === "call" ? [exit.resume] : [];
}

const bodiesOf = ({ offers }: Block): Block[] => offers.map(({ body }) => body);
const calledBy = ({ exit }: Block, call?: Site["call"]): Block[] =>
  exit.kind === "call" && (call ?? exit.call) === exit.call ? [exit.body] : [];

/** Works out where play can go from the blocks whose exits depend on how it came there. */
export class Control {
  readonly sites: readonly Site[];
  /** Each block that returns, or that ends a thread, can go back to these calls. */
  readonly #callers = new Map<Block, Set<Site>>();
  /** Each block is in the threads that these calls start. */
  readonly #threads = new Map<Block, Site[]>();
  /** After a tunnel, play goes on at its call, or at one of these. */
  readonly #elsewhere = new Map<Container, Set<Block>>();
  /** Play can come to each stop with choices from these blocks on offer. */
  readonly #pending = new Map<Block, Block[]>();
  readonly #repeating = new Set<Block>();
  readonly #outsideThreads: ReadonlySet<Block>;
  readonly #byCallee = new Map<string, Site[]>();
  readonly #reach = memoised((sites: Site[]) =>
    reachableFrom(
      sites.map(({ body }) => body),
      (block) => [...this.#next(block), ...bodiesOf(block), ...calledBy(block)],
    ),
  );

  /** Play starts at the roots. Where a script shares the stack, any tunnel may return to any call. */
  constructor(blocks: readonly Block[], roots: readonly Block[], isStackShared: boolean) {
    this.sites = blocks.flatMap(({ exit }) => (exit.kind === "call" ? exit : []));
    for (const site of this.sites) addTo(this.#byCallee, keyOf(site), site);
    const groups = [...this.#byCallee.values()];
    const ofKind = (call: Site["call"]): Site[][] => groups.filter(([site]) => site?.call === call);
    for (const sites of ofKind("function")) this.#findReturns(sites);
    for (let hasGrown = true; hasGrown; )
      hasGrown = ofKind("tunnel").filter((sites) => this.#findReturns(sites)).length > 0;
    if (isStackShared) {
      const tunnels = new Set(ofKind("tunnel").flat());
      for (const block of blocks) if (block.exit.kind === "onwards") this.#callers.set(block, tunnels);
    }
    for (const sites of ofKind("thread")) {
      for (const block of this.#untilStop(sites.map(({ body }) => body)))
        for (const site of sites) addTo(this.#threads, block, site);
    }
    this.#outsideThreads = this.#untilStop([...roots, ...blocks.flatMap(bodiesOf)]);
    for (const block of blocks) if (block.offers.length > 0) this.#followOffers(block);
  }

  callersOf(block: Block): Site[] {
    return [...(this.#callers.get(block) ?? [])];
  }

  threadsOf(block: Block): readonly Site[] {
    return this.#threads.get(block) ?? [];
  }

  mayBeOutsideThreads(block: Block): boolean {
    return this.#outsideThreads.has(block) || !this.#threads.has(block);
  }

  pendingAt(stop: Block): Offer[] {
    return (this.#pending.get(stop) ?? []).flatMap(({ offers }) => offers);
  }

  /** Says whether a choice can be offered again while it is on offer. */
  mayRepeat(block: Block): boolean {
    return this.#repeating.has(block);
  }

  /** These are the blocks that can run before a call is over. */
  during(site: Site): ReadonlySet<Block> {
    return this.#reach(this.#byCallee.get(keyOf(site)) ?? []);
  }

  isRecursive(site: Site): boolean {
    return this.during(site).has(site.from);
  }

  #next(block: Block): Block[] {
    const { exit } = block;
    const elsewhere = exit.kind === "call" && exit.call === "tunnel" ? this.#elsewhere.get(exit.callee) : undefined;
    return elsewhere ? [...successorsOf(block), ...elsewhere] : successorsOf(block);
  }

  /** Returns whether it has found a new way on after the calls. A thread's choices return as its caller's would. */
  #findReturns(sites: readonly Site[]): boolean {
    const elsewhere = getOrInsert(this.#elsewhere, (sites[0] as Site).callee, () => new Set());
    const known = elsewhere.size;
    const inFrame = (block: Block): Block[] => [...this.#next(block), ...bodiesOf(block), ...calledBy(block, "thread")];
    for (const block of reachableFrom(
      sites.map(({ body }) => body),
      inFrame,
    )) {
      const { exit } = block;
      if (exit.kind !== "return" && exit.kind !== "onwards") continue;
      for (const site of sites) getOrInsert(this.#callers, block, () => new Set()).add(site);
      if (exit.kind === "onwards" && exit.to) elsewhere.add(exit.to);
    }
    return elsewhere.size > known;
  }

  /** Gives the blocks that play can pass before it stops. It may leave the tunnels that it is in, and enter others. */
  #untilStop(roots: readonly Block[]): Set<Block> {
    const outward = reachableFrom(roots, (block) => {
      if (block.exit.kind !== "onwards") return this.#next(block);
      return block.exit.to ? [block.exit.to] : this.callersOf(block).map(({ resume }) => resume);
    });
    return reachableFrom(outward, (block) => [...this.#next(block), ...calledBy(block, "tunnel")]);
  }

  #followOffers(source: Block): void {
    const starts = reachableFrom([source], (block) => this.threadsOf(block).map(({ resume }) => resume));
    const passed = this.#untilStop([...starts]);
    for (const block of passed) {
      if (block.exit.kind === "stop") addTo(this.#pending, block, source);
      const { exit } = block;
      const leadsBack = exit.kind === "call" && exit.call !== "function" ? this.#mayOffer(exit, source) : false;
      if (leadsBack || this.#next(block).includes(source)) this.#repeating.add(source);
    }
  }

  /** Says whether a call can come to a block before play next waits. */
  #mayOffer(site: Site, source: Block): boolean {
    return this.#beforeWaiting(this.#byCallee.get(keyOf(site)) ?? []).has(source);
  }

  readonly #beforeWaiting = memoised((sites: Site[]) => {
    const inner = (block: Block): Block[] =>
      block.exit.kind === "onwards" ? [...this.#untilStop([block])] : calledBy(block);
    return reachableFrom(
      sites.map(({ body }) => body),
      (block) => [...this.#next(block), ...inner(block)],
    );
  });
}

const keyOf = ({ call, callee }: Site): string => `${call} ${callee.id}`;
