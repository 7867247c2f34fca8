import { binary, type Expression } from "../../core/expression.ts";
import { increment } from "../../core/lists.ts";
import type { Arm, Option } from "../../core/nodes.ts";
import type { TomlValue } from "../toml/document.ts";
import { actionsAt } from "./descriptions.ts";
import type { DialogueWriter } from "./dialogue-writer.ts";
import { Entry } from "./entry.ts";
import type { Fields } from "./fields.ts";
import { readCondition } from "./language/expressions.ts";
import { Snippet } from "./language/snippet.ts";
import { readText } from "./language/templates.ts";
import { exitsWritten } from "./links.ts";
import { OPTION } from "./schema.ts";

/** Gives the node that a dialogue, an option or an arm of a branch goes on to. */
export function wayOn({ compiler, dialogue }: DialogueWriter, entry: Entry<Fields>): number {
  const onward = compiler.links.onward(entry);
  return entry.get("return") ? compiler.calls.returning(dialogue, entry.source.child("return").keySpot) : onward;
}

function entriesOf<F extends Fields>(
  { compiler, dialogue }: DialogueWriter,
  list: TomlValue,
  fields: F,
  noun: string,
): Entry<F>[] {
  const ways = [...compiler.links.waysOn, "return"];
  return list.elements.map((source, index) => {
    const entry = new Entry(source, fields, `${noun} ${index + 1} of "${dialogue.id}"`, compiler.script);
    compiler.links.checkOneExit(entry, exitsWritten(entry, ways), ways);
    return entry;
  });
}

/** An entry's `condition` and its `if`, together. */
function conditionOf(writer: DialogueWriter, entry: Entry<Fields>, allowsDice: boolean): Expression | undefined {
  const { script, rules } = writer.compiler;
  const named = rules.testOf(script.follow("condition", entry.filled("condition")));
  const source = entry.at("if");
  const context = allowsDice ? { ...writer.context, allowsDice } : writer.context;
  const inline = source && (readCondition(new Snippet(source), context) ?? 1);
  return named === undefined || inline === undefined ? (named ?? inline) : binary("and", named, inline);
}

export function compileOptions(writer: DialogueWriter, list: TomlValue): Option[] {
  const { builder, tables, shape } = writer.compiler.script;
  const options = entriesOf(writer, list, shape.option, "Option");
  const usedOnce = options.filter((option) => option.get("once"));
  const savedNames = usedOnce.length > 0 ? namesInSaves(usedOnce, writer.dialogue.id) : undefined;
  return options.map((option) => {
    const text = option.at("text");
    const fallback = option.get("fallback");
    const reply = option.at("lines");
    const savedName = savedNames?.get(option);
    const isTested = option.has("if") || option.has("condition");
    const test = isTested
      ? (option.at("if") ?? tables.condition.get(option.get("condition") ?? "")?.source)
      : undefined;
    if (!option.has("text") && !fallback) option.reportMissing("text", OPTION.text.about);
    if ((option.get("timeout") ?? 1) < 1)
      option.refuse("timeout", "A timeout is a second at least", "Give seconds, as in timeout = 8.");
    return {
      text: text ? readText(new Snippet(text), writer.context) : "",
      condition: isTested ? conditionOf(writer, option, false) : undefined,
      conditionOrigin: test && builder.originOf(test),
      hidden: option.get("hidden"),
      fallback,
      timeout: option.get("timeout"),
      usedSlot: savedName === undefined ? undefined : builder.addMark("used", savedName, writer.dialogue.id),
      effects: actionsAt(option.at("do"), writer.context),
      next: reply ? writer.leadInto(writer.reply(reply), wayOn(writer, option)) : wayOn(writer, option),
      origin: builder.originOf(option.source),
    };
  });
}

/** Saves know a used option by its `id`, else by where it leads, else by its text: whatever outlasts the most edits. */
function namesInSaves(options: readonly Entry<typeof OPTION>[], home: string): Map<Entry<typeof OPTION>, string> {
  const targetOf = (option: Entry<typeof OPTION>): string | undefined => option.get("next") ?? option.get("event");
  const targets = new Map<string | undefined, number>();
  for (const option of options) increment(targets, targetOf(option));
  const repeats = new Map<string, number>();
  return new Map(
    options.map((option) => {
      // Any option added later may lead back here too, so that says nothing of which one this is.
      const isTelling = targets.get(targetOf(option)) === 1 && !option.has("lines") && option.get("next") !== home;
      const ownTarget = isTelling ? targetOf(option) : undefined;
      const name = option.get("id") ?? ownTarget ?? option.get("text") ?? "";
      const count = increment(repeats, name);
      return [option, count === 1 ? name : `${name}\n${count}`];
    }),
  );
}

/** Returns the branch's node. */
export function compileBranch(writer: DialogueWriter, list: TomlValue): number {
  const { builder, diagnostics, shape } = writer.compiler.script;
  const arms: Arm[] = [];
  let otherwise: number | undefined;
  let share = 0;
  let hasUnknownChance = false;
  for (const entry of entriesOf(writer, list, shape.arm, "Branch")) {
    const condition = conditionOf(writer, entry, true);
    const chance = entry.get("chance");
    hasUnknownChance ||= entry.has("chance") && chance === undefined;
    const next = writer.leadInto(writer.changes(actionsAt(entry.at("do"), writer.context)), wayOn(writer, entry));
    entry.checkChance("chance");
    if (otherwise !== undefined) {
      diagnostics.report(
        "unused",
        entry.source,
        `${entry.title} is never taken: one before it always is`,
        "Move it up, or remove it.",
      );
    } else if (entry.has("if") || entry.has("condition") || entry.has("chance")) {
      arms.push({ condition, chance, next, origin: builder.originOf(entry.source) });
      share = chance === undefined ? 0 : share + (condition === undefined ? chance : 0);
      if (share >= 100) otherwise = next;
    } else otherwise = next;
  }
  if (otherwise === undefined && !hasUnknownChance) {
    const message = `The branch of "${writer.dialogue.id}" does not say what follows when none of its arms applies`;
    diagnostics.report("no-exit", list.keySpot, message, 'End it with an arm that has no "if" and no "chance".');
  }
  return builder.add({ kind: "branch", place: writer.place, arms, next: otherwise ?? builder.broken });
}
