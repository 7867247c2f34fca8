import { END_TAG, GLUE, TAG } from "../../../core/ink.ts";
import type { Container, Instruction } from "../story.ts";
import { constant, type OperationTerm, operation, type Term } from "./blocks.ts";
import type { Machine } from "./machine.ts";
import type { Variables } from "./variables.ts";

type Command = Extract<Instruction, { kind: "command" }>["name"];

/** These commands are operations on so many values. */
const OPERATIONS: Partial<Record<Command, readonly [name: string, arity: number]>> = {
  choiceCnt: ["choiceCnt", 0],
  turn: ["turn", 0],
  turns: ["turns", 1],
  readc: ["readc", 1],
  listInt: ["listInt", 2],
  range: ["LIST_RANGE", 3],
};
const DRAWS: typeof OPERATIONS = { rnd: ["RANDOM", 2], lrnd: ["LIST_RANDOM", 1], seq: ["seq", 2] };

/** Runs an instruction after which play goes straight on to the next. */
export function runPlain(machine: Machine, instruction: Instruction, within: Container, variables: Variables): void {
  const { scope } = machine;
  switch (instruction.kind) {
    case "value": {
      const { value } = instruction;
      if (machine.isEvaluating) machine.push(constant(value));
      else machine.write(constant(value), value !== GLUE && value !== "\n");
      break;
    }
    case "target":
      if (/^\$r\d$/.test(instruction.container.name)) machine.returnLabel = instruction.container;
      machine.push(constant(["->", instruction.container.id]));
      break;
    case "count":
      machine.push({ kind: "count", container: instruction.container });
      break;
    case "read":
      machine.push(variables.read(instruction.name, scope));
      break;
    case "pointer":
      machine.push({ kind: "pointer", variable: variables.named(instruction.name, scope) });
      break;
    case "native":
      machine.push(operation(instruction.name, ...machine.take(instruction.arity)));
      break;
    case "assign": {
      const { name, isNew } = instruction;
      const term = machine.pop();
      if (name !== "$r") machine.set(isNew ? variables.local(name, scope) : variables.named(name, scope), term, isNew);
      break;
    }
    case "command":
      runCommand(machine, instruction.name, within);
  }
}

function runCommand(machine: Machine, command: Command, within: Container): void {
  const { block, position } = machine;
  const [name, arity = 0] = OPERATIONS[command] ?? DRAWS[command] ?? [];
  if (name) {
    const term: OperationTerm = operation(name, ...machine.take(arity));
    if (DRAWS[command])
      machine.produce((variable) => block.statements.push({ kind: "draw", variable, term, within, position }));
    else machine.push(term);
  } else if (command === "ev" || command === "/ev") machine.isEvaluating = command === "ev";
  else if (command === "out" && machine.depth > 0) machine.write(machine.pop());
  else if (command === "#" || command === "/#") machine.write(constant(command === "#" ? TAG : END_TAG));
  else if (command === "str") machine.beginString();
  else if (command === "/str") machine.endString();
  else if (command === "pop") machine.pop();
  else if (command === "visit") machine.push(operation("-", { kind: "count", container: within }, constant(1)));
  else if (command === "du") {
    const term: Term = machine.pop();
    for (const copy of [term, term]) machine.push(copy);
  } else if (command === "srnd") {
    block.statements.push({ kind: "seed", term: operation("INT", machine.pop()), position });
    machine.push(constant(null));
  }
}
