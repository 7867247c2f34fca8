import { deriveGameId, GameBuilder, titleFrom } from "../../../compiler/builder.ts";
import { firstFound, folderOf, readSource } from "../../../compiler/files.ts";
import { type Language, languageOf } from "../../../compiler/language.ts";
import type { ConvertedSave } from "../../../compiler/reading.ts";
import { NO_STORY, originalSavesOf, withinLimits } from "../../../compiler/reading.ts";
import { assign } from "../../../core/effects.ts";
import { anyOf, binary, type Expression, not, slotValue } from "../../../core/expression.ts";
import type { GameData, Place } from "../../../core/game.ts";
import type { Option } from "../../../core/nodes.ts";
import { NONE, VALUE_LIMIT } from "../../../core/state.ts";
import type { Level, LevelMenuNode } from "../rules/level.ts";
import { WORDS } from "../words.ts";
import { layLevel } from "./lay-level.ts";
import { readMap } from "./map-file.ts";
import { levelsIn } from "./pack-files.ts";
import { readTemplates } from "./templates.ts";

const MENU = "levels";

const stemOf = (path: string): string => path.slice(folderOf(path).length).replace(/\.txt$/i, "");

function gameOf({ lists }: GameBuilder, name: string, language: Language, start: number, places: Place[]): GameData {
  return {
    id: deriveGameId(name, ""),
    isUntitled: true,
    name,
    author: "",
    ...language,
    theme: { layout: "stage" },
    letterDelay: 0,
    ...lists,
    start,
    places,
    ...NO_STORY,
    statuses: [],
    items: [],
    soleMode: "level",
  };
}

/** One map by itself, which ends in `win` or `lose`. */
export const readSingleMap = withinLimits((files, path, diagnostics) => {
  const source = readSource(files, path, diagnostics);
  if (!source) return undefined;
  const builder = new GameBuilder();
  const level: Level = {
    id: stemOf(path),
    caption: "",
    ...readMap(source, diagnostics),
    templates: readTemplates(files, path, diagnostics),
  };
  const node = layLevel(builder, level, 0);
  const origin = builder.originOf(source.spot(0, 0));
  const ending = (id: string, phase: "won" | "lost", place: number): Place => {
    builder.define(node[phase], { ...node, phase, next: NONE, place });
    return { id, kind: "dialogue", entry: node[phase], stops: [node[phase]], ending: "", origin };
  };
  const running = { id: level.id, kind: "level", entry: node.retry, stops: [node.next], origin };
  const places = [running, ending("win", "won", 1), ending("lose", "lost", 2)];
  const game = gameOf(
    builder,
    `${titleFrom(files.folderName)}: ${level.id}`,
    languageOf(undefined, "", files, [WORDS]),
    node.retry,
    places,
  );
  return { game, sources: builder, originalSaves: () => undefined, convertSave: () => undefined };
});

/** `path` is that of any of its numbered maps. */
export const readPack = withinLimits((files, path, diagnostics) => {
  const folder = folderOf(path);
  const builder = new GameBuilder();
  const templates = readTemplates(files, path, diagnostics);
  const described = firstFound(files, `${folder}description.txt`);
  const captions = (described && readSource(files, described, diagnostics)?.text) || "";
  const language = languageOf(undefined, captions, files, [WORDS]);
  const { words } = language;
  const captionLines = captions.split("\n");
  const maps = [...levelsIn(files, folder.slice(0, -1), diagnostics)].flatMap(([id, mapPath]) => {
    const source = readSource(files, mapPath, diagnostics);
    return source ? { id, source } : [];
  });
  const menu = builder.reserve();
  const listings: LevelMenuNode["listings"][number][] = [];
  const options: Option[] = [];

  const places = maps.map(({ id, source }, place): Place => {
    const caption = captionLines[Number(id) - 1]?.trim() ?? "";
    const wonSlot = builder.addMark("won", id, undefined, { record: "most" });
    const bestSlot = builder.addSlot({
      kind: "best",
      traits: { record: "least" },
      id,
      min: 0,
      max: VALUE_LIMIT,
      initial: 0,
    });
    const node = layLevel(builder, { id, caption, ...readMap(source, diagnostics), templates }, place, bestSlot);
    const [best, ticks] = [slotValue(bestSlot), slotValue(node.ticksSlot)];
    const shown = builder.add({ ...node, phase: "won", next: menu });
    const saved = builder.add({ kind: "effects", place, effects: [assign(wonSlot, 1)], autosave: true, next: shown });
    const isRecord = anyOf([not(best), binary("<", ticks, best)]);
    const record = builder.add({ kind: "effects", place, effects: [assign(bestSlot, ticks)], next: saved });
    builder.define(node.won, { kind: "branch", place, arms: [{ condition: isRecord, next: record }], next: saved });
    builder.define(node.lost, { ...node, phase: "lost", next: menu });

    const before = listings.at(-1);
    const isOpen: Expression = before ? slotValue(before.wonSlot) : 1;
    const origin = builder.originOf(source.spot(0, 0));
    const tick = { kind: "if", condition: slotValue(wonSlot), yes: " ✓", no: "" } as const;
    listings.push({ id, caption, isOpen, wonSlot, bestSlot });
    options.push({
      text: [{ kind: "if", condition: isOpen, yes: caption || id, no: words.winEarlierLevels }, tick],
      effects: [],
      next: node.retry,
      generated: true,
      origin,
    });
    return { id, kind: "level", entry: node.retry, stops: [node.next, shown, node.lost], origin };
  });
  const [first] = places;
  if (!first) return undefined;
  builder.define(menu, {
    kind: "levels",
    place: places.length,
    text: words.chooseLevel,
    options,
    next: NONE,
    listings,
  });
  places.push({ id: MENU, kind: "dialogue", entry: menu, stops: [menu], origin: first.origin });

  const game = gameOf(builder, titleFrom(files.folderName), language, menu, places);
  const saves = {
    paths: { auto: [`${folder}pass.txt`] },
    convert: convertPasses,
    description: "a list of map numbers",
  };
  return { game, sources: builder, ...originalSavesOf(game, files, saves) };
});

function convertPasses(text: string): ConvertedSave | undefined {
  const numbers = text.trim().split(/\s+/);
  if (!numbers.every((number) => /^\d+$/.test(number))) return undefined;
  return { at: MENU, state: { won: Object.fromEntries(numbers.map((number) => [Number(number), 1])) } };
}
