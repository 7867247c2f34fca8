/** A browser scrolls in this direction for each key. */
const SCROLLING_KEYS: Readonly<Record<string, number>> = {
  " ": 1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowLeft: 0,
  ArrowRight: 0,
};

/**
 * Gives the key as a shortcut names it. A letter of another alphabet counts as the Latin one in its place, and so
 * does the row of digits on a keyboard that needs Shift for them.
 */
export function shortcutKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (key.length !== 1 || /[a-z\d]/i.test(key)) return key;
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  return code.startsWith("Key") && /[\p{L}\p{M}]/u.test(key) ? code.slice(-1).toLowerCase() : key;
}

/** Safari ends a composition before the key that ends it arrives, and marks that key with this code alone. */
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === IME_KEY_CODE;

/** A key that scrolls nothing in the game would otherwise scroll the page around its frame. */
function keepScrollingInside(event: KeyboardEvent): void {
  const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
  const direction = key === " " && shiftKey ? -1 : SCROLLING_KEYS[key];
  if (direction === undefined || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  const hasUse =
    key === " " ? "button, summary, input, textarea, select" : "input:not([type=checkbox]), textarea, select";
  if (target.matches(hasUse) && !key.startsWith("Page")) return;
  for (let box: Element | null = target; box; box = box.parentElement) {
    const distance = direction > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
    if (direction !== 0 && distance >= 1 && getComputedStyle(box).overflowY === "auto") return;
  }
  event.preventDefault();
}

// It joins the listeners anew for each key, so that every screen has had its turn before it.
addEventListener("keydown", () => addEventListener("keydown", keepScrollingInside, { once: true }), true);
