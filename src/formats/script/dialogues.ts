import type { Place } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { LineNode, Option } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import type { TomlValue } from "../toml/document.ts";
import type { Compiler } from "./compiler.ts";
import { Entry } from "./entry.ts";
import { exitsWritten } from "./links.ts";
import { OPTION, TABLES } from "./schema.ts";
import type { Definition } from "./script.ts";

const EXITS = ["next", "event", "end", "option"];

export function compileDialogue(compiler: Compiler, dialogue: Definition<"dialogue">): Place {
  const { script, links, rules } = compiler;
  const { builder } = script;
  const place = dialogue.index;
  const exits = checkExits(compiler, dialogue);
  const onward = links.onward(dialogue);
  const options = (dialogue.at("option")?.elements ?? []).map((option) => compileOption(compiler, dialogue, option));
  const ends = exits.includes("end");
  if (!dialogue.has("text")) dialogue.reportMissing("text", TABLES.dialogue.text.about);
  const line: LineNode = {
    kind: "line",
    place,
    text: dialogue.get("text") ?? "",
    ...speakerOf(compiler, dialogue),
    sound: script.asset(dialogue.at("sfx")),
    options,
    next: ends || options.length > 0 ? NONE : onward,
  };

  const entry = nth(links.dialogueEntries, place);
  const effects = rules.updates(dialogue.at("update"));
  const stop = effects.length > 0 ? builder.reserve() : entry;
  if (stop !== entry) builder.define(entry, { kind: "effects", place, effects, next: stop });
  builder.define(stop, line);

  const title = dialogue.get("end");
  const ending = ends ? (typeof title === "string" ? title : "") : undefined;
  return { id: dialogue.id, kind: "dialogue", entry, stops: [stop], ending, origin: builder.originOf(dialogue.source) };
}

function checkExits({ script, links }: Compiler, dialogue: Definition<"dialogue">): string[] {
  let exits = exitsWritten(dialogue, EXITS);
  if (exits.includes("next") && exits.includes("option")) {
    script.diagnostics.report(
      "next-with-options",
      dialogue.source.child("next").keySpot,
      `${dialogue.title} has both "next" and options`,
      `Remove "next": play follows the player's choice.`,
    );
    exits = exits.filter((exit) => exit !== "next");
  }
  links.checkOneExit(dialogue, exits, EXITS);
  return exits;
}

function speakerOf(
  { script, cast }: Compiler,
  dialogue: Definition<"dialogue">,
): Pick<LineNode, "speaker" | "portrait"> {
  const character = dialogue.filled("character");
  const tachie = dialogue.filled("tachie");
  if (!character) {
    if (tachie && !dialogue.isDamaged) {
      const message = `${dialogue.title} has a "tachie" but no "character", so no portrait shows`;
      script.diagnostics.report(
        "narrator-tachie",
        tachie.keySpot,
        message,
        'Name the "character", or remove "tachie".',
      );
    }
    return {};
  }
  const holder = cast.holder(character);
  const portrait = holder && cast.portrait(holder, String(tachie?.value ?? "default"), tachie ?? character);
  return { speaker: holder?.definition?.index, portrait };
}

function compileOption(
  { script, links, rules }: Compiler,
  dialogue: Definition<"dialogue">,
  source: TomlValue,
): Option {
  const title = `Option ${Number(source.key) + 1} of "${dialogue.id}"`;
  const option = new Entry(source, OPTION, title, script.diagnostics);
  links.checkOneExit(option, exitsWritten(option, ["next", "event"]), ["next", "event"]);
  return {
    text: option.get("text") ?? "",
    condition: rules.condition(option.filled("condition")),
    hidden: option.get("hidden"),
    effects: [],
    next: links.onward(option),
    origin: script.builder.originOf(source),
  };
}
