import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fill } from "../../../core/words/words.ts";
import { IconButton } from "../../../players/web/widgets/button.tsx";
import { useKeys, useSession } from "../../../players/web/widgets/hooks.ts";
import { Notices } from "../../../players/web/widgets/notices.tsx";
import { type LevelView, secondsOf } from "../rules/level.ts";
import { menuOf } from "../views/level-pack.ts";
import { LevelAttempt } from "./attempt.ts";
import { CanvasPainter } from "./canvas/painter.ts";
import { controlOf } from "./controls.ts";
import { Interlude } from "./interlude.tsx";
import { KeyHints } from "./key-hints.tsx";
import { holding, TouchPad } from "./touch-pad.tsx";
import { useFrames } from "./use-frames.ts";

/** Shows one level as it is played. */
export function Course({ start }: { readonly start: LevelView }): VNode {
  const session = useSession();
  const { game, view } = session;
  const { words } = game;
  const [attempt] = useState(() => new LevelAttempt(session, start));
  const [painter] = useState(() => new CanvasPainter());
  const canvas = useRef<HTMLCanvasElement>(null);
  const clock = useRef<HTMLElement>(null);
  attempt.follow();
  const { phase, now, controls } = attempt;
  const isHalted = phase === "paused" || phase === "over";

  useFrames((elapsedMs) => {
    if (session.shell.menu) attempt.pause();
    attempt.advance(elapsedMs);
    if (canvas.current) painter.paint(canvas.current, attempt, elapsedMs, session.settings.reducedMotion);
    // The clock is set directly, so that a tick does not draw the whole page again.
    if (clock.current) clock.current.textContent = fill(words.seconds, { seconds: secondsOf(attempt.now.ticks) });
  });

  const background = view.scene?.background;
  useLayoutEffect(() => {
    session.media?.assets.picture(background).then((picture) => {
      painter.backdrop = picture;
    });
  }, [session, painter, background]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const leave = (): void => (attempt.phase === "running" ? attempt.pause() : controls.clear());
    addEventListener("keyup", ({ code }) => controls.release(code), { signal });
    addEventListener("blur", leave, { signal });
    document.addEventListener("visibilitychange", leave, { signal });
    return () => listening.abort();
  }, [attempt, controls]);

  useKeys((event) => {
    const control = controlOf(event);
    const key = event.key.toLowerCase();
    if (control) controls.press(event.code, control);
    // While a menu is shown, the arrows are its own.
    if (control || event.repeat) return control !== undefined && !isHalted;
    if (key === "r") attempt.retry();
    else if (key === "p" || key === "escape") attempt[attempt.phase === "paused" ? "resume" : "pause"]();
    else if (key === " " && attempt.phase === "ready") attempt.start();
    else return false;
    return true;
  });

  const isInPack = menuOf(game).includes(now.id);
  const name = isInPack ? fill(words.levelNumber, { number: now.id }) : view.scene?.name || game.name;
  const banner = { solving: words.solving, watching: words.watchSolution, rewinding: words.rewind }[phase as string];
  // A story may have had something to say on the way in.
  const opening = phase === "ready" && now.ticks === 0 && view.frame.text !== now.caption && view.frame.text;
  return (
    <div class={`course screen column ${phase}`}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Space from pressing a clicked button again. */}
      <header class="row" onMouseDown={(event) => event.preventDefault()}>
        <h1 class="truncated">{name}</h1>
        <p class="caption pane" lang={game.language}>
          {now.caption}
        </p>
        <p class="times tabular">
          <b ref={clock} role="timer" />
          {now.best && <span>{fill(words.bestTime, { seconds: secondsOf(now.best) })}</span>}
        </p>
        <IconButton icon="M21 6v12l-8-6zM11 6v12l-8-6z" label={words.rewind} {...holding(controls, "rewind")} />
        <IconButton icon="M20 12a8 8 0 1 1-3-6.2M18 2v5h-5" label={words.retry} onClick={() => attempt.retry()} />
        <IconButton icon="M8 5v14M16 5v14" label={words.pause} onClick={() => attempt.pause()} />
      </header>
      <div class="field">
        <canvas ref={canvas} role="img" aria-label={now.caption || name} />
        <div class="banner" lang={game.language}>
          {(banner || opening) && <p class="prose">{banner || opening}</p>}
          {phase === "ready" && now.ticks === 0 && <Notices notices={view.notices} />}
        </div>
      </div>
      <KeyHints />
      <TouchPad controls={controls} />
      {isHalted && <Interlude key={phase} attempt={attempt} />}
    </div>
  );
}
