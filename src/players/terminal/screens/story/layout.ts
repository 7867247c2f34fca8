import type { View } from "../../../../engine/view.ts";
import type { Art } from "../../../shared/art.ts";
import type { Menu } from "../../widgets/menu.ts";
import type { TextField } from "../../widgets/text-field.ts";
import type { Countdown } from "./countdown.ts";
import type { Pager } from "./pager.ts";

/** This is the line on show, and how far the player has got with it. */
export interface ShownLine {
  readonly view: View;
  readonly pager: Pager;
  readonly choices: Menu | TextField | undefined;
  readonly countdown?: Countdown;
  readonly art: Art;
}

/** Gives the mark that says a key will bring more, with the page where there are several. */
export function promptOf({ pager, choices }: ShownLine): string {
  const page = pager.pageCount > 1 ? `${pager.page + 1}/${pager.pageCount}` : "";
  const waits = !pager.isTyping && !(pager.isFinished && choices);
  return waits ? `${page} ▼`.trim() : page;
}
