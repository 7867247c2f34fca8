import type { ComponentChildren, VNode } from "preact";
import { useSession } from "../widgets/hooks.ts";
import { MoreBelow } from "../widgets/more-below.tsx";
import { Notices } from "../widgets/notices.tsx";
import { Prose } from "../widgets/prose.tsx";
import type { LayoutProps } from "./layout-props.ts";

export function BookLayout({ scroller, text, notices, onward, responses }: LayoutProps): VNode {
  const { stagecraft } = useSession();
  return (
    <Scroller scroller={scroller}>
      {stagecraft && <stagecraft.Plate />}
      <EarlierLines />
      <Speaker />
      {text}
      <Notices notices={notices} isAnnounced />
      {onward}
      {responses}
      <MoreBelow />
    </Scroller>
  );
}

/** A line of ink is often a short part of a paragraph, so those since the last choice stay on the page. */
function EarlierLines(): VNode {
  const { transcript, game } = useSession();
  const { exchanges } = transcript;
  const first =
    exchanges.findLastIndex(
      ({ moment: { line, frame } }, index) => !line || (frame.awaiting !== "continue" && index < exchanges.length - 1),
    ) + 1;
  return (
    <>
      {exchanges.slice(first, -1).map(({ id, moment: { line } }) => (
        <p key={id} class="prose earlier" lang={game.language}>
          {line?.speaker && <span class="speaker">{line.speaker} </span>}
          {line && <Prose passage={line.passage} />}
        </p>
      ))}
    </>
  );
}

export function Scroller({
  scroller,
  children,
}: Pick<LayoutProps, "scroller"> & { readonly children: ComponentChildren }): VNode {
  const { words } = useSession().game;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus.
    <section ref={scroller} class="passage scroller" aria-label={words.storyText} tabIndex={0}>
      {children}
    </section>
  );
}

export function Speaker(): VNode | null {
  const { view, game, stagecraft, settings } = useSession();
  if (!view.speaker) return null;
  // A name's colour is made readable just as the theme's accent is.
  const palette =
    view.colour && !settings.highContrast && stagecraft?.paletteOf({ ...game.theme, accent: view.colour });
  const style = palette ? { "--accent": palette.accent, "--on-accent": palette["on-accent"] } : undefined;
  return (
    <p class="speaker" style={style} lang={game.language} aria-hidden="true">
      {view.speaker}
    </p>
  );
}
