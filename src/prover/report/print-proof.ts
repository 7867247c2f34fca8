import stringWidth from "string-width";
import { capitalised } from "../../core/capitalised.ts";
import type { Colours } from "../../core/colour.ts";
import { countOf } from "../../core/count-of.ts";
import { groupBy } from "../../core/lists.ts";
import { printable } from "../../core/printable.ts";
import type {
  Blocker,
  DeadOption,
  EndingVerdict,
  PlayError,
  Proof,
  SourcePosition,
  StrandedSave,
  Trap,
  TrapCause,
  Witness,
} from "../proof.ts";
import type { ProofTarget } from "./conclusion.ts";
import { nameSome } from "./wording.ts";

/** Past these, the text says how many more there are, and the JSON has them all. */
const MOST_ENTRIES = 20;
const MOST_CAUSES = 3;
const MOST_REPLAY_PARTS = 24;
const LONG_ROLLS = /^(:roll(?: \d+){40}) .*/;

interface Setting extends ProofTarget {
  /** Gives `file:line:column`, with a path that the reader can open. */
  positionOf(position: SourcePosition): string;
  readonly colours: Colours;
  /** The endings of a game that is this mode alone are wins. */
  readonly soleMode?: string;
}

const safe = (text: string): string => printable(text).replaceAll("\n", " ");
const positionIn = ({ colours, positionOf }: Setting, at: SourcePosition): string => colours.dim(positionOf(at));

/** Gives the findings for a writer, grouped by cause. */
export function proofSections(proof: Proof, setting: Setting): string[] {
  const { endings, traps, errors, blockers, unreachable, deadOptions } = proof;
  const { goal, from, soleMode } = setting;
  const stranded = proof.since?.stranded ?? [];
  const isFromSave = from !== undefined;
  const reached = endings.filter(({ verdict }) => verdict === "reachable").length;
  const idWidth = Math.min(40, Math.max(0, ...endings.slice(0, 1000).map(({ id }) => stringWidth(safe(id)))));
  const lost = isFromSave ? "no longer ahead" : "never reached";
  const section = <T>(
    heading: string,
    all: readonly T[],
    linesOf: (entry: T, index: number) => string[],
    most = MOST_ENTRIES,
  ): string => {
    if (all.length === 0) return "";
    const lines = all.slice(0, most).flatMap(linesOf);
    if (all.length > most) lines.push(`… and ${all.length - most} more: see --json.`);
    return [setting.colours.bold(heading), ...lines.map((line) => `  ${line}`)].join("\n");
  };
  return [
    section(
      soleMode
        ? `${capitalised(soleMode)}s: ${reached} of ${endings.length} can be won`
        : `Endings: ${reached} of ${endings.length} can be reached`,
      endings,
      (ending) => endingLines(proof, setting, ending, idWidth),
      100,
    ),
    section(
      goal === undefined ? countOf(traps.length, "trap") : `Points of no return for "${safe(goal)}"`,
      traps,
      (trap) => trapLines(setting, trap),
    ),
    section(`${countOf(errors.length, "error")} in play`, errors, (error) => [
      `${setting.colours.red("✗")} ${safe(messageOf(error))}`,
      `  ${positionIn(setting, error)}`,
      `  ${replayLine(error.witness)}`,
    ]),
    section(
      `${countOf(stranded.length, "save")} of the old version ${stranded.length === 1 ? "is" : "are"} stranded`,
      stranded,
      (save) => [
        `${setting.colours.red("✗")} ${safe(plightOf(save))}`,
        `  ${replayLine(save.witness, "Replay in the old version")}`,
      ],
    ),
    section(
      `${countOf(unreachable.length, "part")} of the story ${lost}, through ${countOf(blockers.length, "cause")}`,
      isFromSave ? [] : blockers,
      (blocker, index) => blockerLines(setting, blocker, index),
    ),
    section(
      `${countOf(deadOptions.length, "option")} can never be chosen`,
      isFromSave ? [] : [...groupBy(deadOptions, ({ at }) => at).values()],
      (options) => deadOptionLines(setting, options),
    ),
  ].filter(Boolean);
}

/** A message for a player may begin with its position, which a report gives by itself. */
export const messageOf = ({ message, file, line }: PlayError): string => message.replace(`${file}:${line}: `, "");

export const plightOf = ({ at, loadsAt }: StrandedSave): string =>
  loadsAt === undefined
    ? `A save made at "${at}" cannot be loaded.`
    : `A save made at "${at}" loads${loadsAt === at ? "" : ` at "${loadsAt}"`}, and can no longer be finished.`;

function endingLines(
  { blockers }: Proof,
  setting: Setting,
  { id, title, verdict, witness = [], reason = "", ticks }: EndingVerdict,
  idWidth: number,
): string[] {
  const { green, red, yellow, dim } = setting.colours;
  const name = safe(id) + " ".repeat(Math.max(0, idWidth - stringWidth(safe(id))));
  const titled = title ? dim(`  ${safe(title)}`) : "";
  const moves = witness.filter((line) => !line.startsWith(":")).length;
  const length = ticks === undefined ? countOf(moves, "move") : countOf(ticks, "tick");
  if (verdict === "reachable") return [`${green("✓")} ${name}  in ${length}${titled}`];
  if (verdict === "unknown") return [`${yellow("?")} ${name}  unknown${titled}`];
  if (setting.from !== undefined) return [`${dim("–")} ${name}  not from this save${titled}`];
  const cause = blockers.slice(0, MOST_ENTRIES).findIndex(({ places }) => places.includes(id));
  return [`${red("✗")} ${name}  ${cause < 0 ? safe(reason) : `never: see cause ${cause + 1}`}${titled}`];
}

function trapLines(setting: Setting, { reason, causes: all, witness }: Trap): string[] {
  const marked = (line: string, index: number): string => `${index === 0 ? setting.colours.red("✗") : " "} ${line}`;
  // The witness goes on past its cause only to a place that cannot be left, and that place is what needs mending.
  const goesFurther = all[0] !== undefined && witness.length > all[0].witness.length;
  const causes = goesFurther ? all.filter(({ option, luck }) => option !== undefined && !luck) : all;
  const lead = goesFurther ? "The other endings are out of reach" : "All is lost";
  const blame = causes.slice(0, MOST_CAUSES).flatMap((cause) => causeLines(setting, cause, lead));
  if (setting.goal !== undefined && causes.length > 0) return blame.map(marked);
  const uncaused = witness.every((line) => line.startsWith(":")) ? "All is lost from the start." : replayLine(witness);
  const more = causes.length > MOST_CAUSES ? ["… and after other choices: see --json."] : [];
  const details = [...(causes.length === 0 || goesFurther ? [uncaused] : []), ...blame, ...more];
  const sentences = safe(reason).split(/(?<=\.) (?=Going on|Exits are)/);
  return [...sentences.map(marked), ...details.map((line) => `  ${line}`)];
}

function causeLines(setting: Setting, cause: TrapCause, lead: string): string[] {
  const { at, option, text, luck, always, when, witness } = cause;
  const said = `"${safe(text ?? "")}"`;
  const choice =
    option === undefined ? `${said} in "${safe(at)}"` : `choosing ${said} (option ${option} of "${safe(at)}")`;
  // It need not be bad luck: the best roll may be the one that rules out a death, and so the last ending.
  const step = text === undefined ? `a turn of luck at "${safe(at)}"` : luck ? `${choice} and a turn of luck` : choice;
  const condition = when === undefined ? ", in the state that the replay reaches" : ` when ${safe(when)}`;
  const isPlain = always || text === undefined || luck;
  return [
    `${lead} after ${step}${isPlain ? "" : condition}.`,
    `  ${positionIn(setting, cause)}`,
    `  ${replayLine(witness)}`,
  ];
}

function blockerLines(setting: Setting, blocker: Blocker, index: number): string[] {
  return [
    `${index + 1}. ${safe(capitalised(blocker.what))}`,
    `   ${safe(blocker.reason)}.`,
    `   ${positionIn(setting, blocker)}`,
    ...(blocker.condition
      ? [`   ${positionIn(setting, blocker.condition)} ${setting.colours.dim("(its condition)")}`]
      : []),
    `   Lost: ${safe(nameSome(blocker.places, 3))}`,
  ];
}

function deadOptionLines(setting: Setting, options: readonly DeadOption[]): string[] {
  const [first] = options;
  const lines = options
    .slice(0, MOST_ENTRIES)
    .map(({ option, text, reason }) => `  ${option}. "${safe(text)}" ${safe(reason)}`);
  return first ? [`"${safe(first.at)}"  ${positionIn(setting, first)}`, ...lines] : [];
}

/** Runs of "continue" are folded, and a long replay keeps its end, where the trouble is. */
export function replayLine(witness: Witness, label = "Replay"): string {
  const parts: string[] = [];
  let continues = 0;
  for (const line of [...witness, undefined]) {
    if (line === "") continues++;
    else {
      if (continues > 0) parts.push(continues === 1 ? "Enter" : `Enter ×${continues}`);
      if (line !== undefined) parts.push(safe(line).replace(LONG_ROLLS, "$1 …"));
      continues = 0;
    }
  }
  if (parts.length <= MOST_REPLAY_PARTS) return `${label}: ${parts.join(", ") || "start the game"}`;
  return `${label}: …, ${parts.slice(-8).join(", ")} (--out writes it whole)`;
}
