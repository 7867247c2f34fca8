import type { Moment } from "../../engine/moment.ts";
import type { Witness } from "../../prover/proof.ts";
import type { Step } from "../../tools/walkthrough/steps.ts";
import { onClicks } from "../map-viewer/controls.ts";
import { byId } from "../map-viewer/dom.ts";
import type { Preview } from "../preview/preview.ts";
import { note } from "./note.ts";

/** Takes the game to the end of a witness, with a slider for every step on the way. */
export class ReplaySlider {
  readonly #preview: Preview;
  readonly #onStart: () => void;
  readonly #slider = byId<HTMLInputElement>("replay-step");
  #steps: readonly Step[] = [];
  #shown: Moment | undefined;

  constructor(preview: Preview, onStart: () => void) {
    this.#preview = preview;
    this.#onStart = onStart;
    const slider = this.#slider;
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    onClicks({
      "replay-back": () => this.#goTo(slider.valueAsNumber - 1),
      "replay-on": () => this.#goTo(slider.valueAsNumber + 1),
    });
  }

  start(name: string, witness: Witness): void {
    const { steps, refusal } = this.#preview.stepsOf(witness);
    this.#onStart();
    this.#steps = steps;
    this.#slider.max = `${steps.length - 1}`;
    byId("replay-name").textContent = name;
    this.#goTo(steps.length - 1);
    note(refusal && `The next input is refused: ${refusal}`, "bad");
  }

  /** Once the author plays on, it is their play. */
  hideIfLeft(): void {
    byId("replay").hidden = this.#preview.play?.moment !== this.#shown;
  }

  #goTo(step: number): void {
    const slider = this.#slider;
    slider.valueAsNumber = step;
    this.#preview.follow(this.#steps.slice(0, slider.valueAsNumber + 1));
    this.#shown = this.#preview.play?.moment;
    byId("replay-count").textContent = `${slider.value} / ${slider.max}`;
    this.hideIfLeft();
  }
}
