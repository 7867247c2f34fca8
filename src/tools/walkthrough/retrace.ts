import type { Game } from "../../core/game.ts";
import type { SaveData } from "../../core/save-data.ts";
import { Playthrough } from "../../engine/playthrough.ts";
import { Recorder } from "./recorder.ts";
import { type Leg, legsOf, loadStep, rollLines, START, type Step, takeStep } from "./steps.ts";
import { choicesCalled, fold } from "./wording.ts";

/** A play of one draft of a game, as data that another draft can take up. */
export interface Snapshot {
  readonly steps: readonly Step[];
  /** The last move alone, from a save made just before it. */
  readonly lastMove?: readonly Step[];
  readonly save: SaveData;
}

export interface Retraced {
  /** In the new draft, they lead to the same line with the same statuses, items and flags, unless the rest says not. */
  readonly steps: readonly Step[];
  /** The place at which play stood, if it cannot be resumed there. The steps then make the old choices again. */
  readonly lostPlace?: string;
  /** What a player who loaded the save would be told of how it has changed. */
  readonly warnings?: readonly string[];
  /** They begin with a save, since the old choices no longer lead there. */
  readonly isCut?: boolean;
  /** These steps make the old choices, if those still lead to that line but with another state. */
  readonly replayed?: readonly Step[];
}

/** How many lines more than before a leg may read. */
const NEW_LINES = 2000;

/** It undoes a move, so the play is of no use afterwards. */
export function snapshotOf(play: Playthrough, recorder: Recorder): Snapshot {
  const [steps, save] = [recorder.steps, play.snapshot()];
  if (play.undo().error !== undefined) return { steps, save };
  return { steps, save, lastMove: [loadStep(play.snapshot()), ...steps.slice(recorder.steps.length)] };
}

/**
 * Carries a play over an edit. Making the same choices again is best, since undo and the walkthrough then reach back to
 * the start. Making the last one again at least gives its answer in the new words. Otherwise play goes on from its save.
 */
export function retrace(game: Game, { steps, lastMove, save }: Snapshot): Retraced {
  const restored = new Playthrough(game);
  const isUnplayed = steps.length === 1 && steps[0]?.kind === "start";
  if (isUnplayed) return { steps: [START] };
  if (!resumes(restored, save)) return { steps: stepsStillOpen(game, steps), lostPlace: save.at };
  const warnings = restored.view.notices.filter(({ tone }) => tone === "warning").map(({ text }) => text);
  const whole = retraceSteps(steps, restored);
  if (whole.exact) return { steps: whole.exact };
  return {
    steps: (lastMove && retraceSteps(lastMove, restored).exact) ?? [loadStep(save)],
    isCut: true,
    warnings,
    replayed: whole.near,
  };
}

function resumes(play: Playthrough, save: SaveData): boolean {
  const { error, at } = takeStep(play, loadStep(save));
  return error === undefined && at === save.at;
}

/** Gives as many of the steps as can still be taken. A state is never put in a place where it does not belong. */
function stepsStillOpen(game: Game, steps: readonly Step[]): Step[] {
  const [first] = steps;
  if (first?.kind === "load" && !resumes(new Playthrough(game), first.save)) return [START];
  const play = new Playthrough(game);
  const recorder = new Recorder(play);
  const legs = legsOf(steps);
  const last = legs.pop();
  let read = 0;
  if (last && legs.every((leg) => retraceLeg(play, leg))) readOn(play, last, () => read++ === last.continues);
  return recorder.steps;
}

/** The steps of the new draft that arrive at the goal's line: with its holdings, or with others. */
function retraceSteps(steps: readonly Step[], goal: Playthrough): { exact?: Step[]; near?: Step[] } {
  const wanted = holdingsOf(goal);
  const play = new Playthrough(goal.game);
  const recorder = new Recorder(play);
  const legs = legsOf(steps);
  const last = legs.pop();
  if (!last || !legs.every((leg) => retraceLeg(play, leg))) return {};
  let near: Step[] | undefined;
  const isThere = (): boolean => {
    if (play.moment.node !== goal.moment.node) return false;
    near ??= recorder.steps;
    return holdingsOf(play) === wanted;
  };
  return readOn(play, last, isThere) ? { exact: recorder.steps } : { near };
}

function holdingsOf(play: Playthrough): string {
  const { state } = play.snapshot();
  // A mode's own variables are saved under its name.
  const kinds = ["status", "inventory", "flag", "variable", ...play.game.modes.map(({ name }) => name)];
  return JSON.stringify(kinds.map((kind) => state[kind]));
}

/** Continues until `isThere`, and returns whether play got there. */
function readOn(play: Playthrough, { continues, rolls }: Leg, isThere: () => boolean): boolean {
  for (const line of rollLines(rolls)) play.send(line);
  for (let left = continues + NEW_LINES; !isThere(); left--) {
    if (left === 0 || play.frame.awaiting !== "continue" || play.send("").error !== undefined) return false;
  }
  return true;
}

function retraceLeg(play: Playthrough, leg: Leg): boolean {
  const { step } = leg;
  if (step?.kind !== "move") return step !== undefined && takeStep(play, step).error === undefined;
  const isThere = (): boolean =>
    step.awaiting === "continue" ? play.frame.at === step.at : play.frame.awaiting === step.awaiting;
  if (!readOn(play, leg, isThere)) return false;
  // An option that has moved is found by its text, and one that has been reworded by its number.
  const [named] = step.isNamed ? choicesCalled(play.frame.choices, fold(step.choice ?? "")) : [];
  return play.send(named ? `${named.number}` : step.input).error === undefined;
}

/** Gives lines of input as steps, with a step for each tick. `refusal` says why they stop short, if they do. */
export function stepsOfLines(game: Game, lines: readonly string[]): { steps: Step[]; refusal?: string } {
  const play = new Playthrough(game);
  const recorder = new Recorder(play);
  for (const line of lines) {
    const isKeys = play.frame.awaiting === "tick" && line !== "" && !line.startsWith(":");
    for (const input of isKeys ? line : [line]) {
      const { error } = play.send(input);
      if (error !== undefined) return { steps: recorder.steps, refusal: error };
    }
  }
  return { steps: recorder.steps };
}
