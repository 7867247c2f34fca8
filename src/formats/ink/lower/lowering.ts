import type { GameBuilder } from "../../../compiler/builder.ts";
import { BARRIER, CALL, RETURN } from "../../../core/ink.ts";
import { getOrInsert } from "../../../core/lists.ts";
import type { Position } from "../front-end/sources.ts";
import {
  type CallKind,
  type ChoicePoint,
  type Container,
  type Instruction,
  type Pointer,
  type Story,
  startOf,
} from "../story.ts";
import { Block, type BlockExit, constant, operation, type Site, type Term } from "./blocks.ts";
import { runPlain } from "./instructions.ts";
import { AT_REST, joined, Machine, type MachineState } from "./machine.ts";
import { inferTypes, TARGET, targetsOf } from "./types.ts";
import { Variables } from "./variables.ts";
import { visitsOnDivert } from "./visits.ts";

/** A divert to one of these stays within a line, or within a sum, so whatever is on the stack is still wanted. */
const INNER = /^(b|s\d*)$/;

/** Turns a story's instructions into blocks, and finds the types of its variables. */
export class Lowering {
  readonly story: Story;
  readonly variables: Variables;
  readonly blocks: Block[] = [];
  /** Each knot and stitch is entered here from outside the story. Diverts within it join at its start. */
  readonly entries = new Map<Container, Block>();
  readonly starts = new Map<Container, Block>();
  /** These are the calls of external functions that have no fallback, by name. */
  readonly unbound = new Map<string, Position>();
  readonly #builder: GameBuilder;
  readonly #joins = new Map<string, Block>();
  readonly #numbers = new Map<unknown, number>();
  readonly #jobs: (() => void)[] = [];

  /** `prepare` may fix the types of globals before they spread. */
  constructor(story: Story, builder: GameBuilder, prepare?: (variables: Variables) => void) {
    this.story = story;
    this.#builder = builder;
    this.variables = new Variables(story);
    prepare?.(this.variables);
    for (const flow of story.flows) {
      const state = { ...AT_REST, isFunction: flow.knot.isFunction };
      this.starts.set(flow, this.#joinAt({ container: flow, index: parametersOf(flow).length }, state));
      const { length } = parametersOf(flow);
      this.entries.set(
        flow,
        this.#side(flow, flow.position, state, (machine) =>
          this.#enter(machine, startOf(flow), length, visitsOnDivert(undefined, startOf(flow))),
        ),
      );
    }
    // A divert through a variable may lead to instructions that give variables more targets.
    do {
      for (let job = this.#jobs.pop(); job; job = this.#jobs.pop()) job();
      inferTypes(this.blocks);
      for (const { exit } of [...this.blocks]) {
        if (exit.kind !== "switch") continue;
        for (const id of targetsOf(exit.term)) {
          const target = story.targets.get(id);
          if (target) getOrInsert(exit.cases, target, () => exit.caseFor(target));
        }
      }
    } while (this.#jobs.length > 0);
  }

  /** Gives a new block, which `fill` will be asked to run. */
  #side(flow: Container, position: Position, state: MachineState, fill: (machine: Machine) => BlockExit): Block {
    const block = new Block(flow, position);
    this.#builder.spend(1);
    this.blocks.push(block);
    this.#jobs.push(() => {
      const machine = new Machine(block, this.variables, state);
      block.exit = fill(machine);
      block.position = machine.position;
    });
    return block;
  }

  /** Gives the block that starts at an instruction. It is made once for each state of the machine. */
  #joinAt({ container, index }: Pointer, state: MachineState): Block {
    const first = container.content[index];
    // The ways into one wording of a sequence differ only in what it drops at once.
    if (first?.kind === "command" && first.name === "pop")
      return this.#joinAt({ container, index: index + 1 }, { ...state, stack: state.stack.slice(0, -1) });
    const { stack, captures, isEvaluating, isFunction, returnLabel } = state;
    const parts = [container, returnLabel, ...stack].map((part) =>
      getOrInsert(this.#numbers, part, () => this.#numbers.size),
    );
    return getOrInsert(this.#joins, `${index} ${captures} ${isEvaluating} ${isFunction} ${parts}`, () =>
      this.#side(container.flow, first?.position ?? container.position, state, (machine) =>
        container.isBorrowed ? { kind: "leave", name: container.name } : this.#run(machine, container, index),
      ),
    );
  }

  /** Runs instructions until one leaves the block. */
  #run(machine: Machine, start: Container, startIndex: number): BlockExit {
    let [container, index] = [start, startIndex];
    for (let isFirst = true; ; isFirst = false) {
      const isSubroutine = machine.returnLabel && isFirstWords({ container, index });
      if (!isFirst && container.joins.has(index) && !isSubroutine)
        return { kind: "jump", to: this.#joinAt({ container, index }, machine.state) };
      const instruction = container.content[index++];
      if (!instruction) {
        if (!container.parent || container.index === undefined)
          return machine.isFunction ? this.#return(machine, constant(null)) : { kind: "stop", isDone: false };
        [container, index] = [container.parent, container.index + 1];
        continue;
      }
      this.#builder.search(8);
      if (instruction.kind === "container") {
        [container, index] = [instruction.container, 0];
        this.#visit(machine, [container]);
        continue;
      }
      if (instruction.kind !== "command" || instruction.name !== "nop") machine.position = instruction.position;
      const label = machine.returnLabel;
      if (
        label &&
        instruction.kind === "divert" &&
        !instruction.call &&
        (instruction.to === "$r" || isFirstWords(instruction.to))
      ) {
        [container, index] = [typeof instruction.to === "string" ? label : instruction.to.container, 0];
        if (container === label) machine.returnLabel = undefined;
        continue;
      }
      const exit = this.#step(machine, instruction, { container, index });
      if (exit) return exit;
    }
  }

  #step(machine: Machine, instruction: Instruction, next: Pointer): BlockExit | undefined {
    if (instruction.kind === "divert") return this.#divert(machine, instruction, next);
    if (instruction.kind === "external") return this.#external(machine, instruction, next);
    if (instruction.kind === "choice") return void this.#offer(machine, instruction, next.container);
    const command = instruction.kind === "command" ? instruction.name : undefined;
    if (command === "end") return { kind: "end" };
    if (command === "done") return { kind: "stop", isDone: true };
    if (command === "~ret")
      return machine.isFunction
        ? this.#return(machine, machine.pop())
        : { kind: "fault", message: "This returns, but play is not in a function." };
    if (command === "->->") return this.#onwards(machine);
    return void runPlain(machine, instruction, next.container, this.variables);
  }

  #offer(machine: Machine, point: ChoicePoint, within: Container): void {
    const condition = point.hasCondition ? operation("condition", machine.pop()) : undefined;
    const words = joined(machine.take(point.strings));
    const { position } = machine;
    const to = startOf(point.container);
    const body = this.#side(within.flow, position, AT_REST, (inner) =>
      this.#enter(inner, to, 0, visitsOnDivert(within, to)),
    );
    machine.block.statements.push({ kind: "offer", point, words, condition, body, position });
  }

  #divert(machine: Machine, divert: Extract<Instruction, { kind: "divert" }>, next: Pointer): BlockExit {
    const { to, isConditional } = divert;
    const before = next.container.content[next.index - 2];
    const call = before?.kind === "command" && before.name === "thread" ? "thread" : divert.call;
    const go = (inner: Machine): BlockExit =>
      typeof to === "string"
        ? this.#switch(inner, this.variables.read(to, next.container.flow), call, next)
        : this.#transfer(inner, to, visitsOnDivert(next.container, to), call, next);
    if (!isConditional) return go(machine);
    const condition = operation("condition", machine.pop());
    const after = next.container.content[next.index];
    // One of a sequence's wordings always applies, so nothing falls past the last with its number still on the stack.
    const isLastWording =
      typeof to !== "string" && /^s\d/.test(to.container.name) && after?.kind === "command" && after.name === "nop";
    if (isLastWording) return go(machine);
    const { state, block, position } = machine;
    return {
      kind: "branch",
      condition,
      yes: this.#side(block.flow, position, state, go),
      no: this.#joinAt(next, state),
    };
  }

  /** ink counts a visit to the target of such a divert, and to nothing around it. */
  #switch(machine: Machine, term: Term, call?: CallKind, next?: Pointer): BlockExit {
    const { state, block, position } = machine;
    const caseFor = (target: Container): Block =>
      this.#side(block.flow, position, state, (inner) => this.#transfer(inner, startOf(target), [target], call, next));
    return { kind: "switch", term, cases: new Map(), caseFor };
  }

  #transfer(machine: Machine, to: Pointer, visits: readonly Container[], call?: CallKind, next?: Pointer): BlockExit {
    const { container: callee } = to;
    const names = to.index === 0 ? parametersOf(callee) : [];
    if (machine.depth < names.length)
      return { kind: "fault", message: `"${callee.id}" needs more arguments than this gives it.` };
    const values = machine.take(names.length);
    const isFunction = call ? call === "function" : machine.isFunction;
    const { block, position } = machine;
    const pass = (inner: Machine, site?: Site): BlockExit => {
      let terms: Term[] = values.map((term) => (term.kind === "pointer" ? { ...term, site } : term));
      // An argument may read a parameter that an earlier one replaces.
      if (callee.flow === block.flow && terms.length > 1) terms = terms.map((term) => inner.kept(term));
      names.forEach((name, index) => {
        inner.set(this.variables.local(name, callee.flow), terms[index] as Term);
      });
      return this.#enter(inner, to, names.length, visits);
    };
    if (!call || !next) {
      const isInner = to.index > 0 || (INNER.test(callee.name) && callee.flow !== callee);
      return isInner
        ? pass(machine)
        : { kind: "jump", to: this.#side(block.flow, position, { ...AT_REST, isFunction }, pass) };
    }

    // The arguments are worked out with the rest, since the frame that the call pushes changes nothing that they read.
    machine.settle();
    const { state } = machine;
    const result: Term = { kind: "variable", variable: this.variables.resultOf(callee.flow) };
    const site: Site = {
      kind: "call",
      call,
      callee,
      from: block,
      body: this.#side(block.flow, position, { ...AT_REST, isFunction }, (inner) => {
        const exit = pass(inner, site);
        if (isFunction)
          inner.block.statements.push({ kind: "write", term: constant(CALL), isCaptured: false, position });
        return exit;
      }),
      resume: this.#side(block.flow, position, state, (inner) => {
        if (isFunction) inner.write(constant(RETURN), false);
        if (isFunction && state.isEvaluating) inner.push(result);
        return this.#run(inner, next.container, next.index);
      }),
      waiting: state.stack.flatMap((term) => (term.kind === "variable" ? term.variable : [])),
      isCaptured: state.captures > 0,
    };
    return site;
  }

  #enter(machine: Machine, { container, index }: Pointer, parameters: number, visits: readonly Container[]): BlockExit {
    this.#visit(machine, visits);
    return { kind: "jump", to: this.#joinAt({ container, index: index + parameters }, machine.state) };
  }

  #visit(machine: Machine, containers: readonly Container[]): void {
    for (const container of containers) {
      if (!container.countsVisits && !container.countsTurns) continue;
      machine.settle();
      machine.block.statements.push({ kind: "visit", container, position: machine.position });
    }
  }

  #return(machine: Machine, value: Term): BlockExit {
    machine.set(this.variables.resultOf(machine.block.flow), value);
    return { kind: "return" };
  }

  #onwards(machine: Machine): BlockExit {
    if (machine.isFunction) return { kind: "fault", message: "This is ->->, but play is in a function." };
    // Leaving the tunnel puts back the caller's variables, so the target and its arguments are worked out first.
    machine.settle();
    const target = machine.pop();
    if (target.kind === "constant" && !(Array.isArray(target.value) && target.value[0] === TARGET))
      return { kind: "onwards" };
    const { block, position, state } = machine;
    return { kind: "onwards", to: this.#side(block.flow, position, state, (inner) => this.#switch(inner, target)) };
  }

  #external(machine: Machine, { name, arity }: { name: string; arity: number }, next: Pointer): BlockExit {
    const { block, position, state } = machine;
    const fallback = this.story.root.named.get(name);
    const bound = this.#side(block.flow, position, state, (inner) => {
      const term = operation("external", constant(name), ...inner.take(arity));
      inner.write(constant(BARRIER), false);
      inner.produce((variable) => inner.set(variable, term));
      return this.#run(inner, next.container, next.index);
    });
    if (!fallback) {
      getOrInsert(this.unbound, name, () => position);
      return { kind: "jump", to: bound };
    }
    const no = this.#side(block.flow, position, state, (inner) =>
      this.#transfer(inner, startOf(fallback), [fallback], "function", next),
    );
    return { kind: "branch", condition: operation("isBound", constant(name)), yes: bound, no };
  }
}

const isFirstWords = (to: Pointer | string): boolean =>
  typeof to !== "string" && to.container.name === "s" && to.index === 0;

/** A knot or a stitch starts by taking its arguments from the stack, the last one first. */
function parametersOf(container: Container): string[] {
  const names: string[] = [];
  for (const instruction of container.flow === container ? container.content : []) {
    if (instruction.kind !== "assign") break;
    names.unshift(instruction.name);
  }
  return names;
}
