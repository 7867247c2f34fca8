import { equals } from "../../../core/expression.ts";
import type { ModeData } from "../../../core/mode.ts";
import { NONE } from "../../../core/state.ts";
import type { BuiltInStatus } from "../../../formats/script/built-in-statuses.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import type { World } from "../rules/world.ts";
import { addKeywords } from "./keywords.ts";
import { keepItemsInOnePlace } from "./one-place.ts";
import { reportRoomOnlyKeys } from "./room-only-keys.ts";
import type { RoomSetting } from "./room-setting.ts";
import { Rooms } from "./rooms.ts";
import { SCHEMA } from "./schema.ts";
import { ItemStates } from "./states.ts";
import { Clock } from "./time.ts";
import { Whereabouts } from "./whereabouts.ts";

const SCORE: BuiltInStatus = { id: "score", rank: 3, name: "scoreName", fields: { min: 0, max: 999_999, start: 0 } };

export class RoomCompiler implements ModeCompiler, RoomSetting {
  readonly whereabouts: Whereabouts;
  readonly states: ItemStates;
  readonly clock: Clock;
  readonly opponents = new Map<Definition<"character">, () => number>();
  readonly keptForLater = new Set<number>();
  readonly returns: ReadonlyMap<number, number>;
  readonly #compiler: Compiler;
  #rooms: Rooms | undefined;
  #world: World | undefined;

  constructor(compiler: Compiler) {
    const { script, links } = compiler;
    const { builder } = script;
    const whereabouts = new Whereabouts(compiler);
    this.#compiler = compiler;
    this.whereabouts = whereabouts;
    this.returns = new Map(whereabouts.places.map((place) => [place, builder.reserve()]));
    this.states = new ItemStates(compiler, whereabouts);
    this.clock = new Clock(compiler);
    addKeywords(compiler, whereabouts, this.states);
    if (!whereabouts.hasRooms) return;
    const message = "There is no call to return from, and the player is in no room yet.";
    const arms = Array.from(this.returns, ([place, next]) => ({
      condition: equals(whereabouts.roomSlot, place),
      next,
    }));
    const next = builder.add({ kind: "fault", place: NONE, message });
    links.back = builder.add({ kind: "branch", place: NONE, arms, next, goesBack: true });
  }

  read(): void {
    if (this.whereabouts.hasRooms) this.#rooms = new Rooms(this.#compiler, this);
  }

  lay(): void {
    this.#world = this.#rooms?.lay();
  }

  /** A game with no rooms has none, and nor has any until they are laid out. */
  get world(): World | undefined {
    return this.#world;
  }

  finish(): ModeData | undefined {
    if (!this.#world && !this.#compiler.script.diagnostics.isPartial) reportRoomOnlyKeys(this.#compiler);
    return this.#world && { room: keepItemsInOnePlace(this.#compiler, this, this.#world) };
  }
}

export const roomScript: ScriptMode = {
  schema: SCHEMA,
  builtInStatuses: ({ tables }) => ([...tables.item.values()].some((item) => item.has("points")) ? [SCORE] : []),
  Compiler: RoomCompiler,
};
