import { assign, type Effect } from "../../../core/effects.ts";
import { binary, type Expression, joined, slotValue } from "../../../core/expression.ts";
import type { Place } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import type { Option } from "../../../core/nodes.ts";
import { NONE, VALUE_LIMIT } from "../../../core/state.ts";
import type { Text } from "../../../core/text.ts";
import { fill } from "../../../core/words/words.ts";
import type { Spot } from "../../diagnostics/source-file.ts";
import type { TomlValue } from "../../toml/document.ts";
import { displayName } from "../cast.ts";
import type { Compiler } from "../compiler.ts";
import { Entry } from "../entry.ts";
import { parseWhole } from "../language/expressions.ts";
import { reading, Snippet } from "../language/snippet.ts";
import { DUEL, FIGHT } from "../schema.ts";
import type { Definition } from "../script.ts";
import { choose, fillText, numberText, together } from "./descriptions.ts";
import { isAboveZero } from "./whereabouts.ts";

const USUAL_CATCH = 30;
const USUAL_LEVELS = [10, 30, 60, 100];

type Foe = Definition<"character">;
type Sequel = "win" | "lose" | "run";

/** What a blow depends on. Each can be named in a game's own formula. */
type Blow = Record<"attack" | "weapon" | "health" | "max_health" | "armour", Expression>;

function usualBlow({ attack, weapon, health, max_health: max, armour }: Blow): Expression {
  const force = binary("/", binary("*", binary("+", attack, weapon), binary("+", health, max)), binary("*", 2, max));
  return binary("-", binary("-", binary("+", force, { op: "die", sides: 4 }), 2), armour);
}

interface Duel {
  readonly id: string;
  readonly foe: Foe;
  readonly entry: number;
  readonly spot: Spot;
  readonly event?: Definition<"event">;
}

/** Compiles each duel to passing nodes for its rounds, around one fight node that asks whether to go on. */
export class Duels {
  readonly #compiler: () => Compiler;
  readonly #duels: Duel[] = [];
  readonly #attacks = new Map<Foe, number>();
  readonly #opponents = new Map<Foe, { readonly stats: Entry<typeof FIGHT>; readonly health: number } | undefined>();
  #settings: Entry<typeof DUEL> | undefined;
  #healthSlot: number | undefined;
  #damage: number | undefined;

  constructor(compiler: () => Compiler) {
    this.#compiler = compiler;
  }

  get healthSlot(): number {
    const { script, cast, whereabouts } = this.#compiler();
    const written = this.#setting("health");
    const spot = written ?? script.top.source;
    const status = this.#healthSlot === undefined && script.lookUp("status", String(written?.value ?? "hp"), spot);
    this.#healthSlot ??= (status ? cast.statusSlot(cast.player, status, spot) : undefined) ?? whereabouts.scratchSlot;
    return this.#healthSlot;
  }

  get #damageSlot(): number {
    this.#damage ??= this.#compiler().script.builder.addSlot({
      kind: "scratch",
      id: "damage",
      min: 0,
      max: VALUE_LIMIT,
      initial: 0,
    });
    return this.#damage;
  }

  /** The node that starts a duel in a room. */
  attackOn(foe: Foe): number {
    const id = this.#compiler().script.tables.event.has(foe.id) ? `attack-${foe.id}` : foe.id;
    const entry = this.#attacks.get(foe) ?? this.#add({ id, foe, spot: foe.source.child("fight").keySpot });
    this.#attacks.set(foe, entry);
    return entry;
  }

  /** The node that starts an event's duel. */
  ofEvent(event: Definition<"event">): number {
    const { script } = this.#compiler();
    const foe = script.follow("character", event.at("fight"));
    if (foe && !foe.has("fight"))
      foe.reportMissing("fight", `${event.title} fights them. Write { health = 10, attack = 3 }.`);
    return foe?.has("fight") ? this.#add({ id: event.id, foe, event, spot: event.source }) : script.builder.broken;
  }

  /** `first` is the index among the places that the first duel will have. */
  lay(first: number): Place[] {
    return this.#duels.map((duel, index) => this.#layDuel(duel, first + index));
  }

  #add(duel: Omit<Duel, "entry">): number {
    const entry = this.#compiler().script.builder.reserve();
    this.#duels.push({ ...duel, entry });
    return entry;
  }

  #setting(key: keyof typeof DUEL): TomlValue | undefined {
    const { script } = this.#compiler();
    const source = script.top.at("duel");
    this.#settings ??= source && new Entry(source, DUEL, "[duel]", script.diagnostics);
    return this.#settings?.at(key);
  }

  #opponent(foe: Foe): { readonly stats: Entry<typeof FIGHT>; readonly health: number } | undefined {
    if (this.#opponents.has(foe)) return this.#opponents.get(foe);
    const { builder, diagnostics } = this.#compiler().script;
    const source = foe.at("fight");
    const stats = source && new Entry(source, FIGHT, `The fight of "${foe.id}"`, diagnostics);
    const [max, chance] = [stats?.get("health") ?? 1, stats?.get("catch") ?? 0];
    if (source && max < 1)
      diagnostics.report("bad-value", source.child("health"), "An opponent needs some health", "Write 1 or more.");
    if (source && (chance < 0 || chance > 100))
      diagnostics.report("bad-value", source.child("catch"), "A chance is out of 100", "Write a number from 0 to 100.");
    const full = Math.max(max, 1);
    this.#opponents.set(
      foe,
      stats && { stats, health: builder.addSlot({ kind: "health", id: foe.id, min: 0, max: full, initial: full }) },
    );
    return this.#opponents.get(foe);
  }

  #layDuel(duel: Duel, place: number): Place {
    const { script, words, whereabouts, cast } = this.#compiler();
    const { builder } = script;
    const { id, foe, entry, spot } = duel;
    const opponent = this.#opponent(foe);
    const asking = builder.reserve();
    const made: Place = { id, kind: "fight", entry, stops: [asking], origin: builder.originOf(spot) };
    if (!opponent) return made;

    const { stats, health: theirs } = opponent;
    const [ours, damage] = [this.healthSlot, this.#damageSlot];
    const maxOf = (slot: number): number => nth(builder.slots, slot).max;
    const name = displayName(foe).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const change = (effects: readonly Effect[], next: number): number =>
      builder.add({ kind: "effects", place, effects, next });
    const say = (text: Text, next: number): number => builder.add({ kind: "aside", place, text, next });
    const either = (test: { condition: Expression } | { chance: number }, yes: number, no: number): number =>
      builder.add({ kind: "branch", place, arms: [{ ...test, next: yes }], next: no });

    const won = say(
      fill(words.foeDefeated, { foe: name }),
      this.#spoils(foe, stats, place, this.#sequel(duel, stats, "win") ?? builder.broken),
    );
    const lost = say(words.youAreDefeated, this.#sequel(duel, stats, "lose") ?? builder.broken);
    const blow = (formula: Expression, target: number, [hit, miss]: readonly [string, string], fall: number) => {
      const told = choose(
        isAboveZero(damage),
        fillText(hit, { foe: name, damage: numberText(slotValue(damage)) }),
        fill(miss, { foe: name }),
      );
      const wound: Effect = { slot: target, op: "add", value: binary("-", 0, slotValue(damage)), tell: "never" };
      const isDown = binary("<=", slotValue(target), Math.max(nth(builder.slots, target).min, 0));
      // Rolling and wounding are separate nodes, so that a search need not pair every striker with every target.
      return (next: number): number =>
        change([assign(damage, formula)], change([wound], say(told, either({ condition: isDown }, fall, next))));
    };
    const ourFormula = this.#formula({
      attack: this.#playerAttack(),
      weapon: this.#gear("attack"),
      health: slotValue(ours),
      max_health: maxOf(ours),
      armour: stats.get("armour") ?? 0,
    });
    const theirFormula = this.#formula({
      attack: stats.get("attack") ?? 0,
      weapon: 0,
      health: slotValue(theirs),
      max_health: maxOf(theirs),
      armour: this.#gear("armour"),
    });
    const ourBlow = blow(ourFormula, theirs, [words.youHit, words.youMiss], won);
    const theirBlow = blow(theirFormula, ours, [words.foeHits, words.foeMisses], lost);
    const theirLast = theirBlow(asking);
    const round = either({ chance: 50 }, ourBlow(theirLast), theirBlow(ourBlow(asking)));

    const option = (text: string, next: number): Option => ({
      text,
      effects: [],
      next,
      generated: true,
      origin: made.origin,
    });
    const away = this.#sequel(duel, stats, "run");
    const running =
      away === undefined
        ? []
        : [
            option(
              words.actRun,
              either(
                { chance: stats.get("catch") ?? USUAL_CATCH },
                say(words.caught, theirLast),
                say(words.gotAway, away),
              ),
            ),
          ];
    const standing = {
      foe: name,
      health: numberText(slotValue(ours)),
      max: `${maxOf(ours)}`,
      foeHealth: numberText(slotValue(theirs)),
      foeMax: `${maxOf(theirs)}`,
    };
    const holder = cast.holderNamed(foe.id, spot);
    builder.define(asking, {
      kind: "fight",
      place,
      text: together(
        fillText(words.fightStanding, standing),
        "\n",
        running.length > 0 ? words.attackOrRun : words.attackOrNothing,
      ),
      portrait: holder && cast.portrait(holder, "default", spot),
      options: [option(words.actAttack, round), ...running],
      next: NONE,
      fighters: [
        { name: words.you, slot: ours },
        { name, slot: theirs },
      ],
      keys: [
        ["a", "attack", "hit", "fight", "kill", "again", "g", words.actAttack],
        ...running.map(() => ["r", "run", "flee", "escape", words.actRun]),
      ],
    });
    const defeated = slotValue(whereabouts.markSlot("defeated", foe.id));
    builder.define(entry, {
      kind: "branch",
      place,
      arms: [{ condition: defeated, next: change([assign(theirs, maxOf(theirs))], round) }],
      next: round,
    });
    return made;
  }

  /** Undefined where there is no running, and, after a report, where a win or a loss has nowhere to go. */
  #sequel({ event, foe, spot }: Duel, stats: Entry<typeof FIGHT>, key: Sequel): number | undefined {
    const { script, links } = this.#compiler();
    const written = event?.at(key) ?? stats.at(key) ?? (key === "lose" ? this.#setting("lose") : undefined);
    if (written)
      return script.tables.dialogue.has(String(written.value)) && !script.tables.event.has(String(written.value))
        ? links.toDialogue(written)
        : links.toEvent(written);
    const back = key === "lose" ? undefined : links.backToRoom;
    if (back === undefined && key !== "run") {
      const message = `Nothing says what follows when the player ${key}s against "${foe.id}"`;
      script.diagnostics.report("missing-field", spot, message, `Add ${key} = "…", with an event or a dialogue.`);
    }
    return back;
  }

  #spoils(foe: Foe, stats: Entry<typeof FIGHT>, place: number, next: number): number {
    const { script, words, whereabouts, cast } = this.#compiler();
    const { builder } = script;
    const loot = [...(cast.holderNamed(foe.id, foe.source)?.itemSlots ?? [])].flatMap(([id, slot]) => {
      const item = script.tables.item.get(id);
      return item ? { item, slot } : [];
    });
    const inRoom = whereabouts.hasRooms ? binary("!=", slotValue(whereabouts.roomSlot), NONE) : 0;
    const [xp, level] = ["xp", "level"].map((id) => cast.player.statusSlots.get(id));
    const thresholds = this.#setting("levels")?.elements.map(({ value }) => Number(value)) ?? USUAL_LEVELS;
    const gain = stats.get("experience");
    const rewards: Effect[] = [
      assign(whereabouts.markSlot("defeated", foe.id), 1),
      ...(whereabouts.hasRooms ? whereabouts.remove(foe) : []),
    ];
    if (gain && xp !== undefined && level !== undefined) {
      const reached = joined("+", [1, ...thresholds.map((threshold) => binary(">=", slotValue(xp), threshold))], 1);
      rewards.push({ slot: xp, op: "add", value: gain }, assign(level, binary("max", slotValue(level), reached)));
    }

    const change = (effects: readonly Effect[], to: number): number =>
      builder.add({ kind: "effects", place, effects, next: to });
    const handed = loot.reduceRight((after, { item, slot }) => {
      const count = whereabouts.isCounted(item) ? slotValue(slot) : 1;
      const emptied: Effect = { ...assign(slot, 0), tell: "never" };
      const given = change([{ slot: whereabouts.heldSlot(item), op: "add", value: count }, emptied], after);
      // With no room to drop it in, or nothing there to see, it goes to the player.
      const arms =
        inRoom === 0 || item.get("hidden")
          ? []
          : [{ condition: inRoom, next: change([...whereabouts.put(item, undefined, count), emptied], after) }];
      const moved = builder.add({ kind: "branch", place, arms, next: given });
      return builder.add({ kind: "branch", place, arms: [{ condition: isAboveZero(slot), next: moved }], next: after });
    }, next);
    const entries = loot
      .filter(({ item }) => !item.get("hidden"))
      .map(({ item, slot }) => ({ condition: isAboveZero(slot), text: displayName(item) }));
    return change(
      rewards,
      builder.add({ kind: "aside", place, text: [{ kind: "list", wording: words.leftBehind, entries }], next: handed }),
    );
  }

  #playerAttack(): Expression {
    const level = this.#compiler().cast.player.statusSlots.get("level");
    return this.#expression(this.#setting("attack")) ?? binary("+", 2, level === undefined ? 1 : slotValue(level));
  }

  /** What the player's equipped items add. */
  #gear(key: "attack" | "armour"): Expression {
    const { script, whereabouts } = this.#compiler();
    const items = [...script.tables.item.values()].filter((item) => item.get(key));
    return joined(
      "+",
      items.map((item) => binary("*", whereabouts.isEquipped(item), item.get(key) ?? 0)),
      0,
    );
  }

  #formula(blow: Blow): Expression {
    return this.#expression(this.#setting("blow"), new Map(Object.entries(blow))) ?? usualBlow(blow);
  }

  readonly #unsound = new Set<unknown>();

  #expression(source: TomlValue | undefined, locals?: ReadonlyMap<string, Expression>): Expression | undefined {
    const { script, names } = this.#compiler();
    if (!source || this.#unsound.has(source.key)) return undefined;
    if (typeof source.value === "number") return source.value;
    const expression = reading(script.diagnostics, () =>
      parseWhole(new Snippet(source), "number", { names, locals, allowsDice: true }),
    );
    if (expression === undefined) this.#unsound.add(source.key);
    return expression;
  }
}
