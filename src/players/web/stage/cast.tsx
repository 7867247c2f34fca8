import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type FigureView, figuresIn } from "../../../core/novel.ts";
import { useSession } from "../widgets/hooks.ts";
import { Picture } from "../widgets/picture.tsx";

/** Whoever has left keeps an empty box where they stood, so that their picture can fade there. */
export function Cast(): VNode {
  const { view } = useSession();
  const figures = view.stage?.illustration ? [] : figuresIn(view);
  const met = useRef(new Map<string, FigureView>()).current;
  for (const figure of figures) met.set(figure.id, figure);
  return (
    <div class={figures.length === 1 ? "cast alone" : "cast"} style={{ "--count": Math.max(figures.length, 1) }}>
      {Array.from(met.values(), (figure) => {
        const { id, x, isDimmed, portrait, alt } = figure;
        const shown = figures.includes(figure) && { path: portrait, alt };
        const light = isDimmed ? "dimmed" : id === view.who ? "speaking" : "";
        return <Picture key={id} class={`figure ${light}`} style={{ "--x": x }} stands {...shown} />;
      })}
    </div>
  );
}
