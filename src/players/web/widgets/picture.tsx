import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { emptyFoot } from "../media/footing.ts";
import { useSession } from "./hooks.ts";

/** This many milliseconds outlast any fade in the styles. */
const FADE_OVER = 1500;

interface Props {
  readonly path?: string;
  readonly alt?: string;
  readonly class: string;
  readonly style?: Record<string, number>;
  /** It is a figure, whose lowest visible part should touch the bottom of the box. */
  readonly stands?: boolean;
}

interface Layer {
  readonly path: string;
  readonly style?: Record<string, string>;
}

const footing = (image: HTMLImageElement): Layer["style"] => ({
  "--foot": `${emptyFoot(image)}`,
  "--tallness": `${image.height / image.width}`,
});

/** Fades from one picture to the next once that has loaded. A missing or broken one is an empty box. */
export function Picture({ path, alt, class: className, style, stands }: Props): VNode {
  const assets = useSession().media?.assets;
  const [{ now, before }, setShown] = useState<{ now?: Layer; before?: Layer }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    assets?.picture(path).then((image) => {
      if (!isWanted) return;
      const next = image && path ? { path, style: stands ? footing(image) : undefined } : undefined;
      setShown((shown) => (shown.now?.path === next?.path ? shown : { now: next, before: shown.now }));
    });
    return () => {
      isWanted = false;
    };
  }, [assets, path]);
  useLayoutEffect(() => {
    if (!before) return;
    const timer = setTimeout(() => setShown((shown) => ({ now: shown.now })), FADE_OVER);
    return () => clearTimeout(timer);
  }, [before]);
  const draw = ({ path, style }: Layer, role: string): VNode => (
    <img key={path} class={role} style={style} src={assets?.urlOf(path)} alt={(role === "arriving" && alt) || ""} />
  );
  return (
    <span class={`picture ${className}`} style={style}>
      {before && draw(before, "leaving")}
      {now && draw(now, "arriving")}
    </span>
  );
}
