import { useLayoutEffect } from "preact/hooks";

const MARK = "wend-menu";
let hasMarked = false;

/**
 * Lets the browser's Back close a menu. Opening one adds an entry to the history, which stays if the menu is closed in
 * another way: taking it off again is not instant, and could close the next menu. Back then passes over it.
 */
export function useBackButton(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() => {
    try {
      if (isOpen && history.state !== MARK) history.pushState(MARK, "");
    } catch {
      // A sandboxed frame may have no history of its own.
    }
    hasMarked = history.state === MARK;
    window.onpopstate = ({ state }): void => {
      if (isOpen) close();
      else if (hasMarked) history.back();
      hasMarked = state === MARK;
    };
  }, [isOpen]);
}
