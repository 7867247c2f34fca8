import type { Game, Origin } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { StoryNode } from "../../core/nodes.ts";
import { NONE } from "../../core/state.ts";
import { fixedWording } from "../../core/text.ts";
import { simulationHintsAt } from "./hints.ts";
import { isDeck, Parts } from "./parts.ts";
import type { RareContent, RarePart, SourceOf } from "./result.ts";
import type { Tally } from "./tally.ts";

export const RARE_SHARE = 0.05;
/** Finding a line is slow, so only the head of a long list has its sources. */
const MOST_LOCATED = 200;

type Candidate = Omit<RarePart, "share" | "source"> & { readonly origin?: Origin };

export function rareContent(game: Game, { met, runs }: Tally, sourceOf: SourceOf): RareContent {
  const { first, original } = new Parts(game);
  const options: Candidate[] = [];
  const cards = new Map<number, Candidate>();
  game.nodes.forEach((node, index) => {
    const parts = original.subarray(nth(first, index), nth(first, index + 1));
    if (!parts.some((part) => nth(met, part) > 0)) return;
    const at = game.places[node.place]?.id ?? "";
    const ways = isDeck(node) ? node.arms : [];
    for (const [card, { chance, next, origin }] of ways.entries()) {
      const part = nth(parts, card);
      if (chance === 0) continue;
      cards.set(part, { at, position: card + 1, text: cardName(game, next, node), count: nth(met, part), origin });
    }
    if (!("options" in node)) return;
    const { nameOfMove } = simulationHintsAt(game, node);
    for (const [move, { text, generated, origin }] of node.options.entries()) {
      if (generated && !nameOfMove) continue;
      const count = nth(met, nth(parts, move));
      options.push({ at, position: move + 1, text: nameOfMove?.(node, move) ?? fixedWording(text), count, origin });
    }
  });
  const places = game.places.map(({ id, ending, origin }, place) => ({
    at: id,
    text: ending ?? "",
    count: nth(met, place),
    origin,
  }));

  const rarest = (candidates: readonly Candidate[]): RarePart[] =>
    candidates
      .filter(({ count }) => count < RARE_SHARE * runs)
      .sort((one, other) => one.count - other.count)
      .map(({ origin, ...part }, rank) => ({
        ...part,
        share: part.count / runs,
        source: origin === undefined || rank >= MOST_LOCATED ? undefined : sourceOf(origin),
      }));
  return {
    threshold: RARE_SHARE,
    places: rarest(places.filter((_, place) => game.places[place]?.kind !== "function")),
    options: rarest(options),
    cards: rarest([...cards.values()]),
  };
}

/** The item that it gives, its words, or the place that it leads to. */
function cardName(game: Game, start: number, deck: StoryNode): string {
  for (let node = nth(game.nodes, start), left = 6; left > 0; left--) {
    if (node.place !== deck.place && node.place !== NONE) return nth(game.places, node.place).id;
    if (node.kind === "aside") return fixedWording(node.text);
    if (node.kind !== "effects") break;
    const { effects } = node;
    const item = game.items.find(({ slot }) => effects.some((effect) => effect.slot === slot));
    if (item) return item.name;
    node = nth(game.nodes, node.next);
  }
  return "";
}
