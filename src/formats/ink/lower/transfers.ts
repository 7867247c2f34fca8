import { BARRIER, CALL, RETURN } from "../../../core/ink.ts";
import { getOrInsert } from "../../../core/lists.ts";
import type { Position } from "../front-end/sources.ts";
import {
  type CallKind,
  type Container,
  type Instruction,
  isCommand,
  type Pointer,
  type Story,
  startOf,
} from "../story.ts";
import { type Block, type BlockExit, constant, operation, type Site, type Term } from "./blocks.ts";
import { isInlined } from "./inlining.ts";
import { AT_REST, type Machine, type MachineState } from "./machine.ts";
import { TARGET } from "./types.ts";
import type { Variables } from "./variables.ts";
import { visitsOnDivert } from "./visits.ts";

/** A divert to one of these stays within a line, or within a sum, so whatever is on the stack is still wanted. */
const INNER = /^(b|s\d*)$/;

/** It makes the blocks that a transfer leads to. */
export interface BlockMaker {
  readonly story: Story;
  readonly variables: Variables;
  /** Gives a new block beside the machine's own, which `fill` will be asked to run. */
  beside(machine: Machine, state: MachineState, fill: (machine: Machine) => BlockExit): Block;
  joinAt(pointer: Pointer, state: MachineState): Block;
  run(machine: Machine, from: Pointer): BlockExit;
}

/** A call goes on at `next` afterwards. */
interface Call {
  readonly kind: CallKind;
  readonly next: Pointer;
}

/** Lowers the instructions that send play elsewhere: diverts, calls and returns. */
export class Transfers {
  /** These are the first calls of the external functions that have no fallback, by name. */
  readonly unbound = new Map<string, Position>();
  readonly #maker: BlockMaker;

  constructor(maker: BlockMaker) {
    this.#maker = maker;
  }

  divert(machine: Machine, divert: Extract<Instruction, { kind: "divert" }>, next: Pointer): BlockExit {
    const { to, isConditional } = divert;
    const { container, index } = next;
    const kind = isCommand(container.content[index - 2], "thread") ? "thread" : divert.call;
    const call = kind && { kind, next };
    const go = (inner: Machine): BlockExit =>
      typeof to === "string"
        ? this.#switch(inner, this.#maker.variables.read(to, inner.scope), call)
        : this.#transfer(inner, to, visitsOnDivert(container, to), call);
    if (!isConditional) return go(machine);
    const condition = operation("condition", machine.pop());
    // One of a sequence's wordings always applies, so nothing falls past the last with its number still on the stack.
    if (typeof to !== "string" && /^s\d/.test(to.container.name) && isCommand(container.content[index], "nop"))
      return go(machine);
    const { state } = machine;
    return {
      kind: "branch",
      condition,
      yes: this.#maker.beside(machine, state, go),
      no: this.#maker.joinAt(next, state),
    };
  }

  /** Counts the visits, and goes past the instructions that take the arguments. */
  enter(machine: Machine, { container, index }: Pointer, visits: readonly Container[]): BlockExit {
    for (const visited of visits) machine.visit(visited);
    const start = { container, index: index || parametersOf(container).length };
    return { kind: "jump", to: this.#maker.joinAt(start, machine.state) };
  }

  return(machine: Machine, value: Term): BlockExit {
    machine.set(this.#maker.variables.resultOf(machine.scope), value);
    return machine.copy ? { kind: "jump", to: machine.copy.resume } : { kind: "return" };
  }

  onwards(machine: Machine): BlockExit {
    if (machine.isFunction) return { kind: "fault", message: "This is ->->, but play is in a function." };
    // Leaving the tunnel puts back the caller's variables, so the target and its arguments are worked out first.
    machine.settle();
    const target = machine.pop();
    if (target.kind === "constant" && !(Array.isArray(target.value) && target.value[0] === TARGET))
      return { kind: "onwards" };
    return { kind: "onwards", to: this.#maker.beside(machine, machine.state, (inner) => this.#switch(inner, target)) };
  }

  external(machine: Machine, { name, arity }: { name: string; arity: number }, next: Pointer): BlockExit {
    const maker = this.#maker;
    const { state, position } = machine;
    const fallback = maker.story.root.named.get(name);
    const bound = maker.beside(machine, state, (inner) => {
      const term = operation("external", constant(name), ...inner.take(arity));
      inner.write(constant(BARRIER), false);
      inner.produce((variable) => inner.set(variable, term));
      return maker.run(inner, next);
    });
    if (!fallback) {
      getOrInsert(this.unbound, name, () => position);
      return { kind: "jump", to: bound };
    }
    const no = maker.beside(machine, state, (inner) =>
      this.#transfer(inner, startOf(fallback), [fallback], { kind: "function", next }),
    );
    return { kind: "branch", condition: operation("isBound", constant(name)), yes: bound, no };
  }

  /** ink counts a visit to the target of such a divert, and to nothing around it. */
  #switch(machine: Machine, term: Term, call?: Call): BlockExit {
    const { state } = machine;
    const caseFor = (target: Container): Block =>
      this.#maker.beside(machine, state, (inner) => this.#transfer(inner, startOf(target), [target], call));
    return { kind: "switch", term, cases: new Map(), caseFor };
  }

  #transfer(machine: Machine, to: Pointer, visits: readonly Container[], call?: Call): BlockExit {
    const { container: callee } = to;
    const names = to.index === 0 ? parametersOf(callee) : [];
    if (machine.depth < names.length)
      return { kind: "fault", message: `"${callee.id}" needs more arguments than this gives it.` };
    const values = machine.take(names.length);
    const pass = (inner: Machine, site?: Site): BlockExit => {
      let terms: Term[] = values.map((term) => (term.kind === "pointer" ? { ...term, site } : term));
      // An argument may read a parameter that an earlier one replaces.
      if (callee === machine.scope && terms.length > 1) terms = terms.map((term) => inner.kept(term));
      names.forEach((name, index) => {
        inner.set(this.#maker.variables.local(name, inner.copy?.scope ?? callee), terms[index] as Term);
      });
      return this.enter(inner, to, visits);
    };
    if (call) return this.#call(machine, callee, call, pass);
    if (to.index > 0 || (INNER.test(callee.name) && callee.flow !== callee)) return pass(machine);
    const { isFunction, copy } = machine;
    return { kind: "jump", to: this.#maker.beside(machine, { ...AT_REST, isFunction, copy }, pass) };
  }

  #call(
    machine: Machine,
    callee: Container,
    { kind, next }: Call,
    pass: (inner: Machine, site?: Site) => BlockExit,
  ): BlockExit {
    const maker = this.#maker;
    machine.settle();
    const { state, block, position } = machine;
    const isFunction = kind === "function";
    const isCopied = isFunction && isInlined(callee);
    // A copy has variables of its own, so that each has only the types of its own call. They share their slots.
    const scope = isCopied ? { id: callee.id } : callee;
    const resume = maker.beside(machine, state, (inner) => {
      if (isFunction && !isCopied) inner.write(constant(RETURN), false);
      if (isFunction && state.isEvaluating) inner.push({ kind: "variable", variable: maker.variables.resultOf(scope) });
      return maker.run(inner, next);
    });
    if (isCopied)
      return { kind: "jump", to: maker.beside(machine, { ...AT_REST, isFunction, copy: { scope, resume } }, pass) };
    const site: Site = {
      kind: "call",
      call: kind,
      callee,
      from: block,
      body: maker.beside(machine, { ...AT_REST, isFunction }, (inner) => {
        const exit = pass(inner, site);
        if (isFunction)
          inner.block.statements.push({ kind: "write", term: constant(CALL), isCaptured: false, position });
        return exit;
      }),
      resume,
      waiting: state.stack.flatMap((term) => (term.kind === "variable" ? term.variable : [])),
      isCaptured: state.captures > 0,
    };
    return site;
  }
}

/** A knot or a stitch starts by taking its arguments from the stack, the last one first. */
export function parametersOf(container: Container): string[] {
  const names: string[] = [];
  for (const instruction of container.flow === container ? container.content : []) {
    if (instruction.kind !== "assign") break;
    names.unshift(instruction.name);
  }
  return names;
}
