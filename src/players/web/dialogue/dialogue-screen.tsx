import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Notice, warning } from "../../../core/frame.ts";
import { pressGuard } from "../press-guard.ts";
import { Ending } from "../shell/ending.tsx";
import { INSTANT } from "../storage/settings.ts";
import { Button } from "../widgets/button.tsx";
import { stepFocus, useFallbackFocus, useKeys, useSession } from "../widgets/hooks.ts";
import { MoreBelow } from "../widgets/more-below.tsx";
import { Choices } from "./choices.tsx";
import { BookLayout } from "./layouts.tsx";
import { turnPage } from "./scrolling.ts";
import { TypedText } from "./typed-text.tsx";
import { usePacing } from "./use-pacing.ts";

const isInButton = (target: EventTarget | null): boolean => target instanceof Element && !!target.closest("button");

export function DialogueScreen(): VNode {
  const session = useSession();
  const { game, view, turn, shell, settings, stagecraft } = session;
  const { words } = game;
  const scroller = useRef<HTMLElement>(null);
  const responses = useRef<HTMLDivElement>(null);
  const [typedTurn, setTypedTurn] = useState(0);
  const isInstant = settings.textSpeed === INSTANT || session.isRereading || shell.pacing === "skip";
  const isTyped = isInstant || typedTurn === turn || view.passage.text === "";
  const finishTyping = (): void => setTypedTurn(turn);

  // A line that has been shown whole stays so when skipping stops.
  useLayoutEffect(() => {
    if (isTyped) finishTyping();
  });
  useLayoutEffect(() => {
    const box = scroller.current;
    const earlier = box?.querySelector<HTMLElement>(".earlier:has(+ :not(.earlier))");
    // The new line starts no lower than the middle of the page.
    box?.scrollTo(0, earlier ? earlier.offsetTop + earlier.offsetHeight - box.offsetTop - box.clientHeight / 2 : 0);
  }, [turn]);
  // Choices appear when the line has been typed, perhaps just as a tap comes to hurry it.
  useLayoutEffect(() => {
    if (isTyped && !isInstant && view.awaiting !== "continue") pressGuard.raise(true);
  }, [isTyped, turn]);
  useFallbackFocus(scroller);

  const advance = (): void => {
    const box = scroller.current;
    const last = view.awaiting !== "continue" && box?.contains(responses.current) ? ".responses" : ".line";
    if (!isTyped) finishTyping();
    else if (box && !turnPage(box, box.querySelector(last)) && view.awaiting === "continue") session.send("");
  };
  const onAdvance = (): void => (shell.pacing === "skip" ? session.togglePacing("skip") : advance());
  usePacing(isTyped, advance);

  useKeys(({ key, target, repeat }) => {
    if (shell.isTextHidden) return false;
    if (key === "Enter" || key === " ") {
      if (isInButton(target)) return false;
      onAdvance();
    } else if (/^[1-9]$/.test(key) && view.awaiting === "choice") {
      if (!isTyped) finishTyping();
      else if (!repeat) session.send(key);
    } else {
      // The down arrow reaches the choices only after the end of a long text.
      const box = scroller.current;
      if (key === "ArrowDown" && box && target === box && turnPage(box, box.querySelector(".line"))) return true;
      return isTyped && stepFocus(responses.current, key);
    }
    return true;
  });

  const Layout = (game.theme.layout === "stage" && stagecraft?.StageLayout) || BookLayout;
  const stuck: Notice[] = view.stuck && shell.messages.length === 0 ? [warning(view.stuck)] : [];
  const hasEnded = view.frame.ending !== null;
  const states = [isTyped ? "typed" : "typing", hasEnded && "has-ended"];
  const classes = ["dialogue screen", ...states].filter(Boolean).join(" ");
  return (
    // biome-ignore lint/a11y: a click anywhere is a shortcut for the Continue button, and for Enter.
    <div class={classes} onClick={({ target }) => isInButton(target) || onAdvance()}>
      <Layout
        scroller={scroller}
        text={<TypedText key={turn} isTyped={isTyped} onTyped={finishTyping} scroller={scroller} />}
        notices={[...(shell.menu ? [] : shell.messages), ...stuck, ...view.notices]}
        onward={
          view.awaiting === "continue" && (
            <Button class="onward" icon="next" label={words.continue} onClick={onAdvance} />
          )
        }
        responses={
          <div ref={responses} class="responses">
            {stagecraft && <stagecraft.Prompts key={turn} isReady={isTyped} />}
            {view.choices.length > 0 && <Choices key={`choices ${turn}`} />}
            {hasEnded && <Ending />}
            {Layout !== BookLayout && <MoreBelow />}
          </div>
        }
      />
    </div>
  );
}
