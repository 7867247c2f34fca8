import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import type { OriginalSaves } from "../../compiler/reading.ts";
import type { GameData, Place, Trigger } from "../../core/game.ts";
import { getOrInsert } from "../../core/lists.ts";
import type { ModeData } from "../../core/mode.ts";
import type { Text } from "../../core/text.ts";
import type { Words } from "../../core/words/words.ts";
import type { TomlValue } from "../toml/document.ts";
import { HEALTH } from "./built-in-statuses.ts";
import { Calls } from "./calls.ts";
import { Cast } from "./cast.ts";
import { firstOf, readVariants } from "./descriptions.ts";
import { Names } from "./language/names.ts";
import { Links } from "./links.ts";
import { NamedRules } from "./rules.ts";
import type { Definition, Script } from "./script.ts";
import { Staging } from "./stage.ts";
import { Visits } from "./visits.ts";

/** Each stage runs for every mode before the next begins. Dialogues, events and triggers come before them all. */
export interface ModeCompiler {
  /** Reads whatever holds actions, since these decide what the next stage must allow for. */
  read?(): void;
  /** Defines its nodes and its places. */
  lay?(): void;
  /** Returns what play needs to know beside the nodes. */
  finish?(): ModeData | undefined;
  /** Reads the saves of the engine that its games come from, if this is such a game. */
  originalSaves?(game: GameData): OriginalSaves | undefined;
}

export type ModeCompilerClass<M = ModeCompiler> = new (compiler: Compiler) => M;

/** What compiling any part of a script needs at hand. */
export class Compiler {
  readonly script: Script;
  readonly words: Words;
  readonly cast: Cast;
  readonly rules: NamedRules;
  readonly links: Links;
  readonly calls: Calls;
  readonly visits: Visits;
  readonly names: Names;
  readonly stage: Staging;
  /** Each table's places go where `links.placeOf` says, and any others after them. */
  readonly places: Place[];
  /** They are known by the time that the modes read their tables. */
  triggers: readonly Trigger[] = [];
  readonly modes: ModeCompiler[] = [];
  /** A mode notes here the keys of items that it gives a meaning to in this game. */
  readonly itemKeysInUse = new Set<string>();
  readonly #health: TomlValue | undefined;
  #healthSlot: number | undefined;
  readonly #descriptions = new Map<object, Text>();

  /** `health` names the player's status for health, where the script has chosen one. */
  constructor(script: Script, words: Words, health: TomlValue | undefined, modes: readonly ModeCompilerClass[]) {
    this.#health = health;
    this.script = script;
    this.words = words;
    this.cast = new Cast(script);
    this.rules = new NamedRules(script, this.cast);
    this.visits = new Visits(script.builder);
    this.links = new Links(script);
    this.places = new Array<Place>(this.links.placeCount);
    this.names = new Names(script, this.cast, this.rules, this.visits);
    this.stage = new Staging(script);
    for (const mode of modes) this.modes.push(new mode(this));
    this.calls = new Calls(script, this.links.back);
  }

  /** Finds the compiler of a mode that the caller is built on, which the host must list before it. */
  modeOf<M extends ModeCompiler>(type: ModeCompilerClass<M>): M {
    const mode = this.modes.find((each) => each instanceof type);
    if (!mode) throw new TypeError(`${type.name} must come earlier in the list of modes`);
    return mode as M;
  }

  get healthSlot(): number {
    this.#healthSlot ??= this.playerStatus(this.#health, HEALTH.id, this.script.top.source);
    return this.#healthSlot;
  }

  /** Gives the slot of the player's status that a key names, or of the usual one. After an error it is a stand-in. */
  playerStatus(written: TomlValue | undefined, usual: string, holder: Spot): number {
    const { script, cast } = this;
    const spot = written ?? holder;
    const status = script.lookUp("status", String(written?.value ?? usual), spot);
    return (status && cast.statusSlot(cast.player, status, spot)) ?? script.builder.scratchSlot;
  }

  /** It is read once, so that a fault in it is reported once. */
  descriptionOf(entry: Definition<"status" | "item" | "character">): Text {
    return getOrInsert(this.#descriptions, entry, () => firstOf(readVariants(entry.at("desc"), { names: this.names })));
  }
}
