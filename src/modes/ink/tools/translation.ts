import type { InkData } from "../../../core/ink.ts";
import { END_TAG, TAG, type Token, withoutMarks } from "../../../core/ink.ts";
import { memoised } from "../../../core/lists.ts";
import type { Translate, TranslationHints } from "../../../tools/translate/translated-game.ts";
import { readLine, type Speakers } from "../rules/line.ts";

const speakersIn = memoised(({ speakers }: InkData): Speakers => new Map(speakers));

const isMark = (token: Token): boolean => typeof token === "string" && /^[\n\ufdd0-\ufdd7]/.test(token);

/** A node's output is only ever shown: a string that is being put together is written by effects of its own. */
export const inkTranslation: TranslationHints = {
  wordsOf: (constant) => readLine(constant).passage.text,

  node(node, translate, { modeData: { ink } }) {
    if (!ink || !("output" in node) || !node.output) return undefined;
    const output: Token[] = [];
    let run: Token[] = [];
    let isInTag = false;
    for (const token of [...node.output, END_TAG]) {
      if (!isMark(token)) run.push(token);
      else {
        output.push(...(isInTag ? run : translatedRun(run, translate, speakersIn(ink))), token);
        [run, isInTag] = [[], token === TAG || (isInTag && token !== END_TAG)];
      }
    }
    return { ...node, output: output.slice(0, -1) };
  },
};

/** Each value is a numbered gap, so that a translation can move it. */
function translatedRun(run: readonly Token[], translate: Translate, speakers: Speakers): readonly Token[] {
  const values = run.filter((token) => typeof token !== "string");
  let count = 0;
  const whole = run.map((token) => (typeof token === "string" ? token : `{${++count}}`)).join("");
  const speaker = readLine(whole, speakers).who;
  const label = speaker === undefined ? "" : (/^[^:：]*./.exec(whole)?.[0] ?? "");
  const translation = label + translate(whole.slice(label.length), { speaker });
  if (translation === whole) return run;
  const pieces = withoutMarks(translation)
    .replaceAll("\n", "<br>")
    .split(/(\{\d+\})/);
  return pieces.flatMap((piece, index) =>
    index % 2 === 1 ? (values[Number(piece.slice(1, -1)) - 1] ?? piece) : piece || [],
  );
}
