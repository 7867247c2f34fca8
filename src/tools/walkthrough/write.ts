import type { Frame } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import { printableJson } from "../../core/printable.ts";
import type { SaveData } from "../../core/save-data.ts";
import { startWalk } from "./start.ts";
import { type Move, moveStep } from "./steps.ts";
import { fold } from "./wording.ts";

interface TitledPlay {
  readonly title: string;
  readonly lines: readonly string[];
  readonly from?: SaveData;
}

/** Replays lines of input, and writes them as a walkthrough that passes. It stops short of one that is refused. */
export function walkthroughOf(game: Game, { title, lines, from }: TitledPlay): string {
  const play = startWalk(game);
  const written = [comment(title)];
  if (from) {
    const { error } = play.restore(from);
    if (error !== undefined) throw new Error(`The walkthrough cannot start from its save: ${error}`);
    written.push(fromLine(from));
  }
  for (const line of lines) {
    const before = play.frame;
    const { error } = play.send(line);
    if (error !== undefined) {
      written.push(comment(`The next input, "${line}", is refused: ${error}`));
      break;
    }
    written.push(...(line.startsWith(":") ? [line] : moveLines(moveStep(before, line, play))));
  }
  return fileOf([...written, ...placeExpectations(play.frame).filter((line) => line !== written.at(-1))]);
}

export const comment = (text: string): string => `# ${fold(text)}`.trimEnd();

export const fileOf = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

/** What only a menu needs is left out, so that the same play gives the same file. */
export const fromLine = (save: SaveData): string =>
  `:from ${printableJson({ ...save, savedAt: undefined, preview: undefined })}`;

/** An input, under a comment that names it if it makes a choice. */
export function moveLines({ at, choice, awaiting, input, checks }: Move): string[] {
  if (choice !== undefined) return [comment(`${at}: ${choice}`), input];
  if (awaiting === "text") return [input && `> ${input}`];
  if (input === "?") return ["help"];
  // A typed command may begin with a sign that the parser ignores, but that means something in a walkthrough.
  return [awaiting === "command" ? input.replace(/^[#?>][#?>:\s]*/, "") : input, ...checks];
}

export function placeExpectations({ at, ending }: Frame): string[] {
  return [...(at ? [`? at ${fold(at)}`] : []), ...(ending ? [`? ending ${fold(ending)}`] : [])];
}
