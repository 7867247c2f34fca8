import type { Cue, Line } from "../../../core/frame.ts";
import type { InkData } from "../../../core/ink.ts";
import { memoised } from "../../../core/lists.ts";

const TAGS = /\ufdd1([^\ufdd1\ufdd2]*)\ufdd2?|\ufdd2/g;
const FORMATTING = /<(\/?)(i|em|b|strong)>|( ?<br ?\/?> ?)/gi;
const SPEAKER = /^([^:：]{1,200}?) ?(?:[(（] ?([^()]+?) ?[)）])? ?[:：] ?/;
/** Most lines come out the same each time, but one with a number in it may never do so. */
const MOST_LINES_KEPT = 5000;

const tidy = (text: string): string =>
  text
    .replace(/[ \t]{2,}|\t/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();

/** Gives a reader of a story's output, which finds a line's tags, its speaker and its emphasis. */
export const lineReaderOf = memoised(({ speakers }: InkData) => {
  const [labels, known] = [new Map(speakers), new Map<string, Line>()];
  return (output: string, maySpeak: boolean): Line => {
    let line = known.get(output);
    if (line && (maySpeak || labels.size === 0)) return line;
    line = readLine(output, maySpeak ? labels : new Map());
    if (known.size >= MOST_LINES_KEPT) known.clear();
    if (maySpeak || labels.size === 0) known.set(output, line);
    return line;
  };
});

function readLine(output: string, labels: Map<string, InkData["speakers"][number][1]>): Line {
  const tags: string[] = [];
  let words = tidy(
    output.replace(TAGS, (_, tag) => {
      if (tag) tags.push(tidy(tag));
      return "";
    }),
  );
  const [label = "", name, expression] = (labels.size > 0 && SPEAKER.exec(words.normalize().toLowerCase())) || [];
  const speaker = labels.get(`${name} (${expression})`) ?? labels.get(`${name}`);
  if (label && speaker) words = words.replace(/^[^:：]*. ?/, "");

  const cues: Cue[] = [];
  let removed = 0;
  const text = words.replace(FORMATTING, (markup, closing, style, lineEnd, offset) => {
    if (style) cues.push({ at: offset - removed, [/^[ie]/i.test(style) ? "italic" : "bold"]: closing ? 0 : 1 });
    removed += markup.length - (lineEnd ? 1 : 0);
    return lineEnd ? "\n" : "";
  });
  return { passage: { text, cues }, ...(label && speaker), ...(tags.length > 0 && { tags }) };
}
