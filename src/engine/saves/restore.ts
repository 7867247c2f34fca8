import { type Report, warning } from "../../core/frame.ts";
import { nth } from "../../core/lists.ts";
import { isWaiting } from "../../core/nodes.ts";
import type { Run } from "../../core/run.ts";
import type { SaveData } from "../../core/save-data.ts";
import { EVENT_SLOT } from "../../core/state.ts";
import { plainPassage } from "../../core/text.ts";
import { rulesAt, rulesOf } from "../modes.ts";
import { currentNode } from "../step.ts";
import type { Timeline } from "../timeline.ts";
import { type FoundLine, findLine, mapAt } from "./bookmark.ts";
import { isCallSlot, mendedCalls } from "./calls.ts";
import { findPlace } from "./names.ts";
import { HistoryReplay } from "./replay.ts";
import { readPlay } from "./saved-play.ts";
import { LOST, putValues, SavedState } from "./saved-state.ts";

/** Where play goes on from a save's state alone, and what the player is told if that is not the saved line. */
interface Entrance {
  readonly node: number;
  readonly isSavedLine?: boolean;
  readonly excuse?: string;
}

/** Puts a timeline where a save was made. The script may have changed since. */
export function restoreSave(timeline: Timeline, save: SaveData): void {
  const { run } = timeline;
  const { game } = run;
  const state = new SavedState(game, save);
  const line = findLine(game, save);
  const isOtherMap = line !== undefined && save.map !== undefined && save.map !== mapAt(game, line.node);
  const play = isOtherMap ? undefined : readPlay(save, state);
  const outcome = play && new HistoryReplay(timeline, play, line?.isSure ? line.node : undefined).run();

  let entrance: Entrance | undefined;
  if (!outcome) {
    timeline.begin(() => {
      if (save.luck) timeline.luck.state = save.luck;
      putValues(run, state.values);
      entrance = findEntrance(run, save, state, line, isOtherMap);
      return entrance.node;
    });
  }
  const isSavedLine = outcome === "arrived" || entrance?.isSavedLine;
  const excuse = outcome === "earlier" ? game.words.saveWentBack : entrance?.excuse;
  timeline.amend((report) => {
    for (const mode of game.modes) mode.afterLoad?.(run, state);
    report.notices = [
      ...state.droppedNotices(),
      ...(outcome === "earlier" ? [] : state.clampedNotices()),
      ...(isSavedLine ? state.changeNotices(run) : []),
      ...(excuse ? [warning(excuse)] : []),
      // What a replay has told of was told before the save, but entering a place afresh is news.
      ...(outcome ? [] : report.notices),
    ];
    if (isSavedLine) showAsSaved(save, report, !outcome || save.language === (game.source && game.language));
    addRecap(run, report);
  });
}

/** With no history, there is no earlier state to go back to, so the saved one is kept wherever play goes on. */
function findEntrance(
  run: Run,
  save: SaveData,
  state: SavedState,
  line: FoundLine | undefined,
  isOtherMap: boolean,
): Entrance {
  const { game } = run;
  const { words } = game;
  const place = game.places[findPlace(game, save.at, save.kind)];
  const node = line?.node ?? place?.entry;
  if (place && line && isOtherMap)
    return { node: place.entry, excuse: rulesAt(game, nth(game.nodes, line.node))?.changedNotice?.(words) };
  if (node !== undefined && mendWayBack(run, save, state, nth(game.nodes, node).place))
    return line?.isSure === false ? { node, excuse: words.saveGuessed } : { node, isSavedLine: line !== undefined };

  game.slots.forEach((slot, index) => {
    if (slot.kind === "stack") run.set(index, slot.initial);
  });
  const event = game.events[run.get(EVENT_SLOT)];
  if (!event) return { node: game.start, excuse: words.saveRestarted };
  return { node: event.entry, excuse: save.at === undefined ? undefined : words.saveMoved };
}

/** Finds a caller or a place to return to instead of one that is gone. Returns false if it cannot. */
function mendWayBack(run: Run, save: SaveData, { values }: SavedState, place: number): boolean {
  const { game } = run;
  for (const [index, slot] of game.slots.entries()) {
    if (values.get(index) !== LOST) continue;
    if (slot.kind === "stack") {
      const calls = isCallSlot(slot) ? mendedCalls(game, save.state.stack?.[slot.id], place) : undefined;
      if (calls === undefined) return false;
      run.set(index, calls);
    } else if (slot.traits.followsRoute && slot.traits.placeKind) {
      const first = game.places.findIndex(({ kind }) => kind === slot.traits.placeKind);
      run.set(index, first);
    }
  }
  return true;
}

/** A replay has put the line together in today's words, and in another language so it has all that came before. */
function showAsSaved({ memory, aside, said }: SaveData, report: Report, showsAside: boolean): void {
  report.line ??= said;
  report.memory = memory && { ...memory };
  if (showsAside)
    report.asides = aside ? [{ passage: { text: aside.text, cues: aside.cues ?? [] }, picture: aside.picture }] : [];
}

function addRecap(run: Run, { asides }: Report): void {
  const node = currentNode(run);
  const recap = isWaiting(node) ? rulesOf(run.game, node).recap?.(run, node) : undefined;
  // What was said on entering differs from the recap once something has been taken, but it has the same first line.
  const heading = recap?.split("\n", 1)[0];
  const isShown = asides.some(({ passage }) => passage.text.split("\n").some((line) => line === heading));
  if (recap && !isShown) asides.unshift({ passage: plainPassage(recap) });
}
