import type { Awaiting, Frame } from "../../core/frame.ts";
import type { SaveData } from "../../core/save-data.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { choicesCalled, fold } from "./wording.ts";

interface Lucky {
  /** The outcomes of chance that the step met. */
  readonly rolls: readonly number[];
}

/** One input, and where it was made. */
export interface Move extends Lucky {
  readonly kind: "move";
  readonly at: string;
  readonly awaiting: Awaiting;
  readonly input: string;
  /** The text of the choice that it made, and whether that text singles it out. */
  readonly choice?: string;
  readonly isNamed?: boolean;
  /** Expectations that a walkthrough needs straight after it. */
  readonly checks: readonly string[];
}

/** A play is a start or a load, then moves. It is plain data, so it outlasts the game that it was played in. */
export type Step =
  Move | (Lucky & { readonly kind: "start" }) | (Lucky & { readonly kind: "load"; readonly save: SaveData });

export const START: Step = { kind: "start", rolls: [] };
export const loadStep = (save: SaveData): Step => ({ kind: "load", save, rolls: [] });

export function moveStep(before: Frame, input: string, { game, moment: after }: Playthrough): Move {
  const { at, awaiting, choices } = before;
  const choice = choices[Number(input) - 1]?.text;
  const wording = fold(choice ?? "");
  // A game with no story words its choices by its records, which earlier plays may have set.
  const isNamed = !game.soleMode && wording !== "" && choicesCalled(choices, wording).length === 1;
  return { kind: "move", at, awaiting, input, choice, isNamed, rolls: after.rolls, checks: checksOf(before, after) };
}

function checksOf(before: Frame, { frame, refusal }: Moment): string[] {
  if (refusal !== undefined) return ["? refused"];
  // Keys are taken whether or not they win, and play often goes on to the same place either way.
  if (before.awaiting !== "tick" || (frame.awaiting === "tick" && frame.at === before.at)) return [];
  return [frame.outcome === undefined ? `? at ${fold(frame.at)}` : `? outcome ${frame.outcome}`];
}

export const rollLines = (rolls: readonly number[]): string[] => (rolls.length > 0 ? [`:roll ${rolls.join(" ")}`] : []);

export function takeStep(play: Playthrough, step: Step): Frame {
  for (const line of rollLines(step.rolls)) play.send(line);
  if (step.kind === "move") return play.send(step.input);
  if (step.kind === "start") return play.restart(true);
  // The words that a save holds are those of an earlier draft, so the place describes itself afresh.
  return play.restore({ ...step.save, game: play.game.id, aside: undefined });
}

/** Some reading, then the step that ends it. Edits change how long the reading is far more often than the step. */
export interface Leg {
  readonly continues: number;
  /** These are the rolls of the whole leg. */
  readonly rolls: readonly number[];
  /** The last leg has none. */
  readonly step?: Step;
}

export function legsOf(steps: readonly Step[]): Leg[] {
  const legs: Leg[] = [];
  let reading: Step[] = [];
  const endLeg = (step?: Step): void => {
    const rolls = [...reading, ...(step ? [step] : [])].flatMap((each) => each.rolls);
    legs.push({ continues: reading.length, rolls, step });
    reading = [];
  };
  for (const step of steps) {
    if (step.kind === "move" && step.awaiting === "continue" && step.input === "") reading.push(step);
    else endLeg(step);
  }
  endLeg();
  return legs;
}
