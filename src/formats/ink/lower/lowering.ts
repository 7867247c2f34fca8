import type { GameBuilder } from "../../../compiler/builder.ts";
import { getOrInsert } from "../../../core/lists.ts";
import type { Position } from "../front-end/sources.ts";
import {
  type ChoicePoint,
  type Container,
  type Instruction,
  isCommand,
  type Pointer,
  type Story,
  startOf,
} from "../story.ts";
import { Block, type BlockExit, constant, operation } from "./blocks.ts";
import { runPlain } from "./instructions.ts";
import { AT_REST, joined, Machine, type MachineState } from "./machine.ts";
import { type BlockMaker, parametersOf, Transfers } from "./transfers.ts";
import { inferTypes, targetsOf } from "./types.ts";
import { Variables } from "./variables.ts";
import { visitsOnDivert } from "./visits.ts";

const isFirstWords = (to: Pointer | string): boolean =>
  typeof to !== "string" && to.container.name === "s" && to.index === 0;

/** Turns a story's instructions into blocks, and finds the types of its variables. */
export class Lowering implements BlockMaker {
  readonly story: Story;
  readonly variables: Variables;
  readonly blocks: Block[] = [];
  /** Each knot and stitch is entered here from outside the story. Diverts within it join at its start. */
  readonly entries = new Map<Container, Block>();
  readonly starts = new Map<Container, Block>();
  readonly transfers = new Transfers(this);
  readonly #builder: GameBuilder;
  readonly #joins = new Map<string, Block>();
  readonly #numbers = new Map<unknown, number>();
  readonly #jobs: (() => void)[] = [];

  constructor(story: Story, builder: GameBuilder, variables = new Variables(story)) {
    this.story = story;
    this.#builder = builder;
    this.variables = variables;
    for (const flow of story.flows) {
      const [state, start] = [{ ...AT_REST, isFunction: flow.knot.isFunction }, startOf(flow)];
      this.starts.set(flow, this.joinAt({ container: flow, index: parametersOf(flow).length }, state));
      const enter = (machine: Machine): BlockExit =>
        this.transfers.enter(machine, start, visitsOnDivert(undefined, start));
      this.entries.set(flow, this.#block(flow, flow.position, state, enter));
    }
    // A divert through a variable may lead to instructions that give variables more targets.
    do {
      for (let job = this.#jobs.pop(); job; job = this.#jobs.pop()) job();
      inferTypes(this.blocks);
      for (const { exit } of [...this.blocks]) {
        if (exit.kind !== "switch") continue;
        for (const target of targetsOf(exit.term).flatMap((id) => story.targets.get(id) ?? []))
          getOrInsert(exit.cases, target, () => exit.caseFor(target));
      }
    } while (this.#jobs.length > 0);
  }

  beside({ block, position }: Machine, state: MachineState, fill: (machine: Machine) => BlockExit): Block {
    return this.#block(block.flow, position, state, fill);
  }

  /** Gives the block that starts at an instruction. It is made once for each state of the machine. */
  joinAt(pointer: Pointer, state: MachineState): Block {
    const { container, index } = pointer;
    const first = container.content[index];
    // The ways into one wording of a sequence differ only in what it drops at once.
    if (isCommand(first, "pop"))
      return this.joinAt({ container, index: index + 1 }, { ...state, stack: state.stack.slice(0, -1) });
    const { stack, captures, isEvaluating, isFunction, returnLabel, copy } = state;
    const parts = [container, returnLabel, copy, ...stack].map((part) =>
      getOrInsert(this.#numbers, part, () => this.#numbers.size),
    );
    return getOrInsert(this.#joins, `${index} ${captures} ${isEvaluating} ${isFunction} ${parts}`, () =>
      this.#block(copy?.resume.flow ?? container.flow, first?.position ?? container.position, state, (machine) =>
        container.isBorrowed ? { kind: "leave", name: container.name } : this.run(machine, pointer),
      ),
    );
  }

  /** Runs instructions until one leaves the block. */
  run(machine: Machine, from: Pointer): BlockExit {
    let { container, index } = from;
    for (let isFirst = true; ; isFirst = false) {
      const label = machine.returnLabel;
      if (!isFirst && container.joins.has(index) && !(label && isFirstWords({ container, index })))
        return { kind: "jump", to: this.joinAt({ container, index }, machine.state) };
      const instruction = container.content[index++];
      this.#builder.search(8);
      if (!instruction) {
        if (!container.parent || container.index === undefined)
          return machine.isFunction ? this.transfers.return(machine, constant(null)) : { kind: "stop", isDone: false };
        [container, index] = [container.parent, container.index + 1];
      } else if (instruction.kind === "container") {
        [container, index] = [instruction.container, 0];
        machine.visit(container);
      } else if (
        label &&
        instruction.kind === "divert" &&
        !instruction.call &&
        (instruction.to === "$r" || isFirstWords(instruction.to))
      ) {
        [container, index] = [typeof instruction.to === "string" ? label : instruction.to.container, 0];
        if (container === label) machine.returnLabel = undefined;
      } else {
        if (!isCommand(instruction, "nop")) machine.position = instruction.position;
        const exit = this.#step(machine, instruction, { container, index });
        if (exit) return exit;
      }
    }
  }

  #block(flow: Container, position: Position, state: MachineState, fill: (machine: Machine) => BlockExit): Block {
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

  #step(machine: Machine, instruction: Instruction, next: Pointer): BlockExit | undefined {
    const { transfers } = this;
    if (instruction.kind === "divert") return transfers.divert(machine, instruction, next);
    if (instruction.kind === "external") return transfers.external(machine, instruction, next);
    if (instruction.kind === "choice") return void this.#offer(machine, instruction, next.container);
    if (isCommand(instruction, "end")) return { kind: "end" };
    if (isCommand(instruction, "done")) return { kind: "stop", isDone: true };
    if (isCommand(instruction, "->->")) return transfers.onwards(machine);
    if (!isCommand(instruction, "~ret")) return void runPlain(machine, instruction, next.container, this.variables);
    return machine.isFunction
      ? transfers.return(machine, machine.pop())
      : { kind: "fault", message: "This returns, but play is not in a function." };
  }

  #offer(machine: Machine, point: ChoicePoint, within: Container): void {
    const condition = point.hasCondition ? operation("condition", machine.pop()) : undefined;
    const words = joined(machine.take(point.strings));
    const to = startOf(point.container);
    const body = this.beside(machine, AT_REST, (inner) => this.transfers.enter(inner, to, visitsOnDivert(within, to)));
    machine.block.statements.push({ kind: "offer", point, words, condition, body, position: machine.position });
  }
}
