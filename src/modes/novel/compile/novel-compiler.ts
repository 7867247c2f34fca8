import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import { nth } from "../../../core/lists.ts";
import type { ModeData } from "../../../core/mode.ts";
import type { Actor, Illustration, NovelData } from "../../../core/novel.ts";
import { isTimeoutTag } from "../../../core/novel.ts";
import { displayName } from "../../../formats/script/cast.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import { Entry } from "../../../formats/script/entry.ts";
import { readColour } from "../../../formats/script/presentation.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import type { Phrase, Staged } from "../../../formats/script/stage.ts";
import { layAnswers } from "./answers.ts";
import { directionReaders } from "./directions.ts";
import { SCHEMA, TITLE_SCREEN } from "./schema.ts";

class NovelCompiler implements ModeCompiler {
  readonly #compiler: Compiler;
  #persistent: NovelData["persistent"] = [];

  constructor(compiler: Compiler) {
    this.#compiler = compiler;
    for (const [word, read] of directionReaders(compiler)) compiler.stage.tags.set(word, read);
    compiler.stage.tags.set("ask", (subject, whole) => this.#ask(subject, whole));
  }

  read(): void {
    const { builder, settings, diagnostics } = this.#compiler.script;
    const slots = settings
      .flatMap((file) => file.list("persistent"))
      .flatMap((name) => {
        const value = this.#compiler.names.valueCalled(String(name.value), name);
        const advice = "Name a flag, a status, a text or a variable of ink's that always holds one type.";
        if (value && (value.slot === undefined || value.isItem))
          diagnostics.report("wrong-type", name, `"${name.value}" cannot outlast a play`, advice);
        return value?.slot ?? [];
      });
    this.#persistent = Array.from(new Set(slots), (slot) => {
      const { kind, owner = "", id, min, max, initial, traits } = nth(builder.slots, slot);
      const began = { owner: `${kind} ${owner}`.trim(), id, min, max, initial };
      const own = { followsRoute: true, holdsValues: traits.holdsValues };
      return { slot, beganSlot: builder.addSlot({ kind: "began", traits: own, ...began }) };
    });
  }

  finish(): ModeData | undefined {
    const { script, cast, stage, triggers } = this.#compiler;
    const { builder, tables } = script;
    layAnswers(builder, triggers);
    const actors = cast.holders.flatMap(({ id, definition, portraits }): Actor[] => {
      if (!definition) return [];
      const [colour, alt] = [readColour(script, definition.at("colour")), definition.get("alt")];
      return [{ id, name: displayName(definition), portrait: portraits.get("default"), colour, alt }];
    });
    const illustrations = Array.from(
      tables.illustration.values(),
      (entry): Illustration => ({
        id: entry.id,
        name: entry.get("name") ?? "",
        picture: script.asset(entry.at("picture")),
        alt: entry.get("alt"),
      }),
    );
    const titleScreen = this.#titleScreen();
    const hasLines = script.guest !== undefined || [...tables.dialogue.values()].some((each) => each.has("lines"));
    const isStaged =
      titleScreen !== undefined ||
      this.#persistent.length > 0 ||
      actors.some(({ portrait, colour, alt }) => colour || alt || (portrait && hasLines)) ||
      stage.scenes.some(({ ambient }) => ambient) ||
      builder.nodes.some((node) => node.kind === "question" || (node.kind === "effects" && node.directions)) ||
      builder.heap.values.some(isTimeoutTag);
    if (!isStaged) return undefined;
    const stageSlot = builder.valueSlot({ kind: "stage", id: "stage" });
    return { novel: { stageSlot, actors, illustrations, titleScreen, persistent: this.#persistent } };
  }

  #titleScreen(): NovelData["titleScreen"] {
    const { script } = this.#compiler;
    const source = script.top.at("title_screen");
    const entry = source && new Entry(source, TITLE_SCREEN, "[title_screen]", script);
    const [background, music] = [entry?.at("background"), entry?.at("bgm")].map((path) => script.asset(path));
    return entry && { background, music, alt: entry.get("alt") };
  }

  #ask(subject: Phrase, whole: Spot): Staged {
    const { diagnostics } = this.#compiler.script;
    const advice = 'Name a text, as in ask name, and define it with texts = { name = "Alex" }.';
    if (subject.text === "") diagnostics.report("bad-tag", whole, "This does not say where the answer goes", advice);
    const value = subject.text === "" ? undefined : this.#compiler.names.valueCalled(subject.text, subject);
    if (!value) return {};
    const answerSlot = value.type === "text" ? value.slot : undefined;
    if (answerSlot === undefined) diagnostics.report("wrong-type", subject, `"${subject.text}" is not a text`, advice);
    return answerSlot === undefined ? {} : { asking: (line) => ({ ...line, kind: "question", answerSlot, known: 0 }) };
  }
}

export const novelScript: ScriptMode = { schema: SCHEMA, Compiler: NovelCompiler };
