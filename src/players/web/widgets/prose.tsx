import type { VNode } from "preact";
import type { Passage } from "../../../core/frame.ts";
import { emphasisIn } from "../../shared/emphasis.ts";

/** Shows a stretch of a passage, with its italics, its bold and its ruby. */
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
      {emphasisIn(passage, from, to).map(({ text, italic, bold, ruby }, index) => {
        const base = ruby ? (
          <ruby key={index}>
            {text}
            <rt>{ruby}</rt>
          </ruby>
        ) : (
          text
        );
        const inner = italic ? <em key={index}>{base}</em> : base;
        return bold ? <strong key={index}>{inner}</strong> : inner;
      })}
    </>
  );
}
