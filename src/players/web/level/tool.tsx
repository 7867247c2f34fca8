import type { ButtonHTMLAttributes, VNode } from "preact";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly label: string;
  /** Strokes on a grid of 24 by 24. They are not among the shared icons, which every runtime carries. */
  readonly path: string;
}

export function Tool({ label, path, ...attributes }: Props): VNode {
  return (
    <button type="button" class="bare" aria-label={label} title={label} {...attributes}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
