import { byId } from "../map-viewer/dom.ts";

export type Pane = "write" | "game" | "atlas";

/** A window that is at least so wide holds so many panes. */
const CAPACITIES = [
  [1100, 3],
  [560, 2],
  [0, 1],
] as const;

/** Shows as many of the editor, the game and the map as fit, and of those the ones that were used last. */
export class Panes {
  onShow = (_pane: Pane): void => {};
  /** The latest comes first. */
  #wanted: Pane[];

  constructor(wanted: Pane[]) {
    this.#wanted = wanted;
    for (const pane of wanted) {
      byId(`show-${pane}`).addEventListener("click", () => this.#toggle(pane));
      byId(pane).addEventListener("pointerdown", () => this.show(pane));
    }
    addEventListener("resize", () => this.#lay());
    this.#lay();
  }

  get capacity(): number {
    return CAPACITIES.find(([width]) => innerWidth >= width)?.[1] ?? 1;
  }

  isShown(pane: Pane): boolean {
    return this.#wanted.slice(0, this.capacity).includes(pane);
  }

  show(pane: Pane): void {
    this.#wanted = [pane, ...this.#wanted.filter((each) => each !== pane)];
    this.#lay();
  }

  #toggle(pane: Pane): void {
    if (!this.isShown(pane)) this.show(pane);
    else if (this.capacity > 1 && this.#wanted.length > 1) this.#wanted = this.#wanted.filter((each) => each !== pane);
    this.#lay();
  }

  #lay(): void {
    for (const pane of ["write", "game", "atlas"] as const) {
      const [wasShown, isShown] = [!byId(pane).hidden, this.isShown(pane)];
      byId(pane).hidden = !isShown;
      byId(`show-${pane}`).ariaPressed = `${isShown}`;
      if (isShown && !wasShown) this.onShow(pane);
    }
  }
}
