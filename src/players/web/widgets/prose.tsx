import type { VNode } from "preact";
import type { Passage } from "../../../core/frame.ts";
import { emphasisIn } from "../../shared/emphasis.ts";

/** Shows a stretch of a passage, with its italics and its bold. */
export function Prose({
  passage,
  from = 0,
  to = passage.text.length,
}: {
  readonly passage: Passage;
  readonly from?: number;
  readonly to?: number;
}): VNode {
  return (
    <>
      {emphasisIn(passage, from, to).map(({ text, italic, bold }, index) => {
        const inner = italic ? <em key={index}>{text}</em> : text;
        return bold ? <strong key={index}>{inner}</strong> : inner;
      })}
    </>
  );
}
