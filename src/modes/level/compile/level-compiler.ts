import { readSource } from "../../../compiler/files.ts";
import { findFile } from "../../../compiler/find-file.ts";
import type { Place } from "../../../core/game.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import { layLevel } from "./lay-level.ts";
import { BLANK_MAP, readMap } from "./map-file.ts";
import { SCHEMA } from "./schema.ts";
import { readTemplates } from "./templates.ts";

/** The events that play a level. Each is a place with the event's id. */
class LevelCompiler implements ModeCompiler {
  readonly #compiler: Compiler;
  readonly #events: { readonly event: Definition<"event">; readonly entry: number }[] = [];

  constructor(compiler: Compiler) {
    this.#compiler = compiler;
    compiler.links.activities.set("level", (event) => {
      const entry = compiler.script.builder.reserve();
      this.#events.push({ event, entry });
      return entry;
    });
  }

  lay(): void {
    const { places } = this.#compiler;
    for (const { event, entry } of this.#events)
      places.push({ id: event.id, kind: "level", entry, ...this.#layOne(event, entry, places.length) });
  }

  #layOne(event: Definition<"event">, entry: number, place: number): Pick<Place, "stops" | "origin"> {
    const { script, links } = this.#compiler;
    const { builder, files, diagnostics } = script;
    const [written, win, lose] = [event.at("level"), event.at("win"), event.at("lose")];
    if (!event.has("win")) event.reportMissing("win", "The event or dialogue that follows a win.");
    const [afterWin, afterLoss] = [win ? links.toSequel(win) : builder.broken, lose && links.toSequel(lose)];
    const path = written && findFile(files, diagnostics, String(written.value), written);
    const source = path ? readSource(files, path, diagnostics) : undefined;

    const level = {
      id: event.id,
      caption: event.get("caption") ?? "",
      // Without its map it is still laid, so that what follows it counts as linked.
      ...(source ? readMap(source, diagnostics) : BLANK_MAP),
      templates: readTemplates(files, source?.path ?? "", diagnostics),
    };
    const node = layLevel(builder, level, place);
    builder.chain(place, [], entry, node.retry);
    builder.chain(place, [], node.won, afterWin);
    if (afterLoss === undefined) builder.define(node.lost, { ...node, phase: "lost", next: node.retry });
    else builder.chain(place, [], node.lost, afterLoss);
    // What is said of a level is mended in its map. The event has its own position.
    const origin = builder.originOf(source?.spot(0, 0) ?? event.source);
    return { stops: afterLoss === undefined ? [node.next, node.lost] : [node.next], origin };
  }
}

export const levelScript: ScriptMode = { schema: SCHEMA, Compiler: LevelCompiler };
