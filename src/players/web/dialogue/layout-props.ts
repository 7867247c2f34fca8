import type { ComponentChildren, RefObject, VNode } from "preact";
import type { Notice } from "../../../core/frame.ts";

/** A layout arranges these parts of the dialogue screen. */
export interface LayoutProps {
  /** This element scrolls when the text is long, and the focus rests on it. */
  readonly scroller: RefObject<HTMLElement>;
  readonly text: VNode;
  readonly notices: readonly Notice[];
  /** This is the button that continues. */
  readonly onward: ComponentChildren;
  /** These are the choices, or the ending. */
  readonly responses: VNode;
}
