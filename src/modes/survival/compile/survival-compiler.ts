import type { OriginalSaves } from "../../../compiler/reading.ts";
import { originalSavesOf } from "../../../compiler/reading.ts";
import { equals } from "../../../core/expression.ts";
import type { GameData } from "../../../core/game.ts";
import type { ModeData } from "../../../core/mode.ts";
import { NONE } from "../../../core/state.ts";
import type { BuiltInStatus } from "../../../formats/script/built-in-statuses.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import { RoomCompiler } from "../../room/compile/room-compiler.ts";
import type { Calendar } from "../rules/camp.ts";
import { SURVIVAL_SAVE } from "./original-save.ts";
import { SCHEMA } from "./schema.ts";
import { Survivals } from "./survivals.ts";
import { WayBack } from "./way-back.ts";

const DAY: BuiltInStatus = {
  id: "day",
  rank: 4,
  name: "dayName",
  fields: { min: 1, max: 99_999, start: 1, hidden: true },
};

class SurvivalCompiler implements ModeCompiler {
  readonly #compiler: Compiler;
  /** This is absent in a game with no survival. */
  readonly #ways: { readonly activeSlot: number; readonly back: WayBack } | undefined;
  #calendar: Calendar | undefined;

  constructor(compiler: Compiler) {
    const { script, links } = compiler;
    const [first] = script.tables.survival.values();
    this.#compiler = compiler;
    if (!first) return;
    const values = [...script.tables.survival.keys()];
    const range = { min: NONE, max: values.length - 1, initial: NONE, values };
    const activeSlot = script.builder.addSlot({
      kind: "survival",
      traits: { followsRoute: true },
      id: "active",
      ...range,
    });
    this.#ways = { activeSlot, back: new WayBack(compiler, links.entryOf(first)) };
    compiler.itemKeysInUse.add("heal");
    compiler.modeOf(RoomCompiler).whereabouts.presenceTests.push(equals(activeSlot, NONE));
  }

  read(): void {
    if (!this.#ways) return;
    const survivals = new Survivals(this.#compiler, this.#ways.activeSlot, this.#ways.back);
    this.#calendar = survivals.lay();
    for (const { slot, use } of survivals.supplies) if (use) this.#compiler.modeOf(RoomCompiler).keptForLater.add(slot);
  }

  finish(): ModeData {
    const { tables, diagnostics } = this.#compiler.script;
    // In a game with rooms, a writer may expect `use` to bring an item's `effect` about.
    const isMisleading = !this.#ways && tables.room.size > 0 && !diagnostics.isPartial;
    for (const source of isMisleading ? [...tables.item.values()].flatMap((item) => item.at("effect") ?? []) : []) {
      const advice = 'For a room, write heal = 4, or use = { do = "…" }.';
      diagnostics.report("unused", source.keySpot, '"effect" does nothing in a game with no survival', advice);
    }
    return { survival: this.#calendar };
  }

  originalSaves(game: GameData): OriginalSaves | undefined {
    return this.#ways && originalSavesOf(game, this.#compiler.script.files, SURVIVAL_SAVE);
  }
}

export const survivalScript: ScriptMode = {
  schema: SCHEMA,
  builtInStatuses: ({ tables }) => ([...tables.survival.values()].some((each) => !each.has("day")) ? [DAY] : []),
  Compiler: SurvivalCompiler,
};
