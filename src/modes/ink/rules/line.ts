import type { Cue, Line } from "../../../core/frame.ts";
import type { InkData } from "../../../core/ink.ts";

const TAGS = /\ufdd1([^\ufdd1\ufdd2]*)\ufdd2?|\ufdd2/g;
const FORMATTING = /<(\/?)(i|em|b|strong)>|( ?<br ?\/?> ?)|<ruby>(?=[^<]*<rt>([^<]*))|<rt>[^<]*(?:<\/rt>)?<\/ruby>/gi;
const SPEAKER = /^([^:：]{1,200}?) ?(?:[(（] ?([^()]+?) ?[)）])? ?[:：] ?/;
const tidy = (text: string): string =>
  text
    .replace(/[ \t]{2,}|\t/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();

export type Speakers = ReadonlyMap<string, InkData["speakers"][number][1]>;

/** Finds the tags, the speaker and the emphasis in a line of a story's output. */
export function readLine(output: string, labels?: Speakers): Line {
  const tags: string[] = [];
  let words = tidy(
    output.replace(TAGS, (_, tag) => {
      if (tag) tags.push(tidy(tag));
      return "";
    }),
  );
  const [label = "", name, expression] = (labels?.size && SPEAKER.exec(words.normalize().toLowerCase())) || [];
  const speaker = label ? (labels?.get(`${name} (${expression})`) ?? labels?.get(`${name}`)) : undefined;
  if (speaker) words = words.replace(/^[^:：]*. ?/, "");

  const cues: Cue[] = [];
  let removed = 0;
  const text = words.replace(FORMATTING, (markup, closing, style, lineEnd, ruby = "", offset) => {
    if (style) cues.push({ at: offset - removed, [/^[ie]/i.test(style) ? "italic" : "bold"]: closing ? 0 : 1 });
    else if (!lineEnd) cues.push({ at: offset - removed, ruby });
    removed += markup.length - (lineEnd ? 1 : 0);
    return lineEnd ? "\n" : "";
  });
  return { passage: { text, cues }, ...speaker, ...(tags.length > 0 && { tags }) };
}
