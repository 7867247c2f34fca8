import type { Frame } from "../../core/frame.ts";
import { legsOf, type Move, rollLines, type Step } from "./steps.ts";
import { fold } from "./wording.ts";
import { fromLine, moveLines } from "./write.ts";

const KEYS_A_LINE = 60;

function inputLines(step: Step): string[] {
  if (step.kind === "move") return moveLines(step);
  if (step.kind === "load") return [fromLine(step.save)];
  // Luck before the first line can be fixed only by starting again.
  return step.rolls.length > 0 ? [":restart"] : [];
}

export const exactLines = (step: Step): string[] => [...rollLines(step.rolls), ...inputLines(step)];

const isTick = (step: Step | undefined): step is Move =>
  step?.kind === "move" && step.awaiting === "tick" && /^[wasd.]$/.test(step.input);

/** Writes `...` for reading, `> TEXT` for choices, and the keys of ticks in rows. `last` is where the steps lead. */
export function looseLines(steps: readonly Step[], last: Frame): string[] {
  const lines: string[] = [];
  let before: Step | undefined;
  for (const { continues, rolls, step } of legsOf(steps)) {
    const move = step?.kind === "move" ? step : undefined;
    const awaiting = step ? move?.awaiting : last.awaiting;
    const joinsRow = isTick(step) && isTick(before) && before.checks.length + continues + rolls.length === 0;
    const row = joinsRow && (lines.at(-1) ?? "").length < KEYS_A_LINE ? lines.pop() : "";
    lines.push(...rollLines(rolls));
    if (awaiting === "continue") lines.push(...new Array<string>(continues).fill(""));
    else if (continues > 0 || awaiting === "choice" || awaiting === "text") lines.push("...");
    if (isTick(step)) lines.push(`${row}${step.input}`, ...step.checks);
    else if (move?.isNamed) lines.push(`> ${fold(move.choice ?? "")}`);
    else if (step) lines.push(...inputLines(step));
    before = step;
  }
  return lines;
}
