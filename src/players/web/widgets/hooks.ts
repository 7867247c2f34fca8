import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { shortcutKey } from "../keyboard.ts";
import type { Session } from "../session.ts";

/** The whole tree is drawn again on every change, so the session's identity need never change. */
export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext) as Session;

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "repeat" | "target">;

/** Hears keys that the browser has no use for, while no menu or other dialog is open. Return true for a key that was used. */
export function useKeys(handle: (press: KeyPress) => boolean): void {
  const session = useSession();
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || session.shell.menu) return;
      if (document.querySelector("dialog[open]")) return;
      const { code, repeat, target } = event;
      if (latest.current({ key: shortcutKey(event), code, repeat, target })) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [session]);
}

/** A frame must not take the focus from the page around it. */
export const mayFocus = (): boolean => window === top || document.hasFocus();

/** Gives the focus to an element, or to its first match for `selector`, whenever the one that had it has gone. */
export function useFallbackFocus(target: RefObject<HTMLElement>, selector?: string): void {
  useLayoutEffect(() => {
    const element = selector ? target.current?.querySelector<HTMLElement>(selector) : target.current;
    if (mayFocus() && document.activeElement === document.body) element?.focus({ preventScroll: true });
  });
}

/** Moves the focus among a list's buttons for the up and down arrows. Returns whether it did. */
export function stepFocus(list: Element | null, key: string): boolean {
  const buttons = [...(list?.querySelectorAll<HTMLElement>("button:not([tabindex])") ?? [])];
  if (key !== "ArrowDown" && key !== "ArrowUp") return false;
  const current = buttons.indexOf(document.activeElement as HTMLElement);
  const next = buttons.at(key === "ArrowDown" ? (current + 1) % buttons.length : Math.max(current, 0) - 1);
  next?.focus();
  return next !== undefined;
}

/** Calls back at once and whenever an element changes size, as it does on coming into sight. Returns how to stop. */
export function watchSize(element: Element, onResize: () => void): () => void {
  const observer = new ResizeObserver(onResize);
  observer.observe(element);
  return () => observer.disconnect();
}
