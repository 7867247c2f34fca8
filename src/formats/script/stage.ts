import { findAsset } from "../../compiler/assets.ts";
import type { BuildStep, GameBuilder } from "../../compiler/builder.ts";
import type { Spot } from "../../compiler/diagnostics/source-file.ts";
import type { Direction } from "../../core/direction.ts";
import { assign, type Effect } from "../../core/effects.ts";
import type { Scene } from "../../core/game.ts";
import { getOrInsert } from "../../core/lists.ts";
import type { Prompt, WaitingNode } from "../../core/nodes.ts";
import { MUSIC_SLOT, NONE, SCENE_SLOT } from "../../core/state.ts";
import type { Script } from "./script.ts";

/** Some of what follows a tag's word, in either language. */
export interface Phrase extends Spot {
  readonly text: string;
  slice(from: number, to?: number): Phrase;
}

/** What a tag between lines does: something on the way to the next line, or something to that line itself. */
export interface Staged {
  readonly effects?: readonly Effect[];
  readonly directions?: readonly Direction[];
  readonly asking?: (line: Prompt) => WaitingNode;
}

export const stagingStep =
  (builder: GameBuilder, place: number, { effects = [], directions }: Staged): BuildStep =>
  (at, next) =>
    builder.define(at, { kind: "effects", place, effects, directions, next });

/** Scenes, music, sounds and ASCII pictures, whether a key names them or a tag does. */
export class Staging {
  readonly scenes: readonly Scene[];
  readonly tracks: string[] = [];
  /** Each reads what follows its word. A mode adds its own. */
  readonly tags = new Map<string, (subject: Phrase, whole: Spot) => Staged>([
    ["scene", (subject) => ({ effects: this.setting(subject, undefined) })],
    ["bgm", (subject) => ({ effects: this.setting(undefined, subject) })],
  ]);
  readonly #trackIndexes = new Map<string, number>();
  readonly #script: Script;

  constructor(script: Script) {
    this.#script = script;
    this.scenes = Array.from(script.tables.scene.values(), (scene) => ({
      id: scene.id,
      name: scene.get("name") ?? "",
      background: script.asset(scene.at("background")),
      alt: scene.get("alt"),
      ambient: script.asset(scene.at("ambient")),
    }));
  }

  scene(id: Phrase | undefined): number | undefined {
    return id?.text ? this.#script.lookUp("scene", id.text, id)?.index : undefined;
  }

  sound(path: Phrase | undefined): string | undefined {
    return path?.text ? findAsset(this.#script.files, this.#script.diagnostics, path.text, path) : undefined;
  }

  /** Gives NONE for silence. */
  track(written: Phrase): number {
    const path = this.sound(written);
    return path === undefined ? NONE : getOrInsert(this.#trackIndexes, path, () => this.tracks.push(path) - 1);
  }

  /** Gives the effects that set a place's own scene and music, where it names them. */
  setting(sceneId: Phrase | undefined, bgm: Phrase | undefined): Effect[] {
    const scene = this.scene(sceneId);
    return [
      ...(scene === undefined ? [] : [assign(SCENE_SLOT, scene)]),
      ...(bgm ? [assign(MUSIC_SLOT, this.track(bgm))] : []),
    ];
  }

  /** A picture is named by its id, or drawn in place over several lines. */
  picture(written: Phrase | undefined): string | undefined {
    if (!written?.text) return undefined;
    const art = written.text.includes("\n")
      ? written.text
      : this.#script.lookUp("picture", written.text, written)?.get("art");
    return art?.replace(/\n[ \t]*$/, "");
  }
}
