import { button, byId, element } from "../map-viewer/dom.ts";

const NAMES = {
  passage: "Passage",
  findings: "Findings",
  problems: "Problems",
  state: "State",
  walkthrough: "Walkthrough",
} as const;

export type Tab = keyof typeof NAMES;

export class Tabs {
  /** None while the sheet shows the matches of a search. */
  current: Tab | undefined;
  readonly #buttons = new Map<Tab, HTMLButtonElement>();

  constructor(onChoose: (tab: Tab) => void) {
    for (const tab of Object.keys(NAMES) as Tab[])
      this.#buttons.set(
        tab,
        button("", () => onChoose(tab), NAMES[tab]),
      );
    byId("tabs").append(...this.#buttons.values());
    this.mark("passage");
  }

  mark(current: Tab | undefined): void {
    this.current = current;
    for (const [tab, each] of this.#buttons) each.ariaPressed = `${tab === current}`;
  }

  count(tab: Tab, count: number, isGrave: boolean): void {
    const badge = count > 0 ? [" ", element("b", isGrave ? "grave" : "", `${count}`)] : [];
    this.#buttons.get(tab)?.replaceChildren(NAMES[tab], ...badge);
  }
}
