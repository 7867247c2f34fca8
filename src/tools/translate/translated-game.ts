import type { GameFiles } from "../../compiler/files.ts";
import { wordsIn } from "../../compiler/language.ts";
import type { Reading } from "../../compiler/reading.ts";
import type { Message, Translator } from "../../compiler/translator.ts";
import type { Game, GameData, PanelEntry } from "../../core/game.ts";
import { asTranslation } from "../../core/languages.ts";
import type { StoryNode } from "../../core/nodes.ts";
import { answersIn } from "../../core/novel.ts";
import type { Text } from "../../core/text.ts";

/** Gives a message's translation, or the message. `origin` stands for where it was written. */
export type Translate = (text: string, about?: Omit<Message, "text" | "spot"> & { origin?: number }) => string;

/** A mode whose words are not in its nodes' texts says how to translate them. */
export interface TranslationHints {
  node(node: StoryNode, translate: Translate, game: GameData): StoryNode | undefined;
  /** Gives what the player reads of a text that the logic holds. */
  wordsOf(constant: string): string;
}

declare module "../../core/mode.ts" {
  interface Mode {
    readonly translation?: TranslationHints;
  }
}

/** Gives a game with other words, and with the same nodes, slots and links at the same indexes. */
export function translatedGame({ game, sources, translated }: Reading, files: GameFiles, translator: Translator): Game {
  const translate: Translate = (whole, { origin, ...about } = {}) => {
    const [, before = "", text = "", after = ""] = /^(\s*)([\s\S]*\S)?(\s*)$/.exec(whole) ?? [];
    const spot = origin === undefined ? undefined : { span: () => sources.locate(origin) };
    const translation = /\p{L}/u.test(text) ? translator.translate({ ...about, text, spot }) : undefined;
    return translation === undefined ? whole : before + translation + after;
  };
  const hints = game.modes.flatMap(({ translation }) => translation ?? []);
  const data = translated?.(translator) ?? withNames(game, translate, translator, files);
  const nodes = data.nodes.map((node) => {
    const { id: place, origin } = game.places[node.place] ?? {};
    const here: Translate = (text, about) => translate(text, { place, origin, ...about });
    const [own] = hints.flatMap((each) => each.node(node, here, data) ?? []);
    return own ?? (translated ? node : translatedNode(node, here));
  });

  const [known, asked] = [new Set(answersIn(game)), game.nodes.filter((node) => node.kind === "question")];
  const standIns = new Set(
    asked.flatMap(({ options }) => options.flatMap(({ text }) => (known.has(`${text}`) ? [] : text))),
  );
  const glossary = game.constants.flatMap((constant) => {
    if (typeof constant !== "string" || standIns.has(constant)) return [];
    const text = hints.reduce((words, each) => each.wordsOf(words), constant);
    const translation = translate(text, { note: "a choice in ink, or the value of a text" });
    return translation === text ? [] : [[text, translation]];
  });
  const { id, isUntitled } = game;
  const whole = { ...data, id, isUntitled, nodes, glossary: Object.fromEntries(glossary) };
  return asTranslation(whole, game);
}

function withNames(game: Game, translate: Translate, { language, words }: Translator, files: GameFiles): GameData {
  const entry = (each: PanelEntry): PanelEntry => ({
    ...each,
    name: translate(each.name),
    description: translatedText(each.description, translate),
  });
  const own = wordsIn(language, files, [game.words]);
  return {
    ...game,
    ...own,
    words: { ...own.words, ...words },
    name: translate(game.name, { note: "the title" }),
    statuses: game.statuses.map(entry),
    items: game.items.map(entry),
    slots: game.slots.map((slot) => ({
      ...slot,
      label: slot.label && { ...slot.label, name: translate(slot.label.name) },
    })),
  };
}

function translatedNode(node: StoryNode, translate: Translate): StoryNode {
  if (node.kind === "aside") return { ...node, text: translatedText(node.text, translate) };
  if (!("options" in node)) return node;
  const options = node.options.map((option) => ({ ...option, text: translatedText(option.text, translate) }));
  return { ...node, text: translatedText(node.text, translate), options };
}

function translatedText(text: Text, translate: Translate): Text {
  if (typeof text === "string") return translate(text);
  return text.map((part) => {
    if (typeof part === "string") return translate(part);
    if (part.kind === "if")
      return { ...part, yes: translatedText(part.yes, translate), no: translatedText(part.no, translate) };
    if (part.kind !== "list") return part;
    const entries = part.entries.map((each) => ({ ...each, text: translatedText(each.text, translate) }));
    return { ...part, wording: translate(part.wording), entries };
  });
}
