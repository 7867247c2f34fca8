import { holds } from "../core/expression.ts";
import type { Aside, Description, Frame, FrameDraft, Line, Notice, Report } from "../core/frame.ts";
import type { PanelEntry, Scene } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { ModeView } from "../core/mode.ts";
import { isWaiting } from "../core/nodes.ts";
import { renderText } from "../core/render-text.ts";
import type { Run } from "../core/run.ts";
import { MUSIC_SLOT, SCENE_SLOT } from "../core/state.ts";
import { plainPassage } from "../core/text.ts";
import { fill, type Words } from "../core/words/words.ts";
import { modeOf, rulesOf } from "./modes.ts";
import { joinAsides } from "./passing.ts";
import { currentNode } from "./step.ts";

/** A frame with all that a player needs in order to draw it. Text and paths in it are untrusted. */
export interface View extends Description, ModeView {
  readonly frame: Frame;
  readonly notices: readonly Notice[];
  readonly scene?: Scene;
  readonly music?: string;
  readonly statuses: readonly StatusView[];
  /** Only the items that are held are listed. */
  readonly items: readonly ItemView[];
  /** If a choice is awaited and none is open, this says what the player can do about it. */
  readonly stuck?: string;
}

export interface StatusView extends PanelEntry {
  readonly description: string;
  readonly value: number;
  /** The last move changed it by this much. */
  readonly change: number;
  /** A wide range, such as that of money, is left out, since a bar would say nothing. */
  readonly range?: { readonly min: number; readonly max: number };
}

export interface ItemView extends PanelEntry {
  readonly description: string;
  readonly count: number;
}

const WIDEST_BAR = 1000;

// Play can stand on a passing node only when a fault stopped its very first step.
const NOTHING: Description = { awaiting: "none", passage: plainPassage(""), choices: [] };

/** Each frame starts as a copy of this, and not as a literal: see Moment. */
const BLANK: Frame = {
  mode: "dialogue",
  at: "",
  awaiting: "none",
  speaker: null,
  text: "",
  notices: [],
  choices: [],
  status: {},
  inventory: {},
  ending: null,
};

/** This is what the step had to say on its way. */
interface Said {
  readonly aside?: Aside;
  readonly line?: Line;
}

function describe(run: Run, { aside, line }: Said): Description {
  const node = currentNode(run);
  const own = isWaiting(node) ? rulesOf(run.game, node).describe(run, node) : NOTHING;
  const description = line ? withLine(own, line) : own;
  return aside ? withAside(run, description, aside) : description;
}

/** Naming each field is several times as fast as spreading them. */
function withLine(
  { awaiting, choices }: Description,
  { passage, speaker, who, portrait, voice, tags }: Line,
): Description {
  return { awaiting, choices, passage, speaker, who, portrait, voice, tags };
}

function withAside(run: Run, description: Description, aside: Aside): Description {
  const { speaker, passage } = description;
  if (speaker === undefined || aside.passage.text === "")
    return { ...description, ...joinAsides([aside, description]) };
  // What came before the line is narration, so the name moves from over all the text to before the speech.
  const [before = "", after = ""] = fill(run.game.words.spokenLine, { speaker }).split("{text}");
  const cues = passage.cues.map((cue) => ({ ...cue, at: cue.at + before.length }));
  const spoken = { ...description, passage: { text: before + passage.text + after, cues } };
  return { ...description, speaker: undefined, ...joinAsides([aside, spoken]) };
}

export function buildFrame(run: Run, said: Said, notices: readonly Notice[]): Frame {
  const { game } = run;
  const node = currentNode(run);
  const place = game.places[node.place];
  const { awaiting, speaker, passage, choices, picture, player, outcome, tags } = describe(run, said);
  const ended = awaiting === "none" && isWaiting(node) ? place : undefined;
  const frame: FrameDraft = {
    ...BLANK,
    mode: modeOf(game, node).name,
    at: place?.id ?? "",
    awaiting,
    speaker: speaker ?? null,
    text: passage.text,
    notices: notices.map((notice) => notice.text),
    choices,
    status: valuesById(run, game.statuses, isShown),
    inventory: valuesById(run, game.items, isHeld),
    ending: ended?.id ?? null,
  };
  if (ended?.ending) frame.endingTitle = ended.ending;
  if (picture !== undefined) frame.picture = picture;
  if (tags) frame.tags = tags;
  if (player) frame.player = player;
  if (outcome) frame.outcome = outcome;
  for (const mode of game.modes) mode.extendFrame?.(run, frame);
  return frame;
}

export function buildView(
  run: Run,
  moment: Said & Pick<Report, "directions"> & { readonly before?: Frame["status"] },
  notices: readonly Notice[],
  frame: Frame,
  canUndo: boolean,
): View {
  const { game } = run;
  const node = currentNode(run);
  const { before } = moment;
  const description = { ...describe(run, moment) };
  for (const mode of game.modes) Object.assign(description, mode.extendView?.(run, description, moment.directions));
  return {
    ...description,
    ...(isWaiting(node) && rulesOf(run.game, node).view?.(run, node)),
    frame,
    notices,
    scene: game.scenes[run.get(SCENE_SLOT)],
    music: game.tracks[run.get(MUSIC_SLOT)],
    statuses: game.statuses
      .filter((status) => isShown(run, status))
      .map((status) => {
        const { min, max } = nth(game.slots, status.slot);
        return {
          ...status,
          description: renderText(status.description, run).text,
          value: run.get(status.slot),
          change: before && Object.hasOwn(before, status.id) ? run.get(status.slot) - (before[status.id] ?? 0) : 0,
          range: max - min <= WIDEST_BAR ? { min, max } : undefined,
        };
      }),
    items: game.items
      .filter((item) => isHeld(run, item))
      .map((item) => ({
        ...item,
        description: renderText(item.description, run).text,
        count: run.get(item.slot),
      })),
    stuck: stuckAdvice(game.words, frame, canUndo),
  };
}

export function stuckAdvice(words: Words, { awaiting, choices }: Frame, canUndo: boolean): string | undefined {
  if (awaiting !== "choice" || choices.some((choice) => choice.enabled)) return undefined;
  return canUndo ? words.stuck : words.stuckWithoutUndo;
}

const isShown = (run: Run, { shownIf }: PanelEntry): boolean => holds(shownIf, run);
const isHeld = (run: Run, { slot }: PanelEntry): boolean => run.get(slot) > 0;

function valuesById(run: Run, entries: readonly PanelEntry[], isListed: typeof isShown): Record<string, number> {
  let values: Record<string, number> = {};
  for (const entry of entries) {
    if (!isListed(run, entry)) continue;
    // A computed key makes `__proto__` an ordinary one, which assignment would not.
    if (entry.id === "__proto__") values = { ...values, [entry.id]: run.get(entry.slot) };
    else values[entry.id] = run.get(entry.slot);
  }
  return values;
}
