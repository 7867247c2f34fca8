import type { BuildStep } from "../../compiler/builder.ts";
import type { Effect } from "../../core/effects.ts";
import type { LineNode, Option } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import type { TomlValue } from "../toml/document.ts";
import type { Compiler } from "./compiler.ts";
import { readActions } from "./language/actions.ts";
import type { Context } from "./language/expressions.ts";
import { type Beat, type Fork, readBeats } from "./language/lines.ts";
import { Snippet } from "./language/snippet.ts";
import { readText } from "./language/templates.ts";
import type { Definition } from "./script.ts";
import { type Speech, speechOfLine } from "./speech.ts";
import { type Staged, stagingStep } from "./stage.ts";

/** How a run of lines closes: by going on to a node, or on a last line that has options or ends the game. */
export type Closing = number | { readonly options: readonly Option[] };

/** Something that happens in a dialogue. The last one is told how the dialogue closes. */
export type Part = (at: number, closing: Closing) => void;

export const snippetOf = (source: TomlValue | undefined): Snippet | undefined => source && new Snippet(source);

/** Turns what one dialogue says and does into nodes. */
export class DialogueWriter {
  readonly compiler: Compiler;
  readonly dialogue: Definition<"dialogue">;
  readonly place: number;
  readonly context: Context;
  readonly stops: number[] = [];
  /** The picture for the lines from here on, and the sound for the next one only. */
  #picture: string | undefined;
  #sound: { readonly path: string; readonly source: Snippet } | undefined;
  #question: { readonly asking: NonNullable<Staged["asking"]>; readonly source: Snippet } | undefined;

  constructor(compiler: Compiler, dialogue: Definition<"dialogue">) {
    this.compiler = compiler;
    this.dialogue = dialogue;
    this.place = dialogue.index;
    this.context = { names: compiler.names, within: { table: "dialogue", id: dialogue.id } };
    this.#picture = compiler.stage.picture(snippetOf(dialogue.at("picture")));
    this.#setSound(snippetOf(dialogue.at("sfx")));
  }

  lay(parts: readonly Part[], at: number, closing: Closing): void {
    const { builder } = this.compiler.script;
    const last = parts.at(-1) ?? this.silent((from, next) => builder.chain(this.place, [], from, next));
    builder.chain(this.place, [...parts.slice(0, -1), (from) => last(from, closing)], at, NONE);
  }

  /** Lays the parts from a new node, which it returns. */
  leadInto(parts: readonly Part[], closing: Closing): number {
    if (parts.length === 0 && typeof closing === "number") return closing;
    const at = this.compiler.script.builder.reserve();
    this.lay(parts, at, closing);
    return at;
  }

  changes(effects: readonly Effect[]): Part[] {
    return effects.length === 0 ? [] : [this.silent(this.compiler.script.builder.effectsStep(this.place, effects))];
  }

  /** A step with no words. Where options or the ending follow it, they get a line of their own, with no text. */
  silent(step: BuildStep): Part {
    return (at, closing) => {
      if (typeof closing === "number") return step(at, closing);
      const blank = this.compiler.script.builder.reserve();
      step(at, blank);
      this.#line({ text: "", picture: this.#picture })(blank, closing);
    };
  }

  speak({ words, speaker, portrait }: Speech): Part {
    const sound = this.#sound?.path;
    const asking = this.#question?.asking;
    this.#sound = this.#question = undefined;
    const { cast, script } = this.compiler;
    const text = readText(words, this.context, cast.characters[speaker ?? NONE]?.id);
    const line = { text, speaker, portrait, sound, picture: this.#picture };
    if (!asking) return this.#line(line);
    return this.silent((at, next) => {
      this.stops.push(at);
      script.builder.define(at, asking({ ...line, place: this.place, options: NO_OPTIONS, next }));
    });
  }

  lines(source: TomlValue | undefined): Part[] {
    return source ? this.#beats(readBeats(new Snippet(source), this.context)) : [];
  }

  /** An option's lines. A picture that they set is not shown after another option. */
  reply(source: TomlValue): Part[] {
    const picture = this.#picture;
    const parts = this.lines(source);
    this.dropSound();
    this.#picture = picture;
    return parts;
  }

  /** Reports a sound that is still waiting for a line, where no more lines can follow. */
  dropSound(): void {
    if (this.#sound) {
      const suggestion = "Put it before the line that it goes with, inside the same {{if}}.";
      this.compiler.script.diagnostics.report(
        "unused",
        this.#sound.source,
        "This sound has no line to play on",
        suggestion,
      );
    }
    this.#sound = undefined;
  }

  #setSound(source: Snippet | undefined): void {
    const path = this.compiler.stage.sound(source);
    this.#sound = source && path !== undefined ? { path, source } : undefined;
  }

  #line({ text, speaker, portrait, sound, picture }: Omit<LineNode, "kind" | "place" | "options" | "next">): Part {
    return (at, closing) => {
      this.stops.push(at);
      this.compiler.script.builder.define(at, {
        kind: "line",
        place: this.place,
        text,
        speaker,
        portrait,
        sound,
        picture,
        options: typeof closing === "number" ? NO_OPTIONS : closing.options,
        next: typeof closing === "number" ? closing : NONE,
      });
    };
  }

  #beats(beats: readonly Beat[]): Part[] {
    const { compiler } = this;
    const parts: Part[] = [];
    for (const beat of beats) {
      if (beat.kind === "line") parts.push(this.speak(speechOfLine(compiler, beat.source)));
      else if (beat.kind === "if") parts.push(this.#fork(beat));
      else if (beat.word === "do") parts.push(...this.changes(readActions(beat.source, this.context)));
      else if (beat.word === "sfx") this.#setSound(beat.source);
      else if (beat.word === "picture") this.#picture = compiler.stage.picture(beat.source);
      else parts.push(...this.#staged(beat.word, beat.source, beat.whole));
    }
    this.#dropQuestion();
    return parts;
  }

  #staged(word: string, subject: Snippet, whole: Snippet): Part[] {
    const { stage, script } = this.compiler;
    const staged = stage.tags.get(word)?.(subject, whole) ?? {};
    if (staged.asking) {
      this.#dropQuestion();
      this.#question = { asking: staged.asking, source: whole };
    }
    return staged.effects?.length || staged.directions
      ? [this.silent(stagingStep(script.builder, this.place, staged))]
      : [];
  }

  #dropQuestion(): void {
    const advice = "Put it before the line that asks, inside the same {{if}}.";
    if (this.#question)
      this.compiler.script.diagnostics.report("bad-tag", this.#question.source, "No line asks this question", advice);
    this.#question = undefined;
  }

  #fork({ arms, otherwise = [] }: Fork): Part {
    const { builder } = this.compiler.script;
    const [picture, sound, question] = [this.#picture, this.#sound, this.#question];
    // Each arm starts from the same picture and sound, and a picture that it sets lasts only to its end.
    const partsOf = (beats: readonly Beat[]): Part[] => {
      [this.#sound, this.#question] = [sound, beats.length > 0 ? question : undefined];
      const parts = this.#beats(beats);
      if (this.#sound !== sound) this.dropSound();
      [this.#picture, this.#sound] = [picture, undefined];
      return parts;
    };
    const armParts = arms.map((arm) => ({ ...arm, parts: partsOf(arm.beats) }));
    const otherParts = partsOf(otherwise);
    return (at, closing) => {
      const laid = armParts.map(({ condition, source, parts }) => ({
        condition,
        next: this.leadInto(parts, closing),
        origin: builder.originOf(source),
      }));
      builder.define(at, { kind: "branch", place: this.place, arms: laid, next: this.leadInto(otherParts, closing) });
    };
  }
}

const NO_OPTIONS: readonly Option[] = [];
