import { assign } from "../../core/effects.ts";
import type { Scene, StoryEvent, Trigger } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { EVENT_SLOT, MUSIC_SLOT, NONE, SCENE_SLOT } from "../../core/state.ts";
import type { Compiler } from "./compiler.ts";
import type { Script } from "./script.ts";

export function compileScenes(script: Script): Scene[] {
  return Array.from(script.tables.scene.values(), (scene) => ({
    id: scene.id,
    name: scene.get("name") ?? "",
    background: script.asset(scene.at("background")),
  }));
}

/** Adds each piece of music to `tracks` as it is met. */
export function compileEvents({ script, links }: Compiler, tracks: string[]): StoryEvent[] {
  const trackIndex = (path: string | undefined): number => {
    if (path === undefined) return NONE;
    return tracks.includes(path) ? tracks.indexOf(path) : tracks.push(path) - 1;
  };
  return Array.from(script.tables.event.values(), (event) => {
    const entry = nth(links.eventEntries, event.index);
    const scene = script.follow("scene", event.filled("scene"))?.index;
    const music = event.has("bgm") ? trackIndex(script.asset(event.at("bgm"))) : undefined;
    const effects = [assign(EVENT_SLOT, event.index)];
    if (scene !== undefined) effects.push(assign(SCENE_SLOT, scene));
    if (music !== undefined) effects.push(assign(MUSIC_SLOT, music));
    const next = links.toDialogue(event.at("dialogue"));
    script.builder.define(entry, { kind: "effects", place: NONE, effects, autosave: true, next });
    return { id: event.id, entry, scene, music, origin: script.builder.originOf(event.source) };
  });
}

export function compileTriggers({ script, links, rules }: Compiler): Trigger[] {
  return Array.from(script.tables.trigger.values(), (trigger) => ({
    id: trigger.id,
    condition: rules.test(trigger) ?? 0,
    spentSlot: script.builder.addMark("spent", trigger.id),
    next: links.toEvent(trigger.at("event")),
    origin: script.builder.originOf(trigger.source),
  }));
}

/** Without a `start_event`, play starts at whatever is called "start", or else at the first dialogue. */
export function findStart({ script, links }: Compiler): number {
  if (script.player?.has("start_event")) return links.toEvent(script.player.at("start_event"));
  const { event: events, dialogue: dialogues } = script.tables;
  const [first] = dialogues.values();
  const dialogue = dialogues.get("start") ?? first;
  if (!dialogue) {
    if (!script.diagnostics.isPartial) {
      const suggestion = 'Add a [dialogue.start] table with text = "…" and end = "".';
      script.diagnostics.report("missing-field", script.top.source, "The script has no dialogue", suggestion);
    }
    return script.builder.broken;
  }
  const event = events.get("start") ?? [...events.values()].find((each) => each.get("dialogue") === dialogue.id);
  return event ? nth(links.eventEntries, event.index) : nth(links.dialogueEntries, dialogue.index);
}
