import { listOf } from "../../compiler/diagnostics/diagnostics.ts";
import { isSameId } from "../../compiler/ids.ts";
import { assign } from "../../core/effects.ts";
import type { Expression } from "../../core/expression.ts";
import type { StoryEvent, Trigger } from "../../core/game.ts";
import { EVENT_SLOT, MUSIC_SLOT, NONE, SCENE_SLOT } from "../../core/state.ts";
import type { Compiler } from "./compiler.ts";
import { snippetOf } from "./dialogue-writer.ts";
import { readCondition } from "./language/expressions.ts";
import type { Definition } from "./script.ts";

export function compileEvents(compiler: Compiler): StoryEvent[] {
  const { script, links, stage, calls } = compiler;
  return Array.from(script.tables.event.values(), (event) => {
    const entry = links.entryOf(event);
    const scene = stage.scene(snippetOf(event.at("scene")));
    const bgm = snippetOf(event.at("bgm"));
    const music = bgm && stage.track(bgm);
    const effects = [assign(EVENT_SLOT, event.index), ...calls.forgetting];
    if (scene !== undefined) effects.push(assign(SCENE_SLOT, scene));
    if (music !== undefined) effects.push(assign(MUSIC_SLOT, music));
    const next = activityOf(compiler, event);
    script.builder.define(entry, { kind: "effects", place: NONE, effects, autosave: true, next });
    return { id: event.id, entry, scene, music, origin: script.builder.originOf(event.source) };
  });
}

/** An event starts exactly one. */
function activityOf({ script, links }: Compiler, event: Definition<"event">): number {
  const { activities } = script.shape;
  const written = activities.filter((key) => event.has(key as "dialogue"));
  if (written.length === 0) event.reportMissing("dialogue", `Or give it one of ${listOf(activities.slice(1))}.`);
  else links.checkOneExit(event, written, activities);
  return links.activities.get(written.at(-1) ?? "")?.(event) ?? links.to("dialogue", event.at("dialogue"));
}

export function compileTriggers(compiler: Compiler): Trigger[] {
  const { script, links } = compiler;
  return Array.from(script.tables.trigger.values(), (trigger) => ({
    id: trigger.id,
    condition: triggerTest(compiler, trigger) ?? 0,
    spentSlot: script.builder.addMark("spent", trigger.id),
    next: links.to("event", trigger.at("event")),
    origin: script.builder.originOf(trigger.source),
  }));
}

function triggerTest({ rules, names }: Compiler, trigger: Definition<"trigger">): Expression | undefined {
  if (!trigger.has("if")) return rules.test(trigger);
  trigger.refuseBeside("if", ["character", "status", "item", "logic", "value"], 'Put the whole test in "if".');
  const test = snippetOf(trigger.at("if"));
  return test && readCondition(test, { names });
}

/** Without a `start_event`, play starts at whatever is called "start", or else in a mode's first place, or the first dialogue. */
export function findStart({ script, links }: Compiler): number {
  if (script.player?.has("start_event")) return links.to("event", script.player.at("start_event"));
  const { event: events, dialogue: dialogues } = script.tables;
  const named = events.get("start");
  if (named) return links.entryOf(named);
  const opening = dialogues.has("start") ? undefined : script.guest?.opening();
  if (opening !== undefined) return opening;
  for (const table of dialogues.has("start") ? [] : script.shape.places) {
    const places = script.tables[table];
    // Only what a link can name counts as being called "start".
    const called = script.shape.linked.includes(table) ? places.get("start") : undefined;
    if (places.size > 0) return links.entryOf(called ?? places.values().next().value);
  }
  const [first] = dialogues.values();
  const dialogue = dialogues.get("start") ?? first;
  if (!dialogue) {
    if (script.guest?.firstEntry !== undefined) return script.guest.firstEntry;
    if (!script.diagnostics.isPartial) {
      const suggestion = 'Add a [dialogue.start] table with text = "…" and end = "".';
      script.diagnostics.report("missing-field", script.top.source, "The script has no dialogue", suggestion);
    }
    return script.builder.broken;
  }
  const event = [...events.values()].find((each) => isSameId(each.get("dialogue"), dialogue.id));
  return links.entryOf(event ?? dialogue);
}
