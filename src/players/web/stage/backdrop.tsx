import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { parseJson } from "../../../core/json.ts";
import { figuresOf, stageFrom } from "../../../core/stage.ts";
import { AsciiArt } from "../widgets/ascii-art.tsx";
import { useSession } from "../widgets/hooks.ts";
import { Picture } from "../widgets/picture.tsx";

/** These are in milliseconds. The styles change the picture half way through a fade, while it is dark. */
const [FADE, FLASH, SHAKE] = [1400, 450, 450];

export function Backdrop(): VNode {
  const session = useSession();
  const { game, shell, view, opening, turn } = session;
  const curtain = useRef<HTMLDivElement>(null);
  const cues = shell.atTitle || session.isRereading || shell.pacing === "skip" ? [] : (view.stage?.cues ?? []);
  useLayoutEffect(() => {
    const element = curtain.current;
    if (session.settings.reducedMotion || !element) return;
    if (cues.includes("fade")) element.animate({ opacity: [0, 1, 1, 0], background: ["#000", "#000"] }, FADE);
    if (cues.includes("flash")) element.animate({ opacity: [0.9, 0] }, FLASH);
    const translate = [0, -14, 12, -9, 7, -4, 2, 0].map((pixels) => `${pixels}px ${pixels / 3}px`);
    if (cues.includes("shake")) element.parentElement?.animate({ translate }, SHAKE);
  }, [turn]);

  const title = game.modeData.novel?.titleScreen;
  const scene = shell.atTitle ? (title?.background ? title : opening.scene) : view.scene;
  const illustration = shell.atTitle ? undefined : view.stage?.illustration;
  const transition = cues.findLast((cue) => cue === "fade" || cue === "cut") ?? "";
  return (
    <>
      {game.theme.layout === "stage" && (
        <Picture
          class={`scenery cover ${transition}${illustration ? " illustration" : ""}`}
          path={illustration?.picture ?? scene?.background}
          alt={(illustration ?? scene)?.alt}
        />
      )}
      <div ref={curtain} class="curtain" />
    </>
  );
}

export function Plate(): VNode {
  const { picture, stage } = useSession().view;
  const illustration = stage?.illustration;
  return illustration ? (
    <Picture class="plate" path={illustration.picture} alt={illustration.alt} />
  ) : (
    <AsciiArt art={picture} />
  );
}

/** `stage` is as a save holds it. */
export function Still({ scene, stage }: { readonly scene?: string; readonly stage?: unknown }): VNode {
  const { game } = useSession();
  const saved = stageFrom(parseJson(`${stage}`));
  const { novel } = game.modeData;
  const illustration = novel?.illustrations.find(({ id }) => id === saved.illustration);
  return (
    <>
      <Picture class="cover" path={illustration?.picture ?? game.scenes.find(({ id }) => id === scene)?.background} />
      {novel &&
        !illustration &&
        figuresOf(game, saved).map(({ id, portrait, x }) => (
          <Picture key={id} class="figure" style={{ "--x": x }} path={portrait} stands />
        ))}
    </>
  );
}
