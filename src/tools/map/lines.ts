import type { Game } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Option, Prompt, StoryNode } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { fixedWording, type Text } from "../../core/text.ts";
import { modeOf } from "../../engine/modes.ts";
import type { MapLine } from "./graph.ts";

/** Any node that has options is read as a line, unless its mode reads its own places. */
export const isLine = (game: Game, node: StoryNode): node is StoryNode & Prompt =>
  "options" in node && (node.kind === "ink" || !modeOf(game, node).map?.places);

/** Gives each once, although every arm of an `if` that closes a dialogue holds the same options. */
export function optionsOf(game: Game, place: number): Option[] {
  const stops = nth(game.places, place).stops.map((stop) => nth(game.nodes, stop));
  const options = stops.flatMap((node) => (isLine(game, node) ? node.options : []));
  return [...new Map(options.map((option) => [option.generated ? option : option.origin, option])).values()];
}

export const wordsOfOption = (option: Option): string => everyWording(option.text) || "(otherwise)";

export function linesAtStops({ places, nodes, characters }: Game, place: number): MapLine[] {
  return nth(places, place).stops.flatMap((stop) => {
    const node = nth(nodes, stop);
    return "options" in node ? lineOf(node.text, characters[node.speaker ?? NONE]?.name, stop) : [];
  });
}

export const linesOfAsides = (asides: readonly Text[]): MapLine[] => asides.flatMap((text) => lineOf(text));

function lineOf(source: Text, speaker?: string, node?: number): MapLine[] {
  const text = everyWording(source).trim();
  return text ? [{ speaker, text, node }] : [];
}

/** Includes every variant, so that a search finds them all. */
export function everyWording(text: Text): string {
  if (typeof text === "string") return text;
  const parts = text.map((part) =>
    typeof part === "object" && part.kind === "if"
      ? [part.yes, part.no].map(everyWording).filter(Boolean).join(" / ")
      : fixedWording([part]),
  );
  return parts.join("");
}
