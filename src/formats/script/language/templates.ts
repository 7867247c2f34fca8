import type { Text, TextPart } from "../../../core/text.ts";
import { fixedWording } from "../../../core/text.ts";
import { PROPER_TAGS } from "./advice.ts";
import { type Context, parseWhole, readCondition } from "./expressions.ts";
import { fail, ParseAbort, reading, type Snippet } from "./snippet.ts";
import { nextTag, type Tag } from "./tags.ts";

export const MAX_IF_DEPTH = 100;
const USUAL_PAUSE = 500;
const LONGEST_PAUSE = 60_000;

const SPEEDS = new Map([
  ["slow", 0.4],
  ["normal", 1],
  ["fast", 2.5],
  ["instant", 0],
]);

const EMPHASES = new Map([
  ["i", "italic"],
  ["b", "bold"],
]);

/** Parses the `{{…}}` in a text. After an error, which is reported, it gives the text as written. */
export function readText(source: Snippet, context: Context, speaker?: string): Text {
  // The source is read in any case, so that every language makes the same slots in the same order.
  const text = readAsWritten(source, context);
  const { translator } = context.names.script;
  if (!translator || !/[\p{L}\p{N}]/u.test(fixedWording(text) + source.text.replace(/\{\{.*?\}\}/g, ""))) return text;
  const message = { text: source.text, spot: source, speaker, place: context.within?.id };
  const translation = translator.translate(message);
  if (!translation?.includes("{{")) return translation ?? text;
  try {
    return parseTemplate(source.reworded(translation), { ...context, allowsDice: false });
  } catch (error) {
    if (!(error instanceof ParseAbort)) throw error;
    translator.reject(message, error.problem?.message ?? "It names something that the game lacks");
    return text;
  }
}

function readAsWritten(source: Snippet, context: Context): Text {
  if (!source.text.includes("{")) return source.text;
  reportSingleBraces(source, context);
  if (!source.text.includes("{{")) return source.text;
  const text = reading(context.names.script.diagnostics, () =>
    parseTemplate(source, context.allowsDice ? { ...context, allowsDice: false } : context),
  );
  return text ?? source.text;
}

const IN_SINGLE_BRACES = /(?<![{'"])\{ *([^{}\s]{1,100}) *\}(?!\})/g;

/** Writers who come from ink write `{coins}`. */
function reportSingleBraces(source: Snippet, { names }: Context): void {
  IN_SINGLE_BRACES.lastIndex = 0;
  for (let found = IN_SINGLE_BRACES.exec(source.text); found; found = IN_SINGLE_BRACES.exec(source.text)) {
    const [whole, id = ""] = found;
    if (!names.script.tables.status.has(id)) continue;
    const spot = source.slice(found.index, found.index + whole.length);
    const suggestion = `Write {{${id}}} to show its value.`;
    names.script.diagnostics.report("single-braces", spot, `The player will read "${whole}" as it stands`, suggestion);
  }
}

export function failTooDeep({ whole }: Tag): never {
  return fail(
    "bad-tag",
    whole,
    `More than ${MAX_IF_DEPTH} conditions are open here`,
    "Split this into several dialogues.",
  );
}

export function failUnmatched({ whole, word }: Tag): never {
  if (word === "if") return fail("bad-tag", whole, "This {{if}} has no {{end}}", "Put {{end}} after what it covers.");
  return fail(
    "bad-tag",
    whole,
    `This {{${word}}} belongs to no {{if}}`,
    "Close an {{if …}} on the line that opens it, or put each of these tags alone on a line.",
  );
}

export const closesArm = ({ word }: Tag): boolean => word === "else" || word === "else if" || word === "end";

function parseTemplate(source: Snippet, context: Context): Text {
  let offset = 0;

  /** Reads up to the end, or to a tag that closes an arm of an `if`. */
  function run(depth: number): { parts: TextPart[]; closer?: Tag } {
    const parts: TextPart[] = [];
    for (;;) {
      const tag = nextTag(source, offset);
      const literal = source.text.slice(offset, tag?.start);
      if (literal !== "") parts.push(literal);
      if (!tag) return { parts };
      offset = tag.end;
      if (closesArm(tag)) return { parts, closer: tag };
      if (tag.word === "if") parts.push(conditional(tag, tag, depth + 1));
      else parts.push(context.names.cache.read("tag", tag.inside, !!context.locals, () => simplePart(tag, context)));
    }
  }

  function conditional(opener: Tag, arm: Tag, depth: number): TextPart {
    if (depth > MAX_IF_DEPTH) failTooDeep(arm);
    const condition = readCondition(arm.rest, context) ?? 0;
    const { parts: yes, closer = failUnmatched(opener) } = run(depth);
    if (closer.word === "end") return { kind: "if", condition, yes, no: "" };
    if (closer.word === "else if") return { kind: "if", condition, yes, no: [conditional(opener, closer, depth + 1)] };
    const { parts: no, closer: last = failUnmatched(opener) } = run(depth);
    return last.word === "end" ? { kind: "if", condition, yes, no } : failUnmatched(last);
  }

  const { parts, closer } = run(0);
  return closer ? failUnmatched(closer) : parts;
}

/** A status may be called `speed` or `flash`. */
export const showsValue = (word: string, rest: Snippet, { names }: Context): boolean =>
  names.isDefined(word) && !/^[\p{L}\p{N}_]/u.test(rest.text);

function readingOf(whole: Snippet, { text }: Snippet): string {
  return text || fail("bad-tag", whole, "This ruby has no reading", "Write it as in {{ruby かわ}}川{{/ruby}}.");
}

function simplePart({ whole, inside, word, rest }: Tag, context: Context): TextPart {
  const { names } = context;
  if (word === "#") return "";
  if (/^("[^"]*"|'[^']*')$/.test(inside.text) && !names.isDefined(inside.text.slice(1, -1)))
    return inside.text.slice(1, -1);
  if (!showsValue(word, rest, context)) {
    const proper = names.isDefined(word) ? undefined : PROPER_TAGS.get(word);
    if (proper) fail("bad-tag", whole, `There is no {{${word}}} tag`, `Write ${proper}.`);
    const [, closing, style = ""] = /^(\/?)(.*)/.exec(word) ?? [];
    const emphasis = rest.text === "" ? EMPHASES.get(style) : undefined;
    if (emphasis) return { kind: "cue", cue: { [emphasis]: closing ? 0 : 1 } };
    if (style === "ruby") return { kind: "cue", cue: { ruby: closing ? "" : readingOf(whole, rest) } };
    if (word === "br" && rest.text === "") return "\n";
    if (word === "pause") return { kind: "cue", cue: { pause: pauseOf(rest) } };
    if (word === "speed") return { kind: "cue", cue: { speed: speedOf(rest) } };
    if (Object.hasOwn(names.script.shape.lineTags, word)) {
      const orKey = Object.hasOwn(names.script.shape.tables.dialogue, word) ? `, or use the key ${word} = …` : "";
      fail("bad-tag", whole, `{{${word}}} cannot stand inside text`, `Put it at the start of one of "lines"${orKey}.`);
    }
  }
  if (inside.text === "") fail("bad-tag", whole, "This tag is empty", "Put something in it, as in {{coins}}.");
  return { kind: "value", value: parseWhole(inside, "shown", context) };
}

function pauseOf(argument: Snippet): number {
  if (argument.text === "") return USUAL_PAUSE;
  if (/^\d+$/.test(argument.text) && Number(argument.text) <= LONGEST_PAUSE) return Number(argument.text);
  return fail(
    "bad-tag",
    argument,
    `"${argument.text}" is not a pause`,
    `Give milliseconds, up to ${LONGEST_PAUSE}, as in {{pause 800}}.`,
  );
}

function speedOf(argument: Snippet): number {
  const percent = /^([1-9]\d{0,3})%$/.exec(argument.text)?.[1];
  const speed = percent ? Number(percent) / 100 : SPEEDS.get(argument.text);
  return (
    speed ??
    fail(
      "bad-tag",
      argument,
      `"${argument.text}" is not a speed`,
      "Write slow, normal, fast, instant, or a share such as 50%.",
    )
  );
}
