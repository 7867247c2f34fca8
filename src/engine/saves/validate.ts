import type { Game } from "../../core/game.ts";
import { type Guard, isText, listOf, optional, parseJson, recordOf, shaped, tuple } from "../../core/json.ts";
import { isRecord, SAVE_FORMAT, SAVE_VERSION, type SaveData, SaveError } from "../../core/save-data.ts";
import { fill } from "../../core/words/words.ts";
import { UNDO_DEPTH } from "../timeline.ts";
import { stateFingerprint } from "./capture-history.ts";
import { migrated } from "./migrate.ts";

/** The limit is in characters. */
export const LONGEST_SAVE = 32_000_000;

const isValue: Guard = (value) => Number.isInteger(value) || isText(value);
const indexInto =
  (list: unknown): Guard =>
  (value) =>
    Number.isInteger(value) && Array.isArray(list) && (value as number) in list;

const maybeText = optional(isText);
const areCues = listOf(
  (cue) =>
    isRecord(cue) && Object.entries(cue).every(([key, value]) => (key === "ruby" ? isText : Number.isFinite)(value)),
);

// A generator whose four words are all zero would give zeros for ever.
const isLuck: Guard = (value) =>
  Array.isArray(value) && value.length === 4 && value.every((word) => word === (word | 0)) && value.some(Boolean);

const FIELDS: Record<Exclude<keyof SaveData, "format" | "version" | "history">, Guard> = {
  game: isText,
  savedAt: maybeText,
  preview: optional(shaped({ scene: maybeText, speaker: maybeText, text: isText })),
  language: maybeText,
  event: maybeText,
  at: maybeText,
  kind: maybeText,
  memory: optional(recordOf(isText)),
  line: optional(shaped({ index: Number.isInteger, before: maybeText, text: maybeText, after: maybeText })),
  map: maybeText,
  scene: maybeText,
  music: maybeText,
  aside: optional(shaped({ text: isText, cues: optional(areCues), picture: maybeText })),
  said: optional(
    shaped({
      passage: shaped({ text: isText, cues: areCues }),
      speaker: maybeText,
      portrait: maybeText,
      voice: maybeText,
      tags: optional(listOf(isText)),
    }),
  ),
  state: recordOf(recordOf((entry) => isValue(entry) || recordOf(isValue)(entry))),
  luck: optional(isLuck),
};

/** A damaged history is no reason to refuse a save, which holds the whole state without it. */
function isHistoryOf(state: unknown, history: unknown): boolean {
  if (!isRecord(history) || !Array.isArray(history.steps) || history.steps.length > UNDO_DEPTH) return false;
  const [isSlot, isPoint] = [indexInto(history.slots), indexInto(history.points)];
  const { isInteger } = Number;
  const options = optional(listOf(isText));
  const isStep = shaped({
    to: isPoint,
    option: optional(isInteger),
    input: maybeText,
    moves: optional(isInteger),
    rolls: optional(listOf(isInteger)),
    luck: optional(isLuck),
    was: optional(listOf(tuple(isSlot, isValue))),
    effects: optional(listOf(indexInto(history.effects))),
  });
  return shaped({
    // Where someone has changed the state by hand, that state is what they mean to load.
    leadsTo: (print) => print === stateFingerprint(state),
    slots: listOf(shaped({ kind: isText, owner: maybeText, id: isText, initial: isValue })),
    points: listOf(
      shaped({ at: isText, kind: maybeText, index: isInteger, count: isInteger, wording: isText, options }),
    ),
    effects: listOf(tuple(isSlot, isText, isInteger)),
    start: optional(isPoint),
    memory: FIELDS.memory,
    steps: listOf(isStep),
  })(history);
}

/** Accepts a save or its JSON text. Throws a SaveError unless this game can load it. */
export function validateSave(source: unknown, { id, words }: Game): SaveData {
  const damaged = (cause: string): SaveError => new SaveError(fill(words.saveDamaged, { cause }));
  let save = source;
  if (typeof source === "string") {
    if (source.length > LONGEST_SAVE) throw damaged(`over ${LONGEST_SAVE} characters`);
    // An editor on Windows may have added a byte order mark.
    save = parseJson(source.replace(/^\ufeff/, ""));
    if (save === undefined) throw damaged("not valid JSON");
  }
  if (!isRecord(save) || save.format !== SAVE_FORMAT) throw damaged("not a Wend save");
  const { version } = save;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) throw damaged('bad "version"');
  if (version > SAVE_VERSION) throw new SaveError(words.saveTooNew);
  for (const [field, test] of Object.entries(FIELDS)) if (!test(save[field])) throw damaged(`bad "${field}"`);
  if (save.at === undefined && save.event === undefined) throw damaged('no "at"');
  if (save.game !== id) throw new SaveError(fill(words.saveOfOtherGame, { game: String(save.game) }));
  const { history, ...snapshot } = save;
  return migrated((isHistoryOf(save.state, history) ? save : snapshot) as unknown as SaveData);
}
