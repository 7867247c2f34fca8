import type { Frame } from "../../core/frame.ts";
import type { Game } from "../../core/game.ts";
import type { Happening } from "../../engine/play.ts";
import type { Playthrough } from "../../engine/playthrough.ts";
import { findHolding } from "./holdings.ts";
import { exactLines, looseLines } from "./step-lines.ts";
import { loadStep, moveStep, type Step } from "./steps.ts";
import { fold } from "./wording.ts";
import { comment, fileOf, fromLine, placeExpectations } from "./write.ts";

/** An older save is forgotten, and loading it is recorded as `:from`. */
const REMEMBERED_SAVES = 1000;

/** A step, linked to the step before, so that saves can share the way that led to them. */
interface Trail {
  readonly step: Step;
  readonly before?: Trail;
}

/** Follows a play that has just begun, and writes it as it stands. */
export class Recorder {
  readonly #play: Playthrough;
  /** The key is the save's content, since another process may have written to a slot meanwhile. */
  readonly #trailsToSaves = new Map<string, Trail>();
  #trail: Trail;

  constructor(play: Playthrough, onChange?: () => void) {
    this.#play = play;
    this.#trail = this.#opening();
    // The opening's auto save was made before anyone could listen.
    this.#follow({ kind: "save", save: play.snapshot() });
    play.listener = (happening) => {
      this.#follow(happening);
      onChange?.();
    };
  }

  /** The play as it finally stands, from its start or from a save made elsewhere. */
  get steps(): Step[] {
    const steps: Step[] = [];
    for (let trail: Trail | undefined = this.#trail; trail; trail = trail.before) steps.push(trail.step);
    return steps.reverse();
  }

  /** Every input as it was made. */
  get walkthrough(): string {
    return this.#file(this.steps.flatMap(exactLines));
  }

  /** It uses the forms that still pass when lines are added and options are reordered. */
  get looseWalkthrough(): string {
    return this.#file(looseLines(this.steps, this.#play.moment.frame));
  }

  #file(lines: readonly string[]): string {
    const { frame } = this.#play.moment;
    return fileOf([
      comment(`A play of ${this.#play.game.name}. An empty line means "continue".`),
      ...lines,
      ...placeExpectations(frame).filter((line) => line !== lines.at(-1)),
      ...panelExpectations(this.#play.game, frame),
    ]);
  }

  #follow(happening: Happening): void {
    switch (happening.kind) {
      case "move":
        this.#trail = { step: moveStep(happening.from.frame, happening.input, this.#play), before: this.#trail };
        break;
      case "undo":
        // A save brings its own moves, so undo can go back past a load.
        this.#trail = this.#trail.before ?? { step: loadStep(this.#play.snapshot()) };
        break;
      case "restart":
        this.#trail = this.#opening();
        break;
      case "save":
        this.#remember(fromLine(happening.save));
        break;
      case "load": {
        const { save } = happening;
        this.#trail = this.#trailsToSaves.get(fromLine(save)) ?? { step: loadStep(save) };
        break;
      }
    }
  }

  #opening(): Trail {
    // A walkthrough starts as a first play does, so one that has taken values over from another starts from a save.
    const save = this.#play.snapshot();
    if (save.state.began) return { step: loadStep(save) };
    return { step: { kind: "start", rolls: this.#play.moment.rolls } };
  }

  #remember(save: string): void {
    const trails = this.#trailsToSaves;
    trails.set(save, this.#trail);
    const [oldest] = trails.keys();
    if (trails.size > REMEMBERED_SAVES && oldest !== undefined) trails.delete(oldest);
  }
}

function panelExpectations(game: Game, { status, inventory }: Frame): string[] {
  return [
    ...Object.entries(status).map(([id, value]) => `? status ${fold(id)} == ${value}`),
    ...Object.entries(inventory).map(
      ([id, count]) => `? has ${itemCalled(game, id)}${count === 1 ? "" : ` == ${count}`}`,
    ),
  ];
}

/** A gamebook's ids are numbers, so its objects go by name wherever the name reads back as the same object. */
function itemCalled(game: Game, id: string): string {
  const name = fold(game.items.find((item) => item.id === id)?.name ?? "");
  if (!/^\d+$/.test(id) || !/^[^<>=!]+$/.test(name)) return fold(id);
  const found = findHolding(game, "inventory", name);
  return "id" in found && found.id === id ? name : id;
}
