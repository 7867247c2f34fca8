import type { Moment } from "../../../engine/moment.ts";
import type { Play } from "../../../engine/play.ts";
import type { Camp, PackItem } from "../rules/camp.ts";

export type Shelves = Camp["pack"];

/** Records which of the dealt cards the player picked at a moment, since two may be alike. */
const pickedCards = new WeakMap<Moment, number>();

/** Gives the morning of a survival's day, then the moment after each use of an item. */
function momentsOfToday(play: Play): Moment[] {
  const moments = [...play.past.map(({ from }) => from), play.moment];
  const { day } = play.moment.frame;
  return moments.slice(moments.findLastIndex(({ frame }) => frame.mode !== "survival" || frame.day !== day) + 1);
}

/** The engine tells a night's story only with the morning. The players keep it up while items are used. */
export function textOfToday(play: Play): string {
  const night = play.moment.aside ? undefined : momentsOfToday(play).findLast(({ aside }) => aside)?.aside;
  return `${night?.passage.text ?? ""}\n${play.moment.frame.text}`.trim();
}

export const notePickedCard = (play: Play, index: number): void => void pickedCards.set(play.moment, index);

/** Gives the day's cards, of which one is spent for each use of its item today, whatever else the pack holds. */
export function dealtCards(play: Play, cards: readonly PackItem[]): PackItem[] {
  const spent = new Set<number>();
  const firstUnspent = (id: string): number => cards.findIndex((card, index) => card.id === id && !spent.has(index));
  const moments = momentsOfToday(play);
  moments.forEach((moment, step) => {
    const [before, after = before] = [moment.frame.inventory, moments[step + 1]?.frame.inventory];
    const picked = pickedCards.get(moment) ?? -1;
    for (const id of new Set(cards.map((card) => card.id)))
      if ((after[id] ?? 0) < (before[id] ?? 0))
        spent.add(cards[picked]?.id === id && !spent.has(picked) ? picked : firstUnspent(id));
  });
  // The night itself may have taken an item that it dealt.
  const held = new Map(cards.map(({ id, count }) => [id, count]));
  return cards.map((card, index) => {
    const left = held.get(card.id) ?? 0;
    if (spent.has(index) || left === 0) return { ...card, count: 0, choice: undefined };
    held.set(card.id, left - 1);
    return card;
  });
}

/** Within a day, what runs out keeps its place, so that nothing moves under a finger or the cursor. */
export function withEmptyPlaces(pack: Shelves, before: Shelves): Shelves {
  const kept = before.map(({ category, items }) => {
    const held = pack.find((shelf) => shelf.category === category)?.items ?? [];
    const current = (item: PackItem): PackItem =>
      held.find(({ id }) => id === item.id) ?? { ...item, count: 0, choice: undefined };
    return {
      category,
      items: [...items.map(current), ...held.filter(({ id }) => !items.some((old) => old.id === id))],
    };
  });
  return [...kept, ...pack.filter(({ category }) => !before.some((shelf) => shelf.category === category))];
}
