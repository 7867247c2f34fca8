import type { Effect } from "../../../core/effects.ts";
import { equals } from "../../../core/expression.ts";
import type { ModeData } from "../../../core/mode.ts";
import { NONE } from "../../../core/state.ts";
import type { BuiltInStatus } from "../../../formats/script/built-in-statuses.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import type { Names } from "../../../formats/script/language/names.ts";
import type { Tokens } from "../../../formats/script/language/tokens.ts";
import type { Links } from "../../../formats/script/links.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import type { World } from "../rules/world.ts";
import { keepItemsInOnePlace } from "./one-place.ts";
import { reportRoomOnlyKeys } from "./room-only-keys.ts";
import { type RoomSetting, Rooms } from "./rooms.ts";
import { SCHEMA } from "./schema.ts";
import { type Movable, Whereabouts } from "./whereabouts.ts";

const SCORE: BuiltInStatus = { id: "score", rank: 3, name: "scoreName", fields: { min: 0, max: 999_999, start: 0 } };

export class RoomCompiler implements ModeCompiler, RoomSetting {
  readonly whereabouts: Whereabouts;
  readonly opponents = new Map<Definition<"character">, () => number>();
  readonly keptForLater = new Set<number>();
  readonly returns: ReadonlyMap<number, number>;
  readonly #compiler: Compiler;
  #rooms: Rooms | undefined;
  #world: World | undefined;

  constructor(compiler: Compiler) {
    const { script, links, names } = compiler;
    const { builder } = script;
    const whereabouts = new Whereabouts(compiler);
    this.#compiler = compiler;
    this.whereabouts = whereabouts;
    this.returns = new Map(whereabouts.places.map((place) => [place, builder.reserve()]));
    addKeywords(names, links, whereabouts);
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

  finish(): ModeData {
    if (!this.#world && !this.#compiler.script.diagnostics.isPartial) reportRoomOnlyKeys(this.#compiler);
    return { room: this.#world && keepItemsInOnePlace(this.#compiler, this.whereabouts, this.#world) };
  }
}

function addKeywords(names: Names, links: Links, whereabouts: Whereabouts): void {
  const takeRoom = (tokens: Tokens): number => links.placeOf(names.defined("room", tokens, tokens.takeName("a room")));
  const movable = (tokens: Tokens, name = tokens.takeName("an item or a character")): Movable => {
    const { item, character } = names.script.tables;
    const isCharacter = !item.has(name.text) && character.has(name.text);
    return isCharacter ? names.defined("character", tokens, name) : names.defined("item", tokens, name);
  };
  const lastOf = (tokens: Tokens, effects: Effect[]): Effect[] =>
    tokens.next.kind === "end" ? effects : tokens.unexpected("nothing more. Put ; between actions");

  names.tests.set("in", (tokens) => equals(whereabouts.roomSlot, takeRoom(tokens)));
  names.tests.set("equipped", (tokens) => whereabouts.isEquipped(names.defined("item", tokens, tokens.take())));
  names.relations.set("in", (tokens, subject) => whereabouts.isIn(movable(tokens, subject), takeRoom(tokens)));
  names.actions.set("remove", (tokens) => lastOf(tokens, whereabouts.remove(movable(tokens))));
  names.actions.set("put", (tokens) => {
    const thing = movable(tokens);
    const where = tokens.accept("in", "here") ?? tokens.unexpected('"in" and a room, or "here"');
    return lastOf(tokens, whereabouts.put(thing, where === "in" ? takeRoom(tokens) : undefined));
  });
}

export const roomScript: ScriptMode = {
  schema: SCHEMA,
  builtInStatuses: ({ tables }) => ([...tables.item.values()].some((item) => item.has("points")) ? [SCORE] : []),
  Compiler: RoomCompiler,
};
