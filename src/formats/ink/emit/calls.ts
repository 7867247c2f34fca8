import type { Frame, FrameStack } from "../../../compiler/call-stack.ts";
import { assign, type Effect } from "../../../core/effects.ts";
import { apply } from "../../../core/expression.ts";
import { CALL, RETURN } from "../../../core/ink.ts";
import { memoised } from "../../../core/lists.ts";
import type { Arm } from "../../../core/nodes.ts";
import type { Block, Site, Statement, Variable } from "../lower/blocks.ts";
import type { Control } from "../lower/control.ts";
import type { Variables } from "../lower/variables.ts";
import type { Container } from "../story.ts";
import type { Context } from "./context.ts";
import type { NodeWriter } from "./node-writer.ts";

/** A call takes one place on its stack, and one for each value that it keeps. */
export const LARGEST_STACK = 100_000;

/** Gives the variables that a call must put back afterwards, since what it runs may use their slots. */
export function keptBy(site: Site, control: Control, variables: Variables): Variable[] {
  if (site.call === "function" && !control.isRecursive(site)) return [];
  return [...new Set([...variables.localsOf(site.from.flow), ...site.waiting])];
}

const isSpeech = (statement: Statement): boolean =>
  statement.kind === "write" &&
  !(statement.term.kind === "constant" && [CALL, RETURN, "\n"].includes(`${statement.term.value}`));

/** Lays the calls of functions, tunnels and threads, and the ways back from them. */
export class Calls {
  readonly #context: Context;
  /** These blocks can be run by a call that is made while a string is being put together. */
  readonly #captured = new Set<Block>();
  /** These functions say something, or call one that does. */
  readonly #speaking = new Set<Container>();
  /** These blocks begin, and these follow, the call of a function that says nothing. */
  readonly #silentBodies = new Set<Block>();
  readonly #silentResumes = new Set<Block>();

  constructor(context: Context) {
    this.#context = context;
    const { control, host } = context;
    const speaks = memoised((blocks: ReadonlySet<Block>) =>
      [...blocks].some(({ statements }) => statements.some(isSpeech)),
    );
    const whole = new Set<ReadonlySet<Block>>();
    for (const site of control.sites) {
      if (site.call === "tunnel") host?.returns.push(this.#armFor(site));
      if (site.call !== "function") continue;
      const blocks = control.during(site);
      if (site.isCaptured) whole.add(blocks);
      if (speaks(blocks)) this.#speaking.add(site.callee.knot);
      else {
        this.#silentBodies.add(site.body);
        this.#silentResumes.add(site.resume);
      }
    }
    for (const blocks of whole) for (const block of blocks) this.#captured.add(block);
  }

  mayBeCaptured(block: Block): boolean {
    return this.#captured.has(block);
  }

  /** White space from a function that says nothing is always dropped, so it need not be written. */
  isIdle(block: Block, token: unknown): boolean {
    const { knot } = block.flow;
    if (token === "\n") return knot.isFunction && !this.#speaking.has(knot);
    return token === CALL ? this.#silentBodies.has(block) : token === RETURN && this.#silentResumes.has(block);
  }

  call(writer: NodeWriter, site: Site): number {
    const { builder, control } = this.#context;
    const stack = this.#stackOf(site);
    if (control.isRecursive(site)) {
      const message = `The calls of "${site.callee.id}" go too deep: it may be calling itself for ever.`;
      writer.unless(stack.holdsAtLeast(LARGEST_STACK), writer.fault(message, site.from.position));
    }
    const effects = [stack.pushing(this.#frameOf(site))];
    const next = this.#context.nodeOf(site.body);
    return builder.add({ kind: "effects", place: writer.place, effects, next, resume: this.#armFor(site).next });
  }

  /** A function's variables are gone once it returns, so no save or search need hold them. */
  clearing({ flow }: Block): Effect[] {
    const {
      lowering: { variables },
      slots,
    } = this.#context;
    return [...variables.localsOf(flow), ...variables.sparesOf(flow)].map((each) => assign(slots.homeOf(each).slot, 0));
  }

  /** Goes back to the call that is on top of its stack, if that is one of these. */
  back(writer: NodeWriter, sites: readonly Site[], otherwise: number): number {
    return writer.branch(sites.map(this.#armFor), otherwise, true);
  }

  /** Play only ever comes to the block by one of these calls, unless a save has been tampered with. */
  backToOneOf(writer: NodeWriter, { position }: Block, sites: readonly Site[]): number {
    const message = `${position}: This returns, but play did not get here by a call.`;
    return this.back(writer, sites, this.#context.builder.add({ kind: "fault", place: writer.place, message }));
  }

  onwards(writer: NodeWriter, block: Block, to: Block | undefined): number {
    const { control, host, slots, nodeOf } = this.#context;
    const message = "This is ->->, but play is not in a tunnel.";
    if (host && !to) return host.returningFrom(writer.place, `${block.position}: ${message}`);
    const fault = writer.fault(message, block.position);
    const sites = control.callersOf(block);
    if (!to) return this.back(writer, sites, fault);
    const { calls } = slots;
    const arms = sites.map((site): Arm => {
      const frame = this.#frameOf(site);
      return { condition: calls.hasOnTop(frame), next: writer.after(calls.popping(frame), nodeOf(to)) };
    });
    // A script's call keeps no values.
    if (host)
      arms.push({
        condition: calls.value,
        next: writer.after([assign(calls.slot, apply("drop", calls.value, 1))], nodeOf(to)),
      });
    return writer.branch(arms, fault);
  }

  #stackOf({ call }: Site): FrameStack {
    return call === "thread" ? this.#context.slots.stack("threads") : this.#context.slots.calls;
  }

  readonly #frameOf = memoised((site: Site): Frame => {
    const { slots, control, lowering } = this.#context;
    const kept = keptBy(site, control, lowering.variables);
    const own = kept.map((variable) => slots.homeOf(variable).slot);
    return {
      label: this.#context.label(`${site.from.flow.id} > ${site.callee.id}`, kept),
      slots: site.call === "thread" ? [...own, slots.calls.slot] : own,
    };
  });

  readonly #armFor = memoised((site: Site): Arm => {
    const [stack, frame] = [this.#stackOf(site), this.#frameOf(site)];
    const next = this.#context.writerFor(site.from).after(stack.popping(frame), this.#context.nodeOf(site.resume));
    return { condition: stack.hasOnTop(frame), next };
  });
}
