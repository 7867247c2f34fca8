import { type Effect, increase } from "../../../core/effects.ts";
import { allOf, type Expression, isAboveZero, not, slotsRead } from "../../../core/expression.ts";
import type { Text } from "../../../core/text.ts";
import { displayName } from "../../../formats/script/cast.ts";
import type { Compiler } from "../../../formats/script/compiler.ts";
import { fillText, readVariants, textAt } from "../../../formats/script/descriptions.ts";
import type { Definition } from "../../../formats/script/script.ts";
import type { RuleReader, WrittenRule } from "./authored-rules.ts";
import { answer } from "./state-rules.ts";

export interface ThingRules {
  readonly authored: readonly WrittenRule[];
  /** Wend does these by itself. */
  readonly usual: readonly WrittenRule[];
}

/** Reads an item's own rules. `isLight` is its test for giving light. */
export function itemRules(
  compiler: Compiler,
  reader: RuleReader,
  item: Definition<"item">,
  thing: number,
  isLight: Expression,
): ThingRules {
  const { words, names, cast } = compiler;
  const owner = { id: `item.${item.id}`, context: { names }, thing };
  const [held, heal, fixed] = [cast.heldSlot(item), item.get("heal"), item.get("fixed")];

  /** To use food is to eat it, and to use a lamp that is out, in a way that changes that, is to light it. */
  const withDeclaredVerbs = (rule: WrittenRule): WrittenRule[] => {
    if (rule.target !== undefined) return [rule];
    if (heal !== undefined) return [{ ...rule, verbs: [...new Set([...rule.verbs, "eat", "drink"])] }];
    const kindles = rule.effects.some(({ slot }) => slotsRead(isLight).includes(slot));
    return [rule, ...(kindles ? [{ ...rule, verbs: LIGHTING, condition: allOf(not(isLight), rule.condition) }] : [])];
  };
  const lightAlike = (rule: WrittenRule): WrittenRule =>
    item.has("light") && rule.thing === thing && rule.verbs.some((verb) => LIGHTING.includes(verb))
      ? { ...rule, verbs: [...new Set([...rule.verbs, ...LIGHTING])] }
      : rule;
  const authored = [
    ...reader.rules(item.at("on"), owner).map(lightAlike),
    ...reader.rules(item.at("use"), owner, "use").flatMap(withDeclaredVerbs),
  ];

  const usual: WrittenRule[] = [];
  if (heal !== undefined) {
    const effects: Effect[] = [
      ...(item.get("lasting") ? [] : [increase(held, -1)]),
      { slot: compiler.healthSlot, op: "add", value: heal, tell: "always" },
    ];
    usual.push({ verbs: ["use", "eat", "drink"], thing, condition: 1, effects, says: words.consumed });
  }
  if (item.get("light") === true && !item.has("switch"))
    usual.push(answer(["use", ...LIGHTING], thing, words.lightIsOn));
  if (typeof fixed === "string" && fixed !== "")
    usual.push(answer(["get"], thing, textAt(item.at("fixed"), owner.context), not(isAboveZero(held))));
  return { authored, usual };
}

const LIGHTING = ["light", "switch on"];

export function characterRules(
  compiler: Compiler,
  reader: RuleReader,
  character: Definition<"character">,
  thing: number,
): ThingRules {
  const { words, names, links } = compiler;
  const owner = { id: `character.${character.id}`, context: { names }, thing };
  const spoken = (text: Text): Text =>
    text === "" ? "" : fillText(words.spokenLine, { speaker: displayName(character), text });
  const hints = readVariants(character.at("hint"), owner.context);
  const talking = hints.map(({ condition, text }) => answer(["talk"], thing, spoken(text), condition));
  if (character.has("talk"))
    talking.push({ ...answer(["talk"], thing, ""), next: links.to("dialogue", character.at("talk")) });
  const topics = reader.topics(character.at("topics"), owner).map((rule) => ({ ...rule, says: spoken(rule.says) }));
  return { authored: [...reader.rules(character.at("on"), owner), ...topics], usual: talking };
}
