import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../players/web/widgets/button.tsx";
import { mayFocus, stepFocus, useKeys, useSession } from "../../../players/web/widgets/hooks.ts";

export type MenuEntry = readonly [label: string, run: () => void];

/** Shows a short menu whose first entry has the focus. `g` selects, as Enter does. */
export function ButtonList({ entries }: { readonly entries: readonly MenuEntry[] }): VNode {
  const { words } = useSession().game;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (mayFocus()) list.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  useKeys(({ key, repeat }) => {
    // A key still held from the level must not wander through the menu.
    if (repeat) return key !== "Tab";
    if (key.toLowerCase() !== "g") return stepFocus(list.current, { w: "ArrowUp", s: "ArrowDown" }[key] ?? key);
    list.current?.querySelector<HTMLElement>(":focus")?.click();
    return true;
  });
  return (
    <nav ref={list} class="button-list" aria-label={words.menu}>
      {entries.map(([label, run], index) => (
        <Button key={label} class={index === 0 ? "outlined primary" : "outlined"} label={label} onClick={run} />
      ))}
    </nav>
  );
}
