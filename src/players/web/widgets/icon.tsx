import type { VNode } from "preact";

/** Every runtime carries these, so an icon that only one mode needs stays with that mode. */
const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  backlog: "M4 6h16M4 12h16M4 18h10",
  auto: "M7 4v16l13-8z",
  skip: "M3 6v12l8-6zM13 6v12l8-6z",
  hide: "M2 12q10-14 20 0-10 14-20 0M4 4l16 16",
  status: "M5 20v-8M12 20V4M19 20V9",
  items: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  save: "M6 3h12v18l-6-5-6 5z",
  load: "M3 5h6l2 3h10v11H3z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  endings: "M5 21V4h14l-3 4.5 3 4.5H5",
  gallery: "M3 5h18v14H3zM3 17l6-7 5 6 3-3 4 4",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20h0",
  menu: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  title: "M4 11l8-7 8 7v9H4z",
  close: "M6 6l12 12M18 6 6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  export: "M12 4v11M7 10l5 5 5-5M4 20h16",
  import: "M12 15V4M7 9l5-5 5 5M4 20h16",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  gain: "M12 19V5M6 11l6-6 6 6",
  loss: "M12 5v14M6 13l6 6 6-6",
  info: "M12 11v8M12 5h0",
  warning: "M12 3 2 21h20zM12 10v4M12 18h0",
} as const;

/** An icon is one of those above, or a mode's own SVG path on a grid of 24 by 24. */
export type IconShape = keyof typeof PATHS | `M${string}`;

export function Icon({ shape }: { readonly shape: IconShape }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[shape as keyof typeof PATHS] ?? shape} />
    </svg>
  );
}
