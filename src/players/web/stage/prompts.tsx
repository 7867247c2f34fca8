import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Direction, pathIn } from "../../../core/direction.ts";
import { fill, type Words } from "../../../core/words/words.ts";
import type { View } from "../../../engine/view.ts";
import { timedChoiceIn } from "../../shared/stage.ts";
import { pressGuard } from "../press-guard.ts";
import type { Settings } from "../storage/settings.ts";
import { IconButton } from "../widgets/button.tsx";
import { useSession } from "../widgets/hooks.ts";
import { TextField } from "../widgets/text-field.tsx";

const TICKS_A_SECOND = 10;

export function Prompts({ isReady }: { readonly isReady: boolean }): VNode | false {
  const session = useSession();
  const { view, game, settings } = session;
  const timed = settings.timedChoices && timedChoiceIn(view.frame);
  const [ticks, setTicks] = useState(0);
  const left = timed ? timed.timeout - ticks / TICKS_A_SECOND : 1;
  useEffect(() => {
    if (!timed || !isReady) return;
    // The clock stands still while the choices cannot be seen.
    const isPaused = (): boolean =>
      document.hidden || !!session.shell.isTextHidden || !!document.querySelector("dialog[open]");
    const timer = setInterval(() => isPaused() || setTicks((count) => count + 1), 1000 / TICKS_A_SECOND);
    return () => clearInterval(timer);
  }, [isReady, !timed]);
  useEffect(() => {
    if (!timed || left > 0) return;
    session.send(`${timed.number}`);
    // A tap that comes just too late must not land on what follows.
    pressGuard.raise(true);
  }, [left > 0]);

  if (view.awaiting === "text")
    return (
      <TextField
        key={isReady}
        label={game.words.yourAnswer}
        placeholder={view.frame.answer}
        action={game.words.confirmAnswer}
        onSubmit={(answer) => session.send(answer)}
      />
    );
  return (
    !!timed && (
      <div class="countdown pane" role="timer">
        <span class="truncated">{fill(game.words.secondsLeft, { count: Math.ceil(left), choice: timed.text })}</span>
        <span class="bar">
          <span style={{ width: `${(100 * left) / timed.timeout}%` }} />
        </span>
      </div>
    )
  );
}

export function Replay({ directions }: { readonly directions?: readonly Direction[] }): VNode | false {
  const { game, media } = useSession();
  const path = pathIn(directions, "voice");
  const replay = (): unknown => media?.mixer.voice.play(path);
  return (
    !!path && <IconButton icon="M4 9v6h4l5 4V5L8 9zM17 8q3 4 0 8" label={game.words.replayVoice} onClick={replay} />
  );
}

/** A screen reader is told of the clock once, and not as it ticks. */
export function clockWarning({ frame }: View, { timedChoices }: Settings, words: Words): string[] {
  const timed = timedChoices && timedChoiceIn(frame);
  return timed ? [fill(words.secondsLeft, { count: timed.timeout, choice: timed.text })] : [];
}
