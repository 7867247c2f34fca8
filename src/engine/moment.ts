import type { Direction } from "../core/direction.ts";
import type { Effect } from "../core/effects.ts";
import type { Aside, Frame, Line, Notice, Report } from "../core/frame.ts";
import type { Memory } from "../core/mode.ts";
import type { Run } from "../core/run.ts";
import { NODE_SLOT } from "../core/state.ts";
import { joinAsides } from "./passing.ts";
import { buildFrame } from "./view.ts";

/**
 * What is on show between two moves. Undo keeps every one of the first thousand, and if V8 sees that of a literal, it
 * puts all later ones in its old space, which halves the speed of play. It does not do so for instances or copies.
 */
export class Moment {
  readonly frame: Frame;
  readonly aside: Aside | undefined;
  readonly line: Line | undefined;
  readonly passed: readonly number[] | undefined;
  readonly directions: readonly Direction[] | undefined;
  readonly notices: readonly Notice[];
  /** Why the line that led here stopped part way, if it did. */
  readonly refusal: string | undefined;
  /** The way here asked for the auto slot to be written. */
  readonly autosave: boolean;
  readonly node: number;
  /** The outcomes of chance on the way here, as `:roll` takes them. */
  readonly rolls: readonly number[];
  /** The effects that were applied on the way here. */
  readonly effects: readonly Effect[] | undefined;
  /** The statuses before the move that led here. */
  readonly before: Frame["status"] | undefined;
  readonly memory: Readonly<Memory> | undefined;

  constructor(run: Run, report: Report, rolls: readonly number[], before?: Frame["status"]) {
    this.aside = report.asides.length > 0 ? joinAsides(report.asides) : undefined;
    this.line = report.line;
    this.passed = report.passed;
    this.directions = report.directions;
    this.notices = report.notices;
    this.refusal = report.refusal;
    this.frame = buildFrame(run, this, report.notices);
    this.autosave = report.autosave === true;
    this.node = run.get(NODE_SLOT);
    this.rolls = rolls;
    this.effects = report.effects;
    this.before = before;
    this.memory = report.memory;
  }
}
