import { listOf } from "../../../compiler/diagnostics/diagnostics.ts";
import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import { type Direction, TRANSITIONS } from "../../../core/direction.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { Phrase, Staged } from "../../../formats/script/stage.ts";
import { POSITIONS } from "./schema.ts";

/** An id may hold spaces, so so many words at most are tried as one. */
const MOST_WORDS = 20;

function wordsOf(phrase: Phrase): { start: number; end: number; word: Phrase }[] {
  return Array.from(phrase.text.matchAll(/[^\s,()（）]+/g), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
    word: phrase.slice(index, index + length),
  }));
}

/** Cuts a phrase into the longest start that is an id, or else its first word, and the words after that. */
function afterId(phrase: Phrase, isId: (text: string) => boolean): [id: Phrase, rest: Phrase[]] {
  const words = wordsOf(phrase);
  if (isId(phrase.text)) return [phrase, []];
  const last = words.slice(0, MOST_WORDS).findLastIndex(({ end }) => isId(phrase.text.slice(0, end)));
  const count = Math.max(last, 0) + 1;
  return [phrase.slice(0, words[count - 1]?.end), words.slice(count).map(({ word }) => word)];
}

/** Gives a reader for each stage direction, by its word. */
export function directionReaders({
  script,
  cast,
  stage,
}: Compiler): [string, (subject: Phrase, whole: Spot) => Staged][] {
  const { diagnostics, tables } = script;
  const refuse = (spot: Spot, message: string, advice: string): [] => {
    diagnostics.report("bad-tag", spot, message, advice);
    return [];
  };
  const isCharacter = (id: string): boolean => tables.character.has(id);
  const transitionIn = (rest: readonly Phrase[]): Direction[] =>
    rest.flatMap((word) => {
      const kind = TRANSITIONS.find((each) => each === word.text);
      return kind ? { kind } : refuse(word, `"${word.text}" is not a transition`, `Write ${listOf(TRANSITIONS)}.`);
    });

  const show = (subject: Phrase, whole: Spot): Direction[] => {
    if (subject.text === "") return refuse(whole, "This does not say whom to show", "Name a character after show.");
    const [id, rest] = afterId(subject, isCharacter);
    const holder = cast.holderNamed(id.text, id);
    if (!holder) return [];
    if (holder.definition) holder.definition.isUsed = true;
    if (!holder.definition?.has("tachie") && !holder.definition?.isDamaged)
      return refuse(id, `"${id.text}" has no portrait to show`, `Add one under [character.${id.text}.tachie].`);
    // Ren'Py's writers put "at" before a position.
    const words = rest.filter(({ text }) => text !== "at" || holder.portraits.has(text));
    const position = words.findLast(({ text }) => POSITIONS.has(text));
    const [expression, ...more] = words.filter((word) => word !== position);
    const name = [expression, ...more].map((word) => word?.text).join(" ");
    if (more[0] && !holder.portraits.has(name))
      return refuse(more[0], `"${more[0].text}" is not a position`, `Write ${listOf(POSITIONS.keys())}.`);
    const path = expression && cast.portrait(holder, name, expression);
    return [{ kind: "show", id: holder.id, path, x: position && POSITIONS.get(position.text) }];
  };

  const hide = (subject: Phrase): Direction[] => {
    if (subject.text === "") return [{ kind: "hide" }];
    const names = isCharacter(subject.text) ? [subject] : wordsOf(subject).map(({ word }) => word);
    return names.flatMap((name) => {
      const holder = cast.holderNamed(name.text, name);
      return holder ? { kind: "hide", id: holder.id } : [];
    });
  };

  const illustration = (subject: Phrase): Direction[] => {
    const isId = (id: string): boolean => tables.illustration.has(id);
    if (!isId(subject.text) && ["", ...TRANSITIONS].includes(subject.text))
      return [{ kind: "illustration" }, ...transitionIn(subject.text ? [subject] : [])];
    const [id, rest] = afterId(subject, isId);
    return [{ kind: "illustration", id: script.lookUp("illustration", id.text, id)?.id }, ...transitionIn(rest)];
  };

  const scene = (subject: Phrase): Staged => {
    const [id, rest] = afterId(subject, (each) => tables.scene.has(each));
    // A misspelt id of several words is one mistake.
    const isKnown = tables.scene.has(id.text) || TRANSITIONS.some((each) => each === rest[0]?.text);
    const directions = isKnown && rest.length > 0 ? transitionIn(rest) : undefined;
    return { effects: stage.setting(isKnown ? id : subject, undefined), directions };
  };

  const sound = (kind: "ambient" | "voice" | "sfx") => (subject: Phrase) => [{ kind, path: stage.sound(subject) }];
  const jolt = (kind: "shake" | "flash") => (subject: Phrase) =>
    subject.text === "" ? [{ kind }] : refuse(subject, `Nothing can follow "${kind}"`, "Remove it.");
  const readers = {
    show,
    hide,
    illustration,
    ambient: sound("ambient"),
    voice: sound("voice"),
    sfx: sound("sfx"),
    shake: jolt("shake"),
    flash: jolt("flash"),
  };
  return [
    ["scene", scene],
    ...Object.entries(readers).map(([word, read]): [string, (subject: Phrase, whole: Spot) => Staged] => [
      word,
      (subject, whole) => ({ directions: read(subject, whole) }),
    ]),
  ];
}
