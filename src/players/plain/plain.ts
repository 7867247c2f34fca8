import type { Writable } from "node:stream";
import { countedName } from "../../core/notices.ts";
import { printable } from "../../core/printable.ts";
import { fill, type Words } from "../../core/words/words.ts";
import { modeCalled } from "../../engine/modes.ts";
import type { Moment } from "../../engine/moment.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { isNamed } from "../../engine/saves/slots.ts";
import type { View } from "../../engine/view.ts";
import { newPictures } from "../shared/stage.ts";
import { playByLines, type Streams } from "./lines.ts";
import type { PlainMode } from "./plain-mode.ts";

export interface PlainStreams extends Streams {
  readonly errors: Writable;
  /** A person is typing, and needs a prompt and a word of help. */
  readonly isInteractive: boolean;
}

/** Plays line by line, with no colour and no cursor movement, for pipes and screen readers. */
export function playPlain(play: Playthrough, streams: PlainStreams): Promise<void> {
  const { name, author } = play.game;
  let { words } = play.game;
  let lastView: View | undefined;
  let shown: Moment | undefined;
  let scene: View["scene"];
  let picture: string | undefined;
  const mode = (): PlainMode => modeCalled(play.game, play.frame.mode)?.plain ?? {};

  const respond = (line: string): string[] => {
    const command = line.trim().toLowerCase();
    if (command === ":status") return panelLines(play.view, words);
    if (command === ":saves") return slotLines(play);
    if (command === ":help") return [words.plainHelp, ...(mode().help?.(play.view, words) ?? [])];
    const answer = mode().answer?.(command, play.view, words);
    if (answer !== undefined) return [answer];
    const isUndo = play.commandIn(line) === ":undo";
    const { error, awaiting } = play.send(line);
    // An earlier answer, such as "Taken: lamp.", would read as if it had just happened.
    return isUndo && error === undefined && awaiting === "command" ? [`[${words.undone}]`, ...report()] : report();
  };

  const report = (): string[] => {
    const { view } = play;
    words = play.game.words;
    if (view.frame.error) streams.errors.write(`${printable(view.frame.error)}\n`);
    const notices = view.notices.map(({ text }) => `[${text}]`);
    if (play.moment === shown) return notices;
    // A place that has a heading says it in its text.
    const sceneName = view.scene !== scene && view.scene?.name !== view.heading && view.scene?.name;
    const heading = sceneName ? [`— ${sceneName} —`, ""] : [];
    const art = view.picture?.trim() && view.picture !== picture ? [view.picture.replace(/^\s*\n|\s+$/g, ""), ""] : [];
    // What was told on the way here, such as a winning blow, comes before what it earned.
    const [before, after] = play.moment.aside?.passage.text ? [[], notices] : [notices, []];
    const above = mode().linesAbove?.(view, words, streams.isInteractive) ?? [];
    const described = newPictures(view, lastView, words).map((text) => `[${text}]`);
    [shown, scene, picture, lastView] = [play.moment, view.scene, view.picture, view];
    return [...heading, ...described, ...art, ...before, ...above, ...storyLines(view, words, after)];
  };

  const title = [name, ...(author ? [fill(words.byAuthor, { author })] : []), ""];
  const help = streams.isInteractive ? [words.plainHelp, ""] : [];
  return playByLines(play, streams, (line) => {
    const lines = line === undefined ? [...title, ...help, ...report()] : respond(line);
    const text = lines.length > 0 ? `${printable(lines.join("\n"))}\n` : "";
    // In an adventure, a bare prompt would invite a command that a dialogue cannot take.
    const prompt = play.frame.awaiting === "continue" ? `[${words.enterKey}] ` : "> ";
    if (streams.isInteractive) return play.hasQuit ? text : text + prompt;
    return text && `${text}\n`;
  });
}

function storyLines({ frame, stuck }: View, words: Words, notices: readonly string[]): string[] {
  const { speaker, text, ending, endingTitle } = frame;
  // A question that takes commands names them itself.
  const choices = frame.awaiting === "command" ? [] : frame.choices;
  const lines = text === "" ? [] : [speaker === null ? text : fill(words.spokenLine, { speaker, text })];
  lines.push(...notices);
  choices.forEach((choice, index) => {
    lines.push(`  ${index + 1}. ${choice.text}${choice.enabled ? "" : ` (${words.unavailable})`}`);
  });
  if (frame.player && frame.awaiting === "tick") lines.push(`(${frame.player.join(", ")})`);
  if (frame.answer) lines.push(`(${fill(words.typeAnswer, { answer: frame.answer })})`);
  if (stuck) lines.push(stuck);
  if (ending !== null) lines.push("", `*** ${words.theEnd}${endingTitle ? `: ${endingTitle}` : ""} ***`);
  return lines;
}

/** Lists the saves, each after the words that load it. */
function slotLines({ slots, game }: Playthrough): string[] {
  return slots.list().map(({ slot, name, save, problem }) => {
    const line = problem ?? save?.preview?.text.replace(/\s+/g, " ") ?? (save ? "" : game.words.emptySlot);
    return `  ${isNamed(slot) ? `"${name}"` : slot}: ${line}`;
  });
}

function panelLines({ statuses, items }: View, words: Words): string[] {
  const entry = (heading: string, description: string): string => `  ${heading}${description && ` — ${description}`}`;
  const statusLines = statuses.map(({ name, value, description }) => entry(`${name} ${value}`, description));
  const itemLines = items.map((item) => entry(countedName(words, item), item.description));
  return [
    ...(statuses.length > 0 ? [words.status, ...statusLines] : []),
    words.items,
    ...(items.length > 0 ? itemLines : [`  ${words.noItems}`]),
  ];
}
