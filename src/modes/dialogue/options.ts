import { holds, slotValue } from "../../core/expression.ts";
import type { Option, Prompt } from "../../core/nodes.ts";
import type { Run } from "../../core/run.ts";

export interface ShownOption {
  readonly option: Option;
  readonly move: number;
  readonly open: boolean;
}

const isUsedUp = (run: Run, option: Option): boolean =>
  option.usedSlot !== undefined && run.test(slotValue(option.usedSlot));

/** Whether the player could choose it now. */
export function isOpen(run: Run, line: Prompt, option: Option): boolean {
  if (isUsedUp(run, option) || !holds(option.condition, run)) return false;
  return !option.fallback || !line.options.some((other) => !other.fallback && isOpen(run, line, other));
}

/** The choices as the player sees and numbers them. */
export function shownOptions(run: Run, line: Prompt): ShownOption[] {
  const shown: ShownOption[] = [];
  for (let move = 0; move < line.options.length; move++) {
    const option = line.options[move] as Option;
    if (isWordless(option)) continue;
    const open = isOpen(run, line, option);
    if (open || !(option.hidden || option.fallback || isUsedUp(run, option))) shown.push({ option, move, open });
  }
  return shown;
}

/** The move that an empty input makes, unless the player has to choose. */
export function continuingMove(run: Run, line: Prompt): number | undefined {
  if (line.options.length === 0) return 0;
  const move = line.options.findIndex((option) => isWordless(option) && isOpen(run, line, option));
  return move < 0 ? undefined : move;
}

const isWordless = (option: Option): boolean => option.fallback === true && option.text === "";
