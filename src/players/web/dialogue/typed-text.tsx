import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Typewriter } from "../../shared/typewriter.ts";
import { useSession } from "../widgets/hooks.ts";
import { Prose } from "../widgets/prose.tsx";
import { keepInSight } from "./scrolling.ts";

/** A longer gap between frames means that the tab was hidden, and the line should wait. */
const LONGEST_FRAME = 250;

interface Props {
  readonly isTyped: boolean;
  readonly onTyped: () => void;
  readonly scroller: RefObject<HTMLElement>;
}

/** Types out one line. The letters still to come take up their space unseen, so that no word ever moves. */
export function TypedText({ isTyped, onTyped, scroller }: Props): VNode {
  const session = useSession();
  const { game, view } = session;
  const { text } = view.passage;
  const [count, setCount] = useState(0);
  const rest = useRef<HTMLElement>(null);
  const followedTo = useRef(0);

  useLayoutEffect(() => {
    if (isTyped) return;
    const typewriter = new Typewriter(view.passage, game.letterDelay);
    let elapsed = 0;
    let last = performance.now();
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      if (!session.shell.menu) elapsed += Math.min(now - last, LONGEST_FRAME) * session.settings.textSpeed;
      last = now;
      setCount(typewriter.shownAt(elapsed));
      if (elapsed >= typewriter.duration) onTyped();
      else request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isTyped]);

  useLayoutEffect(() => {
    const box = scroller.current;
    // A reader who has scrolled elsewhere is left there.
    if (count === 0 && box) followedTo.current = box.scrollTop;
    if (count === 0 || !box || !rest.current || Math.abs(box.scrollTop - followedTo.current) > 2) return;
    keepInSight(box, rest.current);
    followedTo.current = box.scrollTop;
  }, [count]);

  const shown = isTyped ? text.length : count;
  return (
    <p class="prose line" lang={game.language} aria-hidden="true">
      <span>
        <Prose passage={view.passage} to={shown} />
      </span>
      <span ref={rest} class="untyped">
        <Prose passage={view.passage} from={shown} />
      </span>
    </p>
  );
}
