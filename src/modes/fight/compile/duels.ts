import type { Spot } from "../../../compiler/diagnostics/source-file.ts";
import { capitalised } from "../../../core/capitalised.ts";
import { slotValue } from "../../../core/expression.ts";
import type { Place } from "../../../core/game.ts";
import { getOrInsert } from "../../../core/lists.ts";
import { isRecord } from "../../../core/save-data.ts";
import { NONE, VALUE_LIMIT } from "../../../core/state.ts";
import { fill } from "../../../core/words/words.ts";
import { definiteName } from "../../../formats/script/articles.ts";
import { HEALTH } from "../../../formats/script/built-in-statuses.ts";
import { displayName } from "../../../formats/script/cast.ts";
import type { Compiler, ModeCompiler } from "../../../formats/script/compiler.ts";
import { fillText, numberText, readVariants, together } from "../../../formats/script/descriptions.ts";
import { Entry } from "../../../formats/script/entry.ts";
import type { Definition, Script } from "../../../formats/script/script.ts";
import type { ScriptMode } from "../../../formats/script/script-mode.ts";
import type { TomlValue } from "../../../formats/toml/document.ts";
import { Arena, type Corners } from "./arena.ts";
import { DuelRules } from "./duel-rules.ts";
import { EXPERIENCE } from "./experience.ts";
import { handOutGear } from "./gear.ts";
import { FIGHT, SCHEMA } from "./schema.ts";
import { defeatedSlot, opponentsIn, spoils } from "./spoils.ts";
import { duelStyle, weaponsStyle } from "./styles.ts";

const USUAL_POINTS = 100;

type Foe = Definition<"character">;

interface Opponent extends Pick<Corners, "stats" | "theirs" | "damage" | "strikes" | "struck"> {
  /** In a fight with weapons, the player has this slot in place of their own health. */
  readonly points?: number;
}

interface Duel {
  readonly id: string;
  readonly foe: Foe;
  readonly entry: number;
  readonly spot: Spot;
  readonly event?: Definition<"event">;
}

/** Compiles each fight to passing nodes for its rounds, around one fight node that asks how to go on. */
class DuelCompiler implements ModeCompiler {
  readonly #compiler: Compiler;
  readonly #duels: Duel[] = [];
  readonly #opponents = new Map<Foe, Opponent | undefined>();

  constructor(compiler: Compiler) {
    const { script, links, names } = compiler;
    this.#compiler = compiler;
    links.activities.set("fight", (event) => this.#ofEvent(event));
    names.tests.set("defeated", (tokens) =>
      slotValue(defeatedSlot(script, names.defined("character", tokens, tokens.take()))),
    );
    if (fightsIn(script).some(({ style }) => style === "weapons")) compiler.itemKeysInUse.add("attack");
    for (const foe of script.tables.character.values()) {
      if (!foe.has("fight")) continue;
      const id = script.tables.event.has(foe.id) ? `attack-${foe.id}` : foe.id;
      const spot = foe.source.child("fight").keySpot;
      handOutGear(compiler, foe);
      opponentsIn(compiler).set(foe, () => this.#add({ id, foe, spot }));
    }
  }

  lay(): void {
    if (this.#duels.length === 0) return;
    const { places } = this.#compiler;
    const rules = new DuelRules(this.#compiler);
    for (const duel of this.#duels) places.push(this.#layDuel(duel, places.length, rules));
  }

  #ofEvent(event: Definition<"event">): number {
    const { script } = this.#compiler;
    const foe = script.follow("character", event.at("fight"));
    if (foe && !foe.has("fight"))
      foe.reportMissing("fight", `${event.title} fights them. Write { health = 10, attack = 3 }.`);
    return foe?.has("fight") ? this.#add({ id: event.id, foe, event, spot: event.source }) : script.builder.broken;
  }

  #add(duel: Omit<Duel, "entry">): number {
    const entry = this.#compiler.script.builder.reserve();
    this.#duels.push({ ...duel, entry });
    return entry;
  }

  #readOpponent(foe: Foe): Opponent | undefined {
    const { script } = this.#compiler;
    const { builder } = script;
    const source = foe.at("fight");
    if (!source) return undefined;
    const stats = new Entry(source, FIGHT, `The fight of "${foe.id}"`, script);
    const style = stats.get("style") ?? "duel";
    if (style !== "duel" && style !== "weapons")
      stats.refuse("style", `There is no style of fight "${style}"`, 'Write "duel" or "weapons".');
    stats.checkChance("catch");
    const healthSlot = (key: "health" | "points", usual: number): number => {
      const written = stats.get(key) ?? usual;
      if (written < 1) stats.refuse(key, "A fighter needs some health", "Write 1 or more.");
      const full = Math.max(written, 1);
      return builder.addSlot({ kind: key, traits: { isAmount: true }, id: foe.id, min: 0, max: full, initial: full });
    };
    const theirs = healthSlot("health", 1);
    const damage = builder.sharedSlot({ kind: "scratch", id: "damage", min: 0, max: VALUE_LIMIT, initial: 0 });
    const locals = new Map(Object.entries({ damage: slotValue(damage), health: slotValue(theirs) }));
    const context = { names: this.#compiler.names, locals };
    return {
      stats,
      theirs,
      damage,
      strikes: readVariants(stats.at("strikes"), context),
      struck: readVariants(stats.at("struck"), context),
      points: style === "weapons" ? healthSlot("points", USUAL_POINTS) : undefined,
    };
  }

  #layDuel(duel: Duel, place: number, rules: DuelRules): Place {
    const compiler = this.#compiler;
    const { script, words, cast } = compiler;
    const { builder } = script;
    const { id, foe, entry, spot } = duel;
    const opponent = getOrInsert(this.#opponents, foe, () => this.#readOpponent(foe));
    const asking = builder.reserve();
    const origin = builder.originOf(spot);
    const made: Place = { id, kind: "fight", entry, stops: [asking], origin };
    if (!opponent) return made;

    const { stats, theirs, points } = opponent;
    const ours = points ?? compiler.healthSlot;
    const name = displayName(foe).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const who = capitalised(definiteName(compiler, displayName(foe), foe.get("article")));
    const naming = { foe: name, who, count: foe.get("plural") ? 2 : 1 };
    const [won, lost] = [builder.reserve(), builder.reserve()];
    const arena = new Arena(compiler, { ...opponent, place, foe, naming, ours, asking, won, lost });
    const rewarded = spoils(arena, foe, rules.table, this.#sequel(duel, "win", stats.at("win")) ?? builder.broken);
    builder.define(won, { kind: "aside", place, text: fill(words.foeDefeated, naming), next: rewarded });
    const afterLoss = this.#sequel(duel, "lose", stats.at("lose") ?? rules.table?.at("lose")) ?? builder.broken;
    builder.define(lost, { kind: "aside", place, text: words.youAreDefeated, next: afterLoss });

    const wasDefeated = slotValue(defeatedSlot(script, foe));
    const style =
      points === undefined
        ? duelStyle(arena, rules, wasDefeated, this.#sequel(duel, "run", stats.at("run")))
        : weaponsStyle(arena);
    const standing = fillText(words.fightStanding, {
      foe: name,
      health: numberText(slotValue(ours)),
      max: `${arena.maxOf(ours)}`,
      foeHealth: numberText(slotValue(theirs)),
      foeMax: `${arena.maxOf(theirs)}`,
    });
    const holder = cast.holderNamed(foe.id, spot);
    builder.define(asking, {
      kind: "fight",
      place,
      text: together(standing, "\n", style.question),
      portrait: holder && cast.portrait(holder, "default", spot),
      options: style.options.map((option) => ({ ...option, generated: true, origin })),
      next: NONE,
      fighters: [
        { name: words.you, slot: ours },
        { name, slot: theirs },
      ],
      keys: style.keys,
      deeds: style.deeds,
      weapons: style.weapons,
    });
    builder.chain(place, [], entry, style.start);
    return made;
  }

  /** Gives undefined where there is no running, and, after a report, where a win or a loss has nowhere to go. */
  #sequel({ event, foe, spot }: Duel, key: "win" | "lose" | "run", usual: TomlValue | undefined): number | undefined {
    const { script, links } = this.#compiler;
    const written = event?.at(key) ?? usual;
    if (written) return links.toSequel(written);
    const back = key === "lose" ? undefined : links.back;
    if (back === undefined && key !== "run") {
      const message = `Nothing says what follows when the player ${key}s against "${foe.id}"`;
      script.diagnostics.report("missing-field", spot, message, `Add ${key} = "…", with an event or a dialogue.`);
    }
    return back;
  }
}

const fightsIn = ({ tables }: Script): Record<string, unknown>[] =>
  [...tables.character.values()].map((each) => each.get("fight")).filter(isRecord);

export const fightScript: ScriptMode = {
  schema: SCHEMA,
  builtInStatuses: (script) => [
    ...(fightsIn(script).some(({ style }) => style !== "weapons") ? [HEALTH] : []),
    ...(fightsIn(script).some(({ experience }) => experience) ? EXPERIENCE : []),
  ],
  healthStatus({ top }) {
    const health = top.at("duel")?.child("health");
    return typeof health?.value === "string" ? health : undefined;
  },
  Compiler: DuelCompiler,
};
