import type { ButtonHTMLAttributes, VNode } from "preact";
import { Strokes } from "./icon.tsx";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly label: string;
  readonly path: string;
}

/** A button that shows only an icon of one mode's own. */
export function Tool({ label, path, ...attributes }: Props): VNode {
  return (
    <button type="button" class="bare" aria-label={label} title={label} {...attributes}>
      <Strokes path={path} />
    </button>
  );
}
