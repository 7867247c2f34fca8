import type { Run } from "../../core/run.ts";
import { SAVE_FORMAT, SAVE_VERSION, type SaveData, type SavedValue } from "../../core/save-data.ts";
import { EVENT_SLOT, MUSIC_SLOT, NODE_SLOT, NONE, SCENE_SLOT } from "../../core/state.ts";
import { currentNode } from "../step.ts";
import type { Timeline } from "../timeline.ts";
import { mapAt, markLine } from "./bookmark.ts";
import { isAlwaysSaved, savedKind, savedValue } from "./names.ts";

const PREVIEW_LENGTH = 160;

/** The present moment alone, with no history. */
export function captureSnapshot({ run, luck, now }: Timeline): SaveData {
  const { game } = run;
  const { frame, aside } = now;
  const place = game.places[currentNode(run).place];
  const event = game.events[run.get(EVENT_SLOT)];
  const scene = run.get(SCENE_SLOT);
  const music = run.get(MUSIC_SLOT);
  const save: SaveData = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.id,
    savedAt: new Date().toISOString(),
    preview: {
      scene: game.scenes[scene]?.id,
      speaker: frame.speaker ?? undefined,
      text: [...frame.text].slice(0, PREVIEW_LENGTH).join(""),
    },
    language: game.source && game.language,
    event: event?.id,
    at: frame.at,
    kind: place && savedKind(place),
    line: place && markLine(game, place, run.get(NODE_SLOT)),
    map: mapAt(game, run.get(NODE_SLOT)),
    // Left out where the event decides, so that giving an event a new scene shows in old saves too.
    scene: scene === event?.scene ? undefined : game.scenes[scene]?.id,
    music: music === (event?.music ?? NONE) ? undefined : (game.tracks[music] ?? ""),
    aside: aside && { ...aside.passage, picture: aside.picture },
    said: now.line,
    state: captureState(run),
    memory: now.memory,
    luck: luck.state,
  };
  // The round trip drops the undefined fields, and keeps an id such as `__proto__` an ordinary key.
  return JSON.parse(JSON.stringify(save));
}

type Branch = { [key: string]: Branch | SavedValue };

function captureState(run: Run): SaveData["state"] {
  const root: Branch = Object.create(null);
  const branchOf = (parent: Branch, key: string): Branch => {
    parent[key] ??= Object.create(null);
    return parent[key] as Branch;
  };
  run.game.slots.forEach((slot, index) => {
    const value = run.get(index);
    if (slot.kind === "position" || slot.kind === "scratch") return;
    if (value === slot.initial && !isAlwaysSaved(slot)) return;
    const ofKind = branchOf(root, slot.kind);
    const holder = slot.owner === undefined ? ofKind : branchOf(ofKind, slot.owner);
    holder[slot.id] = savedValue(run.game, index, value);
  });
  return root as SaveData["state"];
}
