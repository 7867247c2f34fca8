import type { Director } from "../../../formats/ink/emit/node-writer.ts";
import type { Position } from "../../../formats/ink/front-end/sources.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import type { TableName } from "../../../formats/script/shape.ts";
import { type Phrase, stagingStep } from "../../../formats/script/stage.ts";
import type { SharedNames } from "./shared-names.ts";

const phraseAt = (position: Position, text: string): Phrase => ({
  text,
  span: () => position.naming(text).span(),
  slice: (from, to) => phraseAt(position, text.slice(from, to)),
});

/** A tag such as `# show mara left` does what `{{show mara left}}` does in a script's lines. */
export function direction(
  { script, stage }: Compiler,
  shared: SharedNames,
  tag: string,
  position: Position,
  place: number,
): ReturnType<Director> {
  const { builder, shape, tables } = script;
  const [, written = "", rest = ""] = /^(\w+)(?:\s*:\s*|\s+|$)(.*)/.exec(tag) ?? [];
  const word = written.toLowerCase();
  const read = stage.tags.get(word);
  // A story may have tags of its own with these words, and they stay its own while the script has nothing to name.
  const table = read && tables[shape.lineTags[word]?.ids?.[0] as TableName];
  if (!read || table?.size === 0) return {};
  const subject = word === "ask" ? (shared.values.get(rest)?.id ?? rest) : rest;
  const staged = read(phraseAt(position, subject), phraseAt(position, tag));
  const { asking } = staged;
  if (!asking) return { step: stagingStep(builder, place, staged) };
  return { question: (at, next) => builder.define(at, asking({ place, text: "", options: [], next })) };
}
